//! Editing a level file: the levels with their history, and saving them without losing anything.
//!
//! It knows nothing of keys or pixels. The screen is `app::screens::editor`.

mod brush;
mod file;
mod history;
mod keeper;
#[cfg(test)]
mod tests;

pub use brush::{Brush, Choice};
pub use file::{LevelFile, SaveAs, SaveError};
pub use history::History;
pub use keeper::{Keeper, Opened};
