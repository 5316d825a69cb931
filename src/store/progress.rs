//! The levels that are unlocked, the best scores, the stars, the daily dives, and the moves that need no more teaching.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::damage::{Damage, Fields};
use super::file::{Contents, Version};
use crate::game::{Difficulty, Mode, Move, Star, Stars};

pub const INITIALS: usize = 3;
const TABLE_LENGTH: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Progress {
    /// By the mode's word: the number of the furthest level cleared, from 1.
    cleared: BTreeMap<String, usize>,
    /// The best first.
    scores: BTreeMap<String, BTreeMap<Difficulty, Vec<Entry>>>,
    /// The words of the moves.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    learned: BTreeSet<String>,
    /// By the number of a level of the campaign, from 1.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    levels: BTreeMap<usize, LevelBest>,
    /// The days whose dive has been played to its end.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    days: BTreeMap<Date, DayBest>,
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
pub struct Entry {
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
        self.learned.contains(which.word())
    }

    pub fn learn(&mut self, which: Move) {
        self.learned.insert(which.word().into());
    }

    pub fn table(&self, mode: Mode, difficulty: Difficulty) -> &[Entry] {
        self.scores.get(mode.word).and_then(|tables| tables.get(&difficulty)).map_or(&[], Vec::as_slice)
    }

    /// Replaces any entry for the same run. Of equal scores, the earlier stays ahead.
    pub fn record(&mut self, mode: Mode, difficulty: Difficulty, entry: Entry) {
        let table = self.scores.entry(mode.word.into()).or_default().entry(difficulty).or_default();
        match table.iter_mut().find(|old| old.run == entry.run) {
            Some(old) => *old = entry,
            None => table.push(entry),
        }
        table.sort_by_key(|entry| std::cmp::Reverse(entry.score));
        table.truncate(TABLE_LENGTH);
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
        for (mode, tables) in damage.take::<Fields>(&mut fields, "scores") {
            let tables = read_tables(&mode, tables, damage);
            progress.scores.insert(mode, tables);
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

fn read_tables(mode: &str, value: Value, damage: &mut Damage) -> BTreeMap<Difficulty, Vec<Entry>> {
    let mut tables = BTreeMap::new();
    for (word, entries) in damage.read::<Fields>(format!("the scores of {mode}"), value).unwrap_or_default() {
        let piece = format!("a score in {mode}, {word}");
        let Some(difficulty) = damage.read(&piece, word.into()) else { continue };
        let entries: Vec<Value> = damage.read(&piece, entries).unwrap_or_default();
        tables.insert(difficulty, entries.into_iter().filter_map(|entry| damage.read(&piece, entry)).collect());
    }
    tables
}
