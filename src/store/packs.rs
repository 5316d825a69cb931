//! What has been earned in each pack of the player's own levels.
//!
//! A pack is known by its levels' bricks and by its path. Either is enough, so it can be moved, renamed or mended.
//! A moved pack cannot be told from a copy, so each path keeps a record, and those of equal packs are kept equal.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::progress::TopTens;
use super::values::{any_path, follow_rename};
use crate::modes::Mode;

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
    pub scores: TopTens,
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
        self.change(pack, |record| {
            let cleared = record.cleared.entry(mode.word.into()).or_default();
            *cleared = level.max(*cleared);
        });
    }

    /// Whether the pack has a record from before it was last moved or mended.
    pub fn is_behind(&self, pack: &PackIdentity) -> bool {
        self.find(pack).is_some_and(|place| !self.0[place].is_just(pack))
    }

    /// Notes the pack as it is now, so that it is still known after its next change.
    pub fn catch_up(&mut self, pack: &PackIdentity) {
        self.change(pack, |_| {});
    }

    /// The file or folder `from` has been renamed `to`.
    pub fn follow_rename(&mut self, from: &Path, to: &Path) {
        for record in &mut self.0 {
            follow_rename(&mut record.path, from, to);
        }
    }

    pub(super) fn scores(&self, pack: &PackIdentity) -> Option<&TopTens> {
        Some(&self.0[self.find(pack)?].scores)
    }

    /// Changes the pack's record, which is made if there is none.
    pub(super) fn change(&mut self, pack: &PackIdentity, change: impl FnOnce(&mut PackRecord)) {
        let fresh = || PackRecord {
            path: pack.path.clone(),
            fingerprints: pack.fingerprints.clone(),
            cleared: BTreeMap::new(),
            scores: TopTens::new(),
        };
        let mut record = self.record(pack).map_or_else(fresh, Cow::into_owned);
        change(&mut record);
        self.0.retain(|old| old.path != pack.path || old.kinship(pack).is_none());
        for twin in self.0.iter_mut().filter(|other| other.fingerprints == pack.fingerprints) {
            (twin.cleared, twin.scores) = (record.cleared.clone(), record.scores.clone());
        }
        self.0.push(record);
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

    /// Of equally near records, the latest wins.
    fn find(&self, pack: &PackIdentity) -> Option<usize> {
        let kin = || self.0.iter().enumerate().filter_map(|(place, record)| Some((record.kinship(pack)?, place)));
        self.0.iter().position(|record| record.is_just(pack)).or_else(|| kin().max().map(|(_, place)| place))
    }
}

/// Why a record is taken for a pack's, from the weakest reason to the strongest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Kinship {
    MostLevelsShared(usize),
    MendedInPlace,
    SameLevels,
}

impl PackRecord {
    fn is_just(&self, pack: &PackIdentity) -> bool {
        self.path == pack.path && self.fingerprints == pack.fingerprints
    }

    fn kinship(&self, pack: &PackIdentity) -> Option<Kinship> {
        if self.fingerprints == pack.fingerprints {
            return Some(Kinship::SameLevels);
        }
        let (old_count, new_count) = (self.fingerprints.len(), pack.fingerprints.len());
        let (fewer, more) = if old_count < new_count {
            (&self.fingerprints, &pack.fingerprints)
        } else {
            (&pack.fingerprints, &self.fingerprints)
        };
        let is_in_place = self.path == pack.path;
        if !is_in_place && 2 * fewer.len() <= more.len() {
            return None;
        }
        let levels: HashSet<_> = fewer.iter().collect();
        let shared = more.iter().filter(|level| levels.contains(level)).count();
        if is_in_place && (shared > 0 || more.len() == 1) {
            Some(Kinship::MendedInPlace)
        } else if 2 * shared > more.len() || old_count == new_count && 2 * shared == old_count {
            Some(Kinship::MostLevelsShared(shared))
        } else {
            None
        }
    }
}

/// `cleared` for the levels `new`. It changes only by the levels that have been put in or taken out before the one
/// that was reached, so mending and reordering neither lock nor unlock anything.
fn realigned(cleared: usize, old: &[u64], new: &[u64]) -> usize {
    let cleared = cleared.min(old.len());
    let lacking = |levels: &[u64], others: &[u64]| levels.iter().filter(|level| !others.contains(level)).count();
    if new.len() < old.len() {
        let taken_out = lacking(&old[..cleared], new).min(old.len() - new.len());
        return (cleared - taken_out).min(new.len());
    }
    let reached = old.get(cleared).or(old.last()).and_then(|reached| new.iter().position(|level| level == reached));
    let put_in = lacking(&new[..reached.unwrap_or(0)], old).min(new.len() - old.len());
    if cleared == 0 { 0 } else { cleared + put_in }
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
            ("a", &[3, 4, 1, 2], 2),
            ("a", &[1, 2, 3, 4, 9], 2),
            ("a", &[5, 6, 7, 8], 0),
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
        assert_eq!(records.cleared(&pack("b", &[2]), Mode::CLASSIC), 1);
    }

    #[test]
    fn what_is_earned_after_a_move_is_there_when_the_pack_is_moved_back() {
        let mut records = PackRecords::default();
        records.clear(&pack("a", &[1, 2, 3]), Mode::CLASSIC, 1);
        records.clear(&pack("b", &[1, 2, 3]), Mode::CLASSIC, 2);
        assert_eq!(records.cleared(&pack("a", &[1, 2, 3]), Mode::CLASSIC), 2);
    }

    #[test]
    fn an_edited_copy_takes_nothing_from_its_original() {
        let (mut records, original) = (PackRecords::default(), pack("a", &[1, 2, 3]));
        records.clear(&original, Mode::CLASSIC, 1);
        records.catch_up(&pack("b", &[1, 2, 3]));
        records.clear(&pack("b", &[1, 8, 9]), Mode::CLASSIC, 3);
        assert_eq!(records.cleared(&original, Mode::CLASSIC), 1);
    }
}
