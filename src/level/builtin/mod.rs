//! The levels that come with the game: the files of `levels/`, the worlds of the campaign, and the walls of a dive.

mod dive;
mod files;
#[cfg(test)]
mod tests;
mod world;

pub use dive::{DAILY_WALLS, daily_wall, daily_world, endless_wall, endless_world};
pub use files::{built_in_files, campaign, duo_levels, splash_levels, turn_levels};
pub use world::{Goal, World};
