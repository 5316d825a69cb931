//! Tells a fist from an open hand, by whether anything of the hand reaches well above its palm.
//!
//! It reads each frame afresh. The silhouette is an average over time, and would be half a second late.

use glam::Vec2;

use crate::vision::background::{STANDS_OUT, Scene};
use crate::vision::follow::Blob;
use crate::vision::{Grip, Streak};

/// Rays fan out from the palm's centre, this far apart and this many to each side of straight up.
const RAY_STEP_DEGREES: f32 = 2.5;
const RAYS_EACH_SIDE: i32 = 18;
/// Where each ray is sampled, in palm radii. Knuckles end at about 1.2, and fingertips at 2 to 2.8.
const FINGER_ZONE_IN_RADII: [f32; 3] = [1.4, 1.6, 1.8];
/// Only this many of the fullest rays count, which is as many as one or two fingers cover.
const FINGER_RAYS: usize = 5;
/// The spread is read further out, and from as many rays as three fingers cover, so a half-curled hand has little.
const SPREAD_ZONE_IN_RADII: [f32; 3] = [1.5, 1.75, 2.0];
const SPREAD_RAYS: usize = 14;
/// Foreground outside the silhouette counts for this share: it may be a neck behind a fist, or fingers just opened.
const OUTSIDE_SILHOUETTE_SHARE: f32 = 0.85;
/// The hand closes when those rays are less full than the first share, and opens above the second.
const CLOSED_SHARE: f32 = 0.65;
const OPEN_SHARE: f32 = 0.72;
/// A change must last this long. Blur can hide the fingers for a frame or two, but cannot add any.
const CLOSING_SECONDS: f32 = 0.09;
const OPENING_SECONDS: f32 = 0.05;
/// Fingers that open or close change over this share of their zone from one frame to the next, and take this long.
const UNFOLDING_SHARE: f32 = 0.1;
const UNFOLDING_SECONDS: f32 = 0.3;

#[derive(Default)]
pub struct Fingers {
    grip: Grip,
    spread: f32,
    looks_otherwise: Streak,
    /// Neither the hand nor anything in its finger zone moves.
    still: Streak,
}

impl Fingers {
    pub fn watch(&mut self, blob: &mut Blob, scene: &Scene) {
        let zone = blob.palm.lowered(-FINGER_ZONE_IN_RADII[1]);
        let unfolds = zone.share_within(1.0, |at| scene.has_changed(at)) > UNFOLDING_SHARE;
        self.still.count(!unfolds && blob.step.by == Vec2::ZERO, scene.seconds);
        // A face that drifts in behind a still fist fills the zone too, but slowly.
        let may_have_changed = self.still.seconds < UNFOLDING_SECONDS;
        self.spread = fullness(blob, scene, SPREAD_ZONE_IN_RADII, SPREAD_RAYS);
        let fullness = fullness(blob, scene, FINGER_ZONE_IN_RADII, FINGER_RAYS);
        let (looks_otherwise, needed_seconds, other) = match self.grip {
            Grip::Open => (fullness < CLOSED_SHARE, CLOSING_SECONDS, Grip::Fist),
            Grip::Fist => (fullness > OPEN_SHARE, OPENING_SECONDS, Grip::Open),
        };
        self.looks_otherwise.count(looks_otherwise && may_have_changed && !scene.upheaval, scene.seconds);
        if self.looks_otherwise.seconds >= needed_seconds {
            (self.grip, self.looks_otherwise) = (other, Streak::default());
            blob.expect_new_outline();
        }
    }

    pub fn grip(&self) -> Grip {
        self.grip
    }

    pub fn spread(&self) -> f32 {
        self.spread
    }
}

/// From 0 to 1: how much of the `counted` fullest rays is foreground in the hand's own colours.
fn fullness(blob: &Blob, scene: &Scene, zone_in_radii: [f32; 3], counted: usize) -> f32 {
    // Where the palm is no foreground, because it was there from the start, its fingers need not be either.
    let hidden = 1.0 - blob.palm.share_within(1.0, |at| scene.is_foreground(at));
    let is_hand = |point: Vec2| {
        // Fingers that leave the picture are taken to go on as they were at its edge.
        let at = point.round().as_ivec2().clamp(glam::IVec2::ZERO, scene.size() - 1);
        let own_colour = 0.5 + 0.5 * blob.silhouette.palette.verdict(scene.tints.bins[at]);
        let stands_out = (f32::from(scene.foreground[at]) / f32::from(STANDS_OUT)).min(1.0);
        let own_place =
            if blob.silhouette.holds(at) { stands_out.max(hidden) } else { stands_out * OUTSIDE_SILHOUETTE_SHARE };
        own_colour * own_place
    };
    let mut rays = Vec::new();
    for ray in -RAYS_EACH_SIDE..=RAYS_EACH_SIDE {
        let direction = Vec2::from_angle((ray as f32 * RAY_STEP_DEGREES).to_radians()).rotate(Vec2::NEG_Y);
        let along = zone_in_radii.map(|radii| is_hand(blob.palm.centre + direction * radii * blob.palm.radius));
        rays.push(along.iter().sum::<f32>() / along.len() as f32);
    }
    rays.sort_by(|a, b| b.total_cmp(a));
    rays[..counted].iter().sum::<f32>() / counted as f32
}
