//! What the game keeps between launches. `docs/saved-data.md` gives the files and the promises.
//!
//! A change is a function. It is applied at once to the copy in memory, and then, on the `writer`'s thread, to
//! whatever the file holds by that time. So a save never stalls a frame, and two copies of the game do not undo
//! each other's changes.
//!
//! `settings`, `progress`, `runs` and `drafts` hold the records of the present format, and `migrations` reads the
//! older formats. `everyone` gives each player their own part of a file, and `players` says whose part is in use.

mod damage;
mod drafts;
mod everyone;
mod file;
mod folders;
mod migrations;
mod packs;
mod players;
mod profile;
mod progress;
mod purse;
mod record;
mod runs;
mod settings;
mod shared;
#[cfg(test)]
mod tests;
mod top_tens;
mod values;
mod writer;

use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};

pub use drafts::{Draft, DraftLevel, Drafts, EditedLevel};
pub use everyone::{Own, PlayerId};
use file::{Contents, SavedFile};
pub use folders::Folders;
use jiff::civil::Date;
pub use packs::PackIdentity;
use players::Guests;
pub use profile::{Creature, Profile};
pub use progress::{Activity, DEPTH_FOR_NEXT_TIDE, DayBest, INITIALS, LevelKey, Progress, TopTen};
pub use purse::Purse;
pub use record::{HighScore, LevelBest, Record};
pub use runs::{Checkpoint, OwnLevels, PlayedFile, Runs, SavedRun, SavedWall};
pub use settings::Settings;
pub use values::{random_id, saved_hash, seconds_since_1970};
use writer::{Backlog, Writer, WriterHandle};
pub use writer::{Leftover, SaveState};

use crate::locale::Message;

/// Dropping it makes a last attempt to write every change, and waits for that.
pub struct Store {
    pub folders: Folders,
    pub settings: Stored<Settings>,
    pub progress: Own<Progress>,
    pub runs: Own<Runs>,
    pub drafts: Stored<Drafts>,
    host: Option<PlayerId>,
    /// Who plays now, with `None` for a guest, and at which place in a game of turns.
    seated: Option<PlayerId>,
    place: usize,
    pub guests: Guests,
    pub is_kiosk: bool,
    notices: mpsc::Receiver<Message>,
    writer: Writer,
}

/// One file's contents. It derefs to `T`.
pub struct Stored<T> {
    value: T,
    backlog: Arc<Backlog<T>>,
    writer_handle: WriterHandle,
}

impl Store {
    /// Waits for the disk, so call it before the first frame.
    pub fn open(folders: Folders) -> Self {
        let (notify, notices) = mpsc::channel();
        let mut writer = Writer::start(folders.clone());
        let mut store = Self {
            settings: Stored::open(SavedFile::new(&folders.settings, &folders.spares, &notify), &mut writer),
            progress: Own::new(Stored::open(SavedFile::new(&folders.data, &folders.spares, &notify), &mut writer)),
            runs: Own::new(Stored::open(SavedFile::new(&folders.data, &folders.spares, &notify), &mut writer)),
            drafts: Stored::open(SavedFile::new(&folders.data, &folders.spares, &notify), &mut writer),
            host: None,
            seated: None,
            place: 0,
            guests: Guests::default(),
            is_kiosk: false,
            folders,
            notices,
            writer,
        };
        store.settle_players();
        store
    }

    /// For a kiosk. It reads the computer's settings, and writes nothing but the top tens and its monitor, in a folder of its own.
    pub fn open_for_visitors(folders: &Folders, today: Date) -> Self {
        let usual = SavedFile::<Settings>::new(&folders.settings, &folders.spares, &mpsc::channel().0).read();
        let usual = usual.map_or_else(|_| Settings::when_unreadable(), |found| found.contents);
        let mut store = Self::open(Folders::within(folders.data.join("kiosk")));
        let monitor = store.settings.monitor.or(usual.monitor);
        store.settings.value = Settings { shared: usual.shared, ..Settings::default() };
        store.settings.value.fill_screen = true;
        store.settings.value.monitor = monitor;
        store.is_kiosk = true;
        store.welcome_visitor(today);
        store
    }

    /// Forgets the last visitor, and the top tens of any other day.
    pub fn welcome_visitor(&mut self, today: Date) {
        self.set_host(None);
        self.progress.keep_only_day(today);
    }

