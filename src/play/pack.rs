//! The player's own levels, as a run knows them: a file or a folder that may be edited, broken or moved at any time.
//!
//! A pack remembers which files the run plays. One of those that is broken or missing is a trouble, and never just
//! fewer levels, which would end the run in a false victory. A broken file that the run never played is left out.

use std::path::{Path, PathBuf};

use crate::level::{Cover, Level, Reading, Watch, playing_order};
use crate::store::{OwnLevels, PackIdentity, PlayedFile};
use crate::text::{printable, printable_path};

const NAME_CHARS: usize = 60;

pub struct Pack {
    path: PathBuf,
    title: Option<String>,
    /// In playing order.
    files: Vec<PackFile>,
    /// False for a run from format version 1, which did not record its files, until they have all been read.
    knows_its_files: bool,
    watch: Option<Watch>,
    /// What is wrong with a file that the run plays.
    trouble: Option<String>,
    /// What is wrong with a file that the run does not play.
    left_out: Option<String>,
}

#[derive(Clone)]
struct PackFile {
    record: PlayedFile,
    /// The levels as they last read without error. `None` if the file is missing, or has not read so in this launch.
    levels: Option<Vec<Level>>,
}

/// What a change to the files has done with the level in play.
pub(super) enum Fate {
    /// The level is now at this stage.
    At(usize),
    /// The level has been taken out, and whatever followed it is now at this stage.
    Removed(usize),
}

impl Pack {
    /// For a new run, from `readings` of `path`. The pack follows any later change to the files.
    pub fn new(path: PathBuf, readings: Vec<Reading>) -> Self {
        Self { watch: Some(Watch::start(path.clone())), ..Self::unwatched(path, readings) }
    }

    /// For levels that cannot be read a second time, such as those from a pipe.
    pub fn unwatched(path: PathBuf, readings: Vec<Reading>) -> Self {
        let title = Cover::of(&path, &readings).title;
        let files = readings.into_iter().filter(Reading::is_valid).map(PackFile::from_reading).collect();
        Self { path, title, files, knows_its_files: true, watch: None, trouble: None, left_out: None }
    }

    /// For a saved run. Its levels arrive a moment later, from another thread.
    pub(super) fn reopen(OwnLevels { path, title, files }: OwnLevels) -> Self {
        Self {
            title,
            knows_its_files: files.is_some(),
            files: files.unwrap_or_default().into_iter().map(|record| PackFile { record, levels: None }).collect(),
            ..Self::new(path, Vec::new())
        }
    }

    pub(super) fn record(&self) -> OwnLevels {
        let files = self.files.iter().map(|file| file.record.clone()).collect();
        OwnLevels {
            path: self.path.clone(),
            title: self.title.clone(),
            files: if self.knows_its_files { Some(files) } else { None },
        }
    }

    /// `None` for levels that could not be found again, and while the files are not known.
    pub(super) fn identity(&self) -> Option<PackIdentity> {
        if self.watch.is_none() || !self.knows_its_files {
            return None;
        }
        let fingerprints = self.files.iter().flat_map(|file| &file.record.fingerprints).copied().collect();
        Some(PackIdentity { path: self.path.clone(), title: self.title.clone().unwrap_or_default(), fingerprints })
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
    }

    pub(super) fn left_out(&self) -> Option<&str> {
        self.left_out.as_deref()
    }

    /// Every level of the run, or `None` while some of them are not at hand.
    pub(super) fn levels(&self) -> Option<Vec<Level>> {
        if !self.knows_its_files {
            return None;
        }
        let mut all = Vec::new();
        for file in &self.files {
            all.extend_from_slice(file.levels.as_ref()?);
        }
        Some(all)
    }

    pub(super) fn level(&self, stage: usize) -> Option<&Level> {
        let (file, index) = locate(&self.files, stage).filter(|_| self.knows_its_files)?;
        file.levels.as_ref()?.get(index)
    }

