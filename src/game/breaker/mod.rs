//! The rules of breaking bricks: serve, play, miss, clear. Each ball belongs to one side, which has one paddle.
//! Duo has two paddles, and Splash has none.
//!
//! `wall`, `boss`, `upgrades`, `powers`, `storm`, `moves` and `team` hold its state. Each other file adds one group of
//! rules to [`Breaker`].

mod balls;
mod boss;
mod bricks;
mod capsules;
mod fighting;
mod forces;
mod moves;
mod powers;
mod reactions;
mod smash_and_grab;
mod storm;
mod team;
mod teamwork;
mod trajectory;
mod twists;
mod upgrade_setup;
mod upgrades;
mod wall;

use std::hash::Hasher;

use glam::{IVec2, Vec2};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::physics::{Held, Paddle};
use super::rules::{Due, MISS_GRACE};
use super::stepper::steps;
use super::{Ball, Controls, Countdown, Difficulty, Event, Move, Phase, Rules, Standing, Status, field};
use crate::level::Level;
#[cfg(test)]
pub use boss::Blow;
pub use boss::{Danger, Fight, Piece, PieceShape, Threat};
use moves::Moves;
pub use powers::Falling;
use powers::Powers;
use storm::Storm;
pub use team::Team;
use upgrades::Gear;
pub use upgrades::{Build, Element, Terms, Twist, Upgrade};
pub use wall::Wall;

/// Over this long a rally, the ball gains `SPEED_GAIN` of its speed.
const RALLY_TO_TOP_SPEED: u32 = steps(75.0);
const SPEED_GAIN: f32 = 0.3;
const SERVE_STAGGER: u32 = steps(1.1);
/// With no paddle, the ball is dropped from this far below the bricks, and at least this far from a side.
const DROP_MARGIN: Vec2 = Vec2::new(160.0, 40.0);
const MAX_LIVES: u32 = 9;
/// Help widens a paddle no further than this, so that it still has room to aim.
const WIDEST_HELPED_PADDLE: f32 = 0.6 * field::WIDTH;
const CLEAR_BONUS: u32 = 500;
/// On top of that, for a level without a lost life.
const FLAWLESS_BONUS: u32 = 500;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Breaker {
    pub difficulty: Difficulty,
    pub phase: Phase,
    pub score: u32,
    pub lives: u32,
    /// Bricks hit since the last return that hit none.
    pub combo: u32,
    pub wall: Wall,
    pub paddles: Vec<Paddle>,
    pub balls: Vec<Ball>,
    pub falling: Vec<Falling>,
    /// The tips of the laser's shots.
    pub shots: Vec<Vec2>,
    pub powers: Powers,
    pub storm: Storm,
    #[serde(default)]
    pub moves: Moves,
    #[serde(default)]
    pub team: Team,
    #[serde(default)]
    pub fight: Option<Fight>,
    #[serde(default)]
    pub gear: Gear,
    /// Bombs' neighbours, each with the steps until it goes. The delay lets a chain be seen.
    fuses: Vec<(IVec2, u32)>,
    countdown: Countdown,
    level_speed: f32,
    rally_steps: u32,
    hit_since_return: bool,
    flawless: bool,
    /// Separate streams, so that one more bounce does not change the next serve.
    #[serde(alias = "serve_chance")]
    serve_rng: Pcg32,
    #[serde(alias = "bounce_chance")]
    bounce_rng: Pcg32,
}

impl Breaker {
    pub fn new(level: &Level, difficulty: Difficulty, seed: u64) -> Self {
        Self::with_pairs(1, level, difficulty, seed)
    }

    pub fn diving(level: &Level, difficulty: Difficulty, seed: u64) -> Self {
        Self { storm: Storm::OF_A_DIVE, ..Self::new(level, difficulty, seed) }
    }

    pub(super) fn with_pairs(sides: usize, level: &Level, difficulty: Difficulty, seed: u64) -> Self {
        let paddle =
            |side| Paddle::new(field::WIDTH * (side + 1) as f32 / (sides + 1) as f32, difficulty.paddle_width(false));
        let mut seeds = Pcg32::seed_from_u64(seed);
        let mut game = Self {
            difficulty,
            phase: Phase::Serve,
            score: 0,
            lives: difficulty.lives(),
            combo: 0,
            wall: Wall::new(level),
            paddles: (0..sides).map(paddle).collect(),
            balls: Vec::new(),
            falling: Vec::new(),
            shots: Vec::new(),
            powers: Powers::default(),
            storm: Storm::over(level),
            moves: Moves::default(),
            team: Team::default(),
            fight: level.boss.map(|boss| Fight::new(boss, seed)),
            gear: Gear::default(),
            fuses: Vec::new(),
            countdown: Countdown::OFF,
            level_speed: level.speed,
            rally_steps: 0,
            hit_since_return: false,
            flawless: true,
            serve_rng: Pcg32::from_rng(&mut seeds),
            bounce_rng: Pcg32::from_rng(&mut seeds),
        };
        game.prepare_serve();
        game
    }

