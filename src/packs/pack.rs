//! A file or a folder of levels, as it was read at one moment.

use std::collections::BTreeMap;
use std::hash::Hasher;
use std::path::Path;

use fnv::FnvHasher;

use super::files::{load, name_of};
use crate::disk::real_path;
use crate::level::Level;
use crate::level::csv::{Format, PackInfo, ParsedFile, ParsedLevel, cell};
use crate::store::{PackIdentity, saved_hash};
use crate::text::printable_path;

pub struct Pack {
    pub identity: PackIdentity,
    pub author: Option<String>,
    pub is_folder: bool,
    /// In playing order. For a folder that cannot be read or holds no level file, one stands for the folder itself.
    pub files: Vec<ParsedFile>,
}

impl Pack {
    pub fn read(path: &Path) -> Self {
        Self::of(path, load(path))
    }

    /// Where no row says, the title is the pack's name or its only level's, and the author the commonest of its levels'.
    pub fn of(path: &Path, files: Vec<ParsedFile>) -> Self {
        let (is_folder, levels) = (path.is_dir(), || files.iter().flat_map(|file| &file.levels));
        let stated = files.first().filter(|_| !is_folder).map(|file| file.info.clone()).unwrap_or_default();
        let name = match levels().next() {
            Some(only) if !is_folder && levels().count() == 1 => only.level.name.clone(),
            _ => name_of(path),
        };
        let mut authors = BTreeMap::new();
        for author in levels().flat_map(|parsed| &parsed.level.author) {
            *authors.entry(author).or_insert(0) += 1;
        }
        let author = stated.author.or_else(|| Some(authors.into_iter().max_by_key(|&(_, levels)| levels)?.0.clone()));
        let fingerprints: Vec<_> = levels().map(|parsed| fingerprint(&parsed.level)).collect();
        let digest = levels().next().map(|_| digest(levels().zip(&fingerprints)));
        let title = stated.title.unwrap_or_else(|| name.trim().into());
        Self { identity: PackIdentity { path: real_path(path), title, fingerprints, digest }, author, is_folder, files }
    }

    pub fn info(&self) -> PackInfo {
        PackInfo {
            title: Some(self.identity.title.clone()).filter(|title| !title.is_empty()),
            author: self.author.clone(),
        }
    }

    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        self.files.iter().flat_map(|file| &file.levels).map(|parsed| &parsed.level)
    }

    pub fn count(&self) -> usize {
        self.identity.fingerprints.len()
    }

    /// `None` for a folder.
    pub fn format(&self) -> Option<Format> {
        self.files.first().filter(|_| !self.is_folder).map(|file| file.format)
    }

    pub fn first_error(&self) -> Option<String> {
        self.files.iter().find_map(ParsedFile::first_error)
    }

    /// Every error and warning, each on one line. In a folder, each starts with the name of its file.
    pub fn faults(&self) -> impl Iterator<Item = String> {
        self.files.iter().flat_map(|file| {
            let name = printable_path(file.file.file_name().unwrap_or_default().as_ref());
            let prefix = if self.is_folder { format!("{name}: ") } else { String::new() };
            file.diagnostics.iter().map(move |diagnostic| format!("{prefix}{diagnostic}"))
        })
    }

    pub fn is_missing(&self) -> bool {
        !self.is_folder && self.files.iter().all(|file| file.is_missing)
    }
}

/// A hash of a level's bricks. Saved data knows the level again by it, so it must not change.
fn fingerprint(level: &Level) -> u64 {
    let mut hasher = FnvHasher::default();
    for brick in &level.cells {
        hasher.write(brick.map(cell::text).unwrap_or_default().as_bytes());
        hasher.write(b",");
    }
    saved_hash(hasher)
}

/// A hash of all there is to the levels, but for a name that a level takes from its file. It must not change either.
fn digest<'a>(levels: impl Iterator<Item = (&'a ParsedLevel, &'a u64)>) -> u64 {
    let mut hasher = FnvHasher::default();
    for (ParsedLevel { level, is_named, .. }, fingerprint) in levels {
        let Level { name, author, speed, boss, shape, world, goal, columns, cells: _ } = level;
        let (name, author) = (if *is_named { name } else { "" }, author.as_deref().unwrap_or_default());
        let boss = boss.map(|boss| boss.to_string()).unwrap_or_default();
        hasher.write(format!("{fingerprint},{columns},{speed},{shape},{boss},{name}\n{author}\n").as_bytes());
        for text in [world.map(|world| world.to_string()), goal.map(|goal| goal.to_string())].into_iter().flatten() {
            hasher.write(text.as_bytes());
        }
    }
    saved_hash(hasher)
}
