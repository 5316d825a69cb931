//! Cut-out: walls come at the player, whose hands and head must be in the holes when each arrives.

mod body;
pub mod pose;

use body::Body;
use pose::{HandShape, Pose, Twists};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::rules::{Due, MISS_GRACE};
use super::stepper::steps;
use super::{Controls, Countdown, Difficulty, Event, Phase, Rules, Standing, Status, field};

/// How long the first wall takes to come from the horizon.
const FIRST_SECONDS: f32 = 4.2;
/// Each wall takes this fraction of the time of the one before, down to `LEAST_SECONDS`.
const QUICKENING: f32 = 0.965;
const LEAST_SECONDS: f32 = 1.25;
const POINTS_PER_FIT: u32 = 100;
const POINTS_PER_STREAK: u32 = 20;
/// For a wall that is fitted with a lean, a shape or moving holes, each.
const POINTS_PER_TWIST: u32 = 50;
/// Field units by which the head may be off an upright hole, and may fall short of a leaning one. Heads sway.
const UPRIGHT_MARGIN: f32 = 80.0;
const LEANING_MARGIN: f32 = 45.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cutout {
    #[serde(flatten)]
    pub body: Body,
    pub wall: Option<Pose>,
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

/// Why the player did not get through a wall.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Misfit {
    /// The hand on this side was not in its hole.
    Hand(usize),
    BothHands,
    HandShape(usize, HandShape),
    Head,
}

/// What the player has once been seen to do. Some cameras cannot see a fist or a lean, so until then it costs no heart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Proven {
    shapes: bool,
    lean: bool,
}

impl Cutout {
    /// Arms tire, so there is an end.
    pub const WALLS: u32 = 40;

