//! The levels of a pack in the order that one run plays them. The pack may be edited, broken or moved at any time.
//!
//! A run plays each level of its list once. Those that it has played keep their places, and the rest follow in the
//! pack's present order. A level that has gone stays on the list, so the run waits for it and does not win for want of it.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use super::alignment::{LevelId, align};
use super::{Pack, Watch};
use crate::level::Level;
use crate::level::csv::ParsedFile;
use crate::store::{OwnLevels, PackIdentity, PlayedFile};
use crate::text::{counted, printable, printable_path};

const NAME_CHARS: usize = 60;

pub struct Playlist {
    identity: PackIdentity,
    entries: Vec<Entry>,
    /// As it last read with any level. `None` for a saved run, until then.
    pack: Option<Arc<Pack>>,
    /// False for a run from format version 1, which saved no list, until the pack is known to be whole.
    is_known: bool,
    watch: Option<Watch<Pack>>,
    /// What is wrong with the pack as a whole, or with a file that is on the list.
    error: Option<String>,
    /// What is wrong with a file that is not on the list.
    left_out: Option<String>,
}

#[derive(Clone)]
struct Entry {
    id: LevelId,
    /// As it last read without error. `None` if it has been cut, or has not read so in this launch.
    level: Option<Level>,
    whereabouts: Whereabouts,
}

