//! Makes levels of pictures and of other games' files. Unlike the reader it guesses, and it says each guess.
//!
//! `text`, `tiled` and `list` find grids of symbols in a file, `legend` guesses what each symbol means, and `sketch`
//! writes both as a level file. `picture` has colours, and needs no legend.

mod legend;
mod list;
mod picture;
mod sketch;
mod sorting;
mod splitter;
#[cfg(test)]
mod tests;
mod text;
mod tiled;
mod wrapping;

use std::io::{BufRead, BufReader, Read, Seek};
use std::path::Path;

pub(super) use wrapping::unwrapped;

use super::foreign::{self, PNG_SIGNATURE};
use super::read::{MAX_FILE_BYTES, read};
use super::reading::Checked;
use super::sheet::Sheet;
use super::{Brick, Cover, Document, Level, MAX_LEVELS, Reading, Revision, files, lbreakout};
use crate::disk;
use crate::text::{printable, printable_stem};

/// What a source becomes.
#[derive(Clone, Debug)]
pub struct Import {
    pub cover: Cover,
    pub levels: Vec<Level>,
    /// A level file that reads as `cover` and `levels`.
    pub csv: Vec<u8>,
    /// One line each, ready for a terminal.
    pub guesses: Vec<String>,
}

impl Import {
    /// `source` is a file, or a folder whose level files become one.
    pub fn of(source: &Path) -> Result<Self, String> {
        if source.is_dir() {
            return Self::of_readings(source, files::load(source));
        }
        Self::of_stream(source, BufReader::new(disk::open_ordinary(source).map_err(cannot_read)?))
    }

    /// As `of`, but with no guess about a file that the reader understands.
    pub fn for_editing(source: &Path) -> Result<Self, String> {
        let readings = files::load(source);
        if readings.iter().any(Reading::is_valid) { Self::of_readings(source, readings) } else { Self::of(source) }
    }

    /// `source` only gives the levels their names.
    fn of_stream(source: &Path, mut stream: impl BufRead + Seek) -> Result<Self, String> {
        if stream.fill_buf().map_err(cannot_read)?.starts_with(PNG_SIGNATURE) {
            return picture::import(&printable_stem(source), stream);
        }
        let mut bytes = Vec::new();
        stream.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(cannot_read)?;
        let (text, _, undecodable) = encoding_rs::UTF_8.decode(&bytes);
        if text.contains('\0') {
            return Err("this is neither text nor a PNG; save a picture as PNG, and a grid as text in UTF-8".into());
        }
        let reading = read(source, &bytes);
        if lbreakout::is_set(&text) || bytes.len() > MAX_FILE_BYTES || needs_no_guess(&reading, &text) {
            return Self::of_readings(source, vec![reading]);
        }
        let mut import = Self::of_text(&printable_stem(source), &text)?;
        if undecodable {
            import.guesses.push("some characters could not be read; save the file as UTF-8".into());
        }
        Ok(import)
    }

    fn of_text(name: &str, text: &str) -> Result<Self, String> {
        if tiled::is_map(text) {
            return tiled::import(name, text);
        }
        let unwrapped = unwrapped(text);
        let rows = unwrapped.as_deref().unwrap_or(text);
        let mut import = match foreign::brick_list(rows) {
            Some(bricks) => list::import(name, &bricks)?,
            None => text::import(name, rows)?,
        };
        if unwrapped.is_some() {
            import
                .guesses
                .insert(0, "the bricks are what stands in brackets, quotes or tags, and all else is skipped".into());
        }
        Ok(import)
    }

    /// For files that the reader understands.
    fn of_readings(source: &Path, readings: Vec<Reading>) -> Result<Self, String> {
        let mut errors = readings.iter().filter_map(Reading::first_error);
        if !readings.iter().any(Reading::is_valid) {
            return Err(errors.next().unwrap_or_default());
        }
        let mut guesses: Vec<_> = errors.map(|error| format!("a file is left out: {error}")).collect();
        for reading in readings.iter().filter(|reading| reading.is_valid()) {
            guesses
                .extend(reading.problems.iter().map(|problem| format!("{}: {problem}", printable_stem(&reading.file))));
        }
        if readings.iter().any(Reading::is_a_set) {
            guesses.extend(lbreakout::GUESSES.map(String::from));
        }
        let cover = Cover::of(source, &readings);
        let levels: Vec<_> = readings.into_iter().flat_map(Reading::into_levels).collect();
        if levels.len() > MAX_LEVELS {
            return Err(too_many_levels());
        }
        let csv = Document::empty(source).write(&cover, &Revision::in_order(&levels))?;
        Ok(Self { cover, levels, csv, guesses })
    }
}

/// Whether the file is plainly written for this game. A bare grid of numbers reads too, but may mean anything.
fn needs_no_guess(reading: &Reading, text: &str) -> bool {
    let is_worded = |brick: &Brick| Brick { hits: 1, ..*brick } != Brick::PLAIN;
    let has_our_words = |checked: &Checked| checked.level.cells.iter().flatten().any(is_worded);
    let has_keys = reading.levels.iter().any(|checked| !checked.layout.keys.is_empty());
    let is_faultless = reading.problems.iter().next().is_none();
    let (has_headers, has_words) = (Sheet::new(text).has_headers(), reading.levels.iter().any(has_our_words));
    // A warning may be about a size line or a row of `#`, so then one sign is not enough.
    has_keys || has_headers && has_words || is_faultless && (has_headers || has_words)
}

fn quoted(text: &str) -> String {
    format!("`{}`", printable(text, 40))
}

fn cannot_read(error: std::io::Error) -> String {
    format!("cannot read the file: {error}")
}

fn too_many_levels() -> String {
    "that is over the limit of 1,000 levels for one file; split it into several".into()
}
