//! Who plays, and how the game is fitted to them.

mod adopt;
mod assists;
mod days;
mod lamps;
mod refit;
mod row;
mod seating;
mod who;

pub use assists::{Easier, easier_button};
pub use days::Days;
pub use lamps::Lamps;
pub use refit::{Refit, refit_button};
pub use seating::Seating;
pub use who::Who;
