//! Reads and changes one JSON file so that nothing already saved can be lost.
//!
//! An old or damaged file is copied before it is replaced. A copy of the last good write stands in for a file
//! that is missing, or is no longer JSON at all. What cannot be written by the time the game ends goes to a spare folder.
//! It stands in for the file until that has been written again.

use std::fs::{self, File, TryLockError};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};
use std::{io, thread};

use serde::Serialize;
use serde_json::Value;

use super::Folders;
use super::damage::{Damage, Fields};
use super::migrations::{PRESENT_VERSION, migrate};
use crate::disk;
use crate::locale::{Message, tr};
use crate::text::decode;

const LOCK_FILE: &str = ".lock";
const BACKUP_FOLDER: &str = "backups";
/// Another copy holds the lock only while it writes. One that is suspended must not keep this one from quitting.
const LOCK_TIMEOUT: Duration = Duration::from_secs(3);
const LOCK_POLL: Duration = Duration::from_millis(2);

/// The contents of one saved file.
pub trait Contents: Default + Serialize + 'static {
    /// The file's name, without `.json`.
    const NAME: &str;

    /// Takes all that can be used from `fields`, and notes the rest in `damage`.
    fn read(fields: Fields, damage: &mut Damage) -> Self;

    /// What stands in for a file that is there but gives nothing.
    fn when_unreadable() -> Self {
        Self::default()
    }
}

#[derive(Debug)]
pub enum Trouble {
    /// The file is from a later release.
    Newer,
    Io(io::Error),
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// What a file held.
pub struct Found<T> {
    pub contents: T,
    bytes: Vec<u8>,
    version: u64,
    is_rescued: bool,
    /// The file has gone, and these are the contents of its last good copy.
    is_restored: bool,
    /// What the player should be told of any damage.
    damage: Option<Message>,
}

impl<T> Found<T> {
    pub fn needs_rewriting(&self) -> bool {
        self.version != PRESENT_VERSION || self.damage.is_some() || self.is_rescued || self.is_restored
    }
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: u64,
    #[serde(flatten)]
    contents: &'a T,
}

pub struct SavedFile<T> {
    folder: PathBuf,
    spare_folders: Vec<PathBuf>,
    notices: Sender<Message>,
    holds: PhantomData<fn() -> T>,
}

impl<T: Contents> SavedFile<T> {
    pub fn new(folder: &Path, spare_folders: &[PathBuf], notices: &Sender<Message>) -> Self {
        Self {
            folder: folder.into(),
            spare_folders: spare_folders.into(),
            notices: notices.clone(),
            holds: PhantomData,
        }
    }

    /// Changes nothing on disk. It needs no lock, since a file is only ever replaced whole.
    pub fn read(&self) -> Result<Found<T>, Trouble> {
        let rescued = self.rescued();
        let is_rescued = rescued.is_some();
        let bytes = match disk::read(&rescued.unwrap_or_else(|| self.path())) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                let last_good = self.read_last_good_copy();
                return Ok(Found {
                    is_restored: last_good.is_some(),
                    contents: last_good.unwrap_or_default(),
                    bytes: Vec::new(),
                    version: PRESENT_VERSION,
                    is_rescued,
                    damage: None,
                });
            }
            Err(error) => return Err(error.into()),
        };
        match json_object(&bytes) {
            Ok(fields) => {
                let (contents, version, damage) = read_fields(fields)?;
                let damage = damage.summary().map(|summary| tr!("saved-part-set-aside", summary = summary));
                Ok(Found { contents, bytes, version, is_rescued, is_restored: false, damage })
            }
            Err(why) => {
                let (contents, remedy) = match self.read_last_good_copy() {
                    Some(contents) => (contents, "saved-unreadable-restored"),
                    None => (T::when_unreadable(), "saved-unreadable-new"),
                };
                let damage = Some(tr!(remedy, why = why.to_string()));
                Ok(Found { contents, bytes, version: PRESENT_VERSION, is_rescued, is_restored: false, damage })
            }
        }
    }

    /// Applies `change` to what the file holds now. After an error it may be applied again.
    pub fn change(&self, change: impl FnOnce(&mut T)) -> Result<(), Trouble> {
        let _lock = lock(&self.folder)?;
        let Found { mut contents, bytes, version, is_rescued, is_restored, damage } = self.read()?;
        let mut notice = is_restored.then(|| tr!("saved-missing", name = T::NAME));
        if let Some(damage) = damage {
            let copy =
                disk::keep_copy(&bytes, |number| self.folder.join(format!("{}.damaged-{number}.json", T::NAME)))?;
            notice = Some(tr!("saved-damaged", name = T::NAME, damage = damage, copy = &*copy));
        } else if version != PRESENT_VERSION {
            disk::keep_copy(&bytes, |number| self.backups().join(format!("{}.v{version}-{number}.json", T::NAME)))?;
        }
        if is_rescued && let Ok(replaced) = disk::read(&self.path()) {
            disk::keep_copy(&replaced, |number| self.backups().join(format!("{}.replaced-{number}.json", T::NAME)))?;
        }
        for spare in self.spare_paths().filter(|spare| spare.is_file() && !is_rescued) {
            let name = |number| self.backups().join(format!("{}.unsaved-{number}.json", T::NAME));
            let copy = disk::keep_copy(&disk::read(&spare)?, name)?;
            notice = Some(tr!("saved-old-spare", copy = &*copy));
        }
        change(&mut contents);
        let json = to_json(&contents)?;
        disk::write(&self.path(), &json)?;
        self.spare_paths().filter(|spare| spare.is_file()).try_for_each(fs::remove_file)?;
        // The change is saved, whether or not there is room for a second copy of it.
        let _ = disk::write_with_folders(&self.last_good_copy(), &json);
        if let Some(notice) = notice {
            let _ = self.notices.send(notice);
        }
        Ok(())
    }

    /// As `change`, but writes to the first spare folder that takes it. Returns where.
    pub fn rescue(&self, change: impl FnOnce(&mut T)) -> Option<PathBuf> {
        let mut contents = self.read().ok()?.contents;
        change(&mut contents);
        let json = to_json(&contents).ok()?;
        let path = self.spare_paths().find(|spare| disk::write_with_folders(spare, &json).is_ok())?;
        self.spare_paths().filter(|spare| *spare != path).for_each(|older| _ = fs::remove_file(older));
        Some(path)
    }

    /// The spare file, unless the file itself has been saved since.
    fn rescued(&self) -> Option<PathBuf> {
        let written_at = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
        self.spare_paths().find(|spare| spare.is_file() && written_at(spare) >= written_at(&self.path()))
    }

    fn spare_paths(&self) -> impl Iterator<Item = PathBuf> {
        self.spare_folders.iter().map(|folder| folder.join(T::NAME).with_extension("json"))
    }

    /// `trouble` in words for the player.
    pub fn describe(&self, trouble: &Trouble) -> Message {
        let path = self.path();
        match trouble {
            Trouble::Newer => {
                tr!("saved-newer", path = &*path)
            }
            Trouble::Io(error) => tr!("saved-cannot-write", path = &*path, why = error.to_string()),
        }
    }

    fn read_last_good_copy(&self) -> Option<T> {
        let fields = json_object(&disk::read(&self.last_good_copy()).ok()?).ok()?;
        read_fields(fields).ok().map(|(contents, ..)| contents)
    }

    fn path(&self) -> PathBuf {
        self.folder.join(T::NAME).with_extension("json")
    }

    fn backups(&self) -> PathBuf {
        self.folder.join(BACKUP_FOLDER)
    }

    fn last_good_copy(&self) -> PathBuf {
        self.backups().join(format!("{}.last-good.json", T::NAME))
    }
}