    /// The files as they have been read since the last call, if they have been.
    pub(super) fn new_readings(&self) -> Option<Vec<Reading>> {
        self.watch.as_ref()?.readings.take()
    }

    /// Takes in the files as they now are, and says what has become of the level at `stage`, called `level_name`.
    pub(super) fn update(&mut self, readings: Vec<Reading>, stage: usize, level_name: &str) -> Fate {
        (self.trouble, self.left_out) = (None, None);
        if let [only] = &readings[..]
            && only.file == self.path
            && !only.is_valid()
        {
            // The pack's one file, or its whole folder, is broken or gone. Levels that were read before still play.
            let missing = format!("{} is missing", printable_path(&self.path));
            self.trouble = if only.is_missing { Some(missing) } else { only.first_error() };
            return Fate::At(stage);
        }
        self.title = Cover::of(&self.path, &readings).title;
        if !self.knows_its_files {
            self.learn_files(readings, stage, level_name);
            return Fate::At(stage);
        }
        let old = std::mem::take(&mut self.files);
        for reading in readings {
            self.take_reading(reading, &old);
        }
        for (place, file) in old.iter().enumerate() {
            if successor(file, &old, &self.files).is_none() {
                let name = printable(&file.record.name, NAME_CHARS);
                self.trouble = Some(format!("{name} is missing from {}", printable_path(&self.path)));
                self.files.insert(place.min(self.files.len()), PackFile { record: file.record.clone(), levels: None });
            }
        }
        self.keep_order_of(&old);
        fate_of(stage, &old, &self.files).unwrap_or(Fate::At(stage))
    }

    /// Whether some files are at hand and others are not.
    pub(super) fn is_partial(&self) -> bool {
        let lacks_some = !self.knows_its_files || self.files.iter().any(|file| file.levels.is_none());
        lacks_some && self.files.iter().any(|file| file.levels.is_some())
    }

    /// Gives up the files that are not at hand. Returns the new stage of the first level left after `stage`.
    pub(super) fn drop_absent_files(&mut self, stage: usize) -> usize {
        let (mut first_stage_of_file, mut dropped_before) = (0, 0);
        for file in &self.files {
            let count = file.record.fingerprints.len();
            if file.levels.is_none() {
                dropped_before += count.min((stage + 1).saturating_sub(first_stage_of_file));
            }
            first_stage_of_file += count;
        }
        self.files.retain(|file| file.levels.is_some());
        (self.trouble, self.knows_its_files) = (None, true);
        stage + 1 - dropped_before
    }

    /// Puts the files back in the order of their names, for a new run.
    pub(super) fn sort(&mut self) {
        self.files.sort_by(|a, b| playing_order(a.record.name.as_ref(), b.record.name.as_ref()));
    }

    /// A file that has been renamed keeps its turn in the run, or it could be passed over unplayed.
    fn keep_order_of(&mut self, old: &[PackFile]) {
        let places: Vec<_> = old.iter().filter_map(|file| successor(file, old, &self.files)).collect();
        let mut places_in_order = places.clone();
        places_in_order.sort_unstable();
        let files: Vec<_> = places.iter().map(|&place| self.files[place].clone()).collect();
        for (place, file) in places_in_order.into_iter().zip(files) {
            self.files[place] = file;
        }
    }

    /// Takes the files for a run that did not record them, if nothing suggests that one is broken or missing.
    fn learn_files(&mut self, readings: Vec<Reading>, stage: usize, level_name: &str) {
        let is_folder = readings.iter().all(|reading| reading.file != self.path);
        self.trouble = readings.iter().find_map(Reading::first_error);
        self.files = readings.into_iter().filter(Reading::is_valid).map(PackFile::from_reading).collect();
        let name_at =
            |stage| locate(&self.files, stage).and_then(|(file, index)| Some(&file.levels.as_ref()?[index].name));
        let looks_whole = name_at(stage).is_some_and(|name| name == level_name) && name_at(stage + 1).is_some();
        if self.trouble.is_none() && is_folder && !looks_whole {
            let folder = printable_path(&self.path);
            self.trouble =
                Some(format!("A file may be missing from {folder}. This older run has no list of its files"));
        }
        self.knows_its_files = self.trouble.is_none();
    }

