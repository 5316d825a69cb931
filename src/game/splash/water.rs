//! What is solid in Splash: whatever moves before the camera, and a swirl that the keys or the mouse stir up.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use crate::game::contour::is_near;
use crate::game::{Aim, Contour, Controls, STEP_SECONDS, Steer, field};

/// The radius of a swirl that is being stirred, and the units a second by which a still one shrinks.
const SWIRL_RADIUS: f32 = 90.0;
const CALMING: f32 = 200.0;
/// Units a second.
const KEY_SPEED: f32 = 750.0;
/// The slope of the water is felt at this many points, on a circle of this radius.
const FEELERS: u8 = 16;
const FEELER_RADIUS: f32 = 55.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Water {
    /// In field units.
    pub shores: Vec<Contour>,
    pub swirl: Vec2,
    /// 0 once the swirl has calmed.
    pub swirl_radius: f32,
}

impl Default for Water {
    fn default() -> Self {
        Self { shores: Vec::new(), swirl: vec2(field::WIDTH / 2.0, 580.0), swirl_radius: 0.0 }
    }
}

impl Water {
    pub(super) fn step(&mut self, controls: Controls) {
        let in_field = |contour: &Contour| contour.iter().map(|&fraction| fraction * field::SIZE).collect();
        self.shores = controls.contours.iter().map(in_field).collect();
        let Aim { x, y } = controls.aims[0];
        let moved =
            |steer: Steer, axis: usize| steer.moved(self.swirl[axis], field::SIZE[axis], KEY_SPEED * STEP_SECONDS);
        let swirl = vec2(moved(x, 0), moved(y, 1)).clamp(Vec2::ZERO, field::SIZE);
        let calmer = (self.swirl_radius - CALMING * STEP_SECONDS).max(0.0);
        self.swirl_radius = if swirl == self.swirl { calmer } else { SWIRL_RADIUS };
        self.swirl = swirl;
    }

    /// Whether there is water within `margin` of `point`.
    pub(in crate::game) fn touches(&self, point: Vec2, margin: f32) -> bool {
        let in_swirl = self.swirl_radius > 0.0 && point.distance(self.swirl) <= self.swirl_radius + margin;
        in_swirl || self.shores.iter().any(|shore| is_near(shore, point, margin))
    }

    /// Which way the water around `point` slopes, from -1 where all of it is on the right to 1 where all is on the left.
    pub(super) fn slope(&self, point: Vec2) -> f32 {
        let ways = (0..FEELERS).map(|feeler| Vec2::from_angle(f32::from(feeler) * TAU / f32::from(FEELERS)));
        let towards_water: Vec2 = ways.filter(|&way| self.touches(point + way * FEELER_RADIUS, 0.0)).sum();
        -towards_water.x / towards_water.length().max(1.0)
    }
}
