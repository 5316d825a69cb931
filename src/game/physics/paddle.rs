//! The paddle: how it follows the controls, and where it sends the ball.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::game::{STEP_SECONDS, Steer, field};
use crate::rect::Rect;

const HEIGHT: f32 = 18.0;
const PALM_HEIGHT: f32 = 124.0;
/// Units a second. The paddle crosses the field in a tenth of a second, so it neither lags nor leaps.
const TOP_SPEED: f32 = 9600.0;
/// Units a second when a key is first pressed. The paddle starts gently so that a tap is a fine adjustment.
const KEY_START_SPEED: f32 = 480.0;
/// Units a second once the key has been down for `KEY_RAMP_SECONDS`.
const KEY_FULL_SPEED: f32 = 1100.0;
const KEY_RAMP_SECONDS: f32 = 0.18;
/// Units a second by which the paddle widens or narrows.
const GROWTH: f32 = 360.0;
/// Radians from straight up at which a ball leaves the very end of the paddle.
const WIDEST_EXIT: f32 = 62_f32.to_radians();
/// The least such angle. A ball that went straight up and down would repeat one rally for ever.
const NARROWEST_EXIT: f32 = 4_f32.to_radians();

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Paddle {
    /// The x of the paddle's centre.
    pub x: f32,
    /// Where the centre was a step ago, for sweeping and for drawing between steps.
    pub previous_x: f32,
    pub width: f32,
    /// How long the key has been down, negative for left.
    pushed_seconds: f32,
}

impl Paddle {
    pub fn new(x: f32, width: f32) -> Self {
        Self { x, previous_x: x, width, pushed_seconds: 0.0 }
    }

    /// `track` is the length of the line that the paddle moves along.
    pub fn step(&mut self, steer: Steer, wanted_width: f32, track: f32) {
        self.previous_x = self.x;
        self.width += (wanted_width - self.width).clamp(-GROWTH * STEP_SECONDS, GROWTH * STEP_SECONDS);
        let pushed = std::mem::take(&mut self.pushed_seconds);
        let speed = match steer {
            Steer::Stay => 0.0,
            Steer::To(fraction) => ((fraction * track - self.x) / STEP_SECONDS).clamp(-TOP_SPEED, TOP_SPEED),
            // The square makes a small tilt a fine adjustment.
            Steer::Push(tilt) => tilt * tilt.abs() * KEY_FULL_SPEED,
            Steer::Back => self.push(-1.0, pushed),
            Steer::Forward => self.push(1.0, pushed),
        };
        self.x = (self.x + speed * STEP_SECONDS).clamp(self.width / 2.0, track - self.width / 2.0);
    }

    pub fn fits(&self, track: f32) -> bool {
        (1.0..track).contains(&self.width) && (0.0..=track).contains(&self.x)
    }

    /// Counts one more step of a held key, and returns the paddle's velocity.
    fn push(&mut self, direction: f32, pushed_seconds: f32) -> f32 {
        let seconds = ((pushed_seconds * direction).max(0.0) + STEP_SECONDS).min(KEY_RAMP_SECONDS);
        self.pushed_seconds = seconds * direction;
        direction * (KEY_START_SPEED + (KEY_FULL_SPEED - KEY_START_SPEED) * seconds / KEY_RAMP_SECONDS)
    }

    /// The paddle's rectangle when `fraction` of the last step was done.
    pub fn rect(&self, fraction: f32) -> Rect {
        let x = self.previous_x + (self.x - self.previous_x) * fraction;
        Rect::new(x - self.width / 2.0, field::PADDLE_TOP, self.width, HEIGHT)
    }

    /// Where the palm of the hand that steers it floats.
    pub fn palm(&self, fraction: f32) -> Vec2 {
        self.rect(fraction).centre() - Vec2::Y * PALM_HEIGHT
    }

    /// Where a ball rests at `offset`, which runs from -1 at the left end to 1 at the right.
    pub fn seat(&self, offset: f32, radius: f32) -> Vec2 {
        let x = self.x + offset * self.width / 2.0;
        vec2(x.clamp(radius, field::WIDTH - radius), field::PADDLE_TOP - radius)
    }

    /// The heading of a ball that leaves from `offset`.
    pub fn exit(offset: f32) -> Vec2 {
        let angle = (offset.abs().min(1.0) * WIDEST_EXIT).max(NARROWEST_EXIT) * offset.signum();
        Vec2::from_angle(angle).rotate(Vec2::NEG_Y)
    }
}
