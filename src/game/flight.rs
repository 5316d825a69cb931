//! Carries a ball to the next thing in its way. The rules decide what the touch means.

use glam::{IVec2, Vec2};

use super::paddle::Paddle;
use super::sweep::{Touch, first_touch};
use super::{Ball, Fight, Part, Wall, field};

/// What a ball can run into.
pub struct Arena<'a> {
    /// The distance between the two sides.
    pub width: f32,
    /// The ball's radius.
    pub radius: f32,
    pub wall: Option<&'a Wall>,
    pub boss: Option<&'a Fight>,
    pub paddle: Option<&'a Paddle>,
    pub shield: bool,
}

impl<'a> Arena<'a> {
    /// The field with nothing in it but `wall`.
    pub fn of(wall: &'a Wall) -> Self {
        Self {
            width: field::WIDTH,
            radius: wall.ball_radius(),
            wall: Some(wall),
            boss: None,
            paddle: None,
            shield: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Surface {
    /// The left, right or top edge of the field.
    Side,
    Shield,
    Brick(IVec2),
    Boss(Part),
    /// `offset` runs from -1 at the paddle's left end to 1 at its right.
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

    /// Moves the ball to the next surface that it touches, and returns that surface with its normal.
    /// With nothing in the way, moves the ball to the end of the flight and returns `None`.
    pub fn next(&mut self, ball: &mut Ball, arena: &Arena) -> Option<(Surface, Vec2)> {
        let radius = arena.radius;
        let (start, left) = (ball.position, 1.0 - self.done);
        let travel = ball.heading * self.distance * left;
        let line = |normal: Vec2, through: Vec2| {
            let (gap, closing) = ((start - through).dot(normal) - radius, -travel.dot(normal));
            if closing > 0.0 && gap <= closing { Some(Touch { share: (gap / closing).max(0.0), normal }) } else { None }
        };
        // Of two touches at the same moment, the one that is offered first counts.
        let mut first: Option<(Surface, Touch)> = None;
        let mut offer = |surface: Surface, touch: Touch| {
            if first.is_none_or(|(_, earliest)| touch.share.total_cmp(&earliest.share).is_lt()) {
                first = Some((surface, touch));
            }
        };
        for (normal, through) in [(Vec2::X, Vec2::ZERO), (Vec2::Y, Vec2::ZERO), (Vec2::NEG_X, Vec2::X * arena.width)] {
            if let Some(touch) = line(normal, through) {
                offer(Surface::Side, touch);
            }
        }
        if arena.shield
            && start.y < field::SHIELD_TOP
            && let Some(touch) = line(Vec2::NEG_Y, Vec2::Y * field::SHIELD_TOP)
        {
            offer(Surface::Shield, touch);
        }
        if let Some(wall) = arena.wall
            && let Some((cell, touch)) = wall.sweep(start, travel, radius)
        {
            offer(Surface::Brick(cell), touch);
        }
        if let Some((part, touch)) = arena.boss.and_then(|boss| boss.sweep(start, travel, radius)) {
            offer(Surface::Boss(part), touch);
        }
        if let Some(paddle) = arena.paddle
            && let Some((surface, touch)) = self.meet_paddle(paddle, start, travel, radius)
        {
            offer(surface, touch);
        }
        let share = first.map_or(1.0, |(_, touch)| touch.share);
        ball.position += travel * share;
        self.done += left * share;
        first.map(|(surface, touch)| (surface, touch.normal))
    }

    /// Sweeps the ball relative to the paddle, so that a paddle that darts past the ball still meets the ball.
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
        if centre.y <= rect.max.y {
            Some((Surface::Paddle { offset }, Touch { share, normal: Vec2::NEG_Y }))
        } else {
            None
        }
    }
}
