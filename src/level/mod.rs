//! Levels: what one is, and how to read, check, write and generate one. `docs/levels.md` gives the format.
//!
//! `read` takes a file from bytes to rows (`sheet`), and from rows to levels (`rows`, `grid`). It does not stop at
//! the first fault, so that an author can mend them all at once. It takes only what has one meaning: guesses are
//! for `import`.

mod boss;
mod brick;
mod campaign;
mod capsule;
pub mod catalogue;
mod cell;
mod colour;
mod dive;
mod document;
mod faults;
mod files;
mod foreign;
mod grid;
mod header;
mod import;
mod keys;
mod kind;
mod lbreakout;
mod lines;
mod lookalikes;
mod parting;
mod problem;
pub mod reach;
mod read;
mod reading;
mod rows;
mod shape;
mod sheet;
#[cfg(test)]
mod tests;
mod watch;
mod world;

use std::hash::Hasher;

pub use boss::{Attack, Boss, Gait, WeakPoint};
pub use brick::Brick;
pub use campaign::{built_in_files, campaign, duo_levels, splash_levels, turn_levels};
pub use capsule::{Capsule, Effect, Power};
pub use cell::{parse as parse_cell, text_or_dot as cell_text};
pub use colour::Colour;
pub use dive::{DAILY_WALLS, daily_wall, daily_world, endless_wall, endless_world};
pub use document::{Document, Revision};
pub use files::{is_foreign, is_picture, load, load_or_read_pipe, playing_order, read_bytes};
pub use header::Cover;
pub use import::Import;
pub use kind::Kind;
use reach::Gates;
pub use reading::{Format, Reading};
pub use shape::CellShape;
pub use watch::Watch;
pub use world::{Goal, World};

pub const MAX_COLUMNS: usize = 40;
pub const MAX_ROWS: usize = 30;
pub const MAX_LEVELS: usize = 1000;
/// Many tools that edit JSON round any number of more bits than this, so ids, seeds and hashes are kept within it.
pub const EXACT_BITS: u32 = 53;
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
    /// A level with a boss is cleared when the boss is beaten, whatever bricks still stand.
    pub boss: Option<Boss>,
    pub shape: CellShape,
    pub columns: usize,
    /// Row by row from the top left.
    pub cells: Vec<Option<Brick>>,
}

impl Level {
    /// A level that has nothing but its bricks.
    pub fn of_grid(columns: usize, cells: Vec<Option<Brick>>) -> Self {
        Self { name: String::new(), author: None, speed: 1.0, boss: None, shape: CellShape::Brick, columns, cells }
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    pub fn breakable(&self) -> usize {
        self.cells.iter().flatten().filter(|brick| brick.breaks()).count()
    }

    pub fn steel(&self) -> usize {
        reach::of_kind(&self.cells, Kind::Steel).count()
    }

    /// A hash of the bricks, by which saved data knows the level again, so it must not change. The name is left out,
    /// since it can come from the file's.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = fnv::FnvHasher::default();
        for brick in &self.cells {
            hasher.write(brick.map(cell::text).unwrap_or_default().as_bytes());
            hasher.write(b",");
        }
        hasher.finish() % (1 << EXACT_BITS)
    }

    /// For each cell, whether a ball can get there from below in the end.
    pub fn reachable(&self) -> Vec<bool> {
        reach::from_below(self.columns, &self.cells, self.gates_in_the_end())
    }

    /// One switch in reach is enough to open every gate.
    fn gates_in_the_end(&self) -> Gates {
        if reach::has_switch_in_reach(self.columns, &self.cells) { Gates::Open } else { Gates::Shut }
    }

    /// The one level in `text`, which must be valid.
    #[cfg(test)]
    pub fn from_csv(text: &str) -> Self {
        let mut reading = read::read("test.csv".as_ref(), text.as_bytes());
        assert!(reading.is_valid(), "{}", reading.report());
        reading.levels.remove(0).level
    }
}
