//! `wavebreaker check`

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use serde::Serialize;

use super::levels;
use super::output::print_json;
use crate::disk;
use crate::render::preview;
use crate::text::{counted, printable, printable_path};

#[derive(clap::Args)]
pub struct Arguments {
    /// Level files, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print an array with an object for each level
    #[arg(long)]
    json: bool,
    /// Draw the levels into a PNG file
    #[arg(long, value_name = "FILE.png", value_parser = png_path)]
    preview: Option<PathBuf>,
}

#[derive(Serialize)]
struct Summary<'a> {
    file: Cow<'a, str>,
    name: &'a str,
    speed: f32,
    rows: usize,
    columns: usize,
    breakable: usize,
    steel: usize,
    warnings: &'a [String],
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let files: Vec<_> = arguments.paths.iter().flat_map(|path| levels::read(path)).collect();
    let mut summaries = Vec::new();
    for file in &files {
        summaries.extend(file.levels.iter().map(|parsed| Summary {
            file: file.file.to_string_lossy(),
            name: &parsed.level.name,
            speed: parsed.level.speed,
            rows: parsed.level.rows(),
            columns: parsed.level.columns,
            breakable: parsed.level.breakable(),
            steel: parsed.level.steel(),
            warnings: &parsed.warnings,
        }));
    }
    let levels: Vec<_> = files.iter().flat_map(|file| &file.levels).map(|parsed| &parsed.level).collect();
    if let Some(path) = arguments.preview.as_ref().filter(|_| !levels.is_empty()) {
        let png = preview::png(&levels)?;
        disk::check_replaceable(path, preview::MARK)
            .and_then(|()| disk::write(path, &png))
            .with_context(|| format!("cannot write {}", printable_path(path)))?;
    }
    let printed = if arguments.json { print_json(&summaries) } else { summaries.iter().try_for_each(print_line) };
    // A closed pipe must not hide that a file is invalid.
    let invalid = files.iter().filter(|file| !file.is_valid()).count();
    ensure!(invalid == 0, "errors in {}", counted(invalid, "file"));
    printed
}

/// `check --preview *.csv` must not draw over the first level file.
fn png_path(text: &str) -> Result<PathBuf, &'static str> {
    text.to_lowercase().ends_with(".png").then(|| text.into()).ok_or("the picture's name must end in .png")
}

fn print_line(Summary { file, name, rows, columns, breakable, steel, .. }: &Summary) -> anyhow::Result<()> {
    let file = printable(file, usize::MAX);
    let name = printable(name, 60);
    Ok(writeln!(io::stdout(), "{file}: ok: {name}, {columns} x {rows}, {breakable} to break, {steel} steel")?)
}
