//! Moves a ball from one contact to the next. It knows no rules.

pub mod ball;
mod flight;
mod paddle;
pub mod sweep;

#[cfg(test)]
pub use ball::FLATTEST;
pub use ball::{Ball, Held};
pub use flight::{Arena, Collider, Flight, Part, Surface};
pub use paddle::Paddle;
pub use sweep::{Hit, first_hit};
