//! The player's own levels, as a run knows them: a file or a folder that may be edited, broken or moved at any time.
//!
//! A pack remembers which files the run plays. One of those that is broken or missing is a trouble, and never just
//! fewer levels, which would end the run in a false victory. A broken file that the run never played is left out.

use std::hash::Hasher;
use std::path::{Path, PathBuf};

use crate::level::{Level, Reading, Watch, cell_text};
use crate::store::{EXACT_BITS, OwnLevels, PlayedFile};
use crate::text::{printable, printable_path};

const NAME_CHARS: usize = 60;

pub struct Pack {
    path: PathBuf,
    /// In playing order. `None` until a run from format version 1 has read its levels.
    files: Option<Vec<File>>,
    watch: Option<Watch>,
    /// What is wrong with a file that the run plays.
    trouble: Option<String>,
    /// What is wrong with a file that the run does not play.
    left_out: Option<String>,
}

#[derive(Clone)]
struct File {
    record: PlayedFile,
    /// The levels as they last read without error. `None` if the file is missing, or has not read so in this launch.
    levels: Option<Vec<Level>>,
}

impl Pack {
    /// For a new run, from `readings` of `path`. The pack follows any later change to the files.
    pub fn new(path: PathBuf, readings: Vec<Reading>) -> Self {
        Self { watch: Some(Watch::start(path.clone())), ..Self::unwatched(path, readings) }
    }

    /// For levels that cannot be read a second time, such as those from a pipe.
    pub fn unwatched(path: PathBuf, readings: Vec<Reading>) -> Self {
        let files = readings.into_iter().filter(Reading::is_valid).map(File::read).collect();
        Self { path, files: Some(files), watch: None, trouble: None, left_out: None }
    }

    /// For a saved run. Its levels arrive a moment later, from another thread.
    pub(super) fn reopen(OwnLevels { path, files }: OwnLevels) -> Self {
        let files = files.map(|files| files.into_iter().map(|record| File { record, levels: None }).collect());
        Self { watch: Some(Watch::start(path.clone())), path, files, trouble: None, left_out: None }
    }

    pub(super) fn record(&self) -> OwnLevels {
        let files = self.files.as_ref().map(|files| files.iter().map(|file| file.record.clone()).collect());
        OwnLevels { path: self.path.clone(), files }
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
        let mut all = Vec::new();
        for file in self.files.as_ref()? {
            all.extend_from_slice(file.levels.as_ref()?);
        }
        Some(all)
    }

    pub(super) fn level(&self, stage: usize) -> Option<&Level> {
        let (file, index) = locate(self.files.as_ref()?, stage)?;
        file.levels.as_ref()?.get(index)
    }

    /// The files as they have been read since the last call, if they have been.
    pub(super) fn new_readings(&self) -> Option<Vec<Reading>> {
        self.watch.as_ref()?.readings.take()
    }

    /// Takes in the files as they now are. Returns the stage to which the level at `stage` has moved.
    pub(super) fn update(&mut self, readings: Vec<Reading>, stage: usize) -> usize {
        (self.trouble, self.left_out) = (None, None);
        if let [only] = &readings[..]
            && only.file == self.path
            && !only.is_valid()
        {
            // The pack's one file, or its whole folder, is broken or gone. Levels that were read before still play.
            self.trouble = only.first_error();
            return stage;
        }
        let old = self.files.take();
        let mut files = self.files_from(readings, old.as_deref());
        let old = old.unwrap_or_default();
        for (place, file) in old.iter().enumerate() {
            if successor(file, &old, &files).is_none() {
                let name = printable(&file.record.name, NAME_CHARS);
                self.trouble = Some(format!("{name} is missing from {}", printable_path(&self.path)));
                files.insert(place.min(files.len()), File { record: file.record.clone(), levels: None });
            }
        }
        let stage = moved_stage(stage, &old, &files).unwrap_or(stage);
        self.files = Some(files);
        stage
    }

