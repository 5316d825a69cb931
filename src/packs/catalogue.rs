//! What a folder holds, for a list of packs: the names at once, and what is in each only when it is asked for.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::files::playing_order;
use super::files::{is_left_by_editor, is_level_file, is_picture};
use super::{IfAmbiguous, Pack, import};
use crate::level::Level;
use crate::level::csv::Format;
use crate::store::PackIdentity;

/// Other games' files that `import` may make levels of.
const MAP_EXTENSIONS: [&str; 4] = ["tmx", "tmj", "lvl", "map"];

#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub path: PathBuf,
    pub is_folder: bool,
}

/// Enough of a pack for its card.
pub struct Summary {
    pub identity: PackIdentity,
    pub author: Option<String>,
    pub holds: Holds,
    /// It is in LBreakoutHD's format.
    pub is_a_set: bool,
    /// The first level.
    pub preview: Option<Level>,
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
        let is_folder = path.is_dir();
        if !is_left_by_editor(&path) && (is_folder || is_listed_file(&path)) {
            listed.push(Listed { path, is_folder });
        }
    }
    listed.sort_by(|a, b| b.is_folder.cmp(&a.is_folder).then_with(|| playing_order(&a.path, &b.path)));
    Ok(listed)
}

pub(super) fn is_listed_file(path: &Path) -> bool {
    let is_map = MAP_EXTENSIONS.iter().any(|known| path.extension().is_some_and(|extension| extension == *known));
    is_map || is_picture(path) || is_level_file(path)
}

impl Summary {
    pub fn of(path: &Path) -> Self {
        let pack = Pack::read(path);
        let mut preview = pack.levels().next().cloned();
        let holds = if preview.is_some() {
            Holds::Levels
        } else if pack.is_folder {
            if list(path).is_ok_and(|listed| !listed.is_empty()) { Holds::OtherPacks } else { Holds::Nothing }
        } else {
            let is_foreign = pack.format() == Some(Format::Foreign);
            preview = is_foreign.then(|| import(path, IfAmbiguous::Copy).ok()?.levels.into_iter().next()).flatten();
            if preview.is_some() { Holds::Import } else { Holds::Nothing }
        };
        let is_a_set = pack.format() == Some(Format::LBreakout);
        Self { identity: pack.identity, author: pack.author, holds, is_a_set, preview }
    }
}
