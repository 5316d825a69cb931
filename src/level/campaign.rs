//! The levels that are built into the program.

use include_dir::{Dir, include_dir};

use super::Level;
use super::read::{Reading, read};

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// The classic campaign in playing order. A test holds every file to be valid.
pub fn campaign() -> Vec<Level> {
    readings().into_iter().flat_map(Reading::into_levels).collect()
}

pub(super) fn readings() -> Vec<Reading> {
    let mut files: Vec<_> = FOLDER.files().filter(|file| file.path().extension() == Some("csv".as_ref())).collect();
    files.sort_by_key(|file| file.path());
    files.iter().map(|file| read(file.path(), file.contents())).collect()
}
