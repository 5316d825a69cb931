//! `wavebreaker import`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, anyhow, ensure};

use crate::disk;
use crate::level::Brick;
use crate::packs::{self, IfAmbiguous};
use crate::text::{counted, printable_path};

pub const LIMITS: &str = "A picture may have up to 4096 pixels a side, and any other file up to 4 MiB.";
/// Of any further level, only the size is printed.
const MOST_GRIDS: usize = 5;

#[derive(clap::Args)]
pub struct Arguments {
    /// A PNG, a JPEG, an LBreakoutHD set, a grid in text, JSON or XML, a Tiled map, or a folder of levels
    source: PathBuf,
    /// The level file to write, which must not exist yet
    #[arg(value_name = "OUT.csv")]
    out: PathBuf,
}

pub fn run(Arguments { source, out }: &Arguments) -> anyhow::Result<()> {
    let out_name = printable_path(out);
    ensure!(out.symlink_metadata().is_err(), "{out_name} is there already, and is not overwritten; name a new file");
    ensure!(!packs::has_workbook_extension(out), "the levels are written as CSV, so name a file that ends in .csv");
    let import = packs::import(source, IfAmbiguous::Guess)
        .map_err(|why| anyhow!("cannot import {}: {why}", printable_path(source)))?;
    disk::write_new(out, &import.csv).with_context(|| format!("cannot write {out_name}"))?;
    let mut stdout = io::stdout();
    for guess in &import.guesses {
        writeln!(stdout, "Guess: {guess}")?;
    }
    for (place, level) in import.levels.iter().enumerate() {
        let columns = counted(level.columns, "column");
        writeln!(stdout, "Level {}: {columns}, {}", place + 1, counted(level.rows(), "row"))?;
        for row in level.cells.chunks(level.columns).filter(|_| place < MOST_GRIDS) {
            writeln!(stdout, "  {}", String::from_iter(row.iter().copied().map(symbol)))?;
        }
    }
    Ok(writeln!(stdout, "Wrote {} to {out_name}", counted(import.levels.len(), "level"))?)
}

/// A brick's hits, `#` for one that cannot be broken, or `.` for none.
fn symbol(cell: Option<Brick>) -> char {
    match cell {
        None => '.',
        Some(brick) if brick.kind.about().breaks => char::from(b'0' + brick.hits),
        Some(_) => '#',
    }
}
