//! What has been earned in each pack of the player's own levels.
//!
//! A pack is known by its levels' bricks and by its path. Either is enough, so it can be moved, renamed or mended.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::progress::Scores;
use super::values::{any_path, follow_rename};
use crate::game::Mode;

/// A pack as it is now.
#[derive(Clone, Debug, PartialEq)]
pub struct PackIdentity {
    pub path: PathBuf,
    pub title: String,
    /// One for each level, in playing order.
    pub fingerprints: Vec<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct PackRecords(pub(super) Vec<PackRecord>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct PackRecord {
    #[serde(with = "any_path")]
    path: PathBuf,
    fingerprints: Vec<u64>,
    /// By the mode's word: the number of the furthest level cleared, from 1.
    cleared: BTreeMap<String, usize>,
    #[serde(default)]
    pub scores: Scores,
}

impl PackRecords {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The number of the furthest level cleared, from 1, as the pack now stands.
    pub fn cleared(&self, pack: &PackIdentity, mode: Mode) -> usize {
        self.record(pack).and_then(|record| record.cleared.get(mode.word).copied()).unwrap_or(0)
    }

    pub fn clear(&mut self, pack: &PackIdentity, mode: Mode, level: usize) {
        let cleared = self.record_mut(pack).cleared.entry(mode.word.into()).or_default();
        *cleared = level.max(*cleared);
    }

    /// Whether the pack has a record from before it was last moved or mended.
    pub fn is_behind(&self, pack: &PackIdentity) -> bool {
        self.find(pack).is_some_and(|place| !self.0[place].is_just(pack))
    }

    /// Notes the pack as it is now, so that it is still known after its next change.
    pub fn catch_up(&mut self, pack: &PackIdentity) {
        self.record_mut(pack);
    }

    /// The file or folder `from` has been renamed `to`.
    pub fn follow_rename(&mut self, from: &Path, to: &Path) {
        for record in &mut self.0 {
            follow_rename(&mut record.path, from, to);
        }
    }

    pub(super) fn scores(&self, pack: &PackIdentity) -> Option<&Scores> {
        Some(&self.0[self.find(pack)?].scores)
    }

    pub(super) fn record_mut(&mut self, pack: &PackIdentity) -> &mut PackRecord {
        let fresh = || PackRecord {
            path: pack.path.clone(),
            fingerprints: pack.fingerprints.clone(),
            cleared: BTreeMap::new(),
            scores: Scores::new(),
        };
        let record = self.record(pack).map_or_else(fresh, Cow::into_owned);
        // A pack that is only like the one in a record may be an edited copy, so that one keeps its record too.
        let is_same =
            |&place: &usize| self.0[place].path == pack.path || self.0[place].fingerprints == pack.fingerprints;
        let place = self.find(pack).filter(is_same).unwrap_or(self.0.len());
        if place == self.0.len() {
            self.0.push(record);
        } else {
            self.0[place] = record;
        }
        &mut self.0[place]
    }

    /// The pack's record, brought up to date.
    fn record(&self, pack: &PackIdentity) -> Option<Cow<'_, PackRecord>> {
        let old = &self.0[self.find(pack)?];
        if old.is_just(pack) {
            return Some(Cow::Borrowed(old));
        }
        let realign = |(mode, &cleared): (&String, &usize)| {
            (mode.clone(), realigned(cleared, &old.fingerprints, &pack.fingerprints))
        };
        Some(Cow::Owned(PackRecord {
            path: pack.path.clone(),
            fingerprints: pack.fingerprints.clone(),
            cleared: old.cleared.iter().map(realign).collect(),
            scores: old.scores.clone(),
        }))
    }

    fn find(&self, pack: &PackIdentity) -> Option<usize> {
        if let Some(place) = self.0.iter().position(|record| record.is_just(pack)) {
            return Some(place);
        }
        let levels: HashSet<_> = pack.fingerprints.iter().collect();
        let likeness = |(place, record): (usize, &PackRecord)| {
            let shared = record.fingerprints.iter().filter(|level| levels.contains(level)).count();
            let (old_count, new_count) = (record.fingerprints.len(), pack.fingerprints.len());
            let is_in_place = record.path == pack.path && (shared > 0 || old_count == new_count);
            let is_mostly_shared =
                2 * shared > old_count.max(new_count) || old_count == new_count && 2 * shared == old_count;
            let is_unchanged = record.fingerprints == pack.fingerprints;
            (is_in_place || is_mostly_shared).then_some(((is_in_place && shared > 0, is_unchanged, shared), place))
        };
        self.0.iter().enumerate().filter_map(likeness).max().map(|(_, place)| place)
    }
}

impl PackRecord {
    fn is_just(&self, pack: &PackIdentity) -> bool {
        self.path == pack.path && self.fingerprints == pack.fingerprints
    }
}

/// `cleared` for the levels `new`, such that no level of `old` that had been reached is locked again.
fn realigned(cleared: usize, old: &[u64], new: &[u64]) -> usize {
    let cleared = cleared.min(old.len());
    let new_place = |stage: usize| {
        let copies = (0..new.len()).filter(|&place| old.get(stage) == Some(&new[place]));
        copies.min_by_key(|place| place.abs_diff(stage))
    };
    let taken_out =
        if new.len() < old.len() { (0..cleared).filter(|&stage| new_place(stage).is_none()).count() } else { 0 };
    let after_last_cleared = cleared.checked_sub(1).and_then(new_place).map_or(0, |place| place + 1);
    (cleared - taken_out).max(after_last_cleared).max(new_place(cleared).unwrap_or(0)).min(new.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pack(path: &str, fingerprints: &[u64]) -> PackIdentity {
        PackIdentity { path: path.into(), title: String::new(), fingerprints: fingerprints.into() }
    }

    #[test]
    fn progress_follows_a_pack_that_is_moved_or_mended_and_no_other() {
        let mut records = PackRecords::default();
        records.clear(&pack("a", &[1, 2, 3, 4]), Mode::CLASSIC, 2);
        for (path, levels, cleared) in [
            ("b", &[1, 2, 3, 4][..], 2),
            ("a", &[1, 9, 3, 4], 2),
            ("b", &[1, 9, 3, 4], 2),
            ("a", &[9, 1, 2, 3, 4], 3),
            ("a", &[2, 3, 4], 1),
            ("a", &[2, 1, 3, 4], 2),
            ("a", &[7, 8], 0),
            ("b", &[1], 0),
            ("b", &[5, 6, 7, 8], 0),
        ] {
            assert_eq!(records.cleared(&pack(path, levels), Mode::CLASSIC), cleared, "{path} {levels:?}");
        }
    }

    #[test]
    fn a_single_level_is_followed_through_a_move_and_then_a_mend() {
        let mut records = PackRecords::default();
        records.clear(&pack("a", &[1]), Mode::CLASSIC, 1);
        records.catch_up(&pack("b", &[1]));
        assert_eq!((records.cleared(&pack("b", &[2]), Mode::CLASSIC), records.0.len()), (1, 1));
    }

    #[test]
    fn an_edited_copy_takes_nothing_from_its_original() {
        let (mut records, original) = (PackRecords::default(), pack("a", &[1, 2, 3]));
        records.clear(&original, Mode::CLASSIC, 1);
        records.clear(&pack("b", &[1, 2, 9]), Mode::CLASSIC, 3);
        assert_eq!(records.cleared(&original, Mode::CLASSIC), 1);
    }
}
