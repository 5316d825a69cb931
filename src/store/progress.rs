//! The levels that are unlocked, the best scores, the stars, the daily dives, the packs, and the moves that need no more teaching.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::damage::{Damage, Fields};
use super::file::{Contents, Version};
use super::packs::{PackIdentity, PackRecord, PackRecords};
use crate::game::{Difficulty, Move, Star, Stars};
use crate::modes::Mode;

pub const INITIALS: usize = 3;
const TABLE_LENGTH: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Progress {
    /// By the mode's word: the number of the furthest level cleared, from 1.
    cleared: BTreeMap<String, usize>,
    scores: TopTens,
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

/// By the mode's word, with the best first.
pub(super) type TopTens = BTreeMap<String, BTreeMap<Difficulty, Vec<HighScore>>>;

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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HighScore {
    pub initials: String,
    pub score: u32,
    /// The number of the level that the run ended on, from 1.
    pub level: usize,
    /// Tells its run from others, so that signing the entry changes it and adds no second one.
    pub run: u64,
}

impl Progress {
    pub fn cleared(&self, mode: Mode) -> usize {
        self.cleared.get(mode.word).copied().unwrap_or(0)
    }

    pub fn clear(&mut self, mode: Mode, level: usize) {
        self.cleared.insert(mode.word.into(), level.max(self.cleared(mode)));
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
        let scores = match pack {
            Some(pack) => self.packs.scores(pack),
            None => Some(&self.scores),
        };
        scores.and_then(|scores| scores.get(mode.word)?.get(difficulty)).map_or(&[], Vec::as_slice)
    }

    /// Replaces any entry for the same run. Of equal scores, the earlier stays ahead.
    pub fn record(&mut self, TopTen { pack, mode, difficulty }: &TopTen, entry: HighScore) {
        let add = |scores: &mut TopTens| {
            let table = scores.entry(mode.word.into()).or_default().entry(*difficulty).or_default();
            match table.iter_mut().find(|old| old.run == entry.run) {
                Some(old) => *old = entry,
                None => table.push(entry),
            }
            table.sort_by_key(|entry| std::cmp::Reverse(entry.score));
            table.truncate(TABLE_LENGTH);
        };
        match pack {
            Some(pack) => self.packs.change(pack, |record| add(&mut record.scores)),
            None => add(&mut self.scores),
        }
    }
}

impl Contents for Progress {
    const NAME: &str = "progress";

    fn read(mut fields: Fields, _: Version, damage: &mut Damage) -> Self {
        let mut progress = Self::default();
        for (mode, level) in damage.take::<Fields>(&mut fields, "cleared") {
            if let Some(level) = damage.read(format!("the levels cleared in {mode}"), level) {
                progress.cleared.insert(mode, level);
            }
        }
        progress.scores = read_scores(&mut fields, damage);
        for (number, pack) in (1..).zip(damage.take::<Vec<Value>>(&mut fields, "packs")) {
            progress.packs.0.extend(read_pack(&format!("pack {number}"), pack, damage));
        }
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

fn read_pack(piece: &str, value: Value, damage: &mut Damage) -> Option<PackRecord> {
    let mut fields = damage.read(piece, value)?;
    let scores = read_scores(&mut fields, damage);
    let mut record: PackRecord = damage.read(piece, Value::Object(fields))?;
    record.scores = scores;
    Some(record)
}

fn read_scores(fields: &mut Fields, damage: &mut Damage) -> TopTens {
    let modes = damage.take::<Fields>(fields, "scores");
    modes.into_iter().map(|(mode, tables)| (mode.clone(), read_tables(&mode, tables, damage))).collect()
}

fn read_tables(mode: &str, value: Value, damage: &mut Damage) -> BTreeMap<Difficulty, Vec<HighScore>> {
    let mut tables = BTreeMap::new();
    for (word, entries) in damage.read::<Fields>(format!("the scores of {mode}"), value).unwrap_or_default() {
        let piece = format!("a score in {mode}, {word}");
        let Some(difficulty) = damage.read(&piece, word.into()) else { continue };
        let entries: Vec<Value> = damage.read(&piece, entries).unwrap_or_default();
        tables.insert(difficulty, entries.into_iter().filter_map(|entry| damage.read(&piece, entry)).collect());
    }
    tables
}
