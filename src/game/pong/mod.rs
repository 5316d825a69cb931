//! Pong: a paddle at each side, and first to seven.
//!
//! The ball is always kept as the side that it is flying towards sees it: falling onto a paddle. So
//! the physics of the brick games serve unchanged, and a return turns the court round.

mod computer;
mod spin;

use glam::{Vec2, vec2};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::physics::{Arena, Flight, Paddle, Surface};
use super::rules::{Due, MISS_GRACE};
use super::{
    Aim, Ball, Cause, Controls, Countdown, Difficulty, Event, Move, Phase, Rules, STEP_SECONDS, Standing, Status,
    Steer, Swing, field,
};
use crate::locale::{Message, tr};
use crate::rect::Rect;
use computer::Rally;
pub use computer::{Computer, Tactic};
use spin::Spin;

const WINNING_POINTS: u32 = 7;
/// From the field's end to a paddle's face, and between the two faces.
const INSET: f32 = 46.0;
const COURT_LENGTH: f32 = field::WIDTH - 2.0 * INSET;
const TRACK: f32 = field::HEIGHT;
/// The paddle's width, as a fraction of that in the brick games, since the track is shorter.
const PADDLE_FRACTION: f32 = 0.72;
/// The ball's angles, as a fraction of those in the brick games, so that the ball crosses the long court in good time.
const ANGLE_FRACTION: f32 = 0.85;
/// Multiplies the brick games' speed at the serve, since the court is longer.
const SERVE_PACE: f32 = 1.3;
/// Each return adds this fraction of the serve's speed, up to `MOST_GAIN` in all.
const GAIN_PER_RETURN: f32 = 0.15;
const MOST_GAIN: f32 = 2.2;
/// Each return takes this fraction off both paddles, up to `MOST_SHRINKING` in all.
const SHRINKING_PER_RETURN: f32 = 0.04;
const MOST_SHRINKING: f32 = 0.45;
/// A rally is cheered after every this many returns.
const RETURNS_PER_CHEER: u32 = 4;
const SMASH_PACE: f32 = 1.45;
/// Units a second. A paddle cannot keep up with a fast, wide ball, so the player must read where it will come.
const PADDLE_SPEED: f32 = 900.0;
/// A paddle's speed is an average over about this long, since controls come less often than steps.
const SWEEP_SECONDS: f32 = 0.06;
/// For the table of high scores.
const SCORE_PER_POINT: u32 = 100;
const SCORE_PER_RETURN: u32 = 10;
/// More than any match has. A saved file that claims more would overflow the score.
const MOST_RETURNS: u32 = 10_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pong {
    /// Left, then right.
    pub points: [u32; 2],
    /// It plays the right paddle until a person takes that over.
    pub computer: Option<Computer>,
    difficulty: Difficulty,
    phase: Phase,
    countdown: Countdown,
    paddles: [Paddle; 2],
    /// Each paddle's velocity, in units a second. Saved files call it `swings`, so that name must stay.
    #[serde(rename = "swings")]
    sweeps: [f32; 2],
    #[serde(default)]
    pub lunges: [Swing; 2],
    #[serde(default)]
    spin: Spin,
    ball: Ball,
    /// The side that the ball is flying towards.
    defender: usize,
    /// The returns since the serve.
    pub rally: u32,
    returns: u32,
    #[serde(alias = "chance")]
    rng: Pcg32,
}

impl Pong {
    pub const BALL_RADIUS: f32 = 10.0;

    pub fn new(difficulty: Difficulty, seed: u64) -> Self {
        let mut pong = Self {
            points: [0; 2],
            computer: Some(Computer::new(1, difficulty, seed)),
            difficulty,
            phase: Phase::Serve,
            countdown: Countdown::OFF,
            paddles: [(); 2].map(|()| Paddle::new(TRACK / 2.0, difficulty.paddle_width(false) * PADDLE_FRACTION)),
            sweeps: [0.0; 2],
            lunges: Default::default(),
            spin: Spin::default(),
            ball: Ball::new(Vec2::ZERO, Vec2::Y),
            defender: 0,
            rally: 0,
            returns: 0,
            rng: Pcg32::seed_from_u64(seed),
        };
        pong.prepare_serve();
        pong
    }

    pub fn without_computer(self) -> Self {
        Self { computer: None, ..self }
    }

    /// In the field, when `blend` of the last step was done.
    pub fn ball(&self, blend: f32) -> Vec2 {
        in_field(self.defender, self.ball.previous.lerp(self.ball.position, blend))
    }

    pub fn paddle(&self, side: usize, blend: f32) -> Rect {
        let rect = self.paddles[side].rect(blend);
        let [a, b] = [rect.min, rect.max].map(|corner| in_field(side, corner));
        Rect { min: a.min(b), max: a.max(b) }
    }

