//! Carries a ball to the next thing in its way. The rules decide what the touch means.

use glam::{IVec2, Vec2};

use super::Ball;
use super::paddle::Paddle;
use super::sweep::{Hit, first_hit};
use crate::game::field;

/// What a ball can run into.
pub struct Arena<'a> {
    /// The distance between the two sides.
    pub width: f32,
    /// The ball's radius.
    pub radius: f32,
    pub wall: Option<&'a dyn Collider>,
    pub boss: Option<&'a dyn Collider>,
    pub paddle: Option<&'a Paddle>,
    pub shield: bool,
}

pub trait Collider {
    /// The first contact of a disc that starts at `start` and moves by `travel`.
    fn first_surface(&self, start: Vec2, travel: Vec2, radius: f32) -> Option<(Surface, Hit)>;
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

/// Of a boss.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Part {
    Body,
    WeakPoint,
    /// Its underside turns a ball away, as a shell's does.
    Armour,
    /// It breaks off after some hits. The number tells it from the other limbs.
    Limb(u8),
}

/// One ball's way through one step.
pub struct Flight {
    distance: f32,
    /// The fraction of the step that is done.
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
        let start = ball.position;
        let left = 1.0 - self.done;
        let travel = ball.heading * self.distance * left;
        let line = |normal: Vec2, through: Vec2| {
            let gap = (start - through).dot(normal) - radius;
            let closing = -travel.dot(normal);
            if closing > 0.0 && gap <= closing {
                Some(Hit { time_of_impact: (gap / closing).max(0.0), normal })
            } else {
                None
            }
        };
        // Of two touches at the same moment, the one that is offered first counts.
        let mut first: Option<(Surface, Hit)> = None;
        let mut offer = |surface: Surface, hit: Hit| {
            if first.is_none_or(|(_, earliest)| hit.time_of_impact.total_cmp(&earliest.time_of_impact).is_lt()) {
                first = Some((surface, hit));
            }
        };
        for (normal, through) in [(Vec2::X, Vec2::ZERO), (Vec2::Y, Vec2::ZERO), (Vec2::NEG_X, Vec2::X * arena.width)] {
            if let Some(hit) = line(normal, through) {
                offer(Surface::Side, hit);
            }
        }
        if arena.shield
            && start.y < field::SHIELD_TOP
            && let Some(hit) = line(Vec2::NEG_Y, Vec2::Y * field::SHIELD_TOP)
        {
            offer(Surface::Shield, hit);
        }
        for collider in [arena.wall, arena.boss].into_iter().flatten() {
            if let Some((surface, hit)) = collider.first_surface(start, travel, radius) {
                offer(surface, hit);
            }
        }
        if let Some(paddle) = arena.paddle
            && let Some((surface, hit)) = self.meet_paddle(paddle, start, travel, radius)
        {
            offer(surface, hit);
        }
        let time_of_impact = first.map_or(1.0, |(_, hit)| hit.time_of_impact);
        ball.position += travel * time_of_impact;
        self.done += left * time_of_impact;
        first.map(|(surface, hit)| (surface, hit.normal))
    }

    /// Sweeps the ball relative to the paddle, so that a paddle that darts past the ball still meets the ball.
    ///
    /// Only a falling ball is met, and even the paddle's end sends it up. That is kind to the
    /// player, and no ball can be squeezed between the paddle and a side.
    fn meet_paddle(&self, paddle: &Paddle, start: Vec2, travel: Vec2, radius: f32) -> Option<(Surface, Hit)> {
        if travel.y <= 0.0 {
            return None;
        }
        let rect = paddle.rect(self.done);
        let relative = travel - (paddle.rect(1.0).min - rect.min);
        let time_of_impact =
            if rect.distance(start) <= radius { 0.0 } else { first_hit(rect, start, relative, radius)?.time_of_impact };
        let centre = start + relative * time_of_impact;
        let offset = ((centre.x - rect.centre().x) / (paddle.width / 2.0)).clamp(-1.0, 1.0);
        if centre.y <= rect.max.y {
            Some((Surface::Paddle { offset }, Hit { time_of_impact, normal: Vec2::NEG_Y }))
        } else {
            None
        }
    }
}
