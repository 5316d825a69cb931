//! Who plays, and how the game is fitted to them.

mod adopt;
mod assists;
mod controls;
mod days;
mod keys;
mod lamps;
mod new_visitor;
mod refit;
mod row;
mod seating;
mod time_up;
mod try_steering;
mod who;

pub use assists::Easier;
pub use controls::ControlsPage;
pub use lamps::{Lamps, fitting_page};
pub use new_visitor::NewVisitor;
pub use refit::{Refit, refit_button};
pub use seating::Seating;
pub use time_up::TimeUp;
pub use try_steering::TrySteering;
pub use who::Who;
