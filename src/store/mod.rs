//! What the game keeps between launches. `docs/saved-data.md` gives the files and the promises.
//!
//! A change is a function. It is applied at once to the copy in memory, and then, on another thread,
//! to whatever the file holds by that time. So a save never stalls a frame, and two copies of the
//! game do not undo each other's changes.

mod drafts;
mod file;
mod progress;
mod runs;
mod settings;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};

pub use drafts::{Draft, DraftLevel, Drafts};
use file::{Document, Shelf};
pub use progress::{Entry, INITIALS, Progress};
pub use runs::{Runs, SavedRun};
pub use settings::Settings;

type Job = Box<dyn FnOnce() + Send>;

#[derive(Clone, Debug)]
pub struct Folders {
    pub settings: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    /// `WAVEBREAKER_HOME`, or the platform's usual folders. `None` for a user with no home.
    pub fn usual() -> Option<Self> {
        match std::env::var_os("WAVEBREAKER_HOME").filter(|home| !home.is_empty()) {
            Some(home) => Some(Self::within(home.into())),
            None => directories::ProjectDirs::from("", "", "Wavebreaker")
                .map(|folders| Self { settings: folders.config_dir().into(), data: folders.data_dir().into() }),
        }
    }

    pub fn within(home: PathBuf) -> Self {
        Self { settings: home.clone(), data: home }
    }

    pub fn own_levels(&self) -> PathBuf {
        self.data.join("levels")
    }
}

/// Dropping it waits until every change is on disk.
pub struct Store {
    pub folders: Folders,
    pub settings: Stored<Settings>,
    pub progress: Stored<Progress>,
    pub runs: Stored<Runs>,
    pub drafts: Stored<Drafts>,
    troubles: mpsc::Receiver<String>,
    /// Last, so that it is dropped after the fields that send it jobs.
    _writer: Writer,
}

struct Writer(Option<JoinHandle<()>>);

/// One file's contents. It reads as a `T`.
pub struct Stored<T> {
    value: T,
    shelf: Shelf,
    jobs: mpsc::Sender<Job>,
}

impl Store {
    pub fn open(folders: Folders) -> Self {
        let ((jobs, queue), (report, troubles)) = (mpsc::channel::<Job>(), mpsc::channel());
        let shelf = |folder: &PathBuf| Shelf { folder: folder.clone(), report: report.clone() };
        Self {
            settings: Stored::open(shelf(&folders.settings), &jobs),
            progress: Stored::open(shelf(&folders.data), &jobs),
            runs: Stored::open(shelf(&folders.data), &jobs),
            drafts: Stored::open(shelf(&folders.data), &jobs),
            folders,
            troubles,
            _writer: Writer(Some(thread::spawn(|| queue.into_iter().for_each(|job| job())))),
        }
    }

    /// What has gone wrong since the last call, in words for the player.
    pub fn troubles(&self) -> impl Iterator<Item = String> {
        self.troubles.try_iter()
    }
}

impl<T: Document> Stored<T> {
    fn open(shelf: Shelf, jobs: &mpsc::Sender<Job>) -> Self {
        Self { value: shelf.load(), shelf, jobs: jobs.clone() }
    }

    pub fn change(&mut self, change: impl Fn(&mut T) + Send + 'static) {
        change(&mut self.value);
        let shelf = self.shelf.clone();
        // The writer outlives every sender.
        let _ = self.jobs.send(Box::new(move || shelf.change(change)));
    }
}

impl<T> std::ops::Deref for Stored<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        let _ = self.0.take().map(JoinHandle::join);
    }
}
