//! The game itself: controls in, events out.
//!
//! A game must play alike at any frame rate, in a test and in a window. So nothing here has a clock
//! or does I/O: the caller owns time, and [`Stepper`] tells it how many fixed steps a frame is worth.
//! All chance comes from a seed.
//!
//! `flight` finds what a ball touches next, and knows no rules. `breaker`, `duo`, `splash` and `pong` decide
//! what that means. They and `cutout` all offer the same [`Rules`]. `modes` says which rules, levels, keys and
//! help make up each game in the menu.

mod autopilot;
mod ball;
mod breaker;
mod build;
mod controls;
mod cutout;
mod difficulty;
mod duo;
mod event;
pub mod field;
mod fight;
mod flight;
mod modes;
mod paddle;
mod pong;
mod powers;
mod rules;
mod run;
mod scheme;
mod smash;
mod splash;
mod stars;
mod stepper;
mod storm;
mod sweep;
#[cfg(test)]
mod tests;
mod turns;
mod upgrade;
mod wall;

#[cfg(any(test, feature = "bench"))]
pub use autopilot::Autopilot;
pub use autopilot::{Diver, Repertoire, Skill, simulate};
pub use ball::Ball;
pub use breaker::{Breaker, Team};
pub use build::Build;
pub use controls::{Aim, Contour, Controls, Move, Steer};
pub use cutout::{Cutout, Misfit, pose};
pub use difficulty::Difficulty;
pub use duo::Duo;
pub use event::{Cause, Event};
pub use fight::{Danger, Fight, Part, Threat};
pub use modes::{Help, Mode, Walls};
pub use paddle::Paddle;
pub use pong::Pong;
pub use rules::{Countdown, Phase, Rules, Standing, Status};
pub use run::{Game, Rival, Run, Setup};
pub use scheme::{Axis, Pointing, Scheme, SideKeys};
pub use smash::Swing;
pub use splash::{Splash, Water};
pub use stars::{Prospect, Star, Stars, Tally};
pub use stepper::{STEP_SECONDS, Stepper};
pub use turns::Turns;
pub use upgrade::{Element, Price, Upgrade};
pub use wall::{Placed, Wall};

/// For leaving a field out of a game's serialised state while it is unused. `simulate` prints a hash of that state,
/// which must not change for a game that is played as before.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
