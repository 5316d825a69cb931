//! Cut-out: walls come at the player, whose hands must be in the holes when each arrives.

pub mod pose;

use glam::{Vec2, vec2};
use pose::Pose;
use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::rules::{Due, MISS_GRACE};
use super::stepper::steps;
use super::{Controls, Countdown, Difficulty, Event, Phase, Rules, STEP_SECONDS, Standing, Status, Steer, field};
use crate::rect::Rect;

/// How long the first wall takes to come from the horizon.
const FIRST_SECONDS: f32 = 4.2;
/// Each wall takes this share of the time of the one before, down to `LEAST_SECONDS`.
const QUICKENING: f32 = 0.965;
const LEAST_SECONDS: f32 = 1.25;
/// Units a second.
const KEY_SPEED: f32 = 520.0;
const POINTS_PER_FIT: u32 = 100;
const POINTS_PER_STREAK: u32 = 20;
/// Field units. Each hand must have moved this far before the first wall comes, to show where it can get to.
const LEAST_STRETCH: f32 = 70.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cutout {
    /// Left, then right, in the field.
    pub hands: [Vec2; 2],
    pub wall: Option<Pose>,
    /// Walls that have come, fitted or not.
    pub walls_done: u32,
    pub streak: u32,
    /// The reach that each hand has shown: a box around everywhere that it has been, if a camera steers it. Keys reach everywhere.
    shown: [Option<Rect>; 2],
    wall_steps: u32,
    difficulty: Difficulty,
    phase: Phase,
    countdown: Countdown,
    score: u32,
    lives: u32,
    chance: Pcg32,
}

impl Cutout {
    /// Arms tire, so there is an end.
    pub const WALLS: u32 = 40;

    pub fn new(difficulty: Difficulty, seed: u64) -> Self {
        Self {
            hands: [vec2(0.28, 0.55), vec2(0.72, 0.55)].map(|share| share * field::SIZE),
            wall: None,
            walls_done: 0,
            streak: 0,
            shown: [None; 2],
            wall_steps: 0,
            difficulty,
            phase: Phase::Serve,
            countdown: Countdown::OFF,
            score: 0,
            lives: difficulty.lives(),
            chance: Pcg32::seed_from_u64(seed),
        }
    }

    /// How near to a hole's centre a hand must be.
    pub fn margin(&self) -> f32 {
        match self.difficulty {
            Difficulty::Easy => pose::CLEARANCE,
            Difficulty::Normal => 60.0,
            Difficulty::Hard => 46.0,
        }
    }

    pub fn fits(&self, side: usize) -> bool {
        self.wall.is_some_and(|wall| wall.arms[side].hand.distance(self.hands[side]) <= self.margin())
    }

    /// From 0 at the horizon to 1 at the player.
    pub fn nearness(&self) -> f32 {
        self.wall.map_or(0.0, |wall| (self.wall_steps as f32 / steps(wall.seconds).max(1) as f32).min(1.0))
    }

    /// Whether the player has yet to show enough reach for a pose.
    pub fn needs_stretch(&self) -> bool {
        self.shown.iter().flatten().any(|shown| shown.size().max_element() < LEAST_STRETCH)
            || !pose::is_possible(self.reaches())
    }

    fn reaches(&self) -> [Rect; 2] {
        self.shown.map(|shown| shown.unwrap_or(field::AREA))
    }

    fn move_hands(&mut self, controls: Controls) {
        for ((hand, shown), aim) in self.hands.iter_mut().zip(&mut self.shown).zip(controls.aims) {
            let moved = |steer, now: f32, length: f32| match steer {
                Steer::Stay => now,
                Steer::Back => now - KEY_SPEED * STEP_SECONDS,
                Steer::Forward => now + KEY_SPEED * STEP_SECONDS,
                Steer::To(share) => share * length,
            };
            *hand = vec2(moved(aim.x, hand.x, field::WIDTH), moved(aim.y, hand.y, field::HEIGHT))
                .clamp(Vec2::ZERO, field::SIZE);
            let so_far = shown.unwrap_or(Rect { min: *hand, max: *hand });
            match (aim.x, aim.y) {
                (Steer::To(_), _) => *shown = Some(Rect { min: so_far.min.min(*hand), max: so_far.max.max(*hand) }),
                (Steer::Stay, Steer::Stay) => {}
                _ => *shown = None,
            }
        }
    }

