//! The file behind the editor: what it held, whether it still does, and saving to it.
//!
//! `open`, `risk` and `save` wait on the disk, so `keeper` calls them on another thread.

use std::borrow::Cow;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::History;
use super::history::{Slot, blank};
use crate::disk;
use crate::level::{Document, Level, Revision, read_bytes};
use crate::store::{Draft, DraftLevel, EditedLevel, random_id};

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
    saved: Vec<Slot>,
    /// The blank level that is shown for a file with none. While it is untouched, there is no unsaved work.
    placeholder: Arc<Level>,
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

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum SaveError {
    /// The player may still choose to overwrite.
    #[error("{0}")]
    WouldLose(&'static str),
    #[error("Not saved: {0}")]
    Failed(String),
}

impl LevelFile {
    /// Goes on from `draft`, if there is one. One undo then leads back to the file as it was.
    pub fn open(path: &Path, draft: Option<&Draft>) -> (Self, History) {
        let (bytes, document, unreadable) = match read_document(path, draft) {
            Ok((bytes, document)) => (bytes, document, None),
            Err(error) => (Vec::new(), Document::empty(path), Some(error)),
        };
        let saved: Vec<_> =
            document.levels().enumerate().map(|(id, level)| Slot { id, level: level.clone().into() }).collect();
        let placeholder = Arc::new(blank(path.file_stem().unwrap_or_default().to_string_lossy().trim().into()));
        let first =
            if saved.is_empty() { vec![Slot { id: 0, level: Arc::clone(&placeholder) }] } else { saved.clone() };
        let drafted = draft.map_or(&[][..], |draft| &draft.levels);
        let restored = drafted_slots(drafted, &saved, first.len());
        let next_id = first.len() + drafted.len();
        let mut history = History::new(first, next_id);
        history.replace_all(restored);
        let mut file = Self {
            path: path.into(),
            unreadable,
            original: document.into(),
            bytes: bytes.into(),
            saved,
            placeholder,
            is_behind_the_file: false,
        };
        file.is_behind_the_file = draft.is_some() && file.risk().is_some();
        (file, history)
    }

    pub fn is_saved(&self, history: &History) -> bool {
        match history.slots() {
            _ if self.is_behind_the_file => false,
            [only] if self.saved.is_empty() => only.level == self.placeholder,
            slots => same_levels(slots, &self.saved),
        }
    }

    /// The work that is not in the file, if there is any, with a new id.
    pub fn draft(&self, history: &History) -> Option<Draft> {
        if self.is_saved(history) {
            return None;
        }
        let level = |slot: &Slot| {
            let origin = self.saved.iter().position(|saved| saved.id == slot.id);
            let unchanged = origin.is_some_and(|origin| self.saved[origin].level == slot.level);
            DraftLevel { origin, changed: if unchanged { None } else { Some(EditedLevel::of(&slot.level)) } }
        };
        let levels = history.slots().iter().map(level).collect();
        Some(Draft { id: random_id(), path: self.path.clone(), base: Arc::clone(&self.bytes), levels })
    }

    /// After an error, neither this nor the file has changed.
    pub fn save(&mut self, slots: &[Slot], how: SaveAs) -> Result<(), SaveError> {
        if let Some(place) = slots.iter().position(|slot| slot.level.breakable() == 0) {
            return Err(SaveError::Failed(format!("level {} has no brick to break; paint one", place + 1)));
        }
        let revisions: Vec<_> = slots.iter().map(|slot| Revision { origin: slot.id, level: &slot.level }).collect();
        let bytes = self.original.write(&revisions).map_err(SaveError::Failed)?;
        if how == SaveAs::SameFile
            && let Some(why) = self.risk()
        {
            return Err(SaveError::WouldLose(why));
        }
        let path = if how == SaveAs::Copy { self.name_for_copy() } else { self.path.clone() };
        disk::write_with_folders(&path, &bytes).map_err(|error| SaveError::Failed(error.to_string()))?;
        (self.path, self.bytes, self.saved, self.unreadable) = (path, bytes.into(), slots.to_vec(), None);
        self.is_behind_the_file = false;
        Ok(())
    }

    /// What a save would destroy, if anything.
    pub fn risk(&self) -> Option<&'static str> {
        match read_bytes(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Ok(bytes) if bytes.is_empty() || *bytes == *self.bytes => None,
            Ok(bytes) if Document::read(&self.path, &bytes).is_ok() => Some("Another program has changed the file."),
            _ => Some("The file holds something that could not be read."),
        }
    }

    fn name_for_copy(&self) -> PathBuf {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        disk::unused_name(|number| self.path.with_file_name(format!("{stem}-copy-{number}.csv")))
    }
}

pub(super) fn same_levels(some: &[Slot], others: &[Slot]) -> bool {
    // Comparing the pointers first spares comparing the cells of every level in every frame.
    let same = |(one, other): (&Slot, &Slot)| Arc::ptr_eq(&one.level, &other.level) || one.level == other.level;
    some.len() == others.len() && some.iter().zip(others).all(same)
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
    let document = if bytes.is_empty() { Document::empty(path) } else { Document::read(path, &bytes)? };
    Ok((bytes, document))
}

fn decoded(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}
