//! The scores that earn a medal in one day's dive. The autopilots set them, so they are the same on every machine.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Diver, Mode, Run, Setup};
use crate::game::{Difficulty, Phase, Repertoire, Skill};
use crate::level::DAILY_WALLS;

/// Each autopilot dives this many times, since one dive is mostly luck.
const DIVES: u64 = 5;
/// Each medal's autopilot, and which of its dives counts, from the worst.
const MAKERS: [(Skill, usize); 3] = [(Skill::Novice, 0), (Skill::Average, 2), (Skill::Expert, 4)];
/// Bronze takes only this fraction of the novice's score, so that someone who does not finish can earn it.
const BRONZE_PERCENT: u32 = 60;
/// The autopilots' scores can be close. So each medal takes at most this fraction of the next one.
const STEP_PERCENT: u32 = 85;
const ROUNDING: u32 = 100;

/// Saved files hold the serde names, so those must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Par {
    scores: [u32; 3],
    /// Whether any of the autopilots beat the boss.
    pub was_finished: bool,
}

impl Par {
    /// It takes about a second, so the game calls it on another thread.
    pub fn of(seed: u64) -> Option<Self> {
        let start = Run::new(Setup::new(Mode::DAILY, Difficulty::Normal, seed), &[])?;
        let mut was_finished = false;
        let [novice, average, expert] = MAKERS.map(|(skill, rank)| {
            let diver = Diver { skill, repertoire: Repertoire::Steering };
            let dive = |pilot_seed| diver.play(start.clone(), pilot_seed, DAILY_WALLS - 1).run.game.rules().status();
            let mut endings = Vec::from_iter((0..DIVES).map(dive));
            was_finished |= endings.iter().any(|ending| ending.phase == Phase::Cleared);
            endings.sort_by_key(|ending| ending.score);
            endings[rank].score
        });
        let percent = |score: u32, percent: u32| score / 100 * percent;
        let rounded = |score: u32, least: u32| (score / ROUNDING).max(least) * ROUNDING;
        let gold = rounded(expert.max(average), 3);
        let silver = rounded(average.min(percent(gold, STEP_PERCENT)), 2);
        let bronze = rounded(percent(novice, BRONZE_PERCENT).min(percent(silver, STEP_PERCENT)), 1);
        Some(Self { scores: [bronze, silver, gold], was_finished })
    }

    pub fn score_for(self, medal: Medal) -> u32 {
        self.scores[medal as usize]
    }

    pub fn medal_for(self, score: u32) -> Option<Medal> {
        Medal::VARIANTS.iter().copied().rfind(|&medal| score >= self.score_for(medal))
    }

    pub fn next_after(self, score: u32) -> Option<Medal> {
        Medal::VARIANTS.iter().copied().find(|&medal| score < self.score_for(medal))
    }
}
