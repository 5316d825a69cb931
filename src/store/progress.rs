//! All that one player has earned: records, stars, pearls and daily dives, and the moves that need no more teaching.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::damage::{Damage, Fields};
use super::everyone::{Part, PlayersPart};
use super::packs::{PackIdentity, PackRecords};
use super::shared::SharedProgress;
use super::{LevelBest, Purse, Record};
use crate::game::{Difficulty, Move, Star, Terms};
use crate::level::World;
use crate::modes::{Feat, Medal, Mode};

pub const INITIALS: usize = 3;
pub const DEPTH_FOR_NEXT_TIDE: usize = 15;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Progress {
    /// For the built-in levels.
    #[serde(flatten)]
    built_in: Record,
    #[serde(flatten)]
    pub purse: Purse,
    /// The words of the moves.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    learned: BTreeSet<String>,
    /// By the number of a level on the map, from 1.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    levels: BTreeMap<usize, LevelBest>,
    /// The days whose dive has been played to its end.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    days: BTreeMap<Date, DayBest>,
    #[serde(skip_serializing_if = "PackRecords::is_empty")]
    pub packs: PackRecords,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    activity: BTreeMap<Date, Activity>,
    /// The best that has been done of each feat, by its name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    feats: BTreeMap<String, u32>,
    /// The greatest depth that Endless has reached, in each tide from 1 on.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    tides: BTreeMap<u32, usize>,
    /// No upgrade waits for its deed.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_all_upgrades: bool,
}

/// Which top ten.
#[derive(Clone, Debug, PartialEq)]
pub struct TopTen {
    /// `None` for the built-in levels.
    pub pack: Option<PackIdentity>,
    pub mode: Mode,
    pub difficulty: Difficulty,
    /// It is 0, except in a deeper tide of Endless.
    pub tide: u32,
}

impl TopTen {
    pub fn built_in(mode: Mode, difficulty: Difficulty) -> Self {
        Self { pack: None, mode, difficulty, tide: 0 }
    }

    /// What a record keeps its tables under.
    pub(super) fn key(&self) -> String {
        if self.tide == 0 { self.mode.word.into() } else { format!("{}-tide-{}", self.mode.word, self.tide) }
    }
}

/// Which level's stars.
pub enum LevelKey {
    /// A stage of the campaign or a bonus level, from 0.
    OnMap(usize),
    /// By the level's fingerprint.
    InPack(PackIdentity, u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DayBest {
    pub score: u32,
    pub walls_cleared: usize,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub medal: Option<Medal>,
}

/// How much one player has played in one day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Activity {
    pub seconds: u32,
    /// The widest sweep of a hand, in the width of its own palm.
    pub sweep_palms: f32,
}

impl Progress {
    /// The record of `pack`, or with none of the built-in levels.
    pub fn record(&self, pack: Option<&PackIdentity>) -> &Record {
        pack.map_or(&self.built_in, |pack| self.packs.get(&pack.path).unwrap_or(Record::EMPTY))
    }

    pub fn record_mut(&mut self, pack: Option<&PackIdentity>) -> &mut Record {
        pack.map_or(&mut self.built_in, |pack| self.packs.entry(pack))
    }

    /// How many of the built-in levels are cleared.
    pub fn cleared(&self, mode: Mode) -> usize {
        self.built_in.cleared(mode)
    }

    /// The same for a pack, as far as it now goes.
    pub fn cleared_in(&self, pack: &PackIdentity, mode: Mode) -> usize {
        self.record(Some(pack)).cleared(mode).min(pack.fingerprints.len())
    }

    pub fn level_best(&self, level: &LevelKey) -> LevelBest {
        match *level {
            LevelKey::OnMap(stage) => self.stage_best(stage),
            LevelKey::InPack(ref pack, fingerprint) => self.record(Some(pack)).level_best(fingerprint),
        }
    }

    /// `stage` counts from 0. A level that was cleared before there were stars has its first.
    pub fn stage_best(&self, stage: usize) -> LevelBest {
        let mut best = self.levels.get(&(stage + 1)).cloned().unwrap_or_default();
        if stage < self.cleared(Mode::CLASSIC) {
            best.stars.insert(Star::Cleared);
        }
        best
    }

    pub fn record_level(&mut self, level: &LevelKey, attempt: &LevelBest) {
        match *level {
            LevelKey::OnMap(stage) => self.levels.entry(stage + 1).or_default().merge(attempt),
            LevelKey::InPack(ref pack, fingerprint) => self.packs.entry(pack).record_level(fingerprint, attempt),
        }
    }

    /// Not counting its bonus level's.
    pub fn stars_in(&self, world: World) -> usize {
        world.stages().map(|stage| self.stage_best(stage).stars.len()).sum()
    }

