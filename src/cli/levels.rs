//! Reads the level files that a command names.

use std::path::Path;

use anyhow::ensure;

use super::output::{explaining_delay, warn};
use crate::level::{self, Reading};
use crate::text::printable_path;

/// Reads a file, a folder or a pipe, and prints what is wrong with it.
pub fn read(path: &Path) -> Vec<Reading> {
    let owned = path.to_owned();
    let why = format!("{}: still reading; a pipe is read until its writer closes it", printable_path(path));
    let readings = explaining_delay(&why, move || level::load_or_read_pipe(&owned));
    for reading in &readings {
        warn(reading.report());
    }
    readings
}

/// As `read`, but it is an error if there is not one valid level.
pub fn read_playable(path: &Path) -> anyhow::Result<Vec<Reading>> {
    let readings = read(path);
    ensure!(readings.iter().any(Reading::is_valid), "no level to play in {}", printable_path(path));
    Ok(readings)
}
