//! Reads a file or folder of levels on another thread, and again whenever it is saved, moved or put back.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, SystemTime};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use super::files::{is_left_by_editor, is_level_file, is_picture};
use crate::disk::real_path;
use crate::newest::Newest;

/// A save can be several writes and a rename. This lets them finish.
const SETTLE: Duration = Duration::from_millis(150);
/// The files' sizes and times are compared this often. A missing folder cannot be watched, and the watch on a network
/// folder reports nothing that another machine does.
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
                let _watcher = watch_for_changes(&path, signals.clone());
                let as_read = stamps(&path);
                latest.send(read(&path));
                if wait(&received, || stamps(&path) != as_read) == Signal::Stop {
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

/// Waits until a change has settled.
fn wait(signals: &Receiver<Signal>, has_changed: impl Fn() -> bool) -> Signal {
    loop {
        match signals.recv_timeout(POLL_INTERVAL) {
            Ok(Signal::Stop) => return Signal::Stop,
            Err(_) if !has_changed() => {}
            _ => break,
        }
    }
    thread::sleep(SETTLE);
    if signals.try_iter().any(|signal| signal == Signal::Stop) { Signal::Stop } else { Signal::Changed }
}

/// The size and time of the file at `path`, or of all that matters in the folder there.
fn stamps(path: &Path) -> BTreeMap<PathBuf, Option<(u64, SystemTime)>> {
    let paths = match fs::read_dir(path) {
        Ok(entries) => entries.flatten().map(|entry| entry.path()).filter(|path| matters_in_folder(path)).collect(),
        Err(_) => vec![path.to_owned()],
    };
    let stamp = |path: &Path| fs::metadata(path).and_then(|found| Ok((found.len(), found.modified()?))).ok();
    paths.into_iter().map(|path| (path.clone(), stamp(&path))).collect()
}

fn matters_in_folder(path: &Path) -> bool {
    !is_left_by_editor(path) && (!path.is_file() || is_level_file(path) || is_picture(path))
}

fn watch_for_changes(path: &Path, signals: Sender<Signal>) -> notify::Result<RecommendedWatcher> {
    let real = real_path(path);
    let is_folder = real.is_dir();
    // Many editors save by renaming a new file over the old, so it is always a folder that is watched.
    let folder = if is_folder { &real } else { real.parent().unwrap_or(&real) }.to_owned();
    let is_ours = move |changed: &PathBuf| real.starts_with(changed) || is_folder && matters_in_folder(changed);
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

/// A write through a link in another folder is as silent as one from another machine.
#[test]
fn a_save_that_the_system_does_not_report_is_found() {
    for watches_folder in [false, true] {
        let [folder, elsewhere] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let [file, link] = [&folder, &elsewhere].map(|folder| folder.path().join("mine.csv"));
        fs::write(&link, "1").unwrap();
        fs::hard_link(&link, &file).unwrap();
        let watched = if watches_folder { folder.path().into() } else { file.clone() };
        let watch = Watch::start(watched, move |_| fs::read_to_string(&file).unwrap());
        let mut readings =
            std::iter::from_fn(|| watch.latest.wait(Duration::from_secs(60)).then(|| watch.latest.take())?);
        assert_eq!(readings.next().unwrap(), "1");
        fs::write(&link, "2,2").unwrap();
        assert!(readings.any(|text| text == "2,2"));
    }
}
