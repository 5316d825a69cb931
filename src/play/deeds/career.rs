//! Has the autopilot play for twenty minutes a day as a new player, to show how fast deeds come.

use jiff::civil::{Date, date};
use serde::Serialize;
use strum::VariantArray;

use super::{done, equipped};
use crate::game::{Difficulty, Phase, STEP_SECONDS};
use crate::level::{DAILY_WALLS, World, campaign};
use crate::modes::{Diver, Feats, Mode, Par, Run, Setup};
use crate::play::daily;
use crate::store::{DayBest, LevelBest, LevelKey, Progress};

const SECONDS_A_DAY: f32 = 20.0 * 60.0;
/// A day starts with the Daily. The Adventure follows for this long, and Endless takes the rest.
const ADVENTURE_SECONDS: f32 = 5.0 * 60.0;
const FIRST_DAY: Date = date(2027, 1, 1);
/// No dive gets this deep.
const BOTTOM: usize = 200;

#[derive(Serialize)]
pub struct Day {
    pub day: usize,
    /// The rewards of the deeds that were done on this day, and any new tide.
    pub earned: Vec<String>,
    pub deeds_done: usize,
    pub tide: u32,
    pub minutes: f32,
}

struct Career {
    diver: Diver,
    progress: Progress,
    /// Each game has the next seed.
    seed: u64,
    /// Of today. A game that runs over is taken off tomorrow.
    seconds: f32,
}

/// Each `seed` has its own dates.
pub fn career(diver: Diver, seed: u64, days: usize) -> Vec<Day> {
    let mut career = Career { diver, progress: Progress::default(), seed: seed << 20, seconds: 0.0 };
    let dates = FIRST_DAY.series(jiff::Span::new().days(1)).skip((seed % 1000) as usize * 31);
    let play = |(number, date)| {
        let done_before = done(&career.progress);
        let tide_before = career.progress.tide();
        let minutes = career.play_day(date) / 60.0;
        let done = done(&career.progress);
        let tide = career.progress.tide();
        let rewards =
            done.iter().filter(|deed| !done_before.contains(deed)).map(|deed| deed.reward.title().to_string());
        let earned = rewards.chain((tide > tide_before).then(|| format!("tide {tide}"))).collect();
        Day { day: number, earned, deeds_done: done.len(), tide, minutes }
    };
    (1..=days).zip(dates).map(play).collect()
}

impl Career {
    /// Returns how many seconds were played.
    fn play_day(&mut self, day: Date) -> f32 {
        let start = self.seconds;
        self.play_daily(day);
        let adventure_end = (self.seconds + ADVENTURE_SECONDS).min(SECONDS_A_DAY);
        while self.seconds < adventure_end && self.play_level().is_some() {}
        while self.seconds < SECONDS_A_DAY && self.play_endless().is_some() {}
        let played = self.seconds - start;
        self.seconds = (self.seconds - SECONDS_A_DAY).max(0.0);
        played
    }

    fn play_daily(&mut self, day: Date) -> Option<()> {
        let seed = daily::seed_of(day);
        let run = self.play(Setup::new(Mode::DAILY, Difficulty::Normal, seed), DAILY_WALLS - 1)?;
        let score = run.game.rules().table_score();
        let medal = Par::of(seed)?.medal_for(score);
        self.progress.record_day(day, DayBest { score, walls_cleared: run.stage, helped: false, medal });
        Some(())
    }

    /// Plays the next level, or else an open bonus level, or else one that lacks a star. `None` if there is none.
    fn play_level(&mut self) -> Option<()> {
        let progress = &self.progress;
        let levels = campaign();
        let next = Some(progress.cleared(Mode::CLASSIC)).filter(|&stage| stage < levels.len());
        let mut bonuses = World::VARIANTS
            .iter()
            .filter(|&&world| progress.stars_to_bonus(world) == 0)
            .map(|world| world.bonus_stage());
        let bonus = bonuses.find(|&stage| progress.stage_best(stage).stars.is_empty());
        let unfinished = Vec::from_iter((0..levels.len()).filter(|&stage| progress.stage_best(stage).stars.len() < 3));
        let stage = next.or(bonus).or_else(|| unfinished.get(self.seed as usize % unfinished.len().max(1)).copied())?;
        let mode = if stage < levels.len() { Mode::CLASSIC } else { Mode::BONUS };
        let setup = Setup { first_stage: stage, ..Setup::new(mode, Difficulty::Normal, self.seed) };
        let run = self.play(setup, stage)?;
        let stars = run.tally.stars(setup.level(stage, &levels)?.goal?, run.game.breaker()?);
        if mode == Mode::CLASSIC && !stars.is_empty() {
            self.progress.record_mut(None).clear(mode, stage + 1, None);
        }
        self.progress.record_level(&LevelKey::OnMap(stage), &LevelBest { stars, score: run.tally.points });
        Some(())
    }

    fn play_endless(&mut self) -> Option<()> {
        let tide = self.progress.tide();
        let run = self
            .play(equipped(Setup::new(Mode::ENDLESS, Difficulty::Normal, self.seed), tide, &self.progress), BOTTOM)?;
        let cleared = run.stage + usize::from(run.game.rules().status().phase == Phase::Cleared);
        self.progress.record_mut(None).clear(Mode::ENDLESS, cleared, None);
        self.progress.record_depth(tide, cleared + 1);
        Some(())
    }

    fn play(&mut self, setup: Setup, last_stage: usize) -> Option<Run> {
        let mut feats = Feats::default();
        self.seed += 1;
        let start = Run::new(setup, &setup.mode.levels())?;
        // The autopilots that set the par have the lowest seeds.
        let dive = self
            .diver
            .play_watched(start, !self.seed, last_stage, |run, events| feats.watch(run, events, STEP_SECONDS));
        for (feat, value) in feats.bests {
            self.progress.record_feat(feat, value);
        }
        self.seconds += dive.seconds;
        Some(dive.run)
    }
}
