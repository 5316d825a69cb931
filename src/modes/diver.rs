//! Has the autopilot play whole dives, and weighs one choice of upgrades by playing each of them out.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use super::{Mode, Run, Setup};
use crate::game::{Autopilot, Difficulty, Event, GIVE_UP, Phase, Repertoire, Skill, Upgrade, seconds};

/// A dive that gets this deep is reported as one that did not end.
const GIVE_UP_STAGE: usize = 200;
const LAST_OPENING_STAGE: usize = 3;
/// Each offer is played out this many times, with the same seeds for all three offers.
const TRIALS: u64 = 6;

#[derive(Clone, Copy)]
pub struct Diver {
    pub skill: Skill,
    pub repertoire: Repertoire,
}

pub struct Dive {
    /// As it stood at the end.
    pub run: Run,
    pub seconds: f32,
}

impl Diver {
    /// An endless dive at Normal, with its usual lives, in which upgrades are picked at random.
    pub fn dive(self, seed: u64) -> Option<Dive> {
        Some(self.play(start(seed)?, seed, GIVE_UP_STAGE))
    }

    /// How long that dive takes to clear the walls before its first boss.
    pub fn opening_seconds(self, seed: u64) -> Option<f32> {
        Some(self.play(start(seed)?, seed, LAST_OPENING_STAGE).seconds)
    }

    /// The offers after the wall at `stage` of that dive, each with the mean final score of taking it.
    /// Empty if the dive ends sooner.
    pub fn weigh(self, seed: u64, stage: usize) -> Vec<(Upgrade, f32)> {
        let Some(Dive { run, .. }) = start(seed).map(|run| self.play(run, seed, stage)) else { return Vec::new() };
        if run.game.rules().status().phase != Phase::Cleared {
            return Vec::new();
        }
        let mean_score = |upgrade| {
            let mut run = run.clone();
            go_deeper(&mut run, Some(upgrade));
            let final_score = |trial| {
                self.play(run.clone(), seed ^ (trial << 32), GIVE_UP_STAGE).run.game.rules().table_score() as f32
            };
            (1..=TRIALS).map(final_score).sum::<f32>() / TRIALS as f32
        };
        run.offers().into_iter().map(|upgrade| (upgrade, mean_score(upgrade))).collect()
    }

    /// Plays until the dive is lost, a wall takes too long, or the wall at `last_stage` is cleared.
    pub fn play(self, run: Run, seed: u64, last_stage: usize) -> Dive {
        self.play_watched(run, seed, last_stage, |_, _| {})
    }

    /// As `play`. It calls `watch` after each step.
    pub fn play_watched(
        self,
        mut run: Run,
        seed: u64,
        last_stage: usize,
        mut watch: impl FnMut(&Run, &[Event]),
    ) -> Dive {
        let mut pilot = Autopilot::with_skill(0, seed, self.skill).using(self.repertoire);
        let mut picking_rng = Pcg32::seed_from_u64(seed);
        let mut events = Vec::new();
        let mut played = 0;
        let mut played_in_wall = 0;
        while let Some(game) = run.game.breaker().filter(|game| game.phase != Phase::Over && played_in_wall < GIVE_UP) {
            if game.phase != Phase::Cleared {
                run.step(pilot.controls(game), &mut events);
                watch(&run, &events);
                events.clear();
                played += 1;
                played_in_wall += 1;
            } else if run.stage < last_stage {
                let pick = run.offers().choose(&mut picking_rng).copied();
                go_deeper(&mut run, pick);
                played_in_wall = 0;
            } else {
                break;
            }
        }
        Dive { run, seconds: seconds(played) }
    }
}

fn start(seed: u64) -> Option<Run> {
    Run::new(Setup::new(Mode::ENDLESS, Difficulty::Normal, seed), &[])
}

fn go_deeper(run: &mut Run, pick: Option<Upgrade>) {
    if let Some(upgrade) = pick {
        run.take(upgrade);
    }
    if let Some(level) = run.setup.level(run.stage + 1, &[]) {
        run.enter(run.stage + 1, &level);
    }
}
