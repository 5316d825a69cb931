//! Levels. The files here are the model, `csv` is their file format, `builtin` has the game's own, and `import` makes
//! them of other programs' files. Nothing here does I/O: `packs` finds and opens the files.

mod boss;
mod brick;
mod builtin;
mod capsule;
mod colour;
pub mod csv;
mod goal;
pub mod import;
mod kind;
mod model;
pub mod reach;
mod shape;
mod world;

pub use boss::{Attack, Boss};
pub use brick::Brick;
pub use builtin::{
    DAILY_WALLS, bonus_level, built_in_files, campaign, daily_wall, daily_world, duo_levels, endless_wall,
    splash_levels, turn_levels,
};
pub use capsule::{Capsule, Effect, Power};
pub use colour::Colour;
pub use goal::{Goal, MAX_MULTIPLE};
pub use kind::Kind;
pub use model::{Level, MAX_COLUMNS, MAX_LEVELS, MAX_ROWS, SPEEDS, is_allowed_grid};
pub use shape::CellShape;
pub use world::World;
