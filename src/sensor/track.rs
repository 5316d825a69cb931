//! Turns one sensor's distances into a place along the paddle's track.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

/// Centimetres. A sensor gives 0 for no echo, and beyond this range it sees the room and not a hand.
const BELIEVABLE: RangeInclusive<f32> = 1.0..=200.0;
/// Centimetres. A longer step between two readings is believed only when `CONFIRMATIONS` readings in a row agree.
const LONGEST_STEP: f32 = 12.0;
const CONFIRMATIONS: u8 = 3;
/// Centimetres. The first sweep is over once the hand has come back this far from each end. A shorter range is treated
/// as this long.
const TURN: f32 = 8.0;
/// Centimetres. A reading this far past the range is of whatever is behind the hand.
const BEYOND: f32 = 35.0;
pub const GONE_AFTER: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Track {
    /// The last distance believed, and when.
    last: Option<(f32, Instant)>,
    /// A distance far from `last`, and how many readings in a row have been near it.
    leap: Option<(f32, u8)>,
    /// The nearest and furthest distances of the sweep, in centimetres.
    range: Option<(f32, f32)>,
    /// Whether the hand has been at the near end and at the far end, and has come back from each.
    visited: [bool; 2],
    turned: [bool; 2],
}

impl Track {
    /// Takes in one reading. Returns the hand's place from 0 (near) to 1 (far), or `None` if there is no hand.
    pub fn update(&mut self, centimetres: Option<f32>, now: Instant) -> Option<f32> {
        if let Some(distance) = centimetres
            && BELIEVABLE.contains(&distance)
            && !self.is_behind_the_hand(distance)
        {
            self.consider(distance, now);
        }
        let (near, far) = self.swept_range()?;
        let (distance, when) = self.last?;
        if now - when >= GONE_AFTER {
            return None;
        }
        Some((0.5 + (distance - near.midpoint(far)) / (far - near).max(TURN)).clamp(0.0, 1.0))
    }

    /// The range, once the distance has varied. A thing that has never moved is a wall or a ceiling.
    fn swept_range(&self) -> Option<(f32, f32)> {
        self.range.filter(|(near, far)| far - near >= TURN / 2.0)
    }

    fn is_behind_the_hand(&self, distance: f32) -> bool {
        self.swept_range().is_some_and(|(_, far)| distance > far + BEYOND)
    }

    fn consider(&mut self, distance: f32, now: Instant) {
        let is_near = |other: f32| (distance - other).abs() <= LONGEST_STEP;
        if self.last.is_none_or(|(last, _)| !is_near(last)) {
            let count = match self.leap {
                Some((leap, count)) if is_near(leap) => count + 1,
                _ => 1,
            };
            self.leap = Some((distance, count));
            if count < CONFIRMATIONS {
                return;
            }
            // What was there before the hand came, if it never moved, is no part of the sweep.
            if let Some((near, far)) = self.range
                && far - near < TURN
                && near - distance > BEYOND
            {
                self.range = None;
            }
        }
        self.last = Some((distance, now));
        self.leap = None;
        if self.turned != [true; 2] {
            self.learn(distance);
        }
    }

    fn learn(&mut self, distance: f32) {
        let (near, far) =
            self.range.map_or((distance, distance), |(near, far)| (near.min(distance), far.max(distance)));
        // An end that is still growing has not been turned at. Nor has an end that the hand merely started from.
        let grew = self.range.map_or([false; 2], |old| [near < old.0, far > old.1]);
        for (end, gap) in [distance - near, far - distance].into_iter().enumerate() {
            self.visited[end] |= gap < TURN / 2.0 && far - near >= TURN;
            self.turned[end] = !grew[end] && (self.turned[end] || self.visited[end] && gap >= TURN);
        }
        self.range = Some((near, far));
    }
}
