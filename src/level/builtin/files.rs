//! The level files that are compiled into the program.

use include_dir::{Dir, include_dir};

use crate::level::csv::{ParsedFile, parse};
use crate::level::{Level, World};
use crate::text::decode;

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// The classic campaign in playing order. A test holds every file to be valid.
pub fn campaign() -> Vec<Level> {
    parse_files(&FOLDER).into_iter().flat_map(ParsedFile::into_levels).collect()
}

pub fn bonus_level(stage: usize) -> Option<Level> {
    let world = World::of_bonus(stage)?;
    levels_in("bonus").into_iter().find(|level| level.world == Some(world))
}

pub fn duo_levels() -> Vec<Level> {
    levels_in("duo")
}

pub fn splash_levels() -> Vec<Level> {
    levels_in("splash")
}

/// The walls that players who take turns are given, the easiest first.
pub fn turn_levels() -> Vec<Level> {
    levels_in("turns")
}

/// Every file with its path within the folder, for a player to start from.
pub fn built_in_files() -> impl Iterator<Item = (&'static std::path::Path, &'static [u8])> {
    FOLDER.files().chain(FOLDER.dirs().flat_map(Dir::files)).map(|file| (file.path(), file.contents()))
}

fn levels_in(subfolder: &str) -> Vec<Level> {
    FOLDER
        .get_dir(subfolder)
        .map(parse_files)
        .unwrap_or_default()
        .into_iter()
        .flat_map(ParsedFile::into_levels)
        .collect()
}

fn parse_files(folder: &Dir) -> Vec<ParsedFile> {
    let mut files: Vec<_> = folder.files().filter(|file| file.path().extension() == Some("csv".as_ref())).collect();
    files.sort_by_key(|file| file.path());
    files.iter().map(|file| parse(file.path(), &decode(file.contents()))).collect()
}