    /// Whether some files are at hand and others are not.
    pub(super) fn is_partial(&self) -> bool {
        let files = self.files.as_deref().unwrap_or_default();
        files.iter().any(|file| file.levels.is_some()) && files.iter().any(|file| file.levels.is_none())
    }

    /// Gives up the files that are not at hand. Returns how many of the levels up to and including `stage` are left.
    pub(super) fn drop_absent_files(&mut self, stage: usize) -> usize {
        let Some(files) = &mut self.files else { return stage + 1 };
        let (mut to_pass, mut left) = (stage + 1, 0);
        for file in files.iter() {
            let passed = to_pass.min(file.record.level_count);
            to_pass -= passed;
            if file.levels.is_some() {
                left += passed;
            }
        }
        files.retain(|file| file.levels.is_some());
        self.trouble = None;
        left + to_pass
    }

    /// The files that the run plays among `readings`. `old` are those that it played before, if that is known.
    fn files_from(&mut self, readings: Vec<Reading>, old: Option<&[File]>) -> Vec<File> {
        let mut files = Vec::new();
        for reading in readings {
            let Some(error) = reading.first_error() else {
                files.push(File::read(reading));
                continue;
            };
            let name = file_name(&reading);
            let played = match old {
                Some(old) => old.iter().find(|file| file.record.name == name).cloned(),
                // With no record, any broken file may have been one of the run's.
                None => Some(File { record: PlayedFile { name, level_count: 1, fingerprint: 0 }, levels: None }),
            };
            match played {
                Some(file) => {
                    files.push(file);
                    self.trouble = Some(error);
                }
                None => self.left_out = Some(error),
            }
        }
        files
    }
}

impl File {
    fn read(reading: Reading) -> Self {
        let name = file_name(&reading);
        let levels: Vec<_> = reading.into_levels().collect();
        let mut hasher = fnv::FnvHasher::default();
        for cell in levels.iter().flat_map(|level| &level.cells) {
            hasher.write(cell.map(cell_text).unwrap_or_default().as_bytes());
            hasher.write(b",");
        }
        Self {
            record: PlayedFile { name, level_count: levels.len(), fingerprint: hasher.finish() % (1 << EXACT_BITS) },
            levels: Some(levels),
        }
    }
}

fn file_name(reading: &Reading) -> String {
    reading.file.file_name().unwrap_or_default().to_string_lossy().into()
}

/// The file that holds `stage`, and the level's place in that file.
fn locate(files: &[File], mut stage: usize) -> Option<(&File, usize)> {
    for file in files {
        if stage < file.record.level_count {
            return Some((file, stage));
        }
        stage -= file.record.level_count;
    }
    None
}

/// The place in `new` of `file`, which is one of `old`. A newcomer with the same bricks is that file renamed.
fn successor(file: &File, old: &[File], new: &[File]) -> Option<usize> {
    let same_name = new.iter().position(|other| other.record.name == file.record.name);
    let is_newcomer = |other: &File| old.iter().all(|earlier| earlier.record.name != other.record.name);
    same_name.or_else(|| {
        new.iter().position(|other| other.record.fingerprint == file.record.fingerprint && is_newcomer(other))
    })
}

/// Where the level at `stage` of `old` is in `new`.
fn moved_stage(stage: usize, old: &[File], new: &[File]) -> Option<usize> {
    let (old_file, mut index) = locate(old, stage)?;
    let place = successor(old_file, old, new)?;
    // If the file has as many levels as before, the level has stayed in its place. If not, it may have moved.
    if let (Some(before), Some(after)) = (&old_file.levels, &new[place].levels)
        && before.len() != after.len()
    {
        let copies = (0..after.len()).filter(|&other| after[other] == before[index]);
        index = copies.min_by_key(|other| other.abs_diff(index)).unwrap_or(index.min(after.len() - 1));
    }
    Some(new[..place].iter().map(|file| file.record.level_count).sum::<usize>() + index)
}
