//! Cut-out: walls come at the player, who must be in the hole when each arrives.
//!
//! Those whose arms the camera can see play with their `bodies`. Anyone else puts two `hands` into `rings`. The way
//! can change at any time, and the score, the hearts and the count of walls are the same for both.

pub mod bodies;
mod hands;
pub mod pose;
mod rings;

use bodies::Bodies;
use glam::Vec2;
use hands::Hands;
use pose::Pose;
use rand::SeedableRng;
use rand_pcg::Pcg32;
pub use rings::Misfit;
use rings::Proven;
use serde::{Deserialize, Serialize};

use super::rules::{Due, MISS_GRACE};
use super::{Controls, Countdown, Difficulty, Event, Phase, Rules, Standing, Status, field};
use crate::level::Colour;

/// How long the first wall and the quickest walls take to reach a whole body, which is slower than two hands.
const FIRST_BODY_SECONDS: f32 = 5.0;
const LEAST_BODY_SECONDS: f32 = 1.9;
/// Each wall takes this fraction of the time of the one before.
const QUICKENING: f32 = 0.965;
const WALL_COLOURS: [Colour; 4] = [Colour::Purple, Colour::Cyan, Colour::Orange, Colour::Pink];
const POINTS_PER_FIT: u32 = 100;
const POINTS_PER_STREAK: u32 = 20;
/// For each thing that makes a fit harder or better, such as a lean.
const POINTS_PER_FEAT: u32 = 50;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cutout {
    #[serde(flatten)]
    pub hands: Hands,
    /// The wall that is coming at the hands.
    pub wall: Option<Pose>,
    #[serde(skip)]
    pub bodies: Box<Bodies>,
    #[serde(skip)]
    pub is_by_body: bool,
    /// Walls that have come, fitted or not.
    pub walls_done: u32,
    pub streak: u32,
    /// Why the last wall was missed.
    #[serde(default)]
    pub misfit: Option<Misfit>,
    #[serde(default)]
    proven: Proven,
    wall_steps: u32,
    difficulty: Difficulty,
    phase: Phase,
    countdown: Countdown,
    score: u32,
    lives: u32,
    #[serde(alias = "chance")]
    rng: Pcg32,
}

impl Cutout {
    /// Arms tire, so there is an end.
    pub const WALLS: u32 = 40;

    pub fn new(difficulty: Difficulty, seed: u64) -> Self {
        Self {
            hands: Hands::new(),
            bodies: Box::default(),
            is_by_body: false,
            wall: None,
            walls_done: 0,
            streak: 0,
            misfit: None,
            proven: Proven::default(),
            wall_steps: 0,
            difficulty,
            phase: Phase::Serve,
            countdown: Countdown::OFF,
            score: 0,
            lives: difficulty.lives(),
            rng: Pcg32::seed_from_u64(seed),
        }
    }

    pub fn wall_colour(&self) -> Colour {
        let is_applauded = self.phase == Phase::Play && self.bodies.wall.iter().any(|wall| wall.outcome.is_some());
        WALL_COLOURS[self.walls_done.saturating_sub(is_applauded.into()) as usize % WALL_COLOURS.len()]
    }

    /// The hands of the first player, in the field.
    fn hand_places(&self) -> [Vec2; 2] {
        match self.bodies.players().first().filter(|_| self.is_by_body) {
            Some(player) => player.figure.joints.arms.map(|arm| self.bodies.view.to_field(arm.wrist)),
            None => self.hands.places,
        }
    }

    fn wall_seconds(&self, first: f32, least: f32) -> f32 {
        let haste = Difficulty::Normal.ball_speed() / self.difficulty.ball_speed();
        (0..self.walls_done).fold(first, |seconds, _| seconds * QUICKENING).max(least) * haste
    }

    fn advance_bodies(&mut self, events: &mut Vec<Event>) {
        let seconds = self.wall_seconds(FIRST_BODY_SECONDS, LEAST_BODY_SECONDS);
        let Some(outcome) = self.bodies.advance(seconds, self.difficulty, &mut self.rng) else { return };
        self.misfit = None;
        let misfits = outcome.misfits();
        if let Some(&(_, at)) = misfits.first() {
            self.miss(at, events);
            return events.extend(misfits.iter().map(|&(_, at)| Event::Crashed { at, colour: self.wall_colour() }));
        }
        let was_early = self.bodies.wall.iter().any(|wall| wall.is_hurrying);
        self.score_fit(&[outcome.is_perfect(), was_early, outcome.people.len() > 1]);
        events.extend(
            outcome.people.iter().map(|(hole, _)| Event::Scored { at: outcome.view.to_field(hole.joints.head) }),
        );
        self.pass_wall(events);
    }

    fn miss(&mut self, at: Vec2, events: &mut Vec<Event>) {
        self.phase = Phase::Missed { steps_left: MISS_GRACE };
        events.push(Event::Missed { at });
    }

    fn score_fit(&mut self, feats: &[bool]) {
        let feats = feats.iter().filter(|&&is_done| is_done).count() as u32;
        let points = POINTS_PER_FIT + POINTS_PER_STREAK * self.streak + POINTS_PER_FEAT * feats;
        self.score = self.score.saturating_add(points);
        self.streak += 1;
    }

    fn pass_wall(&mut self, events: &mut Vec<Event>) {
        self.walls_done += 1;
        if self.lives == 0 {
            self.phase = Phase::Over;
        } else if self.walls_done >= Self::WALLS {
            self.phase = Phase::Cleared;
            self.wall = None;
            events.push(Event::Cleared);
        } else {
            self.phase = Phase::Play;
            if !self.is_by_body {
                self.send_rings();
            }
        }
    }
}

impl Rules for Cutout {
    fn step(&mut self, mut controls: Controls, events: &mut Vec<Event>) {
        self.is_by_body = controls.figures.is_some();
        if let Some(figures) = controls.figures {
            self.wall = None;
            self.bodies.watch(figures);
            controls.auto_serve &= !self.bodies.players().is_empty();
        } else {
            self.bodies.wall = None;
            self.move_hands(controls);
        }
        match self.phase.step(&mut self.countdown, controls, events) {
            Due::Play if self.is_by_body => self.advance_bodies(events),
            Due::Play => self.advance_rings(events),
            Due::Penalty => {
                self.streak = 0;
                if !self.is_excused() && !controls.shared_assists().keeps_lives {
                    self.lives = self.lives.saturating_sub(1);
                    events.push(Event::LifeLost);
                }
                self.bodies.wall.take_if(|_| self.lives > 0);
                self.pass_wall(events);
            }
            Due::Nothing => {}
        }
    }

    fn resume(&mut self) {
        self.countdown = Countdown::after_pause(self.phase);
        if self.phase == Phase::Play {
            // Other people may have taken the players' places, so everyone is measured again.
            self.bodies.wall = None;
            self.bodies.contestants.clear();
        }
    }

    fn is_miss_under_way(&self) -> bool {
        matches!(self.phase, Phase::Missed { .. })
    }

    fn forgive(&mut self) {
        if self.phase.is_under_way() {
            self.phase = Phase::Play;
            self.wall_steps = 0;
            self.bodies.wall = None;
        }
    }

    fn status(&self) -> Status {
        let paddles = self.hand_places().map(|hand| Some((hand.x / field::WIDTH).clamp(0.0, 1.0)));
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

    fn is_valid(&self) -> bool {
        self.walls_done <= Self::WALLS
            && self.streak <= Self::WALLS
            && self.lives <= self.difficulty.lives()
            && self.hands.is_valid()
    }
}
