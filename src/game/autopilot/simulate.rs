//! Has the autopilot play a level, with no window and no clock.

use super::pilot::Autopilot;
use super::{Repertoire, Skill};
use crate::game::stepper::{seconds, steps};
use crate::game::{Breaker, Difficulty, Event, Phase, Rules};
use crate::level::Level;

/// A level is given up after this long.
pub const GIVE_UP: u32 = steps(600.0);

/// How the autopilot did on one level. Times are game seconds.
#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub cleared: bool,
    pub seconds: f32,
    pub lives_lost: u32,
    /// The longest time in which no breakable brick and no boss was hit.
    pub longest_dry_spell: f32,
    pub state_hash: u64,
}

/// Has the autopilot play `level` with unlimited lives.
pub fn simulate(level: &Level, seed: u64, skill: Skill, repertoire: Repertoire) -> Outcome {
    let mut game = Breaker::new(level, Difficulty::Normal, seed);
    let mut pilot = Autopilot::with_skill(0, seed, skill).using(repertoire);
    let mut played = 0;
    let mut lives_lost = 0;
    let mut dry = 0;
    let mut longest_dry = 0;
    let mut events = Vec::new();
    while game.phase != Phase::Cleared && played < GIVE_UP {
        game.lives = game.lives.max(2);
        game.step(pilot.controls(&game), &mut events);
        played += 1;
        dry += 1;
        longest_dry = longest_dry.max(dry);
        for event in events.drain(..) {
            match event {
                Event::HitBrick { .. } | Event::HitBoss { .. } => dry = 0,
                Event::LifeLost => lives_lost += 1,
                _ => {}
            }
        }
    }
    Outcome {
        cleared: game.phase == Phase::Cleared,
        seconds: seconds(played),
        lives_lost,
        longest_dry_spell: seconds(longest_dry),
        state_hash: game.state_hash(),
    }
}