    /// What has been found since the last call, such as a damaged file, in words for the player.
    pub fn notices(&self) -> impl Iterator<Item = Message> {
        self.notices.try_iter()
    }

    /// The pack or folder `from` has been renamed `to`. Its runs, drafts and records go with it.
    pub fn follow_rename(&mut self, from: &Path, to: &Path) {
        self.move_runs(from, to);
        let old = from.to_owned();
        let new = to.to_owned();
        self.drafts.change(move |drafts| drafts.follow_rename(&old, &new));
        let old = from.to_owned();
        let new = to.to_owned();
        self.progress.change_packs(move |packs| packs.follow_rename(&old, &new));
    }

    fn move_runs(&mut self, from: &Path, to: &Path) {
        let old = from.to_owned();
        let new = to.to_owned();
        self.runs.all.change_if_it_matters(move |all| {
            all.players.values_mut().for_each(|runs| runs.follow_rename(&old, &new));
        });
    }

    /// `pack` has been found to have had `old_paths`. It gets their runs, and a copy of their records. A folder does not
    /// get the runs of a file that has been moved into it, or they would play on into its other files.
    pub fn take_over(&mut self, pack: &PackIdentity, is_folder: bool, old_paths: Vec<PathBuf>) {
        for old in old_paths {
            if !(is_folder && self.runs.everyones().any(|runs| runs.are_on_a_file_at(&old))) {
                self.move_runs(&old, &pack.path);
            }
            let to = pack.path.clone();
            self.progress.change_packs(move |packs| packs.copy(&old, &to));
        }
        if self.progress.known_packs().get(&pack.path).is_some() {
            self.progress.note_pack(pack);
        }
    }

    /// `pack` has been moved, and `successor` is another pack that has taken its old path. `pack` gets the record there.
    /// Unless `successor` has been played since, it gets the runs too, and `successor` starts with nothing.
    pub fn take_over_from(&mut self, successor: &PackIdentity, pack: &PackIdentity) {
        let has_record = |own: &Progress| own.record(Some(successor)).mentions_any(&successor.fingerprints);
        let has_run = |own: &Runs| own.are_on_levels_of(successor);
        let is_played = self.progress.everyones().any(has_record) || self.runs.everyones().any(has_run);
        let mut record_path = successor.path.clone();
        if !is_played {
            self.move_runs(&successor.path, &pack.path);
            record_path.add_extension(format!("{:x}.earlier", pack.digest.unwrap_or_default()));
            let successor = successor.clone();
            let aside = record_path.clone();
            self.progress.change_packs(move |packs| packs.set_aside(&successor, &aside));
        }
        let to = pack.path.clone();
        self.progress.change_packs(move |packs| packs.copy(&record_path, &to));
    }

    /// Why some change is not on disk, for as long as attempts to write it fail.
    pub fn trouble(&self) -> Option<Message> {
        self.writer.trouble()
    }

    pub fn is_saved(&self) -> bool {
        [self.settings.state(), self.progress.state(), self.runs.state(), self.drafts.state()] == [SaveState::Saved; 4]
    }

    /// Waits for an attempt to write every change. Returns whether all are on disk.
    pub fn flush(&self) -> bool {
        self.writer.flush();
        self.leftover().is_none()
    }

    /// Makes a last attempt to write every change, and waits for it. Nothing is written after this.
    pub fn close(&mut self) {
        self.writer.stop();
    }

    /// After `close`: what has become of any changes that could not be written.
    pub fn leftover(&self) -> Option<Leftover> {
        self.writer.leftover()
    }
}

impl<T: Contents> Stored<T> {
    fn open(file: SavedFile<T>, writer: &mut Writer) -> Self {
        let (value, backlog) = Backlog::open(file);
        Self { value, writer_handle: writer.take_on(backlog.clone()), backlog }
    }

    pub fn change(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static) {
        change(&mut self.value);
        self.backlog.add(Arc::new(change));
        self.writer_handle.wake();
    }

    /// For a change that is often made again, and should not cost a write each time.
    fn change_if_it_matters(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static)
    where
        T: Clone + PartialEq,
    {
        let mut changed = self.value.clone();
        change(&mut changed);
        if changed != self.value {
            self.change(change);
        }
    }

    pub fn state(&self) -> SaveState {
        self.backlog.state()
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
