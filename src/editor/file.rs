//! The file behind the editor: what it held, whether it still does, and saving to it.

use std::borrow::Cow;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::History;
use super::history::{Slot, blank};
use crate::disk;
use crate::level::{Document, Level, Revision, read_bytes};
use crate::store::{Draft, DraftLevel};

pub struct LevelFile {
    pub path: PathBuf,
    /// Why the file could not be read, if it could not.
    pub unreadable: Option<String>,
    /// As it was opened. Every save starts from this, so a level that undo brings back has its comments.
    original: Document,
    /// The file as it was last read or saved. Empty if it could not be read.
    bytes: Vec<u8>,
    /// The levels of `bytes`, with their ids.
    saved: Vec<Slot>,
    /// Stands in for a file with no levels. Nobody would miss it.
    placeholder: Rc<Level>,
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
        let placeholder = Rc::new(blank(path.file_stem().unwrap_or_default().to_string_lossy().trim().into()));
        let first = if saved.is_empty() { vec![Slot { id: 0, level: Rc::clone(&placeholder) }] } else { saved.clone() };
        let restore = |(place, DraftLevel { origin, changed }): (usize, &DraftLevel)| {
            let level = changed.clone().map(Rc::new).or_else(|| Some(Rc::clone(&saved.get((*origin)?)?.level)))?;
            Some(Slot { id: origin.unwrap_or(first.len() + place), level })
        };
        let drafted = draft.map_or(&[][..], |draft| &draft.levels);
        let restored: Vec<_> = drafted.iter().enumerate().filter_map(restore).collect();
        let next_id = first.len() + drafted.len();
        let mut history = History::new(first, next_id);
        history.replace_all(restored);
        (Self { path: path.into(), unreadable, bytes, original: document, saved, placeholder }, history)
    }

    pub fn is_saved(&self, history: &History) -> bool {
        let same = |(now, saved): (&Slot, &Slot)| Rc::ptr_eq(&now.level, &saved.level) || now.level == saved.level;
        match history.slots() {
            [only] if self.saved.is_empty() => only.level == self.placeholder,
            slots => slots.len() == self.saved.len() && slots.iter().zip(&self.saved).all(same),
        }
    }

    /// The work that is not in the file, if there is any.
    pub fn draft(&self, history: &History) -> Option<Draft> {
        let level = |slot: &Slot| {
            let origin = self.saved.iter().position(|saved| saved.id == slot.id);
            let unchanged = origin.is_some_and(|origin| self.saved[origin].level == slot.level);
            DraftLevel { origin, changed: (!unchanged).then(|| Level::clone(&slot.level)) }
        };
        (!self.is_saved(history))
            .then(|| Draft { base: decoded(&self.bytes).into(), levels: history.slots().iter().map(level).collect() })
    }

    /// Unless `overwrite`, it refuses to replace anything that this editor has not seen whole.
    pub fn save(&mut self, history: &History, overwrite: bool) -> Result<(), SaveError> {
        if let Some(place) = history.slots().iter().position(|slot| slot.level.breakable() == 0) {
            return Err(SaveError::Failed(format!("level {} has no brick to break; paint one", place + 1)));
        }
        let bytes = self
            .original
            .write(&Vec::from_iter(history.slots().iter().map(|slot| Revision { origin: slot.id, level: &slot.level })))
            .map_err(SaveError::Failed)?;
        if let Some(why) = self.risk().filter(|_| !overwrite) {
            return Err(SaveError::WouldLose(why));
        }
        let write = || {
            self.path.parent().map_or(Ok(()), std::fs::create_dir_all).and_then(|()| disk::write(&self.path, &bytes))
        };
        write().map_err(|error| SaveError::Failed(error.to_string()))?;
        (self.bytes, self.saved, self.unreadable) = (bytes, history.slots().to_vec(), None);
        Ok(())
    }

    /// Saves beside the file under a new name, and goes on with that.
    pub fn save_copy(&mut self, history: &History) -> Result<(), SaveError> {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        let copy = disk::unused_name(|number| self.path.with_file_name(format!("{stem}-copy-{number}.csv")));
        let original = std::mem::replace(&mut self.path, copy);
        self.save(history, false).inspect_err(|_| self.path = original)
    }

    /// What a save would destroy, if anything.
    pub fn risk(&self) -> Option<&'static str> {
        match read_bytes(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Ok(bytes) if bytes.is_empty() || bytes == self.bytes => None,
            Ok(bytes) if Document::read(&self.path, &bytes).is_ok() => Some("Another program has changed the file."),
            _ => Some("The file holds something that could not be read."),
        }
    }
}

/// The file that the work starts from: the one on disk, or the one that `draft` began with.
fn read_document(path: &Path, draft: Option<&Draft>) -> Result<(Vec<u8>, Document), String> {
    let bytes = match (read_bytes(path), draft) {
        // A draft from format version 1 holds decoded text, in which the file's own bytes may be lost.
        (Ok(on_disk), Some(draft)) if decoded(&on_disk) == decoded(draft.base.as_bytes()) => on_disk,
        (_, Some(draft)) => draft.base.as_bytes().to_vec(),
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
