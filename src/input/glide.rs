//! Makes a pointer that comes 15 times a second move 60 times a second, without making it late.
//!
//! Waiting for the next position in order to slide there would add a whole camera frame. So the
//! pointer runs on at the hand's last speed, and eases onto each correction.

use std::time::Duration;

use glam::Vec2;

/// The fraction of the hand's last step by which the pointer runs on. A whole step would overshoot at every stop.
const RUN_ON: f32 = 0.85;
/// The easing's time constant, as a fraction of the time between positions.
const EASING: f32 = 0.25;

#[derive(Clone, Copy, Debug)]
pub struct Glide {
    pub shown: Vec2,
    latest: Vec2,
    last_step: Vec2,
    arrived: Duration,
}

impl Glide {
    pub fn new(at: Vec2, now: Duration) -> Self {
        Self { shown: at, latest: at, last_step: Vec2::ZERO, arrived: now }
    }

    pub fn aim(&mut self, at: Vec2, now: Duration) {
        self.last_step = at - self.latest;
        self.latest = at;
        self.arrived = now;
    }

    /// `interval` is the usual time between positions, in seconds.
    pub fn advance(&mut self, now: Duration, elapsed: Duration, interval: f32) {
        let ahead = ((now - self.arrived).as_secs_f32() / interval).min(1.0);
        let target = self.latest + self.last_step * ahead * RUN_ON;
        self.shown = target.lerp(self.shown, (-elapsed.as_secs_f32() / (EASING * interval)).exp());
    }
}
