//! Tells a fist from an open hand, by whether anything of the hand reaches well above its palm.
//!
//! It reads each frame afresh. The silhouette is an average over time, and would be half a second late.

use glam::Vec2;

use crate::vision::Grip;
use crate::vision::background::{STANDS_OUT, Scene};
use crate::vision::follow::Blob;

/// Rays fan out from the palm's centre, this far apart and this many to each side of straight up.
const RAY_STEP_DEGREES: f32 = 2.5;
const RAYS_EACH_SIDE: i32 = 18;
/// Where each ray is sampled, in palm radii. Knuckles end at about 1.2, and fingertips at 2 to 2.8.
const FINGER_ZONE_IN_RADII: [f32; 3] = [1.4, 1.6, 1.8];
/// The fullest rays count, as many as one or two fingers cover.
const FINGER_RAYS: usize = 5;
/// Foreground outside the silhouette counts for this share: it may be a neck behind a fist, or fingers just opened.
const OUTSIDE_SILHOUETTE_SHARE: f32 = 0.85;
/// The hand closes when those rays are less full than the first share, and opens above the second.
const CLOSED_SHARE: f32 = 0.55;
const OPEN_SHARE: f32 = 0.7;
/// A change must last this long. Blur can hide the fingers for a frame or two, but cannot add any.
const CLOSING_SECONDS: f32 = 0.09;
const OPENING_SECONDS: f32 = 0.05;

#[derive(Default)]
pub struct Fingers {
    grip: Grip,
    /// How long it has looked like the other grip.
    changing_seconds: f32,
}

impl Fingers {
    pub fn watch(&mut self, blob: &Blob, scene: &Scene) {
        let fullness = finger_zone_fullness(blob, scene);
        let (looks_changed, needed_seconds, other) = match self.grip {
            Grip::Open => (fullness < CLOSED_SHARE, CLOSING_SECONDS, Grip::Fist),
            Grip::Fist => (fullness > OPEN_SHARE, OPENING_SECONDS, Grip::Open),
        };
        self.changing_seconds =
            if looks_changed && !scene.upheaval { self.changing_seconds + scene.seconds } else { 0.0 };
        if self.changing_seconds >= needed_seconds {
            *self = Self { grip: other, changing_seconds: 0.0 };
        }
    }

    pub fn grip(&self) -> Grip {
        self.grip
    }
}

/// From 0 to 1: how much of the fullest rays is foreground in the hand's own colours.
fn finger_zone_fullness(blob: &Blob, scene: &Scene) -> f32 {
    let is_hand = |point: Vec2| {
        // Fingers that leave the picture are taken to go on as they were at its edge.
        let at = point.round().as_ivec2().clamp(glam::IVec2::ZERO, scene.size() - 1);
        let own_colour = 0.5 + 0.5 * blob.silhouette.palette.verdict(scene.tints.bins[at]);
        let own_place = if blob.silhouette.holds(at) { 1.0 } else { OUTSIDE_SILHOUETTE_SHARE };
        own_colour * own_place * (f32::from(scene.foreground[at]) / f32::from(STANDS_OUT)).min(1.0)
    };
    let mut rays = Vec::new();
    for ray in -RAYS_EACH_SIDE..=RAYS_EACH_SIDE {
        let direction = Vec2::from_angle((ray as f32 * RAY_STEP_DEGREES).to_radians()).rotate(Vec2::NEG_Y);
        let along = FINGER_ZONE_IN_RADII.map(|radii| is_hand(blob.palm.centre + direction * radii * blob.palm.radius));
        rays.push(along.iter().sum::<f32>() / along.len() as f32);
    }
    rays.sort_by(|a, b| b.total_cmp(a));
    rays[..FINGER_RAYS].iter().sum::<f32>() / FINGER_RAYS as f32
}
