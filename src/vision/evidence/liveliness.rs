//! How much a candidate has moved lately, which is most of what tells a hand from a head.

use crate::vision::follow::Step;
use crate::vision::share_after;

/// Liveliness is an average over about this long, which spans a pause between two sweeps.
const LATELY_SECONDS: f32 = 2.0;
/// Pixels a second that a candidate gains when all of its pixels change. So fingers that move in place count as much as
/// a slow sweep.
const STIR_WORTH: f32 = 30.0;

#[derive(Default)]
pub struct Liveliness {
    /// The recent average speed, in pixels a second.
    pub lately: f32,
    /// The share of the change in the candidate's pixels that its steps explain, over the last palm's width of travel.
    pub solidity: f32,
}

impl Liveliness {
    /// `stir` is the share of the candidate's pixels that have changed.
    pub fn watch(&mut self, step: &Step, stir: f32, radius: f32, seconds: f32) {
        let length = step.by.length();
        let speed = step.certain_part().length() / seconds + STIR_WORTH * stir;
        self.lately += (speed - self.lately) * share_after(seconds / LATELY_SECONDS);
        let explained = (step.advantage / (step.advantage + step.misfit).max(f32::EPSILON)).max(-1.0);
        self.solidity += (explained - self.solidity) * share_after(length / (2.0 * radius));
    }

    /// `lately`, with no handicap for a candidate that is new.
    pub fn pace(&self, age_seconds: f32) -> f32 {
        self.lately / share_after(age_seconds / LATELY_SECONDS).max(f32::EPSILON)
    }
}
