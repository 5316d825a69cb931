//! Who plays, and how the game is fitted to them.

mod adopt;
mod assists;
mod days;
mod lamps;
mod refit;
mod row;
mod seating;
mod who;

pub use assists::Easier;
pub use lamps::{Lamps, fitting_page};
pub use refit::{Refit, refit_button};
pub use seating::Seating;
pub use who::Who;
