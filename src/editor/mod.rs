//! Editing a level file: the levels with their history, the tools, and saving without losing anything.
//!
//! It knows nothing of pixels. The screen is `app::screens::editor`.

mod autosave;
mod brush;
mod cells;
pub mod commands;
mod file;
mod history;
mod pen;
#[cfg(test)]
mod tests;
mod trial;

pub use autosave::{Autosave, Opened};
pub use brush::{Brush, Choice};
pub use cells::{Area, Side};
pub use file::{LevelFile, SaveAs, SaveError, SaveStatus};
pub use history::History;
pub use pen::{Pen, Tool};
pub use trial::Trial;
