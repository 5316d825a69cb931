//! What has been earned on one set of levels, which is the built-in ones or a pack. A record only grows.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Creature;
use super::damage::{Damage, Fields};
use crate::game::{Difficulty, Star, Stars};
use crate::modes::Mode;

const TABLE_LENGTH: usize = 10;

/// Each map goes by the mode's word.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Record {
    /// How many levels have been cleared.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    cleared: BTreeMap<String, usize>,
    /// The top tens, the best first. Only a record that all players share has any.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    scores: BTreeMap<String, BTreeMap<Difficulty, Vec<HighScore>>>,
    /// The fingerprints of a pack's cleared levels, which stay open wherever an edit moves them.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    beaten: BTreeMap<String, BTreeSet<u64>>,
    /// By the fingerprint of a pack's level.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    bests: BTreeMap<u64, LevelBest>,
}

/// The best of all attempts at a level, at any difficulty. Each star may be from another attempt.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LevelBest {
    pub stars: Stars,
    pub score: u32,
}

impl LevelBest {
    pub(super) fn merge(&mut self, attempt: &Self) {
        self.stars.extend(&attempt.stars);
        self.score = self.score.max(attempt.score);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HighScore {
    pub initials: String,
    pub score: u32,
    /// The number of the level that the run ended on, from 1.
    pub level: usize,
    /// Tells its run from others, so that signing the entry changes it and adds no second one.
    pub run: u64,
    /// Of the player who made it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub creature: Option<Creature>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
}

impl Record {
    pub(super) const EMPTY: &Self =
        &Self { cleared: BTreeMap::new(), scores: BTreeMap::new(), beaten: BTreeMap::new(), bests: BTreeMap::new() };

    pub fn cleared(&self, mode: Mode) -> usize {
        self.cleared.get(mode.word).copied().unwrap_or(0)
    }

    /// Notes that `count` levels are cleared. Only a pack's levels have a `fingerprint`.
    pub fn clear(&mut self, mode: Mode, count: usize, fingerprint: Option<u64>) {
        self.cleared.insert(mode.word.into(), count.max(self.cleared(mode)));
        if let Some(fingerprint) = fingerprint {
            self.beaten.entry(mode.word.into()).or_default().insert(fingerprint);
        }
    }

    /// Whether `clear` would change nothing.
    pub fn has_cleared(&self, mode: Mode, count: usize, fingerprint: Option<u64>) -> bool {
        count <= self.cleared(mode) && fingerprint.is_none_or(|fingerprint| self.has_beaten(mode, fingerprint))
    }

    /// For each level of a pack, whether it counts as cleared. Those that have been beaten as they are come first, and
    /// the earliest others stand for those that have been edited since.
    pub fn cleared_stages(&self, mode: Mode, fingerprints: &[u64]) -> Vec<bool> {
        let mut ranked: Vec<_> = (0..fingerprints.len()).collect();
        ranked.sort_by_key(|&stage| !self.has_beaten(mode, fingerprints[stage]));
        let mut stages = vec![false; fingerprints.len()];
        ranked.into_iter().take(self.cleared(mode)).for_each(|stage| stages[stage] = true);
        stages
    }

    /// Whether a run may start at `stage`, which counts from 0. `fingerprints` are those of a pack's levels.
    pub fn is_open(&self, mode: Mode, stage: usize, fingerprints: &[u64]) -> bool {
        let is_beaten = |stage| fingerprints.get(stage).is_some_and(|&level| self.has_beaten(mode, level));
        stage <= self.cleared(mode) || is_beaten(stage) || is_beaten(stage - 1)
    }

    /// A level that was beaten before packs had stars has its first.
    pub fn level_best(&self, fingerprint: u64) -> LevelBest {
        let mut best = self.bests.get(&fingerprint).cloned().unwrap_or_default();
        best.stars.extend(self.has_beaten(Mode::CLASSIC, fingerprint).then_some(Star::Cleared));
        best
    }

    /// Whether any of these levels has been cleared.
    pub(super) fn mentions_any(&self, fingerprints: &[u64]) -> bool {
        self.beaten.values().flatten().chain(self.bests.keys()).any(|level| fingerprints.contains(level))
    }

    pub(super) fn record_level(&mut self, fingerprint: u64, attempt: &LevelBest) {
        self.bests.entry(fingerprint).or_default().merge(attempt);
    }

    pub(super) fn table(&self, key: &str, difficulty: Difficulty) -> &[HighScore] {
        self.scores.get(key).and_then(|tables| tables.get(&difficulty)).map_or(&[], Vec::as_slice)
    }

    /// Replaces any entry for the same run. Of equal scores, the earlier stays ahead.
    pub(super) fn enter(&mut self, key: &str, difficulty: Difficulty, entry: HighScore) {
        let table = self.scores.entry(key.into()).or_default().entry(difficulty).or_default();
        match table.iter_mut().find(|old| old.run == entry.run) {
            Some(old) => *old = entry,
            None => table.push(entry),
        }
        table.sort_by_key(|entry| Reverse(entry.score));
        table.truncate(TABLE_LENGTH);
    }

    /// Adds all that `other` has and this lacks.
    pub(super) fn merge(&mut self, other: &Self) {
        for (mode, &level) in &other.cleared {
            let cleared = self.cleared.entry(mode.clone()).or_default();
            *cleared = level.max(*cleared);
        }
        for (mode, levels) in &other.beaten {
            self.beaten.entry(mode.clone()).or_default().extend(levels);
        }
        for (&fingerprint, best) in &other.bests {
            self.record_level(fingerprint, best);
        }
        for (mode, tables) in &other.scores {
            for (&difficulty, entry) in
                tables.iter().flat_map(|(key, table)| table.iter().map(move |entry| (key, entry)))
            {
                let mut own = self.scores.get(mode).and_then(|tables| tables.get(&difficulty)).into_iter().flatten();
                if !own.any(|own| own.run == entry.run && !own.initials.is_empty()) {
                    self.enter(mode, difficulty, entry.clone());
                }
            }
        }
    }

    /// Takes its own fields out of `fields`.
    pub(super) fn read(fields: &mut Fields, damage: &mut Damage) -> Self {
        let mut record =
            Self { beaten: damage.take(fields, "beaten"), bests: damage.take_each(fields, "bests"), ..Self::default() };
        for (mode, level) in damage.take::<Fields>(fields, "cleared") {
            if let Some(level) = damage.read(format!("the levels cleared in {mode}"), level) {
                record.cleared.insert(mode, level);
            }
        }
        for (mode, tables) in damage.take::<Fields>(fields, "scores") {
            record.scores.insert(mode.clone(), read_tables(&mode, tables, damage));
        }
        record
    }

    fn has_beaten(&self, mode: Mode, fingerprint: u64) -> bool {
        self.beaten.get(mode.word).is_some_and(|levels| levels.contains(&fingerprint))
    }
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
