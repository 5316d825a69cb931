//! How a blob has moved by itself lately. This is all that speaks for a hand where the networks are blind.
//!
//! Hair, neck and shoulders move with the head, so the head's own movement is first subtracted from each step.

use std::collections::VecDeque;

use glam::Vec2;

use super::background::Scene;
use super::follow::{Blob, Match};
use super::people::Person;
use super::wave::Wave;
use super::{MOVING_SPEED, Params, ema_alpha};

/// The path is kept for this long. A rise must fit in it.
const PATH_SECONDS: f32 = 1.0;

#[derive(Default)]
pub struct Movement {
    pub wave: Wave,
    /// Pixels: the sum of the blob's own steps.
    pub travel: Vec2,
    /// The fraction of the change in the blob's pixels that its steps explain, over the last palm's width of travel.
    pub solidity: f32,
    pub still_seconds: f32,
    /// How long the blob has stayed near `settled_at`. A hand that types or scratches is not still, but it is settled.
    pub settled_seconds: f32,
    settled_at: Vec2,
    pub is_brisk: bool,
    pub is_sweeping: bool,
    /// Whether it has ever moved against both the room and the head.
    pub has_moved: bool,
    /// The blob's last rise, while that still counts.
    pub rise: Option<Rise>,
    /// How much longer its last wave counts.
    wave_seconds_left: f32,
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
    /// `wearer` is the person on whose head or clothes the blob may be.
    pub fn watch(&mut self, blob: &Blob, wearer: Option<&Person>, scene: &Scene) {
        let params = &scene.params;
        let seconds = scene.seconds;
        let Match { by, match_cost, advantage } = blob.step;
        let radius = blob.palm.radius;
        let explained = (advantage / (advantage + match_cost).max(f32::EPSILON)).max(-1.0);
        self.solidity += (explained - self.solidity) * ema_alpha(by.length() / (2.0 * radius));
        let is_solid = self.solidity > params.solid;
        self.still_seconds = if blob.velocity.length() > MOVING_SPEED { 0.0 } else { self.still_seconds + seconds };

        self.path.push_back((0.0, self.travel));
        self.path.iter_mut().for_each(|(age, _)| *age += seconds);
        self.path.retain(|&(age, _)| age < PATH_SECONDS);
        let head_step = wearer.map_or(Vec2::ZERO, |person| person.head.step());
        let carried = by.dot(head_step) / head_step.length_squared().max(f32::EPSILON);
        let own_step = by - carried.clamp(0.0, params.body_swing) * head_step;
        self.travel += own_step;
        self.is_brisk = is_solid && own_step.length() > params.brisk_speed * seconds;
        let is_on_chest = wearer.is_some_and(|person| person.has_chest_at(blob.palm.centre));
        let far_enough = if is_on_chest { radius * params.worn_moved_in_radii } else { params.moved_pixels };
        self.has_moved = self.has_moved || self.displacements().any(|moved| moved.length() > far_enough);
        let is_sweep = |moved: Vec2| moved.x.abs() > (params.sweep_in_radii * radius).max(2.0 * moved.y.abs());
        self.is_sweeping = is_solid && self.displacements().any(is_sweep);

        self.settled_seconds += seconds;
        if self.travel.distance(self.settled_at) > params.settled_in_radii * radius {
            self.settled_at = self.travel;
            self.settled_seconds = 0.0;
        }

        self.wave.watch(self.travel, radius, seconds);
        self.wave_seconds_left -= seconds;
        if is_solid && self.wave.progress() >= 1.0 {
            self.wave_seconds_left = params.wave_lasts_seconds;
        }

        let is_rise =
            |moved: &Vec2| -moved.y > params.rise_in_radii * radius && moved.x.abs() < params.rise_slant * -moved.y;
        let risen = self.displacements().find(is_rise).filter(|_| is_solid);
        self.rise = risen.map(|moved| match self.rise {
            Some(rise) => Rise { age_seconds: rise.age_seconds + seconds, ..rise },
            None => Rise { from: blob.palm.centre - moved, age_seconds: 0.0 },
        });
    }

    pub fn rescale(&mut self, factor: f32) {
        self.travel *= factor;
        self.settled_at *= factor;
        self.path.iter_mut().for_each(|(_, place)| *place *= factor);
        self.wave.rescale(factor);
        self.rise = None;
    }

    pub fn is_resting(&self, params: &Params) -> bool {
        self.still_seconds > params.resting_seconds
    }

    /// Whether it sweeps, or has risen and been left unrecognised by a search.
    pub fn is_bold(&self, params: &Params) -> bool {
        self.is_sweeping || self.rise.is_some_and(|rise| rise.age_seconds > params.rise_wait_seconds)
    }

    pub fn has_waved(&self) -> bool {
        self.wave_seconds_left > 0.0
    }

    /// Pixels that the blob has gone in the last `seconds`.
    pub fn travel_in(&self, seconds: f32) -> Vec2 {
        let then = self.path.iter().min_by(|a, b| (a.0 - seconds).abs().total_cmp(&(b.0 - seconds).abs()));
        then.map_or(Vec2::ZERO, |&(_, then)| self.travel - then)
    }

    /// The steps of the path over two frames each, the newest first.
    pub fn latest_steps(&self) -> impl Iterator<Item = Vec2> {
        let places = || self.path.iter().rev().map(|&(_, place)| place);
        places().zip(places().skip(2)).map(|(newer, older)| newer - older)
    }

    /// From each place on the path to the present one, the oldest first.
    fn displacements(&self) -> impl Iterator<Item = Vec2> {
        self.path.iter().map(|&(_, then)| self.travel - then)
    }
}
