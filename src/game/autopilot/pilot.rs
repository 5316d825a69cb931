//! A stand-in player that is as late and as inexact as a hand. It knows the rules, and no level or world.

use std::collections::VecDeque;
use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::Skill;
use super::skill::Limits;
use crate::game::breaker::Danger;
use crate::game::physics::Paddle;
use crate::game::stepper::{seconds, steps};
use crate::game::{Ball, Breaker, Controls, Move, Rules, STEP_SECONDS, Steer, field};

/// Shakes a second of a hand that is held up, as it comes through the tracker's smoothing.
const TREMOR_HERTZ: f32 = 3.0;
/// A bounce off a side that is still to come multiplies the misjudgement by this.
const BOUNCE_MISJUDGEMENT: f32 = 2.0;
/// Field units by which the autopilot clears a sting, and the seconds that it allows for getting back to the ball.
const DODGE_MARGIN: f32 = 40.0;
const RECOVERY_SECONDS: f32 = 0.6;
/// The places on the paddle that the autopilot aims with, clear of the ends.
const AIMS: [f32; 8] = [-0.64, -0.46, -0.28, -0.1, 0.1, 0.28, 0.46, 0.64];
/// A player can foresee a shot off one side or one piece of steel, and no further.
const FORESEEN_TOUCHES: usize = 2;
/// The largest error in the timing of a flick, in seconds either way. Two are added, so some flicks come to nothing.
const FLICK_ERROR: f32 = 0.18;
/// How long a flick lasts.
const FLICK: u32 = steps(0.1);
/// With this few bricks left, the autopilot grabs a ball for which it sees no shot.
const BRICKS_WORTH_AIMING_AT: usize = 12;
/// Field units a second at which it moves a grabbed ball, while it watches the line.
const AIMING_SPEED: f32 = 350.0;

/// What the autopilot may do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Repertoire {
    Steering,
    /// Smash and grab as well.
    Moves,
}

pub struct Autopilot {
    limits: Limits,
    steps_played: u32,
    /// Misjudgements have their own stream, so that they change no aim.
    judging_rng: Pcg32,
    rng: Pcg32,
    /// The places that the hand has been told to go to and has yet to act on, oldest first.
    decided: VecDeque<f32>,
    hand_x: f32,
    side: usize,
    plan: Option<Plan>,
    repertoire: Repertoire,
    /// The timing of flicks has its own stream, so that using moves changes no aim.
    flick_rng: Pcg32,
    intent: Intent,
}

/// The move that the autopilot means to make next.
#[derive(Clone, Copy, PartialEq)]
enum Intent {
    Nothing,
    /// The flick ends in this many steps.
    Flick(u32),
    /// With the way in which the paddle then moves to aim: -1 or 1.
    Grab(f32),
}

/// How the autopilot means to return the ball that is coming.
#[derive(Clone, Copy)]
struct Plan {
    /// The x at which the ball was expected when the plan was made.
    landing: f32,
    /// Where the ball should meet the paddle, from -1 at its left end to 1 at its right.
    offset: f32,
    /// The landing is misjudged by this fraction of the way that the ball has left to fly.
    misjudgement: f32,
}

impl Autopilot {
    /// Steers the paddle numbered `side`.
    pub fn new(side: usize, seed: u64) -> Self {
        Self::with_skill(side, seed, Skill::Steady)
    }

    pub fn with_skill(side: usize, seed: u64, skill: Skill) -> Self {
        let middle = field::WIDTH / 2.0;
        let limits = skill.limits();
        let decided = vec![middle; steps(limits.delay_seconds) as usize].into();
        Self {
            limits,
            steps_played: 0,
            judging_rng: Pcg32::seed_from_u64(seed.rotate_left(32) ^ 1),
            rng: Pcg32::seed_from_u64(!seed),
            decided,
            hand_x: middle,
            side,
            plan: None,
            repertoire: Repertoire::Steering,
            flick_rng: Pcg32::new(seed, side as u64),
            intent: Intent::Nothing,
        }
    }

    pub fn using(self, repertoire: Repertoire) -> Self {
        Self { repertoire, ..self }
    }

