//! Reads the level files that a command names.

use std::path::Path;

use anyhow::ensure;

use super::output::{explaining_delay, warn};
use crate::level::csv::ParsedFile;
use crate::packs::load_or_read_pipe;
use crate::text::printable_path;

/// Reads a file, a folder or a pipe, and prints what is wrong with it.
pub fn read(path: &Path) -> Vec<ParsedFile> {
    let why = format!("{}: still reading; a pipe is read until its writer closes it", printable_path(path));
    let files = explaining_delay(&why, || load_or_read_pipe(path));
    for file in &files {
        warn(file.report());
    }
    files
}

/// As `read`, but it is an error if there is not one valid level.
pub fn read_playable(path: &Path) -> anyhow::Result<Vec<ParsedFile>> {
    let files = read(path);
    ensure!(files.iter().any(ParsedFile::is_valid), "no level to play in {}", printable_path(path));
    Ok(files)
}
