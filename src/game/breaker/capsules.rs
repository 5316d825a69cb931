//! Capsules from their fall to their effect, and the laser's shots.

use glam::{Vec2, vec2};

use super::{Breaker, MAX_LIVES};
use crate::game::stepper::steps;
use crate::game::{Event, STEP_SECONDS, field};
use crate::level::{Capsule, Effect, Kind};

/// Units a second: slow enough for a hand to get there, or away.
const FALL_SPEED: f32 = 170.0;
const CATCH_RADIUS: f32 = 16.0;
const CATCH_POINTS: u32 = 50;
const MAX_BALLS: usize = 30;
const SPLIT_ANGLE: f32 = 24_f32.to_radians();
const SHOT_INTERVAL: u32 = steps(0.55);
/// Units a second.
const SHOT_SPEED: f32 = 900.0;
const SHOT_RADIUS: f32 = 1.5;

impl Breaker {
    /// Where the two guns sit, from -1 at the paddle's left end to 1 at its right.
    pub const GUNS: [f32; 2] = [-0.85, 0.85];

    pub(super) fn step_capsules(&mut self, events: &mut Vec<Event>) {
        for falling in &mut self.falling {
            falling.position.y += FALL_SPEED * STEP_SECONDS;
        }
        let paddles: Vec<_> = self.paddles.iter().map(|paddle| paddle.rect(1.0)).collect();
        self.catch_capsules(|at| paddles.iter().any(|paddle| paddle.distance(at) <= CATCH_RADIUS), events);
        self.falling.retain(|falling| falling.position.y < field::HEIGHT + CATCH_RADIUS);
        self.step_laser(events);
    }

    /// Applies each falling capsule at whose place `is_caught` holds.
    pub(in crate::game) fn catch_capsules(&mut self, is_caught: impl Fn(Vec2) -> bool, events: &mut Vec<Event>) {
        for falling in std::mem::take(&mut self.falling) {
            if is_caught(falling.position) {
                self.apply(falling.capsule);
                events.push(Event::Caught { capsule: falling.capsule, at: falling.position });
            } else {
                self.falling.push(falling);
            }
        }
    }

    pub(in crate::game) fn apply(&mut self, capsule: Capsule) {
        if capsule.about().is_good {
            self.score = self.score.saturating_add(CATCH_POINTS);
        }
        match capsule.about().effect {
            Effect::ExtraLife => self.lives += u32::from(self.lives < MAX_LIVES),
            Effect::SplitBall => {
                // Only the highest ball splits. Doubling all would soon be more than a hand can follow.
                let highest = self.balls.iter().min_by(|a, b| a.position.y.total_cmp(&b.position.y));
                if let Some(ball) = highest {
                    let copies = [ball.split(SPLIT_ANGLE), ball.split(-SPLIT_ANGLE)];
                    self.balls.extend(copies);
                }
                self.balls.truncate(MAX_BALLS);
            }
            Effect::Timed(_) => self.powers.start(capsule),
        }
    }

    fn step_laser(&mut self, events: &mut Vec<Event>) {
        if self.powers.steps_left(Capsule::Laser).is_some_and(|left| left.is_multiple_of(SHOT_INTERVAL)) {
            for paddle in &self.paddles {
                self.shots.extend(Self::GUNS.map(|offset| paddle.seat(offset, SHOT_RADIUS)));
                events.push(Event::Fired { at: paddle.seat(0.0, 0.0) });
            }
        }
        let travel = vec2(0.0, -SHOT_SPEED * STEP_SECONDS);
        for shot in std::mem::take(&mut self.shots) {
            match self.wall.sweep(shot, travel, SHOT_RADIUS) {
                Some((cell, _)) if self.wall.is(cell, Kind::Shell) => events.push(Event::HitSteel { at: shot }),
                Some((cell, _)) if self.wall.get(cell).is_some_and(|placed| !placed.brick.breaks()) => {}
                Some((cell, _)) => {
                    let at = self.wall.rect(cell).centre();
                    self.hit_brick(cell, 1, 1, events);
                    self.react_to_shot(at, events);
                }
                None if self.shoot_boss(shot, travel, events) => {}
                None if shot.y + travel.y > 0.0 => self.shots.push(shot + travel),
                None => {}
            }
        }
    }
}