    /// Units a second.
    pub fn ball_speed(&self) -> f32 {
        let gain = (GAIN_PER_RETURN * self.rally as f32).min(MOST_GAIN);
        self.difficulty.ball_speed() * (SERVE_PACE + gain) * self.ball.pace
    }

    /// The ball's direction in the field.
    pub fn heading(&self) -> Vec2 {
        in_field(self.defender, self.ball.heading) - in_field(self.defender, Vec2::ZERO)
    }

    /// From -1 for a ball that curves up the field to 1 for one that curves down.
    pub fn spin(&self) -> f32 {
        self.spin.0
    }

    pub fn is_smashed(&self) -> bool {
        self.ball.heat > 0
    }

    pub(super) fn rally(&self) -> Rally<'_> {
        Rally {
            defender: (self.phase == Phase::Play).then_some(self.defender),
            paddles: &self.paddles,
            ball: &self.ball,
            ball_radius: Self::BALL_RADIUS,
            ball_speed: self.ball_speed(),
            is_smashed: self.is_smashed(),
        }
    }

    fn prepare_serve(&mut self) {
        let heading = Paddle::exit(self.rng.random_range(-0.45..0.45)) * vec2(1.0, -1.0);
        self.ball = Ball::new(vec2(TRACK / 2.0, field::PADDLE_TOP - COURT_LENGTH / 2.0), heading);
        self.spin = Spin::default();
        self.defender = self.rng.random_range(0..=1);
        self.rally = 0;
        self.phase = Phase::Serve;
        self.countdown = Countdown::OFF;
    }

    fn move_paddles(&mut self, controls: Controls, events: &mut Vec<Event>) {
        let shrinking = (SHRINKING_PER_RETURN * self.rally as f32).min(MOST_SHRINKING);
        let width = self.difficulty.paddle_width(controls.by_hand) * PADDLE_FRACTION * (1.0 - shrinking);
        for side in 0..2 {
            let paddle = &mut self.paddles[side];
            let most = PADDLE_SPEED * STEP_SECONDS;
            let steer = match controls.aims[side].y {
                Steer::To(fraction) => Steer::To((fraction * TRACK).clamp(paddle.x - most, paddle.x + most) / TRACK),
                keys => keys,
            };
            let is_a_person = side == 0 || self.computer.is_none();
            paddle.step(steer, width * if is_a_person { controls.assists[side].paddle_scale() } else { 1.0 }, TRACK);
            let velocity = (paddle.x - paddle.previous_x) / STEP_SECONDS;
            self.sweeps[side] += (velocity - self.sweeps[side]) * STEP_SECONDS / SWEEP_SECONDS;
            if self.lunges[side].step(controls.moves[side]) {
                events.push(Event::Lunged { at: self.paddle(side, 1.0).centre() });
                let has_just_returned =
                    self.rally > 0 && self.defender != side && Swing::is_in_time(self.ball.idle_steps);
                if has_just_returned && !self.is_smashed() && !self.countdown.is_running() {
                    self.smash(events);
                }
            }
        }
    }

    fn smash(&mut self, events: &mut Vec<Event>) {
        self.ball.heat = 1;
        self.ball.pace = SMASH_PACE;
        events.push(Event::Smashed { at: self.ball(1.0) });
    }

    fn fly(&mut self, events: &mut Vec<Event>) {
        let speed = self.ball_speed();
        self.spin.curve(&mut self.ball, speed);
        self.ball.idle_steps = self.ball.idle_steps.saturating_add(1);
        let arena = Arena {
            width: TRACK,
            radius: Self::BALL_RADIUS,
            wall: None,
            boss: None,
            paddle: Some(&self.paddles[self.defender]),
            shield: false,
        };
        let mut flight = Flight::new(speed * STEP_SECONDS);
        while let Some((surface, normal)) = flight.next(&mut self.ball, &arena) {
            let at = self.ball(1.0);
            if let Surface::Paddle { offset } = surface {
                events.push(Event::HitPaddle { at });
                return self.return_ball(offset, events);
            }
            self.ball.bounce(normal, 0.0);
            self.spin.bounce();
            events.push(Event::HitSide { at });
        }
        if self.ball.previous.y <= field::PADDLE_TOP && self.ball.position.y > field::PADDLE_TOP {
            let target = self.paddle(self.defender, 1.0);
            events.push(Event::Passed { at: self.ball(1.0), target, cause: Cause::Wide });
        }
        if self.ball.position.y > field::PADDLE_TOP + INSET + Self::BALL_RADIUS {
            self.phase = Phase::Missed { steps_left: MISS_GRACE };
            let at = self.ball(1.0);
            events.push(if self.defender == 1 && self.computer.is_some() {
                Event::Scored { at }
            } else {
                Event::Missed { at }
            });
        }
    }

    fn return_ball(&mut self, offset: f32, events: &mut Vec<Event>) {
        let hitter = self.defender;
        let turned = |point: Vec2| point.with_y(2.0 * field::PADDLE_TOP - COURT_LENGTH - point.y);
        self.ball.position = turned(self.ball.position);
        self.ball.previous = turned(self.ball.previous);
        self.ball.heading = Paddle::exit(offset * ANGLE_FRACTION) * vec2(1.0, -1.0);
        self.ball.pace = 1.0;
        self.ball.heat = 0;
        self.ball.idle_steps = 0;
        self.spin = Spin::from_sweep(self.sweeps[hitter]);
        self.defender = 1 - hitter;
        self.rally += 1;
        self.returns += 1;
        if self.lunges[hitter].is_lunging() {
            self.smash(events);
        }
        if self.rally.is_multiple_of(RETURNS_PER_CHEER) {
            events.push(Event::Multiplied { at: self.ball(1.0), multiple: 1 + self.rally / RETURNS_PER_CHEER });
        }
    }

    fn award_point(&mut self, events: &mut Vec<Event>) {
        let scorer = 1 - self.defender;
        self.points[scorer] += 1;
        if self.points[scorer] < WINNING_POINTS {
            self.prepare_serve();
        } else if scorer == 1 && self.computer.is_some() {
            self.phase = Phase::Over;
        } else {
            self.phase = Phase::Cleared;
            events.push(Event::Cleared);
        }
    }
}