#[derive(Clone, Copy, PartialEq)]
enum Whereabouts {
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
        let (identity, entries) = (pack.identity.clone(), entries_of(&pack));
        Self { identity, entries, pack: Some(pack), is_known: true, watch: None, error: None, left_out: None }
    }

    /// For a saved run. Its levels arrive a moment later, from another thread.
    pub fn reopen(saved: OwnLevels) -> Self {
        let entry = |file: &PlayedFile, fingerprint| Entry {
            id: LevelId { file: file.name.clone(), fingerprint },
            level: None,
            whereabouts: Whereabouts::Unreadable,
        };
        let files = saved.files.iter().flatten();
        Self {
            entries: files.flat_map(|file| file.fingerprints.iter().map(move |&level| entry(file, level))).collect(),
            pack: None,
            is_known: saved.files.is_some(),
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
            files: self.is_known.then(|| self.entries.chunk_by(|a, b| a.id.file == b.id.file).map(file).collect()),
        }
    }

    /// `None` for levels that could not be found again.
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
        (self.is_known && self.pack.is_some()).then_some(self.entries.len())
    }

    pub fn level(&self, stage: usize) -> Option<&Level> {
        self.entries.get(stage).filter(|_| self.is_known)?.level.as_ref()
    }

    pub fn fingerprint(&self, stage: usize) -> Option<u64> {
        Some(self.entries.get(stage)?.id.fingerprint)
    }

    /// Where the pack now has the level at `stage`.
    pub fn place(&self, stage: usize) -> Option<usize> {
        self.entries.get(stage)?.place()
    }

    pub fn left_out(&self) -> Option<&str> {
        self.left_out.as_deref()
    }

    /// What a run at `stage` should be told, until it is mended.
    pub fn trouble(&self, stage: usize) -> Option<String> {
        let (ahead, path) = (self.entries.get(stage + 1..).unwrap_or_default(), printable_path(self.path()));
        if self.error.is_some() {
            self.error.clone()
        } else if let Some(entry) = ahead.iter().find(|entry| entry.whereabouts == Whereabouts::FileMissing) {
            Some(format!("{} is missing from {path}", printable(&entry.id.file, NAME_CHARS)))
        } else if ahead.first()?.whereabouts == Whereabouts::Cut {
            let title = printable(&self.identity.title, NAME_CHARS);
            Some(format!("{title} has lost {} that this run has yet to play", counted(ahead.len(), "level")))
        } else {
            None
        }
    }

    /// The pack as it has been read since the last call, if it has been.
    pub fn poll(&self) -> Option<Pack> {
        self.watch.as_ref()?.latest.take()
    }

    /// Takes in the pack as it now is, for a run at `stage`, which is called `level_name`. Returns that level's new stage.
    pub fn update(&mut self, pack: Pack, stage: usize, level_name: &str) -> usize {
        self.left_out = None;
        self.error = if pack.is_missing() {
            Some(format!("{} is missing", printable_path(self.path())))
        } else {
            pack.first_error()
        };
        if pack.count() == 0 {
            return stage;
        }
        let new_stage = if self.is_known { self.realign(&pack, stage) } else { self.learn(&pack, stage, level_name) };
        (self.identity, self.pack) = (pack.identity.clone(), Some(pack.into()));
        new_stage
    }

    /// Gives up the levels after `stage` that are not at hand.
    pub fn drop_absent(&mut self, stage: usize) {
        let ahead = self.entries.split_off(self.entries.len().min(stage + 1));
        self.entries.extend(ahead.into_iter().filter(|entry| entry.level.is_some()));
        (self.error, self.is_known) = (None, true);
    }

    /// Lists the pack afresh, for a new run. Returns the new stage of the level that was at `stage`, or 0 for 0.
    pub fn start_again(&mut self, stage: usize) -> usize {
        let Some(pack) = &self.pack else { return stage };
        let place = self.place(stage).filter(|_| stage > 0).unwrap_or(stage);
        (self.entries, self.is_known) = (entries_of(pack), true);
        place.min(self.entries.len().saturating_sub(1))
    }

    fn realign(&mut self, pack: &Pack, stage: usize) -> usize {
        let (mut old, found) = (std::mem::take(&mut self.entries), entries_of(pack));
        if let Some(only) = pack.files.first().filter(|_| !pack.is_folder) {
            old.iter_mut().for_each(|entry| entry.id.file = file_name(only));
        }
        let names = |is_valid| {
            HashSet::<_>::from_iter(pack.files.iter().filter(|file| file.is_valid() == is_valid).map(file_name))
        };
        let (readable, broken) = (names(true), names(false));
        let error_on_list = pack
            .files
            .iter()
            .filter(|file| !file.is_valid())
            .find(|file| old.iter().any(|entry| entry.id.file == file_name(file)));
        match error_on_list {
            Some(file) => self.error = file.first_error(),
            None => self.left_out = self.error.take(),
        }
        let sought: Vec<_> = old.iter().map(|entry| Some(&entry.id).filter(|id| !broken.contains(&id.file))).collect();
        let places = align(&sought, &Vec::from_iter(found.iter().map(|entry| &entry.id)));
        if stage >= old.len() {
            self.entries = found;
            return stage;
        }
        let mut unlisted: Vec<_> = found.into_iter().map(Some).collect();
        for (entry, place) in old.iter_mut().zip(places) {
            match place.and_then(|place| unlisted[place].take()) {
                Some(now) => *entry = now,
                None if broken.contains(&entry.id.file) => entry.whereabouts = Whereabouts::Unreadable,
                None if readable.contains(&entry.id.file) => {
                    (entry.level, entry.whereabouts) = (None, Whereabouts::Cut)
                }
                None => entry.whereabouts = Whereabouts::FileMissing,
            }
        }
        // A new level counts as behind the run if the pack has it before the level in play.
        let in_play = old[..=stage].iter().rev().find_map(Entry::place);
        let (new_behind, new_ahead): (Vec<_>, Vec<_>) =
            unlisted.into_iter().flatten().partition(|entry| entry.place() < in_play);
        let mut ahead = old.split_off(stage + 1);
        ahead.extend(new_ahead);
        let new_stage = stage + new_behind.len();
        old.splice(stage..stage, new_behind);
        old.extend(in_pack_order(ahead));
        self.entries = old;
        new_stage
    }

    /// Lists the pack for a run that saved no list, if nothing suggests that a file is broken or missing.
    fn learn(&mut self, pack: &Pack, stage: usize, level_name: &str) -> usize {
        self.entries = entries_of(pack);
        let looks_whole =
            pack.levels().nth(stage).is_some_and(|level| level.name == level_name) && stage + 1 < pack.count();
        if self.error.is_none() && pack.is_folder && !looks_whole {
            let folder = printable_path(self.path());
            self.error = Some(format!("A file may be missing from {folder}. This older run has no list of its files"));
        }
        self.is_known = self.error.is_none();
        stage
    }
}

impl Entry {
    fn place(&self) -> Option<usize> {
        if let Whereabouts::At(place) = self.whereabouts { Some(place) } else { None }
    }
}

/// A level whose file is broken or missing keeps its turn, and one that has been cut goes last.
fn in_pack_order(entries: Vec<Entry>) -> impl Iterator<Item = Entry> {
    let (mut ranked, mut last_place) = (Vec::new(), 0);
    for entry in entries {
        last_place = entry.place().unwrap_or(last_place);
        ranked.push(((entry.whereabouts == Whereabouts::Cut, last_place), entry));
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, entry)| entry)
}

fn entries_of(pack: &Pack) -> Vec<Entry> {
    let levels = pack.files.iter().flat_map(|file| file.levels.iter().map(move |parsed| (file, &parsed.level)));
    let entry = |(place, ((file, level), &fingerprint)): (usize, ((_, &Level), _))| Entry {
        id: LevelId { file: file_name(file), fingerprint },
        level: Some(level.clone()),
        whereabouts: Whereabouts::At(place),
    };
    levels.zip(&pack.identity.fingerprints).enumerate().map(entry).collect()
}

fn file_name(file: &ParsedFile) -> String {
    file.file.file_name().unwrap_or_default().to_string_lossy().into()
}
