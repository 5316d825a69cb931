//! Reads the level files that a command names.

use std::path::Path;
use std::time::Duration;

use anyhow::ensure;

use super::warn;
use crate::level::{self, Reading};
use crate::task::Task;
use crate::text::printable_path;

/// A read that takes longer than this is explained, so that the command never hangs in silence.
const SILENT_PATIENCE: Duration = Duration::from_secs(3);

/// Reads a file, a folder or a pipe, and prints what is wrong with it.
pub fn read(path: &Path) -> Vec<Reading> {
    let owned = path.to_owned();
    let task = Task::start(move || level::load_or_read_pipe(&owned));
    let readings = task.wait(SILENT_PATIENCE).or_else(|| {
        warn(format_args!("{}: still reading; a pipe is read until its writer closes it\n", printable_path(path)));
        task.wait(Duration::MAX)
    });
    let readings = readings.expect("reading levels does not panic");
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
