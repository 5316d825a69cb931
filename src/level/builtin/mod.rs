//! The levels that come with the game: the files of `levels/`, and the walls of a dive.

mod dive;
mod files;
#[cfg(test)]
mod tests;

pub use dive::{DAILY_WALLS, daily_wall, daily_world, endless_wall};
pub use files::{bonus_level, built_in_files, campaign, duo_levels, splash_levels, turn_levels};
