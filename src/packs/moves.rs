//! Finds out, on another thread, whether a pack has been moved outside the game.
//!
//! A pack takes over the record and the runs of another path only if its levels were seen there, the same in every
//! respect, and if they have left. They have left if the path is gone, or if it now holds none of them.
//! The record is never deleted, so the pack also gets it when it is put back.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::Pack;
use crate::disk::real_path;
use crate::store::{PackIdentity, Store};
use crate::task::Task;

#[derive(Default)]
pub struct MoveFinder {
    searches: Vec<Task<Option<Findings>>>,
}

struct Findings {
    pack: PackIdentity,
    is_folder: bool,
    /// The pack's old paths, where its levels no longer are.
    old_paths: Vec<PathBuf>,
    /// The other packs that now have one of its old paths.
    successors: Vec<PackIdentity>,
}

impl MoveFinder {
    /// Call whenever a pack has been read.
    pub fn notice(&mut self, pack: &PackIdentity, store: &Store) {
        let pack = pack.clone();
        self.start(move || pack, store);
    }

    /// As `notice`, for a file that has just been written.
    pub fn notice_file(&mut self, path: PathBuf, store: &Store) {
        self.start(move || Pack::read(&path).identity, store);
    }

    /// Call once a frame.
    pub fn update(&mut self, store: &mut Store) {
        self.searches.retain(|search| {
            let Some(findings) = search.poll() else { return true };
            if let Some(Findings { pack, is_folder, old_paths, successors }) = findings {
                for successor in &successors {
                    store.take_over_from(successor, &pack);
                }
                store.take_over(&pack, is_folder, old_paths);
            }
            false
        });
    }

    #[cfg(test)]
    pub fn is_busy(&self) -> bool {
        !self.searches.is_empty()
    }

    fn start(&mut self, identify: impl FnOnce() -> PackIdentity + Send + 'static, store: &Store) {
        let records = store.progress.known_packs().clone();
        let saved = store.runs.everyones().flat_map(|runs| &runs.runs);
        let runs: Vec<_> = saved.filter_map(|saved| saved.checkpoint.own_levels.clone()).collect();
        self.searches.push(Task::start(move || {
            let pack = identify();
            let mut paths: BTreeSet<_> = records.paths().chain(runs.iter().map(|run| &*run.path)).collect();
            paths.remove(&*pack.path);
            let had_these_levels = |path: &Path| {
                records.was_seen_as(path, &pack).unwrap_or_else(|| {
                    runs.iter().any(|run| run.path == path && run.fingerprints().eq(&pack.fingerprints))
                })
            };
            // Older data may spell the very same path with `..`, or through a link.
            let was_this_pack = |path: &&Path| {
                real_path(path) == pack.path || had_these_levels(path) && path.try_exists().is_ok_and(|exists| !exists)
            };
            let old_paths = paths.iter().copied().filter(was_this_pack).map(PathBuf::from).collect();
            // A pack that has a record of its own is a copy that has been played, and has not just been moved.
            let is_new = records.paths().all(|path| path != pack.path);
            let candidates = paths.iter().filter(|path| is_new && had_these_levels(path));
            let successors = candidates.filter_map(|path| successor_at(path, &pack)).collect();
            Some(Findings { is_folder: pack.path.is_dir(), pack, old_paths, successors })
        }));
    }
}

/// The pack at `path`, if it has levels and shares none with `pack`.
fn successor_at(path: &Path, pack: &PackIdentity) -> Option<PackIdentity> {
    let other = Pack::read(path);
    let shares_a_level = other.identity.fingerprints.iter().any(|level| pack.fingerprints.contains(level));
    (other.count() > 0 && other.first_error().is_none() && !shares_a_level).then_some(other.identity)
}
