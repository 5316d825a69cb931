//! All that has been earned: records, stars and daily dives, and the moves that need no more teaching.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::damage::{Damage, Fields};
use super::file::{Contents, Version};
use super::packs::{PackIdentity, PackRecords};
use super::{HighScore, Record};
use crate::game::{Difficulty, Move, Star, Stars};
use crate::modes::Mode;

pub const INITIALS: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Progress {
    /// For the built-in levels.
    #[serde(flatten)]
    built_in: Record,
    /// The words of the moves.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    learned: BTreeSet<String>,
    /// By the number of a level of the campaign, from 1.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    levels: BTreeMap<usize, LevelBest>,
    /// The days whose dive has been played to its end.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    days: BTreeMap<Date, DayBest>,
    #[serde(skip_serializing_if = "PackRecords::is_empty")]
    pub packs: PackRecords,
}

/// Which top ten.
#[derive(Clone, Debug, PartialEq)]
pub struct TopTen {
    /// `None` for the built-in levels.
    pub pack: Option<PackIdentity>,
    pub mode: Mode,
    pub difficulty: Difficulty,
}

impl TopTen {
    pub fn built_in(mode: Mode, difficulty: Difficulty) -> Self {
        Self { pack: None, mode, difficulty }
    }
}

/// The best of all attempts at a level, at any difficulty. Each star may be from another attempt.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LevelBest {
    pub stars: Stars,
    pub score: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DayBest {
    pub score: u32,
    pub walls_cleared: usize,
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

    /// `stage` counts from 0. A level that was cleared before there were stars has its first.
    pub fn level_best(&self, stage: usize) -> LevelBest {
        let mut best = self.levels.get(&(stage + 1)).cloned().unwrap_or_default();
        if stage < self.cleared(Mode::CLASSIC) {
            best.stars.insert(Star::Cleared);
        }
        best
    }

    pub fn record_level(&mut self, stage: usize, attempt: &LevelBest) {
        let best = self.levels.entry(stage + 1).or_default();
        best.stars.extend(&attempt.stars);
        best.score = best.score.max(attempt.score);
    }

    pub fn day_best(&self, day: Date) -> Option<DayBest> {
        self.days.get(&day).copied()
    }

    pub fn record_day(&mut self, day: Date, attempt: DayBest) {
        if self.day_best(day).is_none_or(|best| attempt.score > best.score) {
            self.days.insert(day, attempt);
        }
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

    pub fn table(&self, TopTen { pack, mode, difficulty }: &TopTen) -> &[HighScore] {
        self.record(pack.as_ref()).table(*mode, *difficulty)
    }

    pub fn enter(&mut self, TopTen { pack, mode, difficulty }: &TopTen, entry: HighScore) {
        self.record_mut(pack.as_ref()).enter(mode.word, *difficulty, entry);
    }
}

impl Contents for Progress {
    const NAME: &str = "progress";

    fn read(mut fields: Fields, _: Version, damage: &mut Damage) -> Self {
        let built_in = Record::read(&mut fields, damage);
        let packs = PackRecords::read(damage.take(&mut fields, "packs"), damage);
        let mut progress = Self { built_in, packs, ..Self::default() };
        if let Some(learned) = fields.remove("learned") {
            progress.learned = damage.read("the moves learned", learned).unwrap_or_default();
        }
        progress.levels = read_each(&mut fields, "levels", damage);
        progress.days = read_each(&mut fields, "days", damage);
        damage.note_unknown(&fields);
        progress
    }
}

/// The entries of the object called `name` that can be read.
fn read_each<K: DeserializeOwned + Ord, V: DeserializeOwned>(
    fields: &mut Fields,
    name: &str,
    damage: &mut Damage,
) -> BTreeMap<K, V> {
    let mut entries = BTreeMap::new();
    for (key, value) in damage.take::<Fields>(fields, name) {
        let entry: Option<BTreeMap<K, V>> = damage.read(format!("{key} in {name}"), json!({ key: value }));
        entries.extend(entry.unwrap_or_default());
    }
    entries
}
