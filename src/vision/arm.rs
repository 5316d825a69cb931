//! Tells when two candidates are parts of one arm, and which of them is the hand.

use super::Result;
use super::candidate::Candidate;

/// Two parts move together when their velocities differ by less than this share of the faster's.
const TOGETHER: f32 = 0.41;
/// Pixels a second. Below this, everything moves together.
const TELLING_SPEED: f32 = 22.0;
/// A forearm lies within this many palm radii to the side, plus this share of the way down.
const FOREARM_RADII: f32 = 1.8;
const FOREARM_LEAN: f32 = 0.68;
/// The upper part is the hand if it is this many radii higher, and this share of the size: no finger.
const ABOVE_IN_RADII: f32 = 1.6;
const HAND_SIZE_SHARE: f32 = 0.77;

/// Whether `upper` is the hand at the end of the forearm `lower`.
pub fn leads(upper: &Candidate, lower: &Candidate) -> bool {
    let apart = lower.palm.centre - upper.palm.centre;
    let radius = upper.palm.radius.max(lower.palm.radius);
    let speed = upper.velocity.length().max(lower.velocity.length());
    speed > TELLING_SPEED
        && upper.velocity.distance(lower.velocity) <= TOGETHER * speed
        && apart.y > ABOVE_IN_RADII * radius
        && apart.x.abs() < FOREARM_RADII * radius + FOREARM_LEAN * apart.y
        && upper.palm.radius > HAND_SIZE_SHARE * lower.palm.radius
}

/// Whether `part` lies inside `whole` and moves with it.
pub fn is_part_of(part: &Candidate, whole: &Candidate) -> Result<bool> {
    let together = part.velocity.distance(whole.velocity) <= TOGETHER * (whole.velocity.length() + TELLING_SPEED);
    Ok(together && !leads(part, whole) && whole.contour.depth(part.palm.centre)? > 0.0)
}
