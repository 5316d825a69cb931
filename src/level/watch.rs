//! Reads a file or folder of levels again whenever it is saved.

use std::fs;
use std::path::Path;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use super::files::has_level_name;
use super::{Reading, load};
use crate::newest::Newest;

/// A save can be several writes and a rename. This lets them finish.
const SETTLE: Duration = Duration::from_millis(150);

/// Dropping it ends its thread.
pub struct Watch {
    /// First as things stand, and then after each change.
    pub readings: Newest<Vec<Reading>>,
    _watcher: RecommendedWatcher,
}

impl Watch {
    pub fn start(path: &Path) -> notify::Result<Self> {
        let real = fs::canonicalize(path)?;
        // Many editors save by renaming a new file over the old, so it is the folder that is watched.
        let (folder, only) = if real.is_dir() {
            (&*real, None)
        } else {
            (real.parent().unwrap_or(&real), real.file_name().map(ToOwned::to_owned))
        };
        let is_ours = move |changed: &Path| {
            only.as_ref().map_or_else(|| has_level_name(changed), |only| changed.file_name() == Some(only))
        };
        let (changed, changes) = mpsc::channel();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            // Reading the file is an event too.
            if event.map_or(true, |event| !event.kind.is_access() && event.paths.iter().any(|path| is_ours(path))) {
                let _ = changed.send(());
            }
        })?;
        watcher.watch(folder, RecursiveMode::NonRecursive)?;
        let (path, readings) = (path.to_owned(), Newest::default());
        let sender = readings.clone();
        thread::spawn(move || {
            sender.send(load(&path));
            while changes.recv().is_ok() {
                thread::sleep(SETTLE);
                changes.try_iter().for_each(drop);
                sender.send(load(&path));
            }
        });
        Ok(Self { readings, _watcher: watcher })
    }
}
