//! A stand-in player, and playing a level with it.

mod catcher;
mod pilot;
mod simulate;
mod skill;

pub use pilot::{Autopilot, Repertoire};
pub use simulate::{GIVE_UP, simulate};
pub use skill::Skill;
