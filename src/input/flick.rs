//! Finds a flick: a short, fast stroke of the hand in one direction. Lengths are in palm widths, so that a child's
//! hand and one far from the lens flick alike.

use glam::Vec2;

/// Palms a second. A stroke lasts for as long as the hand goes at least this fast in the flick's direction.
const STROKE_SPEED: f32 = 2.0;
/// A stroke is a flick once it has gone this many palms, at a mean of this many palms a second.
const FLICK_PALMS: f32 = 0.5;
const FLICK_SPEED: f32 = 4.5;
/// A stroke that goes further aside than this fraction of its length is part of a sweep.
const MOST_ASIDE: f32 = 0.7;
/// A stroke with more than this fraction of its length in one frame is the tracker leaping, and not the hand.
const MOST_IN_ONE_FRAME: f32 = 0.9;
/// How long a flick counts as being made.
const SHOWN_SECONDS: f32 = 0.2;
/// No wrist flicks twice in this long.
const LEAST_GAP_SECONDS: f32 = 0.4;

pub struct Flick {
    /// The direction of the flick, of unit length.
    way: Vec2,
    stroke: FlickStroke,
    since_last_seconds: f32,
}

#[derive(Default)]
struct FlickStroke {
    along: f32,
    aside: f32,
    longest_step: f32,
    seconds: f32,
    /// The stroke has been a flick already, or began where no flick can.
    is_spent: bool,
}

impl Flick {
    pub fn new(way: Vec2) -> Self {
        Self { way, stroke: FlickStroke::default(), since_last_seconds: f32::INFINITY }
    }

    /// Takes in a `step` that the hand has made in `seconds`. `is_playing` is whether the hand was up and settled
    /// before that step.
    pub fn watch(&mut self, step: Vec2, seconds: f32, is_playing: bool) {
        self.since_last_seconds += seconds;
        let along = step.dot(self.way);
        if along < STROKE_SPEED * seconds {
            self.stroke = FlickStroke::default();
            return;
        }
        let stroke = &mut self.stroke;
        stroke.is_spent |= !is_playing || self.since_last_seconds < LEAST_GAP_SECONDS;
        stroke.along += along;
        stroke.aside += step.perp_dot(self.way);
        stroke.longest_step = stroke.longest_step.max(along);
        stroke.seconds += seconds;
        let is_flick = stroke.along >= FLICK_PALMS.max(FLICK_SPEED * stroke.seconds)
            && stroke.aside.abs() <= MOST_ASIDE * stroke.along
            && stroke.longest_step <= MOST_IN_ONE_FRAME * stroke.along;
        if is_flick && !stroke.is_spent {
            stroke.is_spent = true;
            self.since_last_seconds = 0.0;
        }
    }

    pub fn is_being_made(&self) -> bool {
        self.since_last_seconds < SHOWN_SECONDS
    }
}
