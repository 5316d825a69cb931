//! How a blob has moved by itself lately. This is all that speaks for a hand where the networks are blind.
//!
//! Hair, neck and shoulders move with the head, so the head's share of each step is taken off first.

use std::collections::VecDeque;

use glam::Vec2;

use super::follow::{Blob, Match};
use super::wave::Wave;
use super::{MOVING_SPEED, ema_alpha};

/// In a lean, a part of the body goes the head's way, and up to this many times as far.
const BODY_SWING: f32 = 1.3;
/// The solidity of a thing that moves. Flicker, shadows and the edge of a body have less.
const SOLID: f32 = 0.33;
/// Pixels a second: a hand that sweeps or is raised.
const BRISK_SPEED: f32 = 60.0;
/// A hand that has been still for this long is not between two sweeps.
const RESTING_SECONDS: f32 = 1.5;
/// A rise goes up by this many palm radii within this long.
const RISE_IN_RADII: f32 = 1.5;
const RISE_SECONDS: f32 = 1.0;
/// A rise goes aside by at most this share of its height: 25 degrees. Clothes that pass behind a shoulder climb too,
/// but along the shoulder's slope.
const RISE_SLANT: f32 = 0.47;

#[derive(Default)]
pub struct Movement {
    pub wave: Wave,
    /// Pixels: the sum of the blob's own steps.
    pub travel: Vec2,
    /// The share of the change in the blob's pixels that its steps explain, over the last palm's width of travel.
    pub solidity: f32,
    pub still_seconds: f32,
    pub is_brisk: bool,
    /// The blob's last rise, while that still counts.
    pub rise: Option<Rise>,
    /// `travel` in each frame lately, with the frame's age in seconds.
    path: VecDeque<(f32, Vec2)>,
}

#[derive(Clone, Copy)]
pub struct Rise {
    /// Pixels: where the blob was before.
    pub from: Vec2,
    /// How long ago it had gone far enough.
    pub age_seconds: f32,
}

impl Movement {
    /// `head_step` is how far the blob's owner's head moved in this frame.
    pub fn watch(&mut self, blob: &Blob, head_step: Vec2, seconds: f32) {
        let (Match { by, misfit, advantage }, radius) = (blob.step, blob.palm.radius);
        let explained = (advantage / (advantage + misfit).max(f32::EPSILON)).max(-1.0);
        self.solidity += (explained - self.solidity) * ema_alpha(by.length() / (2.0 * radius));
        self.still_seconds = if blob.velocity.length() > MOVING_SPEED { 0.0 } else { self.still_seconds + seconds };

        self.path.push_back((0.0, self.travel));
        self.path.iter_mut().for_each(|(age, _)| *age += seconds);
        self.path.retain(|&(age, _)| age < RISE_SECONDS);
        let carried = (by.dot(head_step) / head_step.length_squared().max(f32::EPSILON)).clamp(0.0, BODY_SWING);
        let own_step = by - carried * head_step;
        self.travel += own_step;
        self.is_brisk = self.solidity > SOLID && own_step.length() > BRISK_SPEED * seconds;
        self.wave.watch(self.travel, radius, seconds);
        let is_rise = |moved: Vec2| -moved.y > RISE_IN_RADII * radius && moved.x.abs() < RISE_SLANT * -moved.y;
        let risen = self.path.iter().map(|&(_, then)| self.travel - then).find(|&moved| is_rise(moved));
        self.rise = risen.filter(|_| self.solidity > SOLID).map(|moved| match self.rise {
            Some(rise) => Rise { age_seconds: rise.age_seconds + seconds, ..rise },
            None => Rise { from: blob.palm.centre - moved, age_seconds: 0.0 },
        });
    }

    pub fn is_resting(&self) -> bool {
        self.still_seconds > RESTING_SECONDS
    }

    pub fn has_waved(&self) -> bool {
        self.solidity > SOLID && self.wave.progress() >= 1.0
    }
}