/// Converts a point from the court as `side` sees it to field coordinates.
fn in_field(side: usize, point: Vec2) -> Vec2 {
    let from_end = INSET + field::PADDLE_TOP - point.y;
    vec2(if side == 0 { from_end } else { field::WIDTH - from_end }, point.x)
}

impl Rules for Pong {
    fn step(&mut self, mut controls: Controls, events: &mut Vec<Event>) {
        let person_took_over = controls.aims[1] != Aim::default();
        if let Some(mut computer) = self.computer.take()
            && !person_took_over
        {
            (controls.aims[1].y, controls.moves[1]) = computer.play(&self.rally());
            self.computer = Some(computer);
        }
        self.move_paddles(controls, events);
        self.ball.previous = self.ball.position;
        match self.phase.step(&mut self.countdown, controls, events) {
            Due::Play => self.fly(events),
            Due::Penalty => self.award_point(events),
            Due::Nothing => {}
        }
    }

    fn resume(&mut self) {
        self.countdown = Countdown::after_pause(self.phase);
    }

    fn is_miss_under_way(&self) -> bool {
        self.phase.is_under_way() && self.ball.position.y > field::PADDLE_TOP
    }

    fn forgive(&mut self) {
        if self.is_miss_under_way() {
            self.prepare_serve();
        }
    }

    fn offers(&self, side: usize, which: Move) -> bool {
        which == Move::Smash && side == self.defender && self.phase == Phase::Play
    }

    fn status(&self) -> Status {
        Status {
            phase: self.phase,
            score: self.points[0],
            lives: WINNING_POINTS.saturating_sub(self.points[1]),
            countdown: self.countdown,
            paddles: self.paddles.each_ref().map(|paddle| Some(paddle.x / TRACK)),
            ball: Some(self.ball(1.0) / field::SIZE),
        }
    }

    /// The person's points, or of two people the leader's, with the lead and every return counted in.
    fn table_score(&self) -> u32 {
        let [left, right] = self.points;
        let (own, other) = if self.computer.is_some() || left >= right { (left, right) } else { (right, left) };
        (own + own.saturating_sub(other)) * SCORE_PER_POINT + self.returns * SCORE_PER_RETURN
    }

    fn verdict(&self) -> Option<Message> {
        let [left, right] = self.points;
        let winner = match (self.computer.is_some(), left > right) {
            (true, true) => "pong-you-win",
            (true, false) => "pong-computer-wins",
            (false, true) => "pong-left-wins",
            (false, false) => "pong-right-wins",
        };
        Some(tr!(winner, won = left.max(right), lost = left.min(right)))
    }

    fn standing(&self) -> Standing {
        let [left, right] = self.points;
        let computer = self.computer.is_some().into();
        let counts = [("left", left), ("right", right), ("returns", self.returns), ("computer", computer)];
        Standing::new(self.table_score(), self.status().lives, &counts)
    }

    fn restore(&mut self, standing: &Standing) {
        self.points = ["left", "right"].map(|side| standing.count(side).min(WINNING_POINTS - 1));
        self.returns = standing.count("returns").min(MOST_RETURNS);
        if standing.count("computer") == 0 {
            self.computer = None;
        }
    }

    fn is_valid(&self) -> bool {
        let computer_is_right = self.computer.as_ref().is_none_or(|computer| computer.side == 1);
        self.defender < 2
            && computer_is_right
            && self.points.iter().all(|&points| points <= WINNING_POINTS)
            && self.returns.max(self.rally) <= MOST_RETURNS
            && self.ball.is_valid()
            && self.spin.0.abs() <= 1.0
            && self.paddles.iter().all(|paddle| paddle.fits(TRACK))
    }
}
