//! The levels that are unlocked, and the best scores.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::file::Document;
use crate::game::{Difficulty, Mode};

pub const INITIALS: usize = 3;
const TABLE_LENGTH: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// By the mode's word: the number of the furthest level cleared, from 1.
    cleared: BTreeMap<String, usize>,
    /// The best first.
    scores: BTreeMap<String, BTreeMap<Difficulty, Vec<Entry>>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub initials: String,
    pub score: u32,
    /// The number of the level that it ended on, from 1.
    pub level: usize,
    /// The `id` of its run.
    pub run: u64,
}

impl Progress {
    pub fn cleared(&self, mode: Mode) -> usize {
        self.cleared.get(mode.word).copied().unwrap_or(0)
    }

    pub fn clear(&mut self, mode: Mode, level: usize) {
        self.cleared.insert(mode.word.into(), level.max(self.cleared(mode)));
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

impl Document for Progress {
    const FILE: &str = "progress.json";
}
