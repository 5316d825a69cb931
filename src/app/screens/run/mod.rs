//! A run: the game itself, and the screens that come over it and after it.

mod choice;
mod hand_over;
mod initials;
mod leave;
mod over;
mod pause;
mod play;
mod results;
mod shortcuts;
mod waiting;

pub use play::Play;
