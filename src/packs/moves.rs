//! Finds out, on another thread, whether a pack has been moved outside the game.
//!
//! A pack takes over the record and the runs of another path only if that path is gone, and its levels there were the
//! same in every respect. The record is copied, so it is still at the old path if the pack is put back.

use std::path::{Path, PathBuf};

use super::Pack;
use crate::disk::real_path;
use crate::store::{PackIdentity, Store};
use crate::task::Task;

#[derive(Default)]
pub struct MoveFinder {
    /// Each gives a pack, whether it is a folder, and the paths that it has had.
    searches: Vec<Task<(PackIdentity, bool, Vec<PathBuf>)>>,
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
            let Some((pack, is_folder, old_paths)) = search.poll() else { return true };
            store.take_over(&pack, is_folder, old_paths);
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
            let paths = records.paths().chain(runs.iter().map(|run| &*run.path)).filter(|path| *path != pack.path);
            let had_these_levels = |path: &Path| {
                records.was_seen_as(path, &pack).unwrap_or_else(|| {
                    runs.iter().any(|run| run.path == path && run.fingerprints().eq(&pack.fingerprints))
                })
            };
            // Older data may spell the very same path with `..`, or through a link.
            let was_this_pack = |path: &&Path| {
                real_path(path) == pack.path || had_these_levels(path) && path.try_exists().is_ok_and(|exists| !exists)
            };
            let old_paths = paths.filter(was_this_pack).map(PathBuf::from).collect();
            let is_folder = pack.path.is_dir();
            (pack, is_folder, old_paths)
        }));
    }
}
