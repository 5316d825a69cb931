//! The game itself: controls in, events out.
//!
//! A game must play alike at any frame rate, in a test and in a window. So nothing here has a clock
//! or does I/O: the caller owns time, and [`Stepper`] tells it how many fixed steps a frame is worth.
//! All chance comes from a seed.
//!
//! `physics` finds what a ball hits next. `breaker`, `duo`, `splash`, `turns` and `pong` decide what that means. They and
//! `cutout` all offer the same [`Rules`].

mod any;
mod assists;
mod autopilot;
mod breaker;
mod contour;
mod controls;
mod cutout;
mod difficulty;
mod duo;
mod event;
pub mod field;
mod pearls;
mod physics;
mod placed;
mod pong;
mod rules;
mod smash;
mod splash;
mod stars;
mod stepper;
#[cfg(test)]
mod tests;
mod turns;

pub use any::Game;
pub use assists::Assists;
pub use autopilot::Autopilot;
pub use autopilot::{GIVE_UP, Repertoire, Skill, simulate};
pub use breaker::{
    Breaker, Build, Danger, Element, Fight, Piece, PieceShape, Team, Terms, Threat, Twist, Upgrade, Wall,
};
pub use contour::Contour;
pub use controls::{Aim, Controls, Move, Steer};
pub use cutout::{Cutout, Misfit, bodies, pose};
pub use difficulty::Difficulty;
pub use duo::Duo;
pub use event::{Cause, Event};
pub use pearls::{Pearl, Pearls};
pub use physics::{Ball, Paddle, Part};
pub use placed::Placed;
pub use pong::{Pong, Tactic};
pub use rules::{Countdown, Phase, Rules, Standing, Status};
pub use smash::Swing;
pub use splash::{Splash, Water};
pub use stars::{Prospect, Star, Stars, Tally};
pub use stepper::{STEP_SECONDS, Stepper, seconds};
pub use turns::Turns;