    /// Call once a step.
    pub fn controls(&mut self, game: &Breaker) -> Controls<'static> {
        let mut controls = Controls::HAND_AT_REST;
        controls.moves[self.side] = self.make_move(game);
        if let (Some(_), Intent::Grab(way)) = (self.grabbed_ball(game), self.intent) {
            self.hand_x = game.paddles[self.side].x + way * AIMING_SPEED * STEP_SECONDS;
            self.decided.iter_mut().for_each(|decided| *decided = self.hand_x);
        }
        let decision = self.decide(game);
        let decision = self.dodge(game).unwrap_or(decision);
        self.decided.push_back(decision);
        let wanted = self.decided.pop_front().unwrap_or(decision);
        let reach = self.limits.hand_speed * STEP_SECONDS;
        self.hand_x += (wanted - self.hand_x).clamp(-reach, reach);
        self.steps_played += 1;
        let tremor = self.limits.tremor * Vec2::from_angle(TAU * TREMOR_HERTZ * seconds(self.steps_played)).y;
        controls.aims[self.side].x = Steer::To((self.hand_x + tremor) / field::WIDTH);
        controls
    }

    fn grabbed_ball<'a>(&self, game: &'a Breaker) -> Option<&'a Ball> {
        game.balls.iter().find(|ball| ball.side == self.side && ball.held.is_some_and(|held| held.is_grabbed))
    }

    fn make_move(&mut self, game: &Breaker) -> Option<Move> {
        match self.intent {
            Intent::Nothing | Intent::Flick(0) => self.intent = Intent::Nothing,
            Intent::Flick(steps_left) => self.intent = Intent::Flick(steps_left - 1),
            Intent::Grab(_) => match self.grabbed_ball(game) {
                // The line is on a brick, so the ball is thrown, with a flick.
                Some(ball) if game.will_hit(ball.clone(), FORESEEN_TOUCHES) => self.intent = Intent::Flick(FLICK),
                None if !game.offers(self.side, Move::Grab) => self.intent = Intent::Nothing,
                _ => {}
            },
        }
        match self.intent {
            Intent::Flick(steps_left) if steps_left <= FLICK => Some(Move::Smash),
            Intent::Grab(_) => Some(Move::Grab),
            _ => None,
        }
    }

    /// Chooses the move for `ball`, which is to land at `landing` and meet the paddle at `offset`.
    fn intend(&mut self, game: &Breaker, ball: &Ball, landing: f32, offset: f32) {
        let is_worth_aiming =
            game.wall.remaining() <= BRICKS_WORTH_AIMING_AT && !shot_hits(game, ball.side, landing, offset);
        self.intent = if is_worth_aiming && game.offers(self.side, Move::Grab) {
            Intent::Grab((field::WIDTH / 2.0 - landing).signum())
        } else {
            let mut error = || self.flick_rng.random_range(-FLICK_ERROR..FLICK_ERROR);
            let arrival = ball.way_down().unwrap_or(0.0) / (game.ball_speed() * ball.pace);
            Intent::Flick(steps(arrival + error() + error()) + FLICK)
        };
    }

    /// The x at which the paddle should be.
    fn decide(&mut self, game: &Breaker) -> f32 {
        let coming =
            game.balls.iter().filter(|ball| ball.side == self.side).filter_map(|ball| Some((ball, ball.way_down()?)));
        let Some((ball, way)) = coming.min_by(|(_, way), (_, other_way)| way.total_cmp(other_way)) else {
            self.plan = None;
            return self.waiting_place(game);
        };
        let landing = ball.landing(game.wall.ball_radius(), field::WIDTH);
        let half_width = game.paddles[self.side].width / 2.0;
        let plan = match self.plan {
            Some(plan) if (plan.landing - landing).abs() < half_width => plan,
            _ => self.make_plan(game, ball, landing),
        };
        let must_bounce = !(0.0..field::WIDTH).contains(&(ball.position.x + ball.heading.x * way));
        let misjudged_by = plan.misjudgement * way * if must_bounce { BOUNCE_MISJUDGEMENT } else { 1.0 };
        landing + misjudged_by - plan.offset * half_width
    }

    fn make_plan(&mut self, game: &Breaker, ball: &Ball, landing: f32) -> Plan {
        // Two errors are added, so that most are small.
        let error = |rng: &mut Pcg32, most: f32| rng.random_range(-most..most) + rng.random_range(-most..most);
        let slip = error(&mut self.rng, self.limits.aim_error);
        let offset = self.aim(game, landing) + slip / (game.paddles[self.side].width / 2.0);
        let plan = Plan { landing, offset, misjudgement: error(&mut self.judging_rng, 1.0) * self.limits.misjudgement };
        self.plan = Some(plan);
        if self.repertoire == Repertoire::Moves {
            self.intend(game, ball, landing, offset);
        }
        plan
    }

    /// The nearest place that a sting which is being shown will spare. A ball that is about to land comes first.
    fn dodge(&self, game: &Breaker) -> Option<f32> {
        let threat = game.fight.as_ref()?.threat.as_ref().filter(|threat| !threat.is_made())?;
        let Danger::Sting(stretches) = &threat.danger else { return None };
        let way_left = (threat.seconds_left() + RECOVERY_SECONDS) * game.ball_speed();
        if game.balls.iter().filter_map(Ball::way_down).any(|way| way < way_left) {
            return None;
        }
        let paddle = &game.paddles[self.side];
        let is_safe = |x: &f32| {
            let fits = (paddle.width / 2.0..=field::WIDTH - paddle.width / 2.0).contains(x);
            fits && !stretches.iter().any(|stretch| stretch.contains(x))
        };
        let edges = stretches.iter().flat_map(|stretch| [stretch.start - DODGE_MARGIN, stretch.end + DODGE_MARGIN]);
        edges.filter(is_safe).min_by(|a, b| (a - paddle.x).abs().total_cmp(&(b - paddle.x).abs()))
    }

    /// Where to be while no ball is coming: under a low, good capsule, or else between the ball and the middle.
    /// In Duo each paddle waits on its own side instead, clear of the other.
    fn waiting_place(&self, game: &Breaker) -> f32 {
        for falling in &game.falling {
            if falling.capsule.about().is_good && falling.position.y > field::HEIGHT * 0.7 {
                return falling.position.x;
            }
        }
        if game.is_team() {
            return field::WIDTH * [0.25, 0.75][self.side];
        }
        let ball_x = game.lowest_ball().map_or(self.hand_x, |ball| ball.position.x);
        ball_x.midpoint(field::WIDTH / 2.0)
    }

    /// A random one of `AIMS` whose shot hits a needed brick, or any of them if no shot does.
    fn aim(&mut self, game: &Breaker, landing: f32) -> f32 {
        let mut aims = AIMS.map(|offset| offset * self.limits.daring);
        aims.shuffle(&mut self.rng);
        aims.into_iter().find(|&offset| shot_hits(game, self.side, landing, offset)).unwrap_or(aims[0])
    }
}

fn shot_hits(game: &Breaker, side: usize, x: f32, offset: f32) -> bool {
    game.will_hit(Ball { side, ..Ball::new(vec2(x, field::PADDLE_TOP), Paddle::exit(offset)) }, FORESEEN_TOUCHES)
}
