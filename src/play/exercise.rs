//! Counts the time that is played, and measures how widely the hand sweeps meanwhile.

use std::time::Duration;

use crate::input::HandPointer;
use crate::store::Activity;

/// What has been done since it was last taken. That is a few seconds, so a shift in the chair is not taken for a sweep.
#[derive(Default)]
pub struct Exercise {
    played: Duration,
    /// How far left and right the hand has been in the picture, since it last came into play.
    ends: Option<(f32, f32)>,
    widest_palms: f32,
}

impl Exercise {
    /// `hand` is the one that steers under a flying ball, if any.
    pub fn count(&mut self, elapsed: Duration, hand: Option<HandPointer>) {
        self.played += elapsed;
        self.ends = hand.filter(|hand| hand.gestures.is_in_play()).map(|hand| {
            let x = hand.in_picture.x;
            let (left, right) = self.ends.map_or((x, x), |(left, right)| (left.min(x), right.max(x)));
            self.widest_palms = self.widest_palms.max((right - left) / hand.gestures.palm.x);
            (left, right)
        });
    }

    /// `None` until a whole second has been played. A part of one is left for next time.
    pub fn take(&mut self) -> Option<Activity> {
        let seconds = u32::try_from(self.played.as_secs()).ok().filter(|&seconds| seconds > 0)?;
        let sweep_palms = (self.widest_palms * 10.0).round() / 10.0;
        *self = Self { played: self.played - Duration::from_secs(seconds.into()), ..Self::default() };
        Some(Activity { seconds, sweep_palms })
    }
}
