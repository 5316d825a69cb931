//! `wavebreaker edit`

use std::path::PathBuf;

use anyhow::ensure;

use super::levels;
use super::play::WindowArguments;
use crate::app::Start;
use crate::disk;
use crate::packs::is_foreign;
use crate::text::printable_path;

#[derive(clap::Args)]
pub struct Arguments {
    /// A level file, which need not exist yet, or a folder to choose from
    path: PathBuf,
    #[command(flatten)]
    window: WindowArguments,
}

pub fn run(Arguments { path, window }: Arguments) -> anyhow::Result<()> {
    ensure!(
        !disk::is_pipe_or_device(&path),
        "{} is a pipe or a device; only a file can be edited",
        printable_path(&path)
    );
    if path.is_file() && !is_foreign(&path) {
        // This prints every fault. The editor has room only for the first.
        levels::read(&path);
    }
    let path = std::path::absolute(path)?;
    window.open(if path.is_dir() { Start::BrowseFolder(path) } else { Start::EditFile(path) })
}
