//! A level: a grid of bricks with its name, speed and boss.

use super::reach::{self, Gates};
use super::{Boss, Brick, CellShape, Goal, Kind, World};

/// The time that a level with no goal of its own allows, besides a second for each hit that its bricks take.
const SPARE_SECONDS: u32 = 30;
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
    /// A level with a boss is cleared when the boss is beaten, whatever bricks still stand.
    pub boss: Option<Boss>,
    pub shape: CellShape,
    /// Whose look and music it has.
    pub world: Option<World>,
    pub goal: Option<Goal>,
    pub columns: usize,
    /// Row by row from the top left.
    pub cells: Vec<Option<Brick>>,
}

impl Level {
    /// A level that has nothing but its bricks.
    pub fn of_grid(columns: usize, cells: Vec<Option<Brick>>) -> Self {
        Self {
            name: String::new(),
            author: None,
            speed: 1.0,
            boss: None,
            shape: CellShape::Brick,
            world: None,
            goal: None,
            columns,
            cells,
        }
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

    /// Whether a file may hold it: it has a brick that the ball can reach and break.
    pub fn is_playable(&self) -> bool {
        self.shut_in_cells().len() < self.breakable()
    }

    /// The cells whose bricks could be broken, if only the ball could get there.
    pub fn shut_in_cells(&self) -> Vec<usize> {
        // An import's sketch may have no rows to search.
        if self.breakable() == 0 {
            return Vec::new();
        }
        let reachable = self.reachable();
        (0..self.cells.len()).filter(|&cell| self.cells[cell].is_some_and(Brick::breaks) && !reachable[cell]).collect()
    }

    /// For each cell, whether a ball can get there from below in the end.
    pub fn reachable(&self) -> Vec<bool> {
        reach::from_below(self.columns, &self.cells, self.gates_in_the_end())
    }

    /// One switch in reach is enough to open every gate.
    pub(super) fn gates_in_the_end(&self) -> Gates {
        if reach::has_switch_in_reach(self.columns, &self.cells) { Gates::Open } else { Gates::Shut }
    }
}

impl Goal {
    /// For a level that names none.
    pub fn usual_for(level: &Level) -> Self {
        let hits: u32 =
            level.cells.iter().flatten().filter(|brick| brick.breaks()).map(|brick| u32::from(brick.hits)).sum();
        if level.boss.is_some() { Self::Unstung } else { Self::Within((SPARE_SECONDS + hits).next_multiple_of(5)) }
    }
}
