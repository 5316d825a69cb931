//! What the game keeps between launches. `docs/saved-data.md` gives the files and the promises.
//!
//! A change is a function. It is applied at once to the copy in memory, and then, on the `writer`'s thread, to
//! whatever the file holds by that time. So a save never stalls a frame, and two copies of the game do not undo
//! each other's changes.
//!
//! `settings`, `progress`, `runs` and `drafts` hold the plain records of the present format, which version 2 is
//! a part of. `v1` reads the first. No struct of the game's is part of any, only the words of some enums.

mod damage;
mod drafts;
mod file;
mod folders;
mod packs;
mod progress;
mod runs;
mod settings;
#[cfg(test)]
mod tests;
mod v1;
mod values;
mod writer;

use std::path::Path;
use std::sync::{Arc, mpsc};

pub use drafts::{Draft, DraftLevel, Drafts, EditedLevel};
use file::{Contents, SavedFile};
pub use folders::Folders;
pub use packs::PackIdentity;
pub use progress::{DayBest, HighScore, INITIALS, LevelBest, Progress, TopTen};
pub use runs::{Checkpoint, OwnLevels, PlayedFile, Runs, SavedRun, SavedWall};
pub use settings::Settings;
pub use values::{random_id, seconds_since_1970};
pub use writer::SaveState;
use writer::{Backlog, Waker, Writer};

/// Dropping it makes a last attempt to write every change, and waits for that.
pub struct Store {
    pub folders: Folders,
    pub settings: Stored<Settings>,
    pub progress: Stored<Progress>,
    pub runs: Stored<Runs>,
    pub drafts: Stored<Drafts>,
    notices: mpsc::Receiver<String>,
    writer: Writer,
}

/// One file's contents. It derefs to `T`.
pub struct Stored<T> {
    value: T,
    backlog: Arc<Backlog<T>>,
    waker: Waker,
}

impl Store {
    /// Waits for the disk, so call it before the first frame.
    pub fn open(folders: Folders) -> Self {
        let (notify, notices) = mpsc::channel();
        let mut writer = Writer::start(folders.clone());
        Self {
            settings: Stored::open(SavedFile::new(&folders.settings, &notify), &mut writer),
            progress: Stored::open(SavedFile::new(&folders.data, &notify), &mut writer),
            runs: Stored::open(SavedFile::new(&folders.data, &notify), &mut writer),
            drafts: Stored::open(SavedFile::new(&folders.data, &notify), &mut writer),
            folders,
            notices,
            writer,
        }
    }

    /// What has been found since the last call, such as a damaged file, in words for the player.
    pub fn notices(&self) -> impl Iterator<Item = String> {
        self.notices.try_iter()
    }

    /// The pack or folder `from` has been renamed `to`. Its runs, drafts and records go with it.
    pub fn follow_rename(&mut self, from: &Path, to: &Path) {
        let paths = || (from.to_owned(), to.to_owned());
        let (old, new) = paths();
        self.runs.change(move |runs| runs.follow_rename(&old, &new));
        let (old, new) = paths();
        self.drafts.change(move |drafts| drafts.follow_rename(&old, &new));
        let (old, new) = paths();
        self.progress.change(move |progress| progress.packs.follow_rename(&old, &new));
    }

    /// Why some change is not on disk, for as long as attempts to write it fail.
    pub fn trouble(&self) -> Option<String> {
        self.writer.trouble()
    }

    /// Makes a last attempt to write every change, and waits for it. Nothing is written after this.
    pub fn close(&mut self) {
        self.writer.stop();
    }
}

impl<T: Contents> Stored<T> {
    fn open(file: SavedFile<T>, writer: &mut Writer) -> Self {
        let (value, backlog) = Backlog::open(file);
        Self { value, waker: writer.take_on(backlog.clone()), backlog }
    }

    pub fn change(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static) {
        change(&mut self.value);
        self.backlog.add(Arc::new(change));
        self.waker.wake();
    }

    pub fn state(&self) -> SaveState {
        self.backlog.state()
    }
}

impl Stored<Progress> {
    /// Call whenever a pack is seen, so that its record keeps up with one change after another.
    pub fn notice_pack(&mut self, pack: &PackIdentity) {
        if self.packs.is_behind(pack) {
            let pack = pack.clone();
            self.change(move |progress| progress.packs.catch_up(&pack));
        }
    }
}

impl Stored<Settings> {
    pub fn toggle(&mut self, setting: fn(&mut Settings) -> &mut bool) {
        // The file gets the new value and not a toggle, in case another copy has changed it meanwhile.
        let value = !*setting(&mut self.value);
        self.change(move |settings| *setting(settings) = value);
    }
}

impl<T> std::ops::Deref for Stored<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}
