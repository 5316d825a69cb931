//! Fits the reach to a player, while they move a hand to light a lamp on each side and one above.
//!
//! Whoever lights a lamp at once needs no smaller reach. For a player who tries and falls short, the reach shrinks to
//! the movement that they have shown.

use glam::Vec2;

use super::{HandPointer, Sizing};
use crate::rect::Rect;

/// A lamp lights when the pointer is within this fraction of the field from its edge.
const LAMP_FRACTION: f32 = 0.08;
/// A movement of this fraction of the usual reach is a try, and not a drift.
const LEAST_TRY: f32 = 0.1;
/// A sweep has fallen short once it has gone on for this long, and has come to its ends this often.
const SWEEPING_SECONDS: f32 = 3.0;
const CROSSINGS: u32 = 3;
/// A hand that does not go from side to side may only have stopped while its owner reads. It gets up to this long, and the
/// longer the less it has covered.
const STRAINING_SECONDS: f32 = 10.0;
/// A lift has fallen short once the hand has been up for this long, in all.
const LIFTING_SECONDS: f32 = 2.0;
/// How long to wait for a lift to begin, which leaves time to read. Some arms cannot lift, and the height then follows
/// from the width.
const LIFT_WAIT_SECONDS: f32 = 7.0;
/// A lift is measured from the hand's mean height over about this much of the sweep.
const HEIGHT_SECONDS: f32 = 1.5;
/// The field takes this fraction of the movement, so that its edges need no strain.
const COMFORT: f32 = 0.85;
/// The ends of a movement are forgotten in about this long, so that one slip does not set them.
const MEMORY_SECONDS: f32 = 12.0;
/// However little the hand rises, the fit's height is at least this fraction of its width, or no button could be held.
const FLATTEST: f32 = 0.33;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FittingStep {
    Sweep,
    Lift,
    Done,
}

pub struct Fitting {
    pub step: FittingStep,
    /// Left, right and above.
    pub lamps: [bool; 3],
    pub fit: Vec2,
    /// In the picture: where the hand has lately been.
    covered: Option<Rect>,
    sweeping_height: Option<f32>,
    step_seconds: f32,
    tried_seconds: f32,
    crossings: u32,
    /// -1 or 1, for the end of its sweep that the hand was last near.
    last_end: f32,
}

impl Default for Fitting {
    fn default() -> Self {
        Self {
            step: FittingStep::Sweep,
            lamps: [false; 3],
            fit: Vec2::ONE,
            covered: None,
            sweeping_height: None,
            step_seconds: 0.0,
            tried_seconds: 0.0,
            crossings: 0,
            last_end: 0.0,
        }
    }
}

impl Fitting {
    /// Call once a frame, with a hand whose reach has `fit`.
    pub fn update(&mut self, hand: Option<HandPointer>, seconds: f32) {
        let Some(hand) = hand.filter(|hand| hand.gestures.is_in_play()) else {
            self.covered = None;
            self.sweeping_height = None;
            return;
        };
        let at = hand.in_picture;
        let forgotten = seconds / MEMORY_SECONDS;
        let Rect { min, max } = self.covered.unwrap_or(Rect { min: at, max: at });
        let covered = Rect { min: min.lerp(at, forgotten).min(at), max: max.lerp(at, forgotten).max(at) };
        self.covered = Some(covered);
        self.step_seconds += seconds;
        match self.step {
            FittingStep::Sweep => self.sweep(hand, covered, seconds),
            FittingStep::Lift => self.lift(hand, covered, seconds),
            // Someone who was only shy at first moves more freely once they play.
            FittingStep::Done => {
                let growth = (comfortable(hand, covered).x / self.fit.x).max(1.0);
                self.fit = (self.fit * growth).min(Vec2::ONE);
            }
        }
    }

    fn sweep(&mut self, hand: HandPointer, covered: Rect, seconds: f32) {
        let y = hand.in_picture.y;
        let mean = self.sweeping_height.get_or_insert(y);
        *mean += (y - *mean) * seconds / HEIGHT_SECONDS;
        self.lamps[0] |= hand.at.x < LAMP_FRACTION;
        self.lamps[1] |= hand.at.x > 1.0 - LAMP_FRACTION;
        let fraction = covered.size().x / hand.usual_reach.x;
        if fraction > LEAST_TRY {
            self.tried_seconds += seconds;
            let off_centre = hand.in_picture.x - covered.centre().x;
            if off_centre.abs() > covered.size().x / 4.0 && off_centre.signum() != self.last_end {
                self.last_end = off_centre.signum();
                self.crossings += 1;
            }
        } else {
            self.tried_seconds = 0.0;
            self.crossings = 0;
        }
        let timeout = if self.crossings >= CROSSINGS { 0.0 } else { STRAINING_SECONDS * (1.0 - fraction) };
        if self.tried_seconds > timeout.max(SWEEPING_SECONDS) {
            self.fit = Vec2::splat(comfortable(hand, covered).x);
            self.lamps = [true, true, false];
        }
        if self.lamps[0] && self.lamps[1] {
            // A forearm sweeps in an arc, which is no measure of how far it lifts.
            self.covered = Some(Rect { min: covered.min.with_y(y), max: covered.max.with_y(y) });
            self.step = FittingStep::Lift;
            self.step_seconds = 0.0;
            self.tried_seconds = 0.0;
        }
    }

    fn lift(&mut self, hand: HandPointer, covered: Rect, seconds: f32) {
        let y = hand.in_picture.y;
        if *self.sweeping_height.get_or_insert(y) - y > LEAST_TRY * hand.usual_reach.y {
            self.tried_seconds += seconds;
        }
        self.lamps[2] = hand.at.y < LAMP_FRACTION;
        if !self.lamps[2] && self.tried_seconds > LIFTING_SECONDS {
            self.fit.y = comfortable(hand, covered).y.max(FLATTEST * self.fit.x).min(self.fit.y);
            self.lamps[2] = true;
        }
        if self.lamps[2] || self.step_seconds - self.tried_seconds > LIFT_WAIT_SECONDS {
            self.step = FittingStep::Done;
        }
    }
}

/// The fit for a hand that can go all over `covered`.
fn comfortable(hand: HandPointer, covered: Rect) -> Vec2 {
    (covered.size() / hand.usual_reach * COMFORT).clamp(Sizing::LEAST_FIT, Vec2::ONE)
}
