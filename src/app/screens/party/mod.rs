//! A party's screens. `play::Party` has its rules.

mod board;
mod end;
mod size;

pub use board::{Board, draw_clock};
pub use size::PartySize;
