//! How much a candidate has moved lately, which is most of what tells a hand from a head.

use super::share_after;
use super::template::Step;

/// It is an average over about this long, and its peak is remembered for about this long.
const LATELY_SECONDS: f32 = 1.9;
const PEAK_SECONDS: f32 = 7.0;
/// Pixels a second. Faster proves no more, and may be a false match.
const FASTEST: f32 = 140.0;
/// Fingers that move in place count as this many pixels a second.
const STIR_WORTH: f32 = 33.0;
/// A step counts in full if each pixel of it, within this range, has this much advantage over
/// standing still. A template that slides along a plain edge has none.
const ADVANTAGE_PER_PIXEL: f32 = 0.055;
const NOISE_MISFIT: f32 = 0.046;
const TELLING_PIXELS: (f32, f32) = (0.5, 4.0);

#[derive(Default)]
pub struct Liveliness {
    /// Pixels a second.
    pub lately: f32,
    pub peak: f32,
    /// The share of the change in its pixels that its steps explain, over the last palm's width of travel.
    pub conviction: f32,
}

impl Liveliness {
    /// `stir` is the share of its pixels that have changed.
    pub fn watch(&mut self, step: &Step, stir: f32, radius: f32, seconds: f32) {
        let length = step.by.length();
        let proven = step.advantage / (ADVANTAGE_PER_PIXEL * length.clamp(TELLING_PIXELS.0, TELLING_PIXELS.1));
        let speed = (length / seconds).min(FASTEST) * proven.clamp(0.0, 1.0) + STIR_WORTH * stir;
        self.lately += (speed - self.lately) * share_after(seconds / LATELY_SECONDS);
        self.peak = self.lately.max(self.peak * (1.0 - share_after(seconds / PEAK_SECONDS)));
        let explained = step.advantage / (step.advantage + step.misfit + NOISE_MISFIT);
        self.conviction += (explained - self.conviction) * share_after(length / (2.0 * radius));
    }

    /// `lately`, with no handicap for a candidate that is new.
    pub fn pace(&self, age_seconds: f32) -> f32 {
        self.lately / share_after(age_seconds / LATELY_SECONDS).max(f32::EPSILON)
    }
}