    /// Adds the file of `reading`, unless it is broken and is none of the `old` ones that the run plays.
    fn take_reading(&mut self, reading: Reading, old: &[PackFile]) {
        let Some(error) = reading.first_error() else { return self.files.push(PackFile::from_reading(reading)) };
        match old.iter().find(|file| file.record.name == file_name(&reading)) {
            Some(last_good) => {
                self.files.push(last_good.clone());
                self.trouble = Some(error);
            }
            None => self.left_out = Some(error),
        }
    }
}

impl PackFile {
    fn from_reading(reading: Reading) -> Self {
        let name = file_name(&reading);
        let fingerprints = reading.levels.iter().map(|checked| checked.fingerprint).collect();
        Self { record: PlayedFile { name, fingerprints }, levels: Some(reading.into_levels().collect()) }
    }
}

fn file_name(reading: &Reading) -> String {
    reading.file.file_name().unwrap_or_default().to_string_lossy().into()
}

/// The file that holds `stage`, and the level's place in that file.
fn locate(files: &[PackFile], mut stage: usize) -> Option<(&PackFile, usize)> {
    for file in files {
        if stage < file.record.fingerprints.len() {
            return Some((file, stage));
        }
        stage -= file.record.fingerprints.len();
    }
    None
}

/// Where `file`, which is one of `old`, is in `new`: under its own name, or else as a new name with the same bricks.
fn successor(file: &PackFile, old: &[PackFile], new: &[PackFile]) -> Option<usize> {
    let same_name = new.iter().position(|other| other.record.name == file.record.name);
    let has_new_name = |other: &PackFile| old.iter().all(|earlier| earlier.record.name != other.record.name);
    let has_same_bricks = |other: &PackFile| other.record.fingerprints == file.record.fingerprints;
    let is_gone = |other: &PackFile| new.iter().all(|later| later.record.name != other.record.name);
    same_name.or_else(|| {
        // Of several files with the same bricks, the first that has gone is the first that has come.
        let twins_before = old.iter().take_while(|other| other.record.name != file.record.name);
        let turn = twins_before.filter(|other| has_same_bricks(other) && is_gone(other)).count();
        (0..new.len()).filter(|&place| has_same_bricks(&new[place]) && has_new_name(&new[place])).nth(turn)
    })
}

/// What has become, in `new`, of the level at `stage` of `old`.
fn fate_of(stage: usize, old: &[PackFile], new: &[PackFile]) -> Option<Fate> {
    let (old_file, index) = locate(old, stage)?;
    let place = successor(old_file, old, new)?;
    let first_stage: usize = new[..place].iter().map(|file| file.record.fingerprints.len()).sum();
    let (before, after) = (&old_file.record.fingerprints, &new[place].record.fingerprints);
    // If the file has as many levels as before, the level has stayed in its place. If not, it may have moved.
    if before.len() == after.len() {
        return Some(Fate::At(first_stage + index));
    }
    let copies = (0..after.len()).filter(|&other| after[other] == before[index]);
    Some(match copies.min_by_key(|other| other.abs_diff(index)) {
        Some(copy) => Fate::At(first_stage + copy),
        None if after.len() > before.len() => Fate::At(first_stage + index),
        None => {
            let earlier_levels_left = before[..index].iter().filter(|level| after.contains(level)).count();
            let next = first_stage + earlier_levels_left.min(after.len());
            // With nothing left to follow, the run keeps its stage, so that it fits again if the cut is undone.
            if locate(new, next).is_some() { Fate::Removed(next) } else { Fate::At(first_stage + index) }
        }
    })
}
