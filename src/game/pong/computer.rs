//! An opponent that can be beaten: it is late, slow, and less exact the harder the shot. It also has a style of attack.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::game::stepper::steps;
use crate::game::{Ball, Difficulty, Move, Paddle, STEP_SECONDS, Steer, field};

/// The ball's speed, in units a second, at which a straight shot is misjudged by at most `Strength::error`.
const EASY_SHOT: f32 = 500.0;
/// A shot at the widest angle is this many times as hard to judge as a straight one, and a smash likewise.
const ANGLE_HARDNESS: f32 = 2.2;
const SMASH_HARDNESS: f32 = 1.4;
/// The computer makes its stroke, a sweep or a flick, this long before the ball arrives.
const STROKE_SECONDS: f32 = 0.14;

/// What the computer sees of the match.
pub struct Rally<'a> {
    /// The side that the ball is flying towards, while it is in play.
    pub defender: Option<usize>,
    pub paddles: &'a [Paddle; 2],
    pub ball: &'a Ball,
    pub ball_radius: f32,
    /// Units a second.
    pub ball_speed: f32,
    pub is_smashed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Computer {
    pub(super) side: usize,
    strength: Difficulty,
    #[serde(default)]
    pub style: Tactic,
    /// The steps since the ball turned towards the computer, and the field units by which that shot is misjudged.
    shot: Option<(u32, f32)>,
    /// How it means to return that shot.
    #[serde(default)]
    stroke: Tactic,
    #[serde(alias = "chance")]
    rng: Pcg32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize, VariantArray)]
pub enum Tactic {
    /// Plays the ball off the paddle's end, away from the other player.
    #[default]
    Angles,
    /// Sweeps through the ball.
    Spin,
    Smash,
}

struct Strength {
    reaction_seconds: f32,
    /// The paddle's top speed, in units a second.
    speed: f32,
    /// The largest error on an easy shot, as a fraction of half the paddle's width.
    error: f32,
    /// How far from its middle the paddle takes an angled shot, on the same scale.
    daring: f32,
}

impl Tactic {
    /// The fraction of returns that are in the computer's own style. The rest are in any.
    const LOYALTY: f64 = 0.7;
}

impl Computer {
    pub fn new(side: usize, strength: Difficulty, seed: u64) -> Self {
        let mut rng = Pcg32::new(seed, side as u64);
        let style = any_tactic(&mut rng);
        Self { side, strength, style, shot: None, stroke: style, rng }
    }

    /// Call once a step.
    pub fn play(&mut self, rally: &Rally) -> (Steer, Option<Move>) {
        let skill = match self.strength {
            Difficulty::Easy => Strength { reaction_seconds: 0.35, speed: 360.0, error: 1.05, daring: 0.35 },
            Difficulty::Normal => Strength { reaction_seconds: 0.22, speed: 560.0, error: 0.5, daring: 0.6 },
            Difficulty::Hard => Strength { reaction_seconds: 0.15, speed: 760.0, error: 0.3, daring: 0.7 },
        };
        let (wanted, making) = if rally.defender == Some(self.side) {
            self.defend(rally, &skill)
        } else {
            self.shot = None;
            (field::HEIGHT / 2.0, None)
        };
        let x = rally.paddles[self.side].x;
        let most = skill.speed * STEP_SECONDS;
        (Steer::To((x + (wanted - x).clamp(-most, most)) / field::HEIGHT), making)
    }

    /// Where the paddle should be for the ball that is coming, and the move to make.
    fn defend(&mut self, rally: &Rally, skill: &Strength) -> (f32, Option<Move>) {
        let paddle = &rally.paddles[self.side];
        let ball = rally.ball;
        let (watched, misjudged) = self.shot.unwrap_or_else(|| (0, self.read_shot(rally, skill)));
        self.shot = Some((watched + 1, misjudged));
        if watched < steps(skill.reaction_seconds) {
            return (paddle.x, None);
        }
        // `landing` knows nothing of spin, so a spinning ball makes the computer change its mind late.
        let landing = ball.landing(rally.ball_radius, field::HEIGHT) + misjudged;
        let arrival_seconds = ball.way_down().unwrap_or(0.0) / rally.ball_speed;
        let away = (field::HEIGHT / 2.0 - rally.paddles[1 - self.side].x).signum();
        let angled = |fraction: f32| landing - away * fraction * skill.daring * paddle.width / 2.0;
        match self.stroke {
            Tactic::Angles => (angled(1.0), None),
            Tactic::Spin => (angled(0.5) - away * skill.speed * arrival_seconds.min(STROKE_SECONDS), None),
            Tactic::Smash => (angled(0.7), (arrival_seconds < STROKE_SECONDS).then_some(Move::Smash)),
        }
    }

    /// Chooses the stroke for a shot that has just been played, and returns by how much the shot is misjudged.
    fn read_shot(&mut self, rally: &Rally, skill: &Strength) -> f32 {
        self.stroke = if self.rng.random_bool(Tactic::LOYALTY) { self.style } else { any_tactic(&mut self.rng) };
        let angle = 1.0 + (ANGLE_HARDNESS - 1.0) * rally.ball.heading.x.abs();
        let hardness = rally.ball_speed / EASY_SHOT * angle * if rally.is_smashed { SMASH_HARDNESS } else { 1.0 };
        let spread = self.rng.random::<f32>() - self.rng.random::<f32>();
        spread * skill.error * hardness * rally.paddles[self.side].width / 2.0
    }
}

fn any_tactic(rng: &mut Pcg32) -> Tactic {
    Tactic::VARIANTS.choose(rng).copied().unwrap_or_default()
}
