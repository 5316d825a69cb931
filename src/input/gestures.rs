//! What one hand does on purpose besides steering: it flicks, and it closes.
//!
//! A hand also rises fast when it is raised, and curls when it is lowered. So nothing counts until the hand has
//! settled, or while it is well below the height at which it plays.

use glam::Vec2;

use super::clench::Clench;
use super::flick::Flick;
use crate::vision::{Hand, mirrored};

/// A hand that has just been taken makes no move for this long.
const SETTLING_SECONDS: f32 = 0.5;
/// A hand that has settled may drift for this long more before it comes to rest.
const ARRIVING_SECONDS: f32 = 0.3;
/// The palm's size is an average over about this long, since its estimate wavers.
const PALM_SECONDS: f32 = 0.7;
/// A hand this many palms below its playing height is on its way to or from a rest.
const LOWERED_PALMS: f32 = 1.0;
/// The playing height comes to the hand's own over about this many palms of sideways travel.
const LEVELLING_PALMS: f32 = 2.0;
/// A camera may send a picture twice. A hand that has not moved at all for less than this may be such a repeat.
const REPEAT_SECONDS: f32 = 0.05;
/// Palms a second. A hand that goes up or down this fast, and more so than sideways, does not steer.
const STEEP_SPEED: f32 = 2.0;
/// The sideways travel that this held back is given back from this long afterwards, over about this long.
const STEADY_SECONDS: f32 = 0.2;
const RELEASE_SECONDS: f32 = 0.2;

/// Places are shares of the mirrored picture.
pub struct Gestures {
    at: Vec2,
    /// The size of the palm, smoothed.
    pub palm: Vec2,
    age_seconds: f32,
    settled_seconds: f32,
    /// The time for which the hand has been in exactly the same place, up to `REPEAT_SECONDS`.
    repeated_seconds: f32,
    /// The y at which the hand has lately steered.
    playing_height: f32,
    pub up: Flick,
    pub left: Flick,
    pub right: Flick,
    clench: Clench,
    /// Whether the hand is on its way down, and fast.
    pub is_dropping: bool,
    /// The sideways travel of a flick, which the paddle does not follow.
    held_back: f32,
    since_steep_seconds: f32,
}

impl Gestures {
    pub fn new(hand: &Hand) -> Self {
        let at = mirrored(hand.position);
        Self {
            at,
            palm: hand.size,
            age_seconds: 0.0,
            settled_seconds: 0.0,
            repeated_seconds: 0.0,
            playing_height: at.y,
            up: Flick::new(Vec2::NEG_Y),
            left: Flick::new(Vec2::NEG_X),
            right: Flick::new(Vec2::X),
            clench: Clench::default(),
            is_dropping: false,
            held_back: 0.0,
            since_steep_seconds: f32::INFINITY,
        }
    }

    /// Takes in the hand, `seconds` after it was last seen. `is_rising` is whether it is still on its way up.
    pub fn watch(&mut self, hand: &Hand, seconds: f32, is_rising: bool) {
        let at = mirrored(hand.position);
        if at == self.at && self.repeated_seconds + seconds < REPEAT_SECONDS {
            self.repeated_seconds += seconds;
            return;
        }
        let seconds = seconds + std::mem::take(&mut self.repeated_seconds);
        self.palm = self.palm.lerp(hand.size, (seconds / PALM_SECONDS).min(1.0));
        self.age_seconds += seconds;
        let has_settled = !is_rising && self.age_seconds > SETTLING_SECONDS;
        if has_settled {
            self.settled_seconds += seconds;
        }
        let is_playing = has_settled && !self.is_lowered();
        let step = (at - self.at) / self.palm;
        for flick in [&mut self.up, &mut self.left, &mut self.right] {
            flick.watch(step, seconds, is_playing);
        }
        if let Some(openness) = hand.openness {
            self.clench.watch(hand.grip, openness, seconds, is_playing);
        }
        self.is_dropping = step.y > step.x.abs().max(STEEP_SPEED * seconds);
        self.steady(step, seconds, has_settled);
        if !has_settled {
            self.playing_height = at.y;
            self.palm = hand.size;
        } else if step.x.abs() > step.y.abs() {
            self.playing_height += (at.y - self.playing_height) * (step.x.abs() / LEVELLING_PALMS).min(1.0);
        }
        self.at = at;
    }

    /// Whether the hand has only just come up, so that its motion says nothing of what the player wants.
    pub fn is_arriving(&self) -> bool {
        self.settled_seconds < ARRIVING_SECONDS
    }

    /// Whether the hand is on its way to or from a rest.
    fn is_lowered(&self) -> bool {
        self.at.y >= self.playing_height + LOWERED_PALMS * self.palm.y
    }

    /// Whether the hand is where the player means it to be: neither coming up nor going down.
    pub fn is_in_play(&self) -> bool {
        !self.is_arriving() && !self.is_lowered()
    }

    /// Whether the hand has been closed on purpose, and is still closed.
    pub fn is_closed(&self) -> bool {
        self.clench.is_closed()
    }

    /// Where the hand is, less the sideways travel of a flick.
    pub fn steadied(&self) -> Vec2 {
        self.at - Vec2::X * self.held_back
    }

    /// A forearm swings in an arc, so a flick goes sideways too. Most of that is undone as the hand comes down again.
    fn steady(&mut self, step: Vec2, seconds: f32, has_settled: bool) {
        self.since_steep_seconds += seconds;
        if has_settled && step.y.abs() > step.x.abs().max(STEEP_SPEED * seconds) {
            self.held_back += step.x * self.palm.x;
            self.since_steep_seconds = 0.0;
        } else if self.since_steep_seconds > STEADY_SECONDS {
            self.held_back *= (-seconds / RELEASE_SECONDS).exp();
        }
    }
}
