//! An opponent that can be beaten: it is late, slow, and less exact the faster and wider the shot.

use rand::RngExt;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::{Pong, TRACK};
use crate::game::stepper::steps;
use crate::game::{Difficulty, Phase, STEP_SECONDS, Steer};

/// The ball's speed, in units a second, at which a straight shot is misjudged by at most `Skill::error`.
const EASY_SHOT: f32 = 500.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Computer {
    pub(super) side: usize,
    strength: Difficulty,
    /// The steps since the ball turned towards the computer, and the field units by which that shot is misjudged.
    shot: Option<(u32, f32)>,
    chance: Pcg32,
}

struct Skill {
    reaction_seconds: f32,
    /// The paddle's top speed, in units a second.
    speed: f32,
    /// The largest error on an easy shot, as a share of half the paddle's width.
    error: f32,
}

impl Computer {
    pub fn new(side: usize, strength: Difficulty, seed: u64) -> Self {
        Self { side, strength, shot: None, chance: Pcg32::new(seed, side as u64) }
    }

    /// Call once a step.
    pub fn steer(&mut self, pong: &Pong) -> Steer {
        let Skill { reaction_seconds, speed, error } = match self.strength {
            Difficulty::Easy => Skill { reaction_seconds: 0.4, speed: 260.0, error: 1.5 },
            Difficulty::Normal => Skill { reaction_seconds: 0.28, speed: 400.0, error: 0.85 },
            Difficulty::Hard => Skill { reaction_seconds: 0.18, speed: 560.0, error: 0.55 },
        };
        let paddle = &pong.paddles[self.side];
        let mut wanted = TRACK / 2.0;
        if pong.defender == self.side && pong.phase == Phase::Play {
            let hardness = pong.ball_speed() / EASY_SHOT * (1.0 + pong.ball.heading.x.abs() / 2.0);
            let mut misjudge =
                || (self.chance.random::<f32>() - self.chance.random::<f32>()) * error * hardness * paddle.width / 2.0;
            let (watched, misjudged) = self.shot.get_or_insert_with(|| (0, misjudge()));
            *watched += 1;
            wanted = if *watched > steps(reaction_seconds) {
                pong.ball.landing(Pong::BALL_RADIUS, TRACK) + *misjudged
            } else {
                paddle.x
            };
        } else {
            self.shot = None;
        }
        Steer::To((paddle.x + (wanted - paddle.x).clamp(-speed * STEP_SECONDS, speed * STEP_SECONDS)) / TRACK)
    }
}
