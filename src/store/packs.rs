//! The record of each pack. It is kept under the pack's path, whatever is edited there.

use std::collections::BTreeSet;
use std::hash::Hasher;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::damage::{Damage, Fields};
use super::record::Record;
use super::values::{any_path, follow_rename, saved_hash};

/// A pack as it is now.
#[derive(Clone, Debug, PartialEq)]
pub struct PackIdentity {
    /// From the root, with links followed.
    pub path: PathBuf,
    pub title: String,
    /// A hash of each level's bricks, in playing order.
    pub fingerprints: Vec<u64>,
    /// A hash of all there is to its levels. `None` while none has been read.
    pub digest: Option<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct PackRecords(Vec<PackRecord>);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct PackRecord {
    #[serde(with = "any_path")]
    path: PathBuf,
    /// One for each revision of the pack that has been seen. It is known again by any of them after a move.
    #[serde(default)]
    digests: BTreeSet<u64>,
    #[serde(flatten, skip_deserializing)]
    record: Record,
}

impl PackRecords {
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.0.iter().map(|pack| &*pack.path)
    }

    /// Whether the pack at `path` has ever had the levels of `pack`. `None` if nothing is known of its levels.
    pub fn was_seen_as(&self, path: &Path, pack: &PackIdentity) -> Option<bool> {
        let digests = &self.find(path).filter(|old| !old.digests.is_empty())?.digests;
        Some(
            pack.digest.is_some_and(|digest| {
                digests.contains(&digest) || digests.contains(&digest_of_bricks(&pack.fingerprints))
            }),
        )
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn get(&self, path: &Path) -> Option<&Record> {
        Some(&self.find(path)?.record)
    }

    /// Whether `pack` has a record that holds its present digest.
    pub(super) fn knows(&self, pack: &PackIdentity) -> bool {
        self.find(&pack.path).is_some_and(|own| pack.digest.is_none_or(|digest| own.digests.contains(&digest)))
    }

    /// The record of `pack`, which is made if there is none.
    pub(super) fn entry(&mut self, pack: &PackIdentity) -> &mut Record {
        let own = self.at(&pack.path);
        own.digests.extend(pack.digest);
        &mut own.record
    }

    /// Adds the record at `from`, which stays as it is, to the one at `to`.
    pub(super) fn copy(&mut self, from: &Path, to: &Path) {
        if let Some(old) = self.find(from).cloned() {
            self.add(PackRecord { path: to.into(), ..old });
        }
    }

    /// Moves the record at the path of `successor`, which has earned none of it, to the path `aside`.
    pub(super) fn set_aside(&mut self, successor: &PackIdentity, aside: &Path) {
        let Some(place) = self.0.iter().position(|pack| pack.path == successor.path) else { return };
        let mut earlier = self.0.remove(place);
        earlier.digests.retain(|&digest| Some(digest) != successor.digest);
        self.add(PackRecord { path: aside.into(), ..earlier });
    }

    /// The file or folder `from` has been renamed `to`.
    pub(super) fn follow_rename(&mut self, from: &Path, to: &Path) {
        for mut pack in std::mem::take(&mut self.0) {
            follow_rename(&mut pack.path, from, to);
            self.add(pack);
        }
    }

    /// Several records for one path become one.
    pub(super) fn read(packs: Vec<Value>, damage: &mut Damage) -> Self {
        let mut records = Self::default();
        for (number, value) in (1..).zip(packs) {
            let piece = format!("pack {number}");
            let Some(mut fields) = damage.read::<Fields>(&piece, value) else { continue };
            let record = Record::read(&mut fields, damage);
            let Some(pack) = damage.read(&piece, Value::Object(fields)) else { continue };
            records.add(PackRecord { record, ..pack });
        }
        records
    }

    fn add(&mut self, other: PackRecord) {
        let own = self.at(&other.path);
        own.digests.extend(other.digests);
        own.record.merge(&other.record);
    }

    fn find(&self, path: &Path) -> Option<&PackRecord> {
        self.0.iter().find(|pack| pack.path == path)
    }

    fn at(&mut self, path: &Path) -> &mut PackRecord {
        match self.0.iter().position(|pack| pack.path == path) {
            Some(place) => &mut self.0[place],
            None => self.0.push_mut(PackRecord { path: path.into(), ..PackRecord::default() }),
        }
    }
}

/// The digest of a record that knows only the bricks of its pack, and not the names or the speeds.
pub(super) fn digest_of_bricks(fingerprints: &[u64]) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    fingerprints.iter().for_each(|fingerprint| hasher.write(&fingerprint.to_le_bytes()));
    saved_hash(hasher)
}
