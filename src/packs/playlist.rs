//! The levels of a pack in the order that one run plays them. The pack may be edited, broken or moved at any time.
//!
//! A run plays each level of its list once. Those that it has played keep their places, and the rest follow in the
//! pack's present order. A level that has gone stays on the list, so the run waits for it. It does not end in a win.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use super::alignment::{LevelId, align};
use super::{Pack, Watch};
use crate::level::Level;
use crate::level::csv::ParsedFile;
use crate::locale::{Message, tr};
use crate::store::{OwnLevels, PackIdentity, PlayedFile};
use crate::text::printable;

const NAME_CHARS: usize = 60;

pub struct Playlist {
    identity: PackIdentity,
    entries: Vec<Entry>,
    /// The last reading of the pack that had any level. It is `None` for a saved run until the pack has been read.
    pack: Option<Arc<Pack>>,
    /// A run may have been saved without its list. It gets one when the pack is known to be whole.
    has_list: bool,
    watch: Option<Watch<Pack>>,
    /// What is wrong with the pack as a whole, or with a file that is on the list.
    error: Option<Message>,
    /// What is wrong with a file that is not on the list.
    left_out: Option<Message>,
}

#[derive(Clone)]
struct Entry {
    id: LevelId,
    /// The last good reading of the level. It is `None` if the level has been cut, or has not been read without error yet.
    level: Option<Level>,
    location: Location,
}

#[derive(Clone, Copy, PartialEq)]
enum Location {
    /// Its place in the pack.
    At(usize),
    /// Its file is broken, or has not been read yet.
    Unreadable,
    FileMissing,
    /// Its file no longer has it.
    Cut,
}

impl Playlist {
    /// For a new run. The list follows any later change to the files.
    pub fn new(pack: Arc<Pack>) -> Self {
        Self { watch: Some(Watch::start(pack.identity.path.clone(), Pack::read)), ..Self::unwatched(pack) }
    }

    /// For levels that cannot be read a second time, such as those from a pipe.
    pub fn unwatched(pack: Arc<Pack>) -> Self {
        let identity = pack.identity.clone();
        let entries = entries_of(&pack);
        Self { identity, entries, pack: Some(pack), has_list: true, watch: None, error: None, left_out: None }
    }

    /// The same pack, for another run.
    pub fn afresh(&self) -> Option<Self> {
        let pack = self.pack.clone()?;
        Some(if self.watch.is_some() { Self::new(pack) } else { Self::unwatched(pack) })
    }

    /// For a saved run. Its levels arrive a moment later, from another thread.
    pub fn reopen(saved: OwnLevels) -> Self {
        let entry = |file: &PlayedFile, fingerprint| Entry {
            id: LevelId { file: file.name.clone(), fingerprint },
            level: None,
            location: Location::Unreadable,
        };
        let files = saved.files.iter().flatten();
        Self {
            entries: files.flat_map(|file| file.fingerprints.iter().map(move |&level| entry(file, level))).collect(),
            pack: None,
            has_list: saved.files.is_some(),
            watch: Some(Watch::start(saved.path.clone(), Pack::read)),
            identity: PackIdentity {
                title: saved.title.unwrap_or_default(),
                path: saved.path,
                fingerprints: Vec::new(),
                digest: None,
            },
            error: None,
            left_out: None,
        }
    }

    pub fn saved(&self) -> OwnLevels {
        let file = |entries: &[Entry]| PlayedFile {
            name: entries[0].id.file.clone(),
            fingerprints: entries.iter().map(|entry| entry.id.fingerprint).collect(),
        };
        OwnLevels {
            path: self.identity.path.clone(),
            title: Some(self.identity.title.clone()).filter(|title| !title.is_empty()),
            files: self.has_list.then(|| self.entries.chunk_by(|a, b| a.id.file == b.id.file).map(file).collect()),
        }
    }

    /// `None` for levels that cannot be read a second time.
    pub fn identity(&self) -> Option<&PackIdentity> {
        self.watch.as_ref().map(|_| &self.identity)
    }