    pub fn new(difficulty: Difficulty, seed: u64) -> Self {
        Self {
            body: Body::new(),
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

    /// How near to a hole's centre a hand must be.
    pub fn margin(&self) -> f32 {
        match self.difficulty {
            Difficulty::Easy => pose::CLEARANCE,
            Difficulty::Normal => 60.0,
            Difficulty::Hard => 46.0,
        }
    }

    /// Whether the hand on `side` is in its hole, in the shape that the hole asks for.
    pub fn fits(&self, side: usize) -> bool {
        self.hand_misfit(side).is_none()
    }

    /// A head that the camera does not see fits. Leaning further than the hole asks does no harm.
    pub fn head_fits(&self) -> bool {
        let (Some(wall), Some(lean)) = (self.wall, self.body.lean) else { return true };
        let wanted = wall.twists.lean;
        if wanted == 0.0 {
            lean.abs() <= UPRIGHT_MARGIN
        } else {
            lean * wanted.signum() >= wanted.abs() - LEANING_MARGIN
        }
    }

    /// Whether the last miss is one that the camera may be to blame for.
    pub fn is_excused(&self) -> bool {
        match self.misfit {
            Some(Misfit::HandShape(..)) => !self.proven.shapes,
            Some(Misfit::Head) => !self.proven.lean,
            Some(Misfit::Hand(_) | Misfit::BothHands) | None => false,
        }
    }

    /// From 0 at the horizon to 1 at the player.
    pub fn nearness(&self) -> f32 {
        self.wall.map_or(0.0, |wall| (self.wall_steps as f32 / steps(wall.seconds).max(1) as f32).min(1.0))
    }

    fn hand_misfit(&self, side: usize) -> Option<Misfit> {
        let wall = self.wall?;
        if wall.arms_at(self.nearness())[side].hand.distance(self.body.hands[side]) > self.margin() {
            return Some(Misfit::Hand(side));
        }
        let wanted = wall.twists.shapes[side]?;
        if self.body.has_just_had(side, wanted) { None } else { Some(Misfit::HandShape(side, wanted)) }
    }

    /// A hand that is out of its hole comes first, since that is never excused.
    fn worst_misfit(&self) -> Option<Misfit> {
        let mut misfits: Vec<_> = (0..2).filter_map(|side| self.hand_misfit(side)).collect();
        if misfits == [Misfit::Hand(0), Misfit::Hand(1)] {
            return Some(Misfit::BothHands);
        }
        if !self.head_fits() {
            misfits.push(Misfit::Head);
        }
        misfits.into_iter().min_by_key(|misfit| !matches!(misfit, Misfit::Hand(_)))
    }

    fn send_wall(&mut self) {
        let haste = Difficulty::Normal.ball_speed() / self.difficulty.ball_speed();
        let seconds =
            (0..self.walls_done).fold(FIRST_SECONDS, |seconds, _| seconds * QUICKENING).max(LEAST_SECONDS) * haste;
        let twists = Twists::for_wall(self.walls_done, &mut self.rng);
        let pose = pose::generate(self.body.hands, self.body.reaches(), seconds, twists, &mut self.rng);
        self.wall = Some(pose);
        self.wall_steps = 0;
        self.phase = Phase::Play;
    }

    fn advance_wall(&mut self, events: &mut Vec<Event>) {
        let Some(wall) = self.wall else { return self.send_wall() };
        self.wall_steps += 1;
        if self.nearness() < 1.0 {
            return;
        }
        self.misfit = self.worst_misfit();
        if let Some(misfit) = self.misfit {
            let at = match misfit {
                Misfit::Hand(side) | Misfit::HandShape(side, _) => wall.arms[side].hand,
                Misfit::BothHands => wall.arms[0].hand,
                Misfit::Head => wall.twists.head(),
            };
            self.phase = Phase::Missed { steps_left: MISS_GRACE };
            return events.push(Event::Missed { at });
        }
        let has_shapes = wall.twists.shapes != [None; 2];
        let has_leaned = wall.twists.lean != 0.0 && self.body.lean.is_some();
        self.proven.shapes |= has_shapes;
        self.proven.lean |= has_leaned;
        let twists = u32::from(has_shapes) + u32::from(has_leaned) + u32::from(wall.twists.slides);
        self.score =
            self.score.saturating_add(POINTS_PER_FIT + POINTS_PER_STREAK * self.streak + POINTS_PER_TWIST * twists);
        self.streak += 1;
        events.extend(wall.arms.map(|arm| Event::Scored { at: arm.hand }));
        self.pass_wall(events);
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
            self.send_wall();
        }
    }
}

impl Rules for Cutout {
    fn step(&mut self, controls: Controls, events: &mut Vec<Event>) {
        // The player may have shifted in a pause. But one who is being asked to lean may be doing so already.
        let is_asked_to_lean = self.wall.is_some_and(|wall| wall.twists.lean != 0.0);
        if self.phase == Phase::Serve || self.countdown.is_running() && !is_asked_to_lean {
            self.body.straighten();
        }
        self.body.step(controls);
        if let Some(wall) = self.wall.as_mut().filter(|_| controls.assists.plain_goals) {
            wall.twists.shapes = [None; 2];
        }
        match self.phase.step(&mut self.countdown, controls, events) {
            Due::Play => self.advance_wall(events),
            Due::Penalty => {
                self.streak = 0;
                if !self.is_excused() && !controls.assists.keeps_lives {
                    self.lives = self.lives.saturating_sub(1);
                    events.push(Event::LifeLost);
                }
                self.pass_wall(events);
            }
            Due::Nothing => {}
        }
    }

    fn resume(&mut self) {
        self.countdown = Countdown::after_pause(self.phase);
    }

    fn is_miss_under_way(&self) -> bool {
        matches!(self.phase, Phase::Missed { .. })
    }

    fn forgive(&mut self) {
        if self.phase.is_under_way() {
            self.phase = Phase::Play;
            self.wall_steps = 0;
        }
    }

    fn status(&self) -> Status {
        let paddles = self.body.hands.map(|hand| Some(hand.x / field::WIDTH));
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
            && self.body.is_valid()
    }
}
