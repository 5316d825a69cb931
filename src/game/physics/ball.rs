//! A ball, and how a bounce turns it.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::game::field;

/// The flattest heading, 20 degrees off the horizontal. A flatter ball takes ages to come back.
pub const FLATTEST: Vec2 = vec2(0.939_692_6, 0.342_020_15);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ball {
    pub position: Vec2,
    /// Where the ball was a step ago, for drawing between steps.
    pub previous: Vec2,
    /// The direction of flight, of unit length. The game holds the speed, so no bounce can change the speed.
    pub heading: Vec2,
    /// Multiplies the game's ball speed, for this ball alone.
    pub pace: f32,
    /// The number of the paddle that this ball bounces off.
    #[serde(alias = "pair")]
    pub side: usize,
    pub held: Option<Held>,
    /// Steps since the ball met the paddle or something that breaks.
    pub idle_steps: u32,
    /// How many more bricks a smashed ball can burn. Otherwise 0.
    #[serde(default)]
    pub heat: u8,
    /// Portals taken since the ball met the paddle or something that breaks.
    #[serde(default)]
    pub jumps: u8,
    /// The steps for which a boss's claw will still hold it.
    #[serde(default)]
    pub pinched_steps: u32,
}

/// A ball that rides on the paddle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Held {
    /// From -1 at the paddle's left end to 1 at its right.
    pub offset: f32,
    /// Steps until the paddle lets the ball go.
    pub steps_left: u32,
    /// A closed hand holds the ball, and not the Catch power.
    #[serde(default)]
    pub is_grabbed: bool,
}

impl Ball {
    pub fn new(position: Vec2, heading: Vec2) -> Self {
        Self {
            position,
            previous: position,
            heading,
            pace: 1.0,
            side: 0,
            held: None,
            idle_steps: 0,
            heat: 0,
            jumps: 0,
            pinched_steps: 0,
        }
    }

    /// Reflects the ball off a surface, and then turns it by `twist` radians unless that leads into the surface.
    pub fn bounce(&mut self, normal: Vec2, twist: f32) {
        let reflected = self.heading.reflect(normal);
        let twisted = Vec2::from_angle(twist).rotate(reflected);
        let heading = steepened(if twisted.dot(normal) > 0.0 { twisted } else { reflected });
        // Steepening can lead back into a corner. The same slope on the other side then leads out.
        self.heading = if heading.dot(normal) < 0.0 { vec2(heading.x, -heading.y) } else { heading };
    }

    /// Adds `sideways` to the heading, which is of unit length. The ball goes on rising or falling.
    pub fn bend(&mut self, sideways: f32) {
        self.heading = steepened(self.heading + Vec2::X * sideways);
    }

    /// How far the ball must fly to be level with the paddle. `None` if the ball is rising or already past.
    pub fn way_down(&self) -> Option<f32> {
        if self.heading.y > 0.0 && self.position.y < field::PADDLE_TOP {
            Some((field::PADDLE_TOP - self.position.y) / self.heading.y)
        } else {
            None
        }
    }

    /// The x at which the ball comes level with the paddle. Sides `width` apart are allowed for, and bricks are not.
    pub fn landing(&self, radius: f32, width: f32) -> f32 {
        let span = width - 2.0 * radius;
        let unfolded =
            (self.position.x - radius + self.heading.x * self.way_down().unwrap_or(0.0)).rem_euclid(2.0 * span);
        radius + span - (unfolded - span).abs()
    }

    pub fn is_valid(&self) -> bool {
        self.heading.is_normalized()
            && (0.0..=2.0).contains(&self.pace)
            && self.position.abs().max_element() < 2.0 * field::WIDTH
    }

    /// A copy that flies off at `angle` radians to this one.
    pub fn split(&self, angle: f32) -> Self {
        Self { side: self.side, ..Self::new(self.position, steepened(Vec2::from_angle(angle).rotate(self.heading))) }
    }
}

/// Normalises `heading`, and makes it no flatter than `FLATTEST`.
fn steepened(heading: Vec2) -> Vec2 {
    let heading = heading.normalize();
    if heading.y.abs() < FLATTEST.y { FLATTEST * heading.signum() } else { heading }
}
