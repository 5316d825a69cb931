//! `wavebreaker edit`

use std::path::PathBuf;

use super::play::WindowArguments;
use super::warn;
use crate::app::Start;
use crate::level;

#[derive(clap::Args)]
pub struct Arguments {
    /// A level file, which need not exist yet, or a folder to choose from
    path: PathBuf,
    #[command(flatten)]
    window: WindowArguments,
}

pub fn run(Arguments { path, window }: Arguments) -> anyhow::Result<()> {
    if path.is_file() {
        level::load(&path).iter().for_each(|reading| warn(reading.report()));
    }
    window.open(Start::Edit(std::path::absolute(path)?))
}
