//! Splash: bricks with no paddle. The ball falls, and the water bats it up again.
//!
//! Water never holds or reflects the ball. It only throws a falling ball upward, and a rising ball passes through it.
//! So no shape of body can trap the ball.

mod water;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::physics::Paddle;
use super::stepper::steps;
use super::{Ball, Breaker, Cause, Controls, Difficulty, Event, Phase, Rules, STEP_SECONDS, Standing, Status, field};
use crate::level::Level;
use crate::rect::Rect;
pub use water::Water;

/// Paces are shares of the level's speed. The water throws a ball at this one, and it falls no faster than that.
const THROWN_PACE: f32 = 1.6;
const FALLING_PACE: f32 = 0.7;
/// Field units. A ball that is thrown straight up would rise this far, at any speed.
const THROWN_HEIGHT: f32 = 800.0;
/// A ball leaves whatever it bounces off at this pace at least, so that it never comes to rest there.
const LEAST_BOUNCE_PACE: f32 = 0.6;
/// The steepest slope throws the ball as this place on a paddle would, and the gentlest as that one.
const WIDEST_THROW: f32 = 0.55;
const NARROWEST_THROW: f32 = 0.15;
/// The water reaches this far beyond its outline, since the camera sees a hand a little late.
const REACH: f32 = 22.0;
/// A ball is not thrown again for this long.
const BETWEEN_THROWS: u32 = steps(0.25);
/// After this many throws that hit no brick, water in the upper half of the field lets the ball through.
const MOST_IDLE_THROWS: u32 = 3;
/// A ball that has met no water or brick for this long is caught in steel, and is served again.
const STUCK: u32 = steps(12.0);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Splash {
    pub bricks: Breaker,
    /// It is the outline of the player, so it is never saved.
    #[serde(skip)]
    pub water: Water,
    idle_throws: u32,
}

impl Splash {
    pub fn new(level: &Level, difficulty: Difficulty, seed: u64) -> Self {
        Self { bricks: Breaker::with_pairs(0, level, difficulty, seed), water: Water::default(), idle_throws: 0 }
    }

    /// Throws the balls that are in the water, and lets the others fall.
    fn float_balls(&mut self, events: &mut Vec<Event>) {
        let speed = self.bricks.ball_speed();
        for index in 0..self.bricks.balls.len() {
            let ball = &mut self.bricks.balls[index];
            let at = ball.position;
            let slips_through = self.idle_throws >= MOST_IDLE_THROWS && at.y < field::HEIGHT / 2.0;
            let can_be_thrown = ball.heading.y > 0.0 && ball.idle_steps >= BETWEEN_THROWS && !slips_through;
            if can_be_thrown && self.water.touches(at, REACH) {
                throw(ball, self.water.slope(at));
                self.idle_throws += 1;
                events.push(Event::Splashed { at });
                self.bricks.count_return(at, events);
            } else {
                fall(ball, speed);
            }
        }
    }
}

fn throw(ball: &mut Ball, slope: f32) {
    // Level water sends the ball on the way that it was going, so that it gets to every brick in time.
    let offset = WIDEST_THROW * (slope + ball.heading.x / 2.0).clamp(-1.0, 1.0);
    ball.heading = Paddle::exit(offset.abs().max(NARROWEST_THROW).copysign(offset));
    ball.pace = THROWN_PACE;
    ball.idle_steps = 0;
}

/// One step of gravity. `speed` is the level's, in units a second.
fn fall(ball: &mut Ball, speed: f32) {
    let gravity = THROWN_PACE * THROWN_PACE * speed / (2.0 * THROWN_HEIGHT);
    let mut velocity = ball.heading * ball.pace;
    velocity.y = (velocity.y + gravity * STEP_SECONDS).min(FALLING_PACE);
    ball.heading = velocity.normalize_or(Vec2::Y);
    ball.pace = velocity.length().min(THROWN_PACE);
}

impl Rules for Splash {
    fn step(&mut self, controls: Controls, events: &mut Vec<Event>) {
        self.water.step(controls);
        let status = self.bricks.status();
        if status.phase == Phase::Play && !status.countdown.is_running() {
            self.float_balls(events);
            self.bricks.catch_capsules(|at| self.water.touches(at, REACH), events);
        }
        let mut news = Vec::new();
        self.bricks.step(controls, &mut news);
        for event in news {
            match event {
                Event::HitBrick { .. } | Event::Served => self.idle_throws = 0,
                Event::HitSteel { at } | Event::HitShield { at } => {
                    for ball in self.bricks.balls.iter_mut().filter(|ball| ball.position.distance(at) < REACH) {
                        ball.pace = ball.pace.max(LEAST_BOUNCE_PACE);
                    }
                }
                Event::Missed { at } => {
                    let at = at.with_y(field::PADDLE_TOP);
                    events.push(Event::Passed { at, target: Rect::around(at, Vec2::ZERO), cause: Cause::StillWater });
                }
                _ => {}
            }
            events.push(event);
        }
        if self.bricks.phase == Phase::Play && self.bricks.balls.iter().any(|ball| ball.idle_steps > STUCK) {
            self.bricks.prepare_serve();
        }
    }

    fn resume(&mut self) {
        self.bricks.resume();
    }

    fn is_miss_under_way(&self) -> bool {
        self.bricks.is_miss_under_way()
    }

    fn forgive(&mut self) {
        self.bricks.forgive();
    }

    fn status(&self) -> Status {
        Status { paddles: [Some(self.water.swirl.x / field::WIDTH), None], ..self.bricks.status() }
    }

    /// Each level gives back a lost life, so that a small child gets to the end too.
    fn next_level(&mut self, level: &Level) {
        self.bricks.lives += u32::from(self.bricks.lives < self.bricks.difficulty.lives());
        self.bricks.next_level(level);
    }

    fn standing(&self) -> Standing {
        self.bricks.standing()
    }

    fn restore(&mut self, standing: &Standing) {
        self.bricks.restore(standing);
    }

    fn is_valid(&self) -> bool {
        self.bricks.is_valid_with(0)
    }
}