fn to_json(contents: &impl Contents) -> io::Result<Vec<u8>> {
    Ok(serde_json::to_vec_pretty(&Versioned { version: PRESENT_VERSION, contents })?)
}

fn read_fields<T: Contents>(mut fields: Fields) -> Result<(T, u64, Damage), Trouble> {
    let stated = fields.remove("version").as_ref().and_then(Value::as_u64);
    if stated.is_some_and(|stated| stated > PRESENT_VERSION) {
        return Err(Trouble::Newer);
    }
    let read_as = |version: u64| {
        let mut damage = Damage::default();
        let mut fields = fields.clone();
        migrate(T::NAME, version, &mut fields, &mut damage);
        (T::read(fields, &mut damage), version, damage)
    };
    if let Some(version) = stated.filter(|&version| version > 0) {
        return Ok(read_as(version));
    }
    // The version itself is damaged. The right version is the one that loses the fewest pieces.
    let readings = (1..=PRESENT_VERSION).rev().map(read_as);
    let (contents, version, mut damage) =
        readings.min_by_key(|(.., damage)| damage.pieces()).expect("there are versions");
    damage.note("version", "it is missing, or no version");
    Ok((contents, version, damage))
}

/// Someone who edits the file may leave a comment, or a comma after the last item.
fn json_object(bytes: &[u8]) -> serde_json_lenient::Result<Fields> {
    serde_json_lenient::from_str(&decode(bytes))
}

/// Keeps other copies of the game from writing in `folder` until the file is dropped, or this process dies.
fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::create(folder.join(LOCK_FILE))?;
    let asked = Instant::now();
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::WouldBlock) if asked.elapsed() < LOCK_TIMEOUT => thread::sleep(LOCK_POLL),
            Err(TryLockError::WouldBlock) => return Err(io::Error::other("another copy of the game holds the folder")),
            Err(TryLockError::Error(error)) => return Err(error),
        }
    }
}

/// Removes what killed saves have left in the game's own folders.
pub fn remove_leftovers(folders: &Folders) {
    // Format version 1 was written through files named as `.tmpAb12Cd`. Other programs use such names too, so they
    // are removed only here.
    let is_from_version_1 = |name: &str| {
        name.strip_prefix(".tmp").is_some_and(|rest| rest.len() == 6 && rest.chars().all(|c| c.is_ascii_alphanumeric()))
    };
    for folder in [&folders.settings, &folders.data, &folders.own_levels()] {
        disk::remove_leftovers(folder);
        disk::remove_leftovers(&folder.join(BACKUP_FOLDER));
        disk::remove_unlocked(folder, is_from_version_1);
    }
}