    /// The stars that the bonus level of `world` still needs.
    pub fn stars_to_bonus(&self, world: World) -> usize {
        World::STARS_FOR_BONUS.saturating_sub(self.stars_in(world))
    }

    pub fn day_best(&self, day: Date) -> Option<DayBest> {
        self.days.get(&day).copied()
    }

    pub fn record_day(&mut self, day: Date, attempt: DayBest) {
        if self.day_best(day).is_none_or(|best| attempt.score > best.score) {
            let medal = self.day_best(day).and_then(|best| best.medal).max(attempt.medal);
            self.days.insert(day, DayBest { medal, ..attempt });
        }
    }

    pub fn award(&mut self, day: Date, medal: Medal) {
        if let Some(best) = self.days.get_mut(&day) {
            best.medal = best.medal.max(Some(medal));
        }
    }

    /// How many days have earned `least`, or a better medal.
    pub fn medals(&self, least: Medal) -> usize {
        self.days.values().filter(|best| best.medal >= Some(least)).count()
    }

    pub fn longest_streak(&self) -> usize {
        let days = Vec::from_iter(self.days.keys());
        days.chunk_by(|day, &&next| day.tomorrow().is_ok_and(|tomorrow| tomorrow == next))
            .map(<[_]>::len)
            .max()
            .unwrap_or(0)
    }

    pub fn feat(&self, feat: Feat) -> u32 {
        self.feats.get(&feat.to_string()).copied().unwrap_or(0)
    }

    pub fn record_feat(&mut self, feat: Feat, value: u32) {
        self.feats.insert(feat.to_string(), value.max(self.feat(feat)));
    }

    /// The greatest depth that Endless has reached in `tide`. Any deeper tide counts for tide 0 too.
    pub fn depth_in(&self, tide: u32) -> usize {
        match (tide, self.cleared(Mode::ENDLESS)) {
            (0, 0) => 0,
            (0, cleared) => cleared.saturating_add(1),
            _ => self.tides.get(&tide).copied().unwrap_or(0),
        }
    }

    pub fn record_depth(&mut self, tide: u32, depth: usize) {
        if tide > 0 {
            self.tides.insert(tide, depth.max(self.depth_in(tide)));
        }
    }

    /// The deepest tide that is open.
    pub fn tide(&self) -> u32 {
        (0..Terms::DEEPEST_TIDE).take_while(|&tide| self.depth_in(tide) >= DEPTH_FOR_NEXT_TIDE).count() as u32
    }

    /// The days in a row that have been played, up to `today`. A streak is not broken until today has gone by unplayed.
    pub fn streak(&self, today: Date) -> usize {
        let last = if self.days.contains_key(&today) { Some(today) } else { today.yesterday().ok() };
        std::iter::successors(last, |day| day.yesterday().ok()).take_while(|day| self.days.contains_key(day)).count()
    }

    pub fn has_learned(&self, which: Move) -> bool {
        self.learned.contains(&which.to_string())
    }

    pub fn learn(&mut self, which: Move) {
        self.learned.insert(which.to_string());
    }

    pub fn activity(&self, day: Date) -> Activity {
        self.activity.get(&day).copied().unwrap_or_default()
    }

    pub(super) fn days_played(&self) -> impl Iterator<Item = Date> {
        self.activity.keys().copied()
    }

    pub fn add_activity(&mut self, day: Date, more: Activity) {
        let total = self.activity.entry(day).or_default();
        total.seconds = total.seconds.saturating_add(more.seconds);
        total.sweep_palms = total.sweep_palms.max(more.sweep_palms);
    }
}

impl PlayersPart for Progress {
    const FILE: &str = "progress";
    type Shared = SharedProgress;
}

impl Part for Progress {
    fn read(mut fields: Fields, damage: &mut Damage) -> Self {
        let built_in = Record::read(&mut fields, damage);
        let packs = PackRecords::read(damage.take(&mut fields, "packs"), damage);
        let mut progress = Self { built_in, packs, purse: Purse::read(&mut fields, damage), ..Self::default() };
        if let Some(learned) = fields.remove("learned") {
            progress.learned = damage.read("the moves learned", learned).unwrap_or_default();
        }
        progress.levels = damage.take_each(&mut fields, "levels");
        progress.days = damage.take_each(&mut fields, "days");
        progress.activity = damage.take_each(&mut fields, "activity");
        progress.feats = damage.take_each(&mut fields, "feats");
        progress.tides = damage.take_each(&mut fields, "tides");
        progress.has_all_upgrades = damage.take(&mut fields, "has_all_upgrades");
        damage.note_unknown(&fields);
        progress
    }
}
