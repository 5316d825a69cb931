//! Where a ball will go, if nothing moves meanwhile: for the line of a throw, and for the autopilot's aim.

use glam::Vec2;

use super::Breaker;
use crate::game::physics::{Arena, Flight, Surface, first_hit};
use crate::game::{Ball, Phase, field};

/// Field units that are looked ahead.
const RANGE: f32 = field::WIDTH + field::HEIGHT;
/// Where there are currents or portals, the way is followed in hops of this many field units.
const HOP: f32 = 8.0;
/// The line of a throw is shown through this many touches.
const SHOWN_TOUCHES: usize = 3;

struct Forecast {
    /// The unbroken lines of the way. A portal starts a new one.
    lines: Vec<Vec<Vec2>>,
    is_a_hit: bool,
}

impl Breaker {
    /// The place of the last brick, if a ball is within `distance` of breaking it.
    pub fn last_brick_in_reach(&self, distance: f32) -> Option<Vec2> {
        if self.phase != Phase::Play || self.targets_left() != 1 {
            return None;
        }
        let (cell, _) = self.wall.bricks().find(|(_, placed)| placed.needed && placed.hits_left() == Some(1))?;
        let rect = self.wall.rect(cell);
        let hit = |ball: &Ball| first_hit(rect, ball.position, ball.heading * distance, self.wall.ball_radius());
        self.balls.iter().any(|ball| ball.held.is_none() && hit(ball).is_some()).then(|| rect.centre())
    }

    /// The lines that `ball` will fly along, as far as the first thing that it harms.
    pub fn lines_of(&self, ball: &Ball) -> Vec<Vec<Vec2>> {
        self.foresee(ball.clone(), SHOWN_TOUCHES).lines
    }

    /// Whether one of the next `touches` of `ball` will bring the level nearer to its end.
    pub(in crate::game) fn will_hit(&self, ball: Ball, touches: usize) -> bool {
        self.foresee(ball, touches).is_a_hit
    }

    fn foresee(&self, mut ball: Ball, mut touches: usize) -> Forecast {
        let arena = Arena { boss: self.fight.as_ref().map(|fight| fight as _), ..self.wall.arena() };
        let hop = if self.wall.has_passages() { HOP } else { RANGE };
        let mut lines = Vec::new();
        let mut line = vec![ball.position];
        let mut is_a_hit = false;
        'hops: for _ in 0..(RANGE / hop) as usize {
            let from = ball.position;
            let mut flight = Flight::new(hop);
            while let Some((surface, normal)) = flight.next(&mut ball, &arena) {
                line.push(ball.position);
                is_a_hit = self.is_worth_hitting(surface, &ball, normal);
                touches -= 1;
                if is_a_hit || touches == 0 {
                    break 'hops;
                }
                ball.bounce(normal, 0.0);
            }
            line.push(ball.position);
            if self.wall.carry(&mut ball, from, hop).is_some() {
                lines.push(std::mem::replace(&mut line, vec![ball.position]));
            }
        }
        lines.push(line);
        Forecast { lines, is_a_hit }
    }

    fn is_worth_hitting(&self, surface: Surface, ball: &Ball, normal: Vec2) -> bool {
        match surface {
            Surface::Brick(cell) => {
                self.wall.get(cell).is_some_and(|placed| placed.needed) && self.yields(cell, ball, normal)
            }
            Surface::Boss(part) => self.boss_yields(part, ball, normal),
            _ => false,
        }
    }
}
