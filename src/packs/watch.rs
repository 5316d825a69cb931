//! Reads a file or folder of levels on another thread, and again whenever it is saved, moved or put back.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use super::files::{is_left_by_editor, is_level_file, is_picture};
use crate::disk::real_path;
use crate::newest::Newest;

/// A save can be several writes and a rename. This lets them finish.
const SETTLE: Duration = Duration::from_millis(150);
/// Levels that the system cannot watch, as when their folder is missing, are read this often.
const POLL_INTERVAL: Duration = Duration::from_secs(1);

/// Dropping it ends its thread.
pub struct Watch<T> {
    /// First as things stand, and then after each change. Two in a row may be the same.
    pub latest: Newest<T>,
    signals: Sender<Signal>,
}

#[derive(PartialEq)]
enum Signal {
    Changed,
    Stop,
}

impl<T: Send + 'static> Watch<T> {
    pub fn start(path: PathBuf, read: impl Fn(&Path) -> T + Send + 'static) -> Self {
        let (latest, (signals, received)) = (Newest::default(), mpsc::channel());
        let watch = Self { latest: latest.clone(), signals: signals.clone() };
        thread::spawn(move || {
            loop {
                // The watcher is made afresh each time, because a folder that has moved takes the old one with it.
                let watcher = watch_for_changes(&path, signals.clone());
                latest.send(read(&path));
                let patience = if watcher.is_ok() { Duration::MAX } else { POLL_INTERVAL };
                if wait(&received, patience) == Signal::Stop {
                    return;
                }
            }
        });
        watch
    }
}

impl<T> Drop for Watch<T> {
    fn drop(&mut self) {
        let _ = self.signals.send(Signal::Stop);
    }
}

/// Waits until a change has settled, or for `patience`.
fn wait(signals: &Receiver<Signal>, patience: Duration) -> Signal {
    if signals.recv_timeout(patience) == Ok(Signal::Stop) {
        return Signal::Stop;
    }
    thread::sleep(SETTLE);
    if signals.try_iter().any(|signal| signal == Signal::Stop) { Signal::Stop } else { Signal::Changed }
}

fn watch_for_changes(path: &Path, signals: Sender<Signal>) -> notify::Result<RecommendedWatcher> {
    let real = real_path(path);
    let is_folder = real.is_dir();
    // Many editors save by renaming a new file over the old, so it is always a folder that is watched.
    let folder = if is_folder { &real } else { real.parent().unwrap_or(&real) }.to_owned();
    let is_ours = move |changed: &PathBuf| {
        real.starts_with(changed)
            || is_folder
                && (!is_left_by_editor(changed)
                    && (!changed.is_file() || is_level_file(changed) || is_picture(changed)))
    };
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        let matters = match event {
            // Reading the file is an event too.
            Ok(event) => !event.kind.is_access() && event.paths.iter().any(&is_ours),
            Err(_) => true,
        };
        if matters {
            let _ = signals.send(Signal::Changed);
        }
    })?;
    watcher.watch(&folder, RecursiveMode::NonRecursive)?;
    Ok(watcher)
}