    fn send_wall(&mut self) {
        let from = self.wall.map_or(self.hands, |wall| wall.arms.map(|arm| arm.hand));
        let haste = Difficulty::Normal.ball_speed() / self.difficulty.ball_speed();
        let seconds =
            (0..self.walls_done).fold(FIRST_SECONDS, |seconds, _| seconds * QUICKENING).max(LEAST_SECONDS) * haste;
        (self.wall, self.wall_steps) = (pose::generate(from, self.reaches(), seconds, &mut self.chance), 0);
        self.phase = if self.wall.is_some() { Phase::Play } else { Phase::Serve };
    }

    fn advance_wall(&mut self, events: &mut Vec<Event>) {
        let Some(wall) = self.wall else { return self.send_wall() };
        self.wall_steps += 1;
        if self.nearness() < 1.0 {
            return;
        }
        if let Some(missed) = (0..2).find(|&side| !self.fits(side)) {
            self.phase = Phase::Missed { steps_left: MISS_GRACE };
            return events.push(Event::Missed { at: wall.arms[missed].hand });
        }
        self.score = self.score.saturating_add(POINTS_PER_FIT + POINTS_PER_STREAK * self.streak);
        self.streak += 1;
        events.extend(wall.arms.map(|arm| Event::Scored { at: arm.hand }));
        self.pass_wall(events);
    }

    fn pass_wall(&mut self, events: &mut Vec<Event>) {
        self.walls_done += 1;
        if self.lives == 0 {
            self.phase = Phase::Over;
        } else if self.walls_done >= Self::WALLS {
            (self.phase, self.wall) = (Phase::Cleared, None);
            events.push(Event::Cleared);
        } else {
            self.send_wall();
        }
    }
}

impl Rules for Cutout {
    fn step(&mut self, controls: Controls, events: &mut Vec<Event>) {
        self.move_hands(controls);
        if self.phase == Phase::Serve && self.needs_stretch() {
            self.countdown = Countdown::OFF;
            return;
        }
        match self.phase.step(&mut self.countdown, controls, events) {
            Due::Play => self.advance_wall(events),
            Due::Penalty => {
                (self.lives, self.streak) = (self.lives.saturating_sub(1), 0);
                events.push(Event::LifeLost);
                self.pass_wall(events);
            }
            Due::Nothing => {}
        }
    }

    fn resume(&mut self) {
        self.countdown = Countdown::after_pause(self.phase);
    }

    fn forgive(&mut self) {
        if self.phase.is_under_way() {
            (self.phase, self.wall_steps) = (Phase::Play, 0);
        }
    }

    fn status(&self) -> Status {
        let paddles = self.hands.map(|hand| Some(hand.x / field::WIDTH));
        Status {
            phase: self.phase,
            score: self.score,
            lives: self.lives,
            countdown: self.countdown,
            paddles,
            ball: None,
        }
    }

    fn standing(&self) -> Standing {
        Standing::new(self.score, self.lives, &[("walls", self.walls_done), ("streak", self.streak)])
    }

    fn restore(&mut self, standing: &Standing) {
        (self.score, self.lives) = (standing.score, standing.lives.min(self.difficulty.lives()));
        self.walls_done = standing.count("walls").min(Self::WALLS - 1);
        self.streak = standing.count("streak").min(self.walls_done);
    }

    fn is_sound(&self) -> bool {
        self.walls_done <= Self::WALLS
            && self.streak <= Self::WALLS
            && self.lives <= self.difficulty.lives()
            && self.shown.iter().flatten().all(|shown| shown.min.cmple(shown.max).all())
    }
}