    pub fn path(&self) -> &Path {
        &self.identity.path
    }

    pub fn pack(&self) -> Option<&Arc<Pack>> {
        self.pack.as_ref()
    }

    /// How many levels the list has, once that is known.
    pub fn count(&self) -> Option<usize> {
        (self.has_list && self.pack.is_some()).then_some(self.entries.len())
    }

    pub fn level(&self, stage: usize) -> Option<&Level> {
        self.entries.get(stage).filter(|_| self.has_list)?.level.as_ref()
    }

    pub fn fingerprint(&self, stage: usize) -> Option<u64> {
        Some(self.entries.get(stage)?.id.fingerprint)
    }

    /// Where the pack now has the level at `stage`.
    pub fn place(&self, stage: usize) -> Option<usize> {
        self.entries.get(stage)?.place()
    }

    pub fn left_out(&self) -> Option<Message> {
        self.left_out.clone()
    }

    /// What is wrong for a run at `stage`, until it is fixed.
    pub fn trouble(&self, stage: usize) -> Option<Message> {
        let ahead = self.entries.get(stage + 1..).unwrap_or_default();
        if self.error.is_some() {
            self.error.clone()
        } else if let Some(entry) = ahead.iter().find(|entry| entry.location == Location::FileMissing) {
            Some(tr!("pack-lacks-file", file = printable(&entry.id.file, NAME_CHARS), path = self.path()))
        } else if ahead.first()?.location == Location::Cut {
            let title = printable(&self.identity.title, NAME_CHARS);
            Some(tr!("pack-lost-levels", title = title, count = ahead.len()))
        } else {
            None
        }
    }

    /// The pack as it has been read since the last call, if it has been.
    pub fn poll(&self) -> Option<Pack> {
        self.watch.as_ref()?.latest.take()
    }

    /// Updates the list from a new reading of the pack. The run is at `stage`, on the level called `level_name`.
    /// Returns the new stage of that level.
    pub fn update(&mut self, pack: Pack, stage: usize, level_name: &str) -> usize {
        self.left_out = None;
        self.error = if pack.is_missing() {
            Some(tr!("pack-missing", path = self.path()))
        } else {
            pack.first_error().map(Message::verbatim)
        };
        if pack.count() == 0 {
            return stage;
        }
        let new_stage = if self.has_list { self.realign(&pack, stage) } else { self.learn(&pack, stage, level_name) };
        self.identity = pack.identity.clone();
        self.pack = Some(pack.into());
        new_stage
    }

    /// Gives up the levels after `stage` that are broken or missing.
    pub fn drop_absent(&mut self, stage: usize) {
        let ahead = self.entries.split_off(self.entries.len().min(stage + 1));
        self.entries.extend(ahead.into_iter().filter(|entry| entry.level.is_some()));
        self.error = None;
        self.has_list = true;
    }

    /// Lists the pack afresh, for a new run. Returns the new stage of the level that was at `stage`, or 0 for 0.
    pub fn start_again(&mut self, stage: usize) -> usize {
        let Some(pack) = &self.pack else { return stage };
        let place = self.place(stage).filter(|_| stage > 0).unwrap_or(stage);
        self.entries = entries_of(pack);
        self.has_list = true;
        place.min(self.entries.len().saturating_sub(1))
    }

    /// Finds each level of the list in `pack`, and adds the levels that are new. Returns the new stage of `stage`.
    fn realign(&mut self, pack: &Pack, stage: usize) -> usize {
        // A pack of one file may have been renamed.
        if let Some(only_file) = pack.files.first().filter(|_| !pack.is_folder) {
            self.entries.iter_mut().for_each(|entry| entry.id.file = file_name(only_file));
        }
        let is_listed = |file: &&ParsedFile| self.entries.iter().any(|entry| entry.id.file == file_name(file));
        match pack.files.iter().filter(|file| !file.is_valid()).find(is_listed) {
            Some(broken) => self.error = broken.first_error().map(Message::verbatim),
            None => self.left_out = self.error.take(),
        }
        if stage >= self.entries.len() {
            self.entries = entries_of(pack);
            return stage;
        }
        let new_entries = self.locate_entries(pack);
        self.insert(new_entries, stage)
    }

