//! Moves the balls, and says what each touch means.

use glam::{IVec2, Vec2};
use rand::RngExt;

use super::Breaker;
use super::smash_and_grab::{SMASH_HITS, SMASH_PACE};
use crate::game::physics::{Arena, Flight, Held, Paddle, Surface};
use crate::game::stepper::steps;
use crate::game::{Ball, Cause, Event, STEP_SECONDS, Upgrade};
use crate::level::{Capsule, Kind};

/// Enough for the fastest ball in the narrowest gap. After this many touches, a ball waits for the next step.
const MAX_HITS_PER_STEP: usize = 32;
/// A ball that has met no paddle or breakable brick for this long may be in a loop, so its bounces begin to vary.
const LOOP_SUSPECTED: u32 = steps(3.0);
/// The most radians by which such a bounce varies: enough to leave a loop soon, and little enough to look natural.
const LOOP_TWIST: f32 = 9_f32.to_radians();
/// How long a paddle with the Catch power holds the ball.
const CATCH_HOLD: u32 = steps(0.9);
/// A surface is an underside if its normal points down by at least this much. A corner's outer half is not.
const UNDERSIDE: f32 = 0.7;

impl Breaker {
    pub(super) fn step_balls(&mut self, launch: bool, events: &mut Vec<Event>) {
        let mut balls = std::mem::take(&mut self.balls);
        for ball in &mut balls {
            match &mut ball.held {
                _ if ball.pinched_steps > 0 => ball.pinched_steps -= 1,
                Some(held) if held.steps_left > 0 && !launch => held.steps_left -= 1,
                held => {
                    if held.is_some_and(|held| held.is_grabbed) {
                        events.push(Event::Thrown { at: ball.position });
                    }
                    let from = ball.position;
                    self.fly(ball, events);
                    if let Some(from) = self.wall.carry(ball, from, from.distance(ball.position)) {
                        events.push(Event::Jumped { from, to: ball.position });
                    }
                    self.note_passing(ball, events);
                }
            }
        }
        self.balls = balls;
    }

    pub(super) fn seat_held_balls(&mut self) {
        for ball in &mut self.balls {
            if let Some(held) = ball.held {
                ball.position = self.paddles[ball.side].seat(held.offset, self.wall.ball_radius());
            }
        }
    }

    /// Tells of a ball that has just gone by its paddle, while it can still be said why.
    fn note_passing(&self, ball: &Ball, events: &mut Vec<Event>) {
        let Some(paddle) = self.paddles.get(ball.side).map(|paddle| paddle.rect(1.0)) else { return };
        if ball.previous.y <= paddle.max.y && ball.position.y > paddle.max.y {
            let is_at_ball = |paddle: &Paddle| paddle.rect(1.0).distance(ball.position) <= self.wall.ball_radius();
            let cause = if self.team.is_shorted() && self.paddles.iter().any(is_at_ball) {
                Cause::Shorted
            } else if self.paddles.get(1 - ball.side).is_some_and(is_at_ball) {
                Cause::WrongPaddle
            } else {
                Cause::Wide
            };
            events.push(Event::Passed { at: ball.position, target: paddle, cause });
        }
    }

    fn fly(&mut self, ball: &mut Ball, events: &mut Vec<Event>) {
        ball.held = None;
        ball.idle_steps = ball.idle_steps.saturating_add(1);
        let pace = if ball.heat > 0 { ball.pace * SMASH_PACE } else { ball.pace };
        let mut flight = Flight::new(self.ball_speed() * pace * STEP_SECONDS);
        for _ in 0..MAX_HITS_PER_STEP {
            let arena = Arena {
                paddle: if self.team.is_shorted() { None } else { self.paddles.get(ball.side) },
                shield: self.powers.has(Capsule::Shield),
                boss: self.fight.as_ref().map(|fight| fight as _),
                ..self.wall.arena()
            };
            let Some((surface, normal)) = flight.next(ball, &arena) else { return };
            self.touch(ball, surface, normal, events);
            if ball.heading.y > 0.0 {
                ball.heat = 0;
            }
            if ball.held.is_some() || ball.pinched_steps > 0 {
                return;
            }
        }
    }

