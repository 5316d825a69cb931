//! Levels: what one is, and how to read, check, write and generate one. `docs/levels.md` gives the format.
//!
//! A file goes from bytes to rows (`sheet`), and from rows to levels (`read`). Reading does not stop
//! at the first fault, so that an author can mend them all at once.

mod brick;
mod campaign;
mod capsule;
mod cell;
mod colour;
mod document;
mod endless;
mod files;
mod header;
mod kind;
mod lines;
mod problem;
mod read;
mod reading;
mod sheet;
#[cfg(test)]
mod tests;
mod watch;

pub use brick::Brick;
pub use campaign::{built_in_files, campaign, duo_levels, splash_levels};
pub use capsule::{Capsule, Effect, Power};
pub use cell::{parse as parse_cell, text as cell_text};
pub use colour::Colour;
pub use document::{Document, Revision};
pub use endless::endless_wall;
pub use files::{load, load_or_read_pipe, playing_order, read_bytes};
pub use kind::{Emblem, Finish, Kind};
pub use reading::Reading;
pub use watch::Watch;

pub const MAX_COLUMNS: usize = 40;
pub const MAX_ROWS: usize = 30;
pub const MAX_LEVELS: usize = 1000;
pub const SPEEDS: std::ops::RangeInclusive<f32> = 0.5..=2.0;

/// Whether `cells` fill whole rows of `columns`, within the limits of a level.
pub fn is_allowed_grid(columns: usize, cells: usize) -> bool {
    (1..=MAX_COLUMNS).contains(&columns) && cells.is_multiple_of(columns) && (1..=MAX_ROWS).contains(&(cells / columns))
}

/// A grid of bricks with its header.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub name: String,
    pub author: Option<String>,
    /// Multiplies the ball's speed.
    pub speed: f32,
    pub columns: usize,
    /// Row by row from the top left.
    pub cells: Vec<Option<Brick>>,
}

impl Level {
    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    pub fn breakable(&self) -> usize {
        self.cells.iter().flatten().count() - self.steel()
    }

    /// How many bricks never break.
    pub fn steel(&self) -> usize {
        let bricks = self.cells.iter().flatten();
        bricks.filter(|brick| !brick.breaks()).count()
    }

    /// For each cell, whether a ball can get there from below without crossing steel.
    pub fn reachable(&self) -> Vec<bool> {
        let (columns, count) = (self.columns, self.cells.len());
        let mut reached = vec![false; count];
        let mut frontier: Vec<usize> = (count - columns..count).collect();
        while let Some(cell) = frontier.pop() {
            if reached[cell] || self.cells[cell].is_some_and(|brick| !brick.breaks()) {
                continue;
            }
            reached[cell] = true;
            if cell >= columns {
                frontier.push(cell - columns);
            }
            if cell + columns < count {
                frontier.push(cell + columns);
            }
            if cell % columns > 0 {
                frontier.push(cell - 1);
            }
            if cell % columns + 1 < columns {
                frontier.push(cell + 1);
            }
        }
        reached
    }

    /// The one level in `text`, which must be valid.
    #[cfg(test)]
    pub fn from_csv(text: &str) -> Self {
        let mut reading = read::read("test.csv".as_ref(), text.as_bytes());
        assert!(reading.is_valid(), "{}", reading.report());
        reading.levels.remove(0).level
    }
}
