//! Turns a file's bytes into levels, by whichever format they are in.

use std::path::Path;

use super::files::has_extension;
use super::foreign::{self, PNG_SIGNATURE, Resemblance};
use super::parting::Parting;
use super::problem::Problem;
use super::reading::{Format, Reading};
use super::sheet::Sheet;
use super::{lbreakout, rows};

pub const MAX_FILE_BYTES: usize = 4 << 20;

pub fn read(file: &Path, bytes: &[u8]) -> Reading {
    if bytes.starts_with(PNG_SIGNATURE) {
        return refused_as_foreign(file, "this is a picture");
    }
    if bytes.len() > MAX_FILE_BYTES {
        return Reading::refused(file, "the file is over the limit of 4 MiB; split it into several");
    }
    let (text, _, undecodable) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\0') {
        return Reading::refused(file, "this is not a text file; save it as CSV in UTF-8");
    }
    let mut reading = if lbreakout::is_set(&text) { lbreakout::read(file, &text) } else { read_sheet(file, &text) };
    if undecodable {
        warn_of_whole(&mut reading, "some characters could not be read; save the file as UTF-8");
    }
    if !reading.is_valid() {
        reading.levels.clear();
    }
    reading
}

fn read_sheet(file: &Path, text: &str) -> Reading {
    let sheet = Sheet::new(text);
    let mut reading = rows::read(file, &sheet);
    if reading.is_valid() {
        reading.format = format_of(file, &sheet, &reading);
        if has_both_zero_and_minus_one(&sheet) {
            let advice = "if this is a Tiled layer, in which 0 is a tile, `wavebreaker import` reads it so";
            warn_of_whole(&mut reading, &format!("both 0 and -1 are read as no brick; {advice}"));
        }
        if foreign::brick_list(text).is_some() {
            let advice = "if it is one, `wavebreaker import` makes a grid of it";
            warn_of_whole(
                &mut reading,
                &format!("this is read as a grid, but looks like a list with one brick a line; {advice}"),
            );
        }
        return reading;
    }
    match foreign::resemblance(text, &sheet) {
        Some(Resemblance::Whole(cause)) => refused_as_foreign(file, &cause),
        Some(Resemblance::UnknownCells) => {
            let advice =
                "most cells are unknown; if this is another game's file, `wavebreaker import` writes `key` rows for it";
            // The advice comes first, or a long list of faults would push it out.
            let problems = [Problem::error(advice)].into_iter().chain(reading.problems.iter().cloned()).collect();
            Reading { problems, ..Reading::empty(file, Format::Foreign) }
        }
        None => reading,
    }
}

/// For a file that reads. A CSV file is ours, and so is any with a row that only this game would know.
fn format_of(file: &Path, sheet: &Sheet, reading: &Reading) -> Format {
    let is_our_table = (has_extension(file, "tsv") || has_extension(file, "txt"))
        && !sheet.has_a_level_a_line()
        && reading.levels.iter().all(|checked| checked.layout.parting == Parting::Separator);
    if has_extension(file, "csv") || is_our_table || sheet.has_headers() { Format::Ours } else { Format::Foreign }
}

/// In a file of nothing but numbers, one of the two is likely to mean something else.
fn has_both_zero_and_minus_one(sheet: &Sheet) -> bool {
    let has = |wanted: &str| sheet.rows().any(|row| row.filled().any(|(_, text)| text == wanted));
    sheet.rows().all(|row| row.filled().all(|(_, text)| text.parse::<i8>().is_ok())) && has("-1") && has("0")
}

fn refused_as_foreign(file: &Path, cause: &str) -> Reading {
    let why = format!("{cause}; `wavebreaker import FILE OUT.csv` makes levels of it");
    Reading { format: Format::Foreign, ..Reading::refused(file, why) }
}

fn warn_of_whole(reading: &mut Reading, message: &str) {
    reading.problems.add(Problem::warning(message));
    for checked in &mut reading.levels {
        checked.warnings.insert(0, message.into());
    }
}