    fn touch(&mut self, ball: &mut Ball, surface: Surface, normal: Vec2, events: &mut Vec<Event>) {
        let at = ball.position;
        match surface {
            Surface::Paddle { offset } => return self.return_ball(ball, offset, events),
            Surface::Side => events.push(Event::HitSide { at }),
            Surface::Shield => {
                self.powers.end(Capsule::Shield);
                events.push(Event::HitShield { at });
            }
            Surface::Boss(part) => {
                self.touch_boss(ball, part, normal, events);
                if ball.pinched_steps > 0 {
                    return;
                }
            }
            Surface::Brick(cell) if !self.yields(cell, ball, normal) => events.push(Event::HitSteel { at }),
            Surface::Brick(cell) => {
                ball.idle_steps = 0;
                ball.jumps = 0;
                self.count_towards_clap(ball.side);
                let brick_at = self.wall.rect(cell).centre();
                let is_fireball = self.powers.has(Capsule::Fireball);
                let mut hits = if ball.heat > 0 { SMASH_HITS } else { 1 };
                if is_fireball {
                    hits = hits.max(self.gear.build.force());
                } else {
                    ball.heat = ball.heat.saturating_sub(1);
                }
                self.hit_brick(cell, hits + self.copies(Upgrade::Anchor) as u8, 1, events);
                let drills_through = self.react_to_ball(cell, brick_at, events);
                if drills_through || self.is_burning(ball) && self.wall.get(cell).is_none() {
                    return;
                }
            }
        }
        let looping = ball.idle_steps > LOOP_SUSPECTED;
        ball.bounce(normal, if looping { self.bounce_rng.random_range(-LOOP_TWIST..LOOP_TWIST) } else { 0.0 });
    }

    /// Whether `ball` would harm the brick in `cell`, by meeting it where its surface faces `normal`.
    pub(super) fn yields(&self, cell: IVec2, ball: &Ball, normal: Vec2) -> bool {
        let Some(placed) = self.wall.get(cell) else { return false };
        let is_turned_away = placed.brick.kind == Kind::Shell && !self.gets_through_armour(ball, normal);
        self.can_break(ball.side, placed.brick) && !is_turned_away
    }

    /// Armour covers only an underside, and a burning or heavy ball goes through it.
    pub(super) fn gets_through_armour(&self, ball: &Ball, normal: Vec2) -> bool {
        normal.y < UNDERSIDE || self.is_burning(ball) || self.gear.build.has(Upgrade::Anchor)
    }

    pub fn is_burning(&self, ball: &Ball) -> bool {
        ball.heat > 0 || self.powers.has(Capsule::Fireball)
    }

    fn return_ball(&mut self, ball: &mut Ball, offset: f32, events: &mut Vec<Event>) {
        ball.heading = Paddle::exit(offset);
        ball.idle_steps = 0;
        ball.jumps = 0;
        if self.powers.has(Capsule::Catch) {
            ball.held = Some(Held { offset, steps_left: CATCH_HOLD, is_grabbed: false });
        }
        events.push(Event::HitPaddle { at: ball.position });
        self.meet_with_move(ball, offset, events);
        self.count_return(ball.position, events);
    }

    /// What a return at `at` does to the combo and the lightning.
    pub(in crate::game) fn count_return(&mut self, at: Vec2, events: &mut Vec<Event>) {
        if !std::mem::take(&mut self.hit_since_return) {
            self.combo = 0;
        }
        if self.storm.ball_returned(self.targets_left()) {
            self.strike_lightning(at, events);
        }
        self.provoke_boss(at, events);
    }
}
