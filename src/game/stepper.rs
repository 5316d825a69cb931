//! Turns uneven frame times into a whole number of fixed steps.

use std::time::Duration;

pub const STEPS_PER_SECOND: u32 = 120;
pub const STEP_SECONDS: f32 = 1.0 / STEPS_PER_SECOND as f32;
/// A frame longer than this is a laptop asleep or a window being dragged. Catching up would play
/// that time unseen.
const LONGEST_FRAME: Duration = Duration::from_millis(300);
const NANOS_PER_SECOND: u64 = 1_000_000_000;

/// The whole number of steps that is nearest to `seconds`.
pub const fn steps(seconds: f32) -> u32 {
    (seconds * STEPS_PER_SECOND as f32 + 0.5) as u32
}

pub fn seconds(steps: u32) -> f32 {
    steps as f32 / STEPS_PER_SECOND as f32
}

#[derive(Debug, Default)]
pub struct Stepper {
    /// Time not yet played, in billionths of a step. Whole numbers cannot drift, however the time is cut up.
    owed: u64,
}

impl Stepper {
    /// The steps that are due after `elapsed`, or `None` after a gap too long to catch up on.
    pub fn advance(&mut self, elapsed: Duration) -> Option<u32> {
        if elapsed > LONGEST_FRAME {
            return None;
        }
        self.owed += elapsed.as_nanos() as u64 * u64::from(STEPS_PER_SECOND);
        let due = self.owed / NANOS_PER_SECOND;
        self.owed %= NANOS_PER_SECOND;
        Some(due as u32)
    }

    /// Where to draw things: from 0 for their places before the last step, to 1 for their places after it.
    pub fn blend(&self) -> f32 {
        self.owed as f32 / NANOS_PER_SECOND as f32
    }
}
