//! How much a candidate has moved lately, which is most of what tells a hand from a head.

use crate::vision::follow::Step;
use crate::vision::share_after;

/// It is an average over about this long, and its peak is remembered for about this long.
const LATELY_SECONDS: f32 = 1.9;
const PEAK_SECONDS: f32 = 7.0;
/// Pixels a second. Faster proves no more, and may be a false match.
const FASTEST: f32 = 140.0;
/// Fingers that move in place count as this many pixels a second.
const STIR_WORTH: f32 = 33.0;
/// The share of a total mismatch that noise alone causes.
const NOISE_MISFIT: f32 = 0.05;

#[derive(Default)]
pub struct Liveliness {
    /// Pixels a second.
    pub lately: f32,
    pub peak: f32,
    /// The share of the change in its pixels that its steps explain, over the last palm's width of travel.
    pub solidity: f32,
}

impl Liveliness {
    /// `stir` is the share of its pixels that have changed.
    pub fn watch(&mut self, step: &Step, stir: f32, radius: f32, seconds: f32) {
        let length = step.by.length();
        let speed = (step.certain_part().length() / seconds).min(FASTEST) + STIR_WORTH * stir;
        self.lately += (speed - self.lately) * share_after(seconds / LATELY_SECONDS);
        self.peak = self.lately.max(self.peak * (1.0 - share_after(seconds / PEAK_SECONDS)));
        let explained = step.advantage / (step.advantage + step.misfit + NOISE_MISFIT);
        self.solidity += (explained - self.solidity) * share_after(length / (2.0 * radius));
    }

    /// `lately`, with no handicap for a candidate that is new.
    pub fn pace(&self, age_seconds: f32) -> f32 {
        self.lately / share_after(age_seconds / LATELY_SECONDS).max(f32::EPSILON)
    }
}