    /// Notes where `pack` now has each level of the list. Returns the levels of `pack` that are not on the list.
    fn locate_entries(&mut self, pack: &Pack) -> Vec<Entry> {
        let is_valid: HashMap<_, _> = pack.files.iter().map(|file| (file_name(file), file.is_valid())).collect();
        let is_in_broken_file = |id: &LevelId| is_valid.get(&id.file) == Some(&false);
        let in_pack = entries_of(pack);
        let sought =
            Vec::from_iter(self.entries.iter().map(|entry| Some(&entry.id).filter(|id| !is_in_broken_file(id))));
        let places = align(&sought, &Vec::from_iter(in_pack.iter().map(|entry| &entry.id)));
        let mut unmatched = Vec::from_iter(in_pack.into_iter().map(Some));
        for (entry, place) in self.entries.iter_mut().zip(places) {
            if let Some(found) = place.and_then(|place| unmatched[place].take()) {
                *entry = found;
                continue;
            }
            entry.location = match is_valid.get(&entry.id.file) {
                Some(true) => Location::Cut,
                Some(false) => Location::Unreadable,
                None => Location::FileMissing,
            };
            if entry.location == Location::Cut {
                entry.level = None;
            }
        }
        unmatched.into_iter().flatten().collect()
    }

    /// A new level that the pack has before the level in play counts as already passed. Returns the new stage of `stage`.
    fn insert(&mut self, new_entries: Vec<Entry>, stage: usize) -> usize {
        let place_in_play = self.entries[..=stage].iter().rev().find_map(Entry::place);
        let (passed, to_come): (Vec<_>, Vec<_>) =
            new_entries.into_iter().partition(|entry| entry.place() < place_in_play);
        let mut ahead = self.entries.split_off(stage + 1);
        ahead.extend(to_come);
        let new_stage = stage + passed.len();
        self.entries.splice(stage..stage, passed);
        self.entries.extend(in_pack_order(ahead));
        new_stage
    }

    /// Lists the pack for a run that saved no list, if nothing suggests that a file is broken or missing.
    fn learn(&mut self, pack: &Pack, stage: usize, level_name: &str) -> usize {
        self.entries = entries_of(pack);
        let looks_whole =
            pack.levels().nth(stage).is_some_and(|level| level.name == level_name) && stage + 1 < pack.count();
        if self.error.is_none() && pack.is_folder && !looks_whole {
            self.error = Some(tr!("pack-may-lack-file", path = self.path()));
        }
        self.has_list = self.error.is_none();
        stage
    }
}

impl Entry {
    fn place(&self) -> Option<usize> {
        if let Location::At(place) = self.location { Some(place) } else { None }
    }
}

/// Sorts by the places in the pack. A level whose file is broken or missing stays behind the level that was before it.
/// A level that has been cut goes last.
fn in_pack_order(entries: Vec<Entry>) -> impl Iterator<Item = Entry> {
    let mut ranked = Vec::new();
    let mut last_place = 0;
    for entry in entries {
        last_place = entry.place().unwrap_or(last_place);
        ranked.push(((entry.location == Location::Cut, last_place), entry));
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, entry)| entry)
}

fn entries_of(pack: &Pack) -> Vec<Entry> {
    let levels = pack.files.iter().flat_map(|file| file.levels.iter().map(move |parsed| (file, &parsed.level)));
    let entry = |(place, ((file, level), &fingerprint)): (usize, ((_, &Level), _))| Entry {
        id: LevelId { file: file_name(file), fingerprint },
        level: Some(level.clone()),
        location: Location::At(place),
    };
    levels.zip(&pack.identity.fingerprints).enumerate().map(entry).collect()
}

fn file_name(file: &ParsedFile) -> String {
    file.file.file_name().unwrap_or_default().to_string_lossy().into()
}