    /// Units a second.
    pub fn ball_speed(&self) -> f32 {
        let rally = self.rally_steps.min(RALLY_TO_TOP_SPEED) as f32 / RALLY_TO_TOP_SPEED as f32;
        let unpowered = self.difficulty.ball_speed() * self.level_speed * (1.0 + SPEED_GAIN * rally);
        unpowered * self.powers.speed_scale() * self.gear.build.speed_scale() * self.twist_speed_scale()
    }

    /// Gives back the lives that a new run would have.
    pub fn refill_lives(&mut self) {
        self.lives = self.lives.max(self.difficulty.lives());
    }

    /// The bricks that still stand, as a level with no name.
    pub fn bricks_left(&self) -> Level {
        let columns = self.wall.extent().x as usize;
        let cells = self.wall.cells();
        Level { speed: self.level_speed, shape: self.wall.shape, ..Level::of_grid(columns, cells) }
    }

    /// Whether no life has been lost in this level.
    pub fn is_flawless(&self) -> bool {
        self.flawless
    }

    pub fn clear_bonus(&self) -> u32 {
        CLEAR_BONUS + if self.flawless { FLAWLESS_BONUS } else { 0 }
    }

    /// The ball that is nearest to being lost.
    pub fn lowest_ball(&self) -> Option<&Ball> {
        self.balls.iter().max_by(|a, b| a.position.y.total_cmp(&b.position.y))
    }

    /// A hash of the score, lives, bricks, paddles and balls. Equal games give equal hashes, on every platform.
    pub fn state_hash(&self) -> u64 {
        let bricks = self.wall.bricks().flat_map(|(cell, placed)| [cell.x as u32, cell.y as u32, placed.damage.into()]);
        let paddles = self.paddles.iter().flat_map(|paddle| [paddle.x, paddle.width]);
        let balls = self.balls.iter().flat_map(|ball| [ball.position, ball.heading]).flat_map(|xy| xy.to_array());
        let mut hasher = fnv::FnvHasher::default();
        for value in [self.score, self.lives].into_iter().chain(bricks).chain(paddles.chain(balls).map(f32::to_bits)) {
            hasher.write(&value.to_le_bytes());
        }
        hasher.finish()
    }

    /// Whether a state that was read from a file can be played, in a game with this many paddles.
    pub(super) fn is_valid_with(&self, paddles: usize) -> bool {
        let flies = |ball: &Ball| ball.side < paddles.max(1) && ball.is_valid() && (paddles > 0 || ball.held.is_none());
        self.wall.is_valid()
            && self.paddles.len() == paddles
            && self.paddles.iter().all(|paddle| paddle.fits(field::WIDTH))
            && self.balls.iter().all(|ball| flies(ball) && ball.pinched_steps <= boss::PINCH)
            && self.fight.as_ref().is_none_or(Fight::is_valid)
            && self.gear.build.is_valid()
            && self.lives <= MAX_LIVES
    }

    pub(super) fn prepare_serve(&mut self) {
        let serve = |(side, paddle): (usize, &Paddle)| {
            let way = if self.serve_rng.random() { 1.0 } else { -1.0 };
            let offset = way * self.serve_rng.random_range(0.15..0.5);
            // Each further ball leaves half a rally later, so that they take turns from the start.
            let held = Some(Held { offset: 0.0, steps_left: side as u32 * SERVE_STAGGER, is_grabbed: false });
            Ball { side, held, ..Ball::new(paddle.seat(0.0, self.wall.ball_radius()), Paddle::exit(offset)) }
        };
        self.balls = self.paddles.iter().enumerate().map(serve).collect();
        if self.paddles.is_empty() {
            let x = self.serve_rng.random_range(DROP_MARGIN.x..field::WIDTH - DROP_MARGIN.x);
            let below_the_bricks = Vec2::new(x, self.wall.bounds().max.y + DROP_MARGIN.y);
            self.balls.push(Ball { pace: 0.0, ..Ball::new(below_the_bricks, Vec2::Y) });
        }
        self.falling.clear();
        self.shots.clear();
        self.rest_team();
        if let Some(fight) = &mut self.fight {
            fight.calm_down();
        }
        self.powers = Powers::default();
        self.phase = Phase::Serve;
        self.countdown = Countdown::OFF;
        self.rally_steps = 0;
        self.combo = 0;
        self.rig_serve();
    }

    /// Whether some paddle has no ball left, not counting balls that are `gone`.
    fn has_missed(&self, gone: impl Fn(&Ball) -> bool) -> bool {
        (0..self.paddles.len().max(1)).any(|side| self.balls.iter().filter(|ball| ball.side == side).all(&gone))
    }

    fn some_paddle_has_no_ball(&self) -> bool {
        self.has_missed(|_| false)
    }

    fn is_won(&self) -> bool {
        self.fight.as_ref().map_or(self.wall.remaining() == 0, Fight::is_beaten)
    }

