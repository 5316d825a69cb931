//! The levels that are unlocked, the best scores, and the moves that need no more teaching.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::damage::{Damage, Fields};
use super::file::{Contents, Version};
use crate::game::{Difficulty, Mode, Move};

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
        damage.note_unknown(&fields);
        progress
    }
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
