//! The file behind the editor: what it held, whether it still does, and saving to it.
//!
//! `open`, `risk` and `save` wait on the disk, so `autosave` calls them on another thread.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::History;
use super::history::{Slot, Work, blank};
use crate::disk;
use crate::level::csv::{Document, PackInfo, Revision};
use crate::level::import::Import;
use crate::locale::{Message, tr};
use crate::packs::{document, is_foreign, manage, read_bytes, replace};
use crate::store::{Draft, DraftLevel, EditedLevel, random_id};
use crate::task::Panicked;
use crate::text::printable_path;

#[derive(Clone)]
pub struct LevelFile {
    pub path: PathBuf,
    /// Why the file could not be read, if it could not.
    pub unreadable: Option<String>,
    /// The file as it was opened. Every save starts from this, so a level that undo brings back has its comments.
    original: Arc<Document>,
    /// The file as it was last read or saved. Empty if it could not be read.
    bytes: Arc<[u8]>,
    /// The levels of `bytes`, with their ids.
    saved: Work,
    /// What was shown first: for a file with no level, a blank one or an import. While that is untouched, there is no
    /// work to lose.
    opened_with: Work,
    /// Where the file was before the last save named it after its title.
    pub renamed_from: Option<PathBuf>,
    /// Where the last save put a copy of the file as it was, if it did.
    pub backup: Option<PathBuf>,
    /// The work comes from a draft, and the file has changed since that began. No undo then matches the file.
    is_behind_the_file: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum SaveAs {
    /// Refuses to replace anything that this editor has not seen.
    SameFile,
    Overwrite,
    /// Saves beside the file under a new name, and goes on with that.
    Copy,
}

/// How much of the work is in the file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SaveStatus {
    /// There is no file yet, and nothing has been done.
    New,
    Saved,
    /// All but the levels that cannot be played, which no file may hold.
    SavedButUnplayable,
    Unsaved,
}

#[derive(Debug, PartialEq)]
pub enum SaveError {
    /// The player may still choose to overwrite.
    WouldLose(Message),
    Failed(Message),
}

impl From<Panicked> for SaveError {
    fn from(panicked: Panicked) -> Self {
        Self::Failed(panicked.into())
    }
}

impl LevelFile {
    /// Goes on from `draft`, if there is one. One undo then leads back to the file as it was.
    pub fn open(path: &Path, draft: Option<&Draft>) -> (Self, History) {
        let (bytes, document, unreadable) = match read_document(path, draft) {
            Ok((bytes, document)) => (bytes, document, None),
            Err(error) => (Vec::new(), Document::empty(path), Some(error)),
        };
        let saved = Work::new(document.info().clone(), document.levels().cloned());
        let name = path.file_stem().unwrap_or_default().to_string_lossy().trim().to_owned();
        let name = if manage::has_stand_in_name(path) { "Level 1".into() } else { name };
        let opened_with =
            if saved.slots.is_empty() { Work::new(PackInfo::default(), [blank(name)]) } else { saved.clone() };
        let free_id = opened_with.slots.len();
        let mut history = History::new(opened_with.clone(), free_id + draft.map_or(0, |draft| draft.levels.len()));
        if let Some(Draft { info, levels, .. }) = draft {
            let info = info.as_ref().unwrap_or(&saved.info).clone();
            history.restore_draft(Work { info, slots: drafted_slots(levels, &saved.slots, free_id) });
        }
        let mut file = Self {
            path: path.into(),
            unreadable,
            original: document.into(),
            bytes: bytes.into(),
            saved,
            opened_with,
            renamed_from: None,
            backup: None,
            is_behind_the_file: false,
        };
        file.is_behind_the_file = draft.is_some() && file.risk().is_some();
        (file, history)
    }

    /// For `path`, which does not exist yet, with the levels of `import` to start from.
    pub fn start_from(path: &Path, Import { info, levels, .. }: Import) -> (Self, History) {
        let file = Self::open(path, None).0;
        let opened_with = Work::new(info, levels);
        let history = History::new(opened_with.clone(), opened_with.slots.len());
        (Self { opened_with, ..file }, history)
    }

    pub fn name(&self) -> String {
        printable_path(self.path.file_name().unwrap_or_default().as_ref())
    }

    pub fn standing(&self, history: &History) -> SaveStatus {
        let work = history.work();
        if self.is_behind_the_file {
            SaveStatus::Unsaved
        } else if self.saved.slots.is_empty() {
            if work.reads_as(&self.opened_with) { SaveStatus::New } else { SaveStatus::Unsaved }
        } else if work.reads_as(&self.saved) {
            SaveStatus::Saved
        } else if self.playable_part(work).reads_as(&self.saved) {
            SaveStatus::SavedButUnplayable
        } else {
            SaveStatus::Unsaved
        }
    }

    /// Whether leaving would lose nothing.
    pub fn is_saved(&self, history: &History) -> bool {
        matches!(self.standing(history), SaveStatus::New | SaveStatus::Saved)
    }