    fn step_play(&mut self, controls: Controls, events: &mut Vec<Event>) {
        let storm_was_ready = self.storm.is_ready();
        self.rally_steps = self.rally_steps.saturating_add(1);
        self.powers.step();
        self.step_twists();
        self.step_team(events);
        self.wall.step_rafts(&self.balls);
        self.wall.step_healing(events);
        self.step_boss(events);
        self.step_gear(events);
        self.step_balls(controls.launch, events);
        self.step_capsules(events);
        self.step_fuses(events);
        // With no paddle, lightning waits for a return, so that nobody wins by sitting still.
        let storm_waits = self.paddles.is_empty() && storm_was_ready;
        let storm_pace = self.storm_pace();
        if !storm_waits
            && self.storm.step(storm_pace)
            && let Some(ball) = self.lowest_ball()
        {
            self.strike_lightning(ball.position, events);
        }
        if self.storm.is_ready() && !storm_was_ready {
            events.push(Event::StormReady);
        }
        let last_seen = self.lowest_ball().map_or(Vec2::ZERO, |ball| ball.position);
        let gone = field::HEIGHT + self.wall.ball_radius();
        self.balls.retain(|ball| ball.position.y < gone);
        if self.is_won() {
            let bonus = self.clear_bonus();
            self.score = self.score.saturating_add(bonus);
            self.phase = Phase::Cleared;
            events.push(Event::Cleared);
        } else if self.some_paddle_has_no_ball() && self.fuses.is_empty() {
            self.phase = Phase::Missed { steps_left: MISS_GRACE };
            events.push(Event::Missed { at: last_seen });
        }
    }

    fn lose_life(&mut self, events: &mut Vec<Event>) {
        self.lives = self.lives.saturating_sub(1);
        self.flawless = false;
        events.push(Event::LifeLost);
        if self.lives == 0 {
            self.phase = Phase::Over;
        } else {
            self.prepare_serve();
        }
    }
}

impl Rules for Breaker {
    fn step(&mut self, controls: Controls, events: &mut Vec<Event>) {
        let first_event = events.len();
        let earned =
            self.difficulty.paddle_width(controls.by_hand) * self.powers.paddle_scale() * self.gear_paddle_scale();
        for (side, paddle) in self.paddles.iter_mut().enumerate() {
            let width = (earned * controls.assists[side].paddle_scale()).min(WIDEST_HELPED_PADDLE.max(earned));
            paddle.step(controls.aims[side].x, width, field::WIDTH);
        }
        for ball in &mut self.balls {
            ball.previous = ball.position;
        }
        self.step_moves(controls.moves, events);
        self.seat_held_balls();
        match self.phase.step(&mut self.countdown, controls, events) {
            Due::Play => self.step_play(controls, events),
            Due::Penalty if controls.shared_assists().keeps_lives => self.prepare_serve(),
            Due::Penalty => self.lose_life(events),
            Due::Nothing => {}
        }
        self.react(first_event, events);
    }

    fn resume(&mut self) {
        self.countdown = Countdown::after_pause(self.phase);
    }

    fn is_miss_under_way(&self) -> bool {
        let beyond_saving = |ball: &Ball| ball.heading.y > 0.0 && ball.position.y > field::PADDLE_TOP;
        self.phase.is_under_way() && self.has_missed(beyond_saving)
    }

    fn forgive(&mut self) {
        if self.is_miss_under_way() {
            self.prepare_serve();
        }
    }

    fn offers(&self, side: usize, which: Move) -> bool {
        let is_coming = |ball: &Ball| ball.side == side && ball.way_down().is_some();
        self.balls.iter().any(is_coming) && (which == Move::Smash || self.moves.meter().0 > 0)
    }

    fn next_level(&mut self, level: &Level) {
        let next = Self::new(level, self.difficulty, self.serve_rng.random());
        let mut gear = std::mem::take(&mut self.gear);
        gear.meets_young_boss &= self.fight.is_none();
        let storm = self.storm.moved_on_to(level);
        *self = Self { score: self.score, lives: self.lives, paddles: self.paddles.clone(), storm, ..next };
        self.rig(gear);
        self.prepare_serve();
    }

    fn standing(&self) -> Standing {
        let counts = [("flawless", self.flawless.into())];
        let mut standing =
            Standing { damage: self.wall.damage_by_cell(), ..Standing::new(self.score, self.lives, &counts) };
        self.count_boss(&mut standing);
        self.count_gear(&mut standing);
        standing
    }

    fn restore(&mut self, standing: &Standing) {
        self.score = standing.score;
        self.lives = standing.lives.min(MAX_LIVES);
        self.flawless = standing.count("flawless") > 0;
        self.wall.restore_damage(&standing.damage);
        self.restore_boss(standing);
        self.restore_gear(standing);
        if self.is_won() {
            self.phase = Phase::Cleared;
        }
    }

    fn is_valid(&self) -> bool {
        self.is_valid_with(1)
    }

    fn status(&self) -> Status {
        Status {
            phase: self.phase,
            score: self.score,
            lives: self.lives,
            countdown: self.countdown,
            paddles: [0, 1].map(|side| Some(self.paddles.get(side)?.x / field::WIDTH)),
            ball: self.lowest_ball().map(|ball| ball.position / field::SIZE),
        }
    }
}
