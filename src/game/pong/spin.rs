//! Spin: a paddle that sweeps through the ball makes it curve the same way.

use glam::vec2;
use serde::{Deserialize, Serialize};

use crate::game::{Ball, STEP_SECONDS};

/// A paddle that moves this many units a second gives full spin. One that creeps gives none.
const FULL_SWEEP: f32 = 600.0;
const LEAST_SWEEP: f32 = 120.0;
/// Full spin turns the ball by about this many radians for each field unit that it flies.
const CURVE: f32 = 0.0011;
/// The sine of the widest angle that spin can give. A wider ball would take ages to cross the court.
const WIDEST: f32 = 0.78;
/// The fraction of its spin that a ball keeps at a side. It is turned round, so that the ball does not hug that side.
const KEPT_AT_A_SIDE: f32 = -0.4;

/// From -1 to 1, along the paddles' track.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Spin(pub f32);

impl Spin {
    /// `sweep` is the paddle's velocity, in units a second.
    pub fn from_sweep(sweep: f32) -> Self {
        Self(((sweep.abs() - LEAST_SWEEP) / (FULL_SWEEP - LEAST_SWEEP)).clamp(0.0, 1.0) * sweep.signum())
    }

    /// Call once a step. `speed` is the ball's, in units a second.
    pub fn curve(self, ball: &mut Ball, speed: f32) {
        let across = (ball.heading.x + self.0 * CURVE * speed * STEP_SECONDS).clamp(-WIDEST, WIDEST);
        ball.heading = vec2(across, (1.0 - across * across).sqrt());
    }

    pub fn bounce(&mut self) {
        self.0 *= KEPT_AT_A_SIDE;
    }
}