    /// The work that is not in the file, if there is any, with a new id.
    pub fn draft(&self, history: &History) -> Option<Draft> {
        if self.is_saved(history) {
            return None;
        }
        let work = history.work();
        let saved = &self.saved.slots;
        let level = |slot: &Slot| {
            let origin = saved.iter().position(|saved| saved.id == slot.id);
            let unchanged = origin.is_some_and(|origin| saved[origin].level == slot.level);
            DraftLevel { origin, changed: if unchanged { None } else { Some(EditedLevel::of(&slot.level)) } }
        };
        Some(Draft {
            id: random_id(),
            path: self.path.clone(),
            base: Arc::clone(&self.bytes),
            info: (work.info != self.saved.info).then(|| work.info.clone()),
            levels: work.slots.iter().map(level).collect(),
        })
    }

    /// After an error, neither this nor the file has changed.
    pub fn save(&mut self, work: &Work, how: SaveAs) -> Result<(), SaveError> {
        let playable = self.playable_part(work);
        if playable.slots.is_empty() {
            return Err(SaveError::Failed(tr!("nothing-to-save")));
        }
        let revisions: Vec<_> =
            playable.slots.iter().map(|slot| Revision { origin: slot.id, level: &slot.level }).collect();
        let bytes =
            self.original.write(&playable.info, &revisions).map_err(|why| SaveError::Failed(Message::verbatim(why)))?;
        // Another game's file is never written over.
        let how = if is_foreign(&self.path) { SaveAs::Copy } else { how };
        if how == SaveAs::SameFile
            && let Some(why) = self.risk()
        {
            return Err(SaveError::WouldLose(why));
        }
        let path = if how == SaveAs::Copy { self.name_for_copy() } else { self.path.clone() };
        self.backup =
            replace(&path, &bytes).map_err(|error| SaveError::Failed(Message::verbatim(error.to_string())))?;
        // If it cannot take its title's name, the file is still saved, under the name that it had.
        let title = playable.info.title.as_deref().filter(|_| manage::has_stand_in_name(&path));
        let renamed = title.and_then(|title| manage::name_after_or_number(&path, title));
        self.renamed_from = renamed.is_some().then(|| path.clone());
        self.path = renamed.unwrap_or(path);
        self.bytes = bytes.into();
        self.saved = playable;
        self.unreadable = None;
        self.is_behind_the_file = false;
        Ok(())
    }

    /// What a save writes of `work`. A level that cannot be played stays as it was last saved, or is left out.
    fn playable_part(&self, work: &Work) -> Work {
        let saved: HashMap<_, _> = self.saved.slots.iter().map(|slot| (slot.id, slot)).collect();
        let written = |slot: &Slot| match saved.get(&slot.id) {
            Some(&old) if Arc::ptr_eq(&old.level, &slot.level) => Some(old.clone()),
            _ if slot.level.is_playable() => Some(slot.clone()),
            old => old.map(|&old| old.clone()),
        };
        Work { info: work.info.clone(), slots: work.slots.iter().filter_map(written).collect() }
    }

    /// What a save would destroy, if anything.
    pub fn risk(&self) -> Option<Message> {
        match read_bytes(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Ok(bytes) if bytes.is_empty() || *bytes == *self.bytes => None,
            Ok(bytes) if document(&self.path, &bytes).is_ok() => Some(tr!("file-changed")),
            _ => Some(tr!("file-unreadable")),
        }
    }

    fn name_for_copy(&self) -> PathBuf {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        disk::unused_name(|number| self.path.with_file_name(format!("{stem}-copy-{number}.csv")))
    }
}

/// The levels of a draft. `saved` are those of the file that it began with, and new levels get ids from `free_id` up.
fn drafted_slots(drafted: &[DraftLevel], saved: &[Slot], free_id: usize) -> Vec<Slot> {
    let mut slots = Vec::new();
    for (place, DraftLevel { origin, changed }) in drafted.iter().enumerate() {
        let original = origin.and_then(|origin| saved.get(origin));
        match (changed, original) {
            (Some(edited), _) => {
                let id = original.map_or(free_id + place, |original| original.id);
                slots.push(Slot { id, level: edited.to_level().into() });
            }
            (None, Some(original)) => slots.push(original.clone()),
            (None, None) => {}
        }
    }
    slots
}

/// The file that the work starts from: the one on disk, or the one that `draft` began with.
fn read_document(path: &Path, draft: Option<&Draft>) -> Result<(Vec<u8>, Document), String> {
    let bytes = match (read_bytes(path), draft) {
        // A draft from format version 1 holds decoded text, in which the file's own bytes may be lost.
        (Ok(on_disk), Some(draft)) if decoded(&on_disk) == decoded(&draft.base) => on_disk,
        (_, Some(draft)) => draft.base.to_vec(),
        (Ok(on_disk), None) => on_disk,
        (Err(error), None) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        (Err(error), None) => return Err(format!("cannot read the file: {error}")),
    };
    let document = if bytes.is_empty() { Document::empty(path) } else { document(path, &bytes)? };
    Ok((bytes, document))
}

/// As version 1 decoded it.
fn decoded(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}
