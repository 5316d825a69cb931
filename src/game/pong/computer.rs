//! An opponent that can be beaten: it is late, slow, and less exact the harder the shot. It also has a style of attack.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::{Pong, TRACK};
use crate::game::stepper::steps;
use crate::game::{Difficulty, Move, Phase, STEP_SECONDS, Steer};

/// The ball's speed, in units a second, at which a straight shot is misjudged by at most `Skill::error`.
const EASY_SHOT: f32 = 500.0;
/// A shot at the widest angle is this many times as hard to judge as a straight one, and a smash likewise.
const ANGLE_HARDNESS: f32 = 2.2;
const SMASH_HARDNESS: f32 = 1.4;
/// The computer makes its stroke, a sweep or a flick, this long before the ball arrives.
const STROKE_SECONDS: f32 = 0.14;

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
    chance: Pcg32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Tactic {
    /// Plays the ball off the paddle's end, away from the other player.
    #[default]
    Angles,
    /// Sweeps through the ball.
    Spin,
    Smash,
}

struct Skill {
    reaction_seconds: f32,
    /// The paddle's top speed, in units a second.
    speed: f32,
    /// The largest error on an easy shot, as a share of half the paddle's width.
    error: f32,
    /// How far from its middle the paddle takes an angled shot, on the same scale.
    daring: f32,
}

impl Tactic {
    pub const ALL: [Self; 3] = [Self::Angles, Self::Spin, Self::Smash];
    /// The share of returns that are in the computer's own style. The rest are in any.
    const LOYALTY: f64 = 0.7;

    /// The opponent's name, and what it is known for.
    pub fn billing(self) -> (&'static str, &'static str) {
        match self {
            Self::Angles => ("Swordfish", "plays the angles"),
            Self::Spin => ("Eel", "spins the ball"),
            Self::Smash => ("Hammerhead", "loves to smash"),
        }
    }
}

impl Computer {
    pub fn new(side: usize, strength: Difficulty, seed: u64) -> Self {
        let mut chance = Pcg32::new(seed, side as u64);
        let style = any_tactic(&mut chance);
        Self { side, strength, style, shot: None, stroke: style, chance }
    }

    /// Call once a step.
    pub fn play(&mut self, pong: &Pong) -> (Steer, Option<Move>) {
        let skill = match self.strength {
            Difficulty::Easy => Skill { reaction_seconds: 0.35, speed: 360.0, error: 1.05, daring: 0.35 },
            Difficulty::Normal => Skill { reaction_seconds: 0.22, speed: 560.0, error: 0.5, daring: 0.6 },
            Difficulty::Hard => Skill { reaction_seconds: 0.15, speed: 760.0, error: 0.3, daring: 0.7 },
        };
        let (wanted, making) = if pong.defender == self.side && pong.phase == Phase::Play {
            self.defend(pong, &skill)
        } else {
            self.shot = None;
            (TRACK / 2.0, None)
        };
        let (x, most) = (pong.paddles[self.side].x, skill.speed * STEP_SECONDS);
        (Steer::To((x + (wanted - x).clamp(-most, most)) / TRACK), making)
    }

    /// Where the paddle should be for the ball that is coming, and the move to make.
    fn defend(&mut self, pong: &Pong, skill: &Skill) -> (f32, Option<Move>) {
        let (paddle, ball) = (&pong.paddles[self.side], &pong.ball);
        let (watched, misjudged) = self.shot.unwrap_or_else(|| (0, self.read_shot(pong, skill)));
        self.shot = Some((watched + 1, misjudged));
        if watched < steps(skill.reaction_seconds) {
            return (paddle.x, None);
        }
        // `landing` knows nothing of spin, so a spinning ball makes the computer change its mind late.
        let landing = ball.landing(Pong::BALL_RADIUS, TRACK) + misjudged;
        let arrival_seconds = ball.way_down().unwrap_or(0.0) / pong.ball_speed();
        let away = (TRACK / 2.0 - pong.paddles[1 - self.side].x).signum();
        let angled = |share: f32| landing - away * share * skill.daring * paddle.width / 2.0;
        match self.stroke {
            Tactic::Angles => (angled(1.0), None),
            Tactic::Spin => (angled(0.5) - away * skill.speed * arrival_seconds.min(STROKE_SECONDS), None),
            Tactic::Smash => (angled(0.7), (arrival_seconds < STROKE_SECONDS).then_some(Move::Smash)),
        }
    }

    /// Chooses the stroke for a shot that has just been played, and returns by how much the shot is misjudged.
    fn read_shot(&mut self, pong: &Pong, skill: &Skill) -> f32 {
        self.stroke = if self.chance.random_bool(Tactic::LOYALTY) { self.style } else { any_tactic(&mut self.chance) };
        let angle = 1.0 + (ANGLE_HARDNESS - 1.0) * pong.ball.heading.x.abs();
        let hardness = pong.ball_speed() / EASY_SHOT * angle * if pong.is_smashed() { SMASH_HARDNESS } else { 1.0 };
        let spread = self.chance.random::<f32>() - self.chance.random::<f32>();
        spread * skill.error * hardness * pong.paddles[self.side].width / 2.0
    }
}

fn any_tactic(chance: &mut Pcg32) -> Tactic {
    Tactic::ALL.choose(chance).copied().unwrap_or_default()
}
