//! What a folder holds, for a list of packs: the names at once, and what is in each only when it is asked for.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::files::{is_left_by_editor, is_level_file, is_picture};
use super::{Cover, Format, Import, Level, Reading, load, playing_order};

/// Other games' files that `import` may make levels of.
const MAP_EXTENSIONS: [&str; 4] = ["tmx", "tmj", "lvl", "map"];

#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub path: PathBuf,
    pub is_folder: bool,
}

/// Enough of a pack for its card.
pub struct Summary {
    pub cover: Cover,
    pub holds: Holds,
    /// It is in LBreakoutHD's format.
    pub is_a_set: bool,
    /// The first level.
    pub preview: Option<Level>,
    /// Of the levels that play as they are.
    pub fingerprints: Vec<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Holds {
    Levels,
    /// A picture or another game's file, which plays once the editor has saved it as levels.
    Import,
    /// A folder with no level that plays, but with folders or pictures to look at.
    OtherPacks,
    /// An empty folder, or a file with an error.
    Nothing,
}

/// The folders in `folder`, and then its level files and pictures.
pub fn list(folder: &Path) -> io::Result<Vec<Listed>> {
    let mut listed = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let is_map = MAP_EXTENSIONS.iter().any(|known| path.extension().is_some_and(|extension| extension == *known));
        let is_folder = path.is_dir();
        if !is_left_by_editor(&path) && (is_folder || is_map || is_picture(&path) || is_level_file(&path)) {
            listed.push(Listed { path, is_folder });
        }
    }
    listed.sort_by(|a, b| b.is_folder.cmp(&a.is_folder).then_with(|| playing_order(&a.path, &b.path)));
    Ok(listed)
}

impl Summary {
    pub fn of(path: &Path) -> Self {
        let readings = load(path);
        let levels = || readings.iter().flat_map(|reading| &reading.levels);
        let mut preview = levels().next().map(|first| first.level.clone());
        let holds = if preview.is_some() {
            Holds::Levels
        } else if path.is_dir() {
            if list(path).is_ok_and(|listed| !listed.is_empty()) { Holds::OtherPacks } else { Holds::Nothing }
        } else {
            let is_foreign = readings.iter().any(|reading: &Reading| reading.format == Format::Foreign);
            preview = is_foreign.then(|| Import::of(path).ok()?.levels.into_iter().next()).flatten();
            if preview.is_some() { Holds::Import } else { Holds::Nothing }
        };
        let fingerprints = levels().map(|checked| checked.fingerprint).collect();
        let is_a_set = matches!(&readings[..], [only] if only.is_a_set());
        Self { cover: Cover::of(path, &readings), holds, is_a_set, preview, fingerprints }
    }
}
