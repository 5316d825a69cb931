//! Carries a ball to the next thing in its way. What that touch means is for the rules to say.

use glam::{IVec2, Vec2};

use super::paddle::Paddle;
use super::sweep::{Touch, first_touch};
use super::{Ball, Wall, field};

/// What a ball can run into.
pub struct Arena<'a> {
    /// Between the two sides.
    pub width: f32,
    /// Of the ball.
    pub radius: f32,
    pub wall: Option<&'a Wall>,
    pub paddle: Option<&'a Paddle>,
    pub shield: bool,
}

impl<'a> Arena<'a> {
    /// The field with nothing in it but `wall`.
    pub fn of(wall: &'a Wall) -> Self {
        Self { width: field::WIDTH, radius: wall.ball_radius(), wall: Some(wall), paddle: None, shield: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Surface {
    Side,
    Shield,
    Brick(IVec2),
    /// From -1 at its left end to 1 at its right.
    Paddle {
        offset: f32,
    },
}

/// One ball's way through one step.
pub struct Flight {
    distance: f32,
    /// The share of the step that is done.
    done: f32,
}

impl Flight {
    pub fn new(distance: f32) -> Self {
        Self { distance, done: 0.0 }
    }

    /// Moves the ball to its next touch and returns it with its normal, or to the end of the flight.
    pub fn next(&mut self, ball: &mut Ball, arena: &Arena) -> Option<(Surface, Vec2)> {
        let radius = arena.radius;
        let (start, left) = (ball.position, 1.0 - self.done);
        let travel = ball.heading * self.distance * left;
        let line = |normal: Vec2, through: Vec2| {
            let (gap, closing) = ((start - through).dot(normal) - radius, -travel.dot(normal));
            (closing > 0.0 && gap <= closing).then(|| Touch { share: (gap / closing).max(0.0), normal })
        };
        let shielded = arena.shield && start.y < field::SHIELD_TOP;
        let touches = [
            line(Vec2::X, Vec2::ZERO).map(|touch| (Surface::Side, touch)),
            line(Vec2::Y, Vec2::ZERO).map(|touch| (Surface::Side, touch)),
            line(Vec2::NEG_X, Vec2::X * arena.width).map(|touch| (Surface::Side, touch)),
            line(Vec2::NEG_Y, Vec2::Y * field::SHIELD_TOP).filter(|_| shielded).map(|touch| (Surface::Shield, touch)),
            arena
                .wall
                .and_then(|wall| wall.sweep(start, travel, radius))
                .map(|(cell, touch)| (Surface::Brick(cell), touch)),
            arena.paddle.and_then(|paddle| self.meet_paddle(paddle, start, travel, radius)),
        ];
        let first = touches.into_iter().flatten().min_by(|a, b| a.1.share.total_cmp(&b.1.share));
        let share = first.map_or(1.0, |(_, touch)| touch.share);
        ball.position += travel * share;
        self.done += left * share;
        first.map(|(surface, touch)| (surface, touch.normal))
    }

    /// Swept as the paddle sees it, so that a paddle that darts past the ball still meets it.
    ///
    /// Only a falling ball is met, and even the paddle's end sends it up. That is kind to the
    /// player, and no ball can be squeezed between the paddle and a side.
    fn meet_paddle(&self, paddle: &Paddle, start: Vec2, travel: Vec2, radius: f32) -> Option<(Surface, Touch)> {
        if travel.y <= 0.0 {
            return None;
        }
        let rect = paddle.rect(self.done);
        let relative = travel - (paddle.rect(1.0).min - rect.min);
        let share =
            if rect.distance(start) <= radius { 0.0 } else { first_touch(rect, start, relative, radius)?.share };
        let centre = start + relative * share;
        let offset = ((centre.x - rect.centre().x) / (paddle.width / 2.0)).clamp(-1.0, 1.0);
        (centre.y <= rect.max.y).then_some((Surface::Paddle { offset }, Touch { share, normal: Vec2::NEG_Y }))
    }
}
