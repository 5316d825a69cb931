//! Tells when two candidates are parts of one arm, and which of them is the hand.

use crate::vision::follow::Blob;
use crate::vision::{MOVING_SPEED, Result};

/// Two parts move together when their velocities differ by less than this share of the faster's.
const TOGETHER_SHARE: f32 = 0.4;
/// A forearm lies within this many palm radii to the side, plus this share of the way down: it leans up to 35°.
const FOREARM_IN_RADII: f32 = 1.8;
const FOREARM_LEAN: f32 = 0.7;
/// The upper part is the hand if it is this many radii higher, and over this share of the lower part's size. A smaller
/// part is a finger.
const ABOVE_IN_RADII: f32 = 1.6;
pub const HAND_SIZE_SHARE: f32 = 0.75;
/// A candidate that has been a part of another for this long is its twin. That is two frames or more.
const TWIN_SECONDS: f32 = 0.08;
/// A candidate that has led a held forearm for this long is its hand. Less time is needed if the forearm is under a
/// second old.
const LEAD_SECONDS: f32 = 0.22;

#[derive(Default)]
pub struct Kinship {
    twin_seconds: f32,
    lead_seconds: f32,
}

impl Kinship {
    /// Counts one frame in which the candidate was, or was not, a part of another, and the hand of a held forearm.
    pub fn watch(&mut self, is_twin: bool, leads_held: bool, seconds: f32) {
        // No one frame decides, however slow the camera.
        let seconds = seconds.min(TWIN_SECONDS * 0.9);
        for (total, holds) in [(&mut self.twin_seconds, is_twin), (&mut self.lead_seconds, leads_held)] {
            *total = if holds { *total + seconds } else { (*total - seconds / 2.0).max(0.0) };
        }
    }

    pub fn may_be_twin(&self) -> bool {
        self.twin_seconds > 0.0
    }

    pub fn is_twin(&self) -> bool {
        self.twin_seconds >= TWIN_SECONDS
    }

    pub fn has_led(&self, held: &Blob) -> bool {
        self.lead_seconds > LEAD_SECONDS * held.age_seconds.min(1.0)
    }

    /// Whether `upper` is the hand at the end of the forearm `lower`.
    pub fn leads(upper: &Blob, lower: &Blob) -> bool {
        let speed = upper.velocity.length().max(lower.velocity.length());
        speed > MOVING_SPEED
            && upper.velocity.distance(lower.velocity) <= TOGETHER_SHARE * speed
            && Self::is_where_forearm_is(lower, upper)
            && upper.palm.radius > HAND_SIZE_SHARE * lower.palm.radius
    }

    /// Whether `blob` is in the cone below `hand` where its forearm must be.
    pub fn is_where_forearm_is(blob: &Blob, hand: &Blob) -> bool {
        let apart = blob.palm.centre - hand.palm.centre;
        let radius = hand.palm.radius.max(blob.palm.radius);
        apart.y > ABOVE_IN_RADII * radius && apart.x.abs() < FOREARM_IN_RADII * radius + FOREARM_LEAN * apart.y
    }

    /// Whether `part` lies inside `whole` and moves with it.
    pub fn is_part_of(part: &Blob, whole: &Blob) -> Result<bool> {
        let slack = TOGETHER_SHARE * (whole.velocity.length() + MOVING_SPEED);
        let together = part.velocity.distance(whole.velocity) <= slack;
        Ok(together && !Self::leads(part, whole) && whole.contour.depth(part.palm.centre)? > 0.0)
    }
}
