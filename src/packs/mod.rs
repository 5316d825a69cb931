//! Packs: the player's own files and folders of levels. Most of this waits on the disk, so call it from a `Task`.
//!
//! A pack is its path: whatever is edited there, its record stays. `moves` lets a pack at a new path take a record over.

mod alignment;
pub mod catalogue;
mod files;
mod importing;
pub mod manage;
mod moves;
mod pack;
mod playlist;
pub mod sharing;
#[cfg(test)]
mod tests;
mod watch;
mod workbook;

pub use files::{document, has_workbook_extension, is_foreign, is_picture, load_or_read_pipe, read_bytes, replace};
pub use importing::{IfAmbiguous, import};
pub use moves::MoveFinder;
pub use pack::Pack;
pub use playlist::Playlist;
pub use watch::Watch;
