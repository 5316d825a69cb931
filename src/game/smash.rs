//! The timing of a smash: a flick that is near enough, before or after, to the ball meeting the paddle.

use serde::{Deserialize, Serialize};

use super::Move;
use super::stepper::steps;

/// A flick may come this long before the return.
const EARLY: u32 = steps(0.2);
/// A flick may come this long after it. That is a fifth of a second, and the time that the camera takes to see a flick.
const LATE: u32 = steps(0.28);
/// A paddle lunges no more often than this, so that flicking all the time is worse than flicking well.
const RECOVERY: u32 = steps(0.6);

/// One paddle's lunge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Swing {
    /// Steps since the paddle lunged, until it has recovered.
    since_lunge: Option<u32>,
    /// A flick or a key that is held counts once.
    was_flicking: bool,
}

impl Swing {
    /// Call once a step. Returns whether the paddle lunges now.
    pub(super) fn step(&mut self, making: Option<Move>) -> bool {
        let is_flicking = making == Some(Move::Smash);
        self.since_lunge = self.since_lunge.filter(|&steps| steps < RECOVERY).map(|steps| steps + 1);
        let lunges = is_flicking && !self.was_flicking && self.since_lunge.is_none();
        self.was_flicking = is_flicking;
        if lunges {
            self.since_lunge = Some(0);
        }
        lunges
    }

    /// Whether a ball that meets the paddle now is smashed.
    pub(super) fn is_lunging(self) -> bool {
        self.since_lunge.is_some_and(|steps| steps <= EARLY)
    }

    /// Whether a lunge now is in time for a ball that left the paddle this many steps ago.
    pub(super) fn is_in_time(steps_since_return: u32) -> bool {
        steps_since_return <= LATE
    }

    /// How far out the paddle is drawn, from 0 to 1. It darts out, and eases back.
    pub fn extension(self) -> f32 {
        let done = self.since_lunge.map_or(1.0, |steps| (steps as f32 / EARLY as f32).min(1.0));
        (done * 5.0).min(1.0) * (1.0 - done * done)
    }
}
