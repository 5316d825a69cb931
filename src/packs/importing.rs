//! Makes one level file of whatever is at a path.

use std::io::{BufRead, BufReader};
use std::path::Path;

use super::Pack;
use super::files::{name_of, read_bytes, text_of};
use crate::disk;
use crate::level::MAX_LEVELS;
use crate::level::csv::{Document, Format, ParsedFile, Revision};
use crate::level::import::{self, Import, lbreakout, picture};
use crate::text::printable_stem;

/// What to do with a file that reads, but could have been meant in another way.
#[derive(Clone, Copy, PartialEq)]
pub enum IfAmbiguous {
    /// As the game would play it.
    Copy,
    Guess,
}

/// Levels that the game reads are copied as they are. A picture or another game's file is imported.
pub fn import(source: &Path, if_ambiguous: IfAmbiguous) -> Result<Import, String> {
    let pack = Pack::read(source);
    let is_read = |file: &ParsedFile| file.is_valid() && (!file.is_ambiguous || if_ambiguous == IfAmbiguous::Copy);
    if pack.is_folder
        || matches!(pack.format(), Some(Format::LBreakout | Format::Workbook))
        || pack.files.iter().all(is_read)
    {
        return copy(&pack);
    }
    let cannot_read = |error| format!("cannot read the file: {error}");
    let mut stream = BufReader::new(disk::open_ordinary(source).map_err(cannot_read)?);
    if import::starts_like_a_picture(stream.fill_buf().map_err(cannot_read)?) {
        return picture::import(&name_of(source), stream);
    }
    import::from_text(&name_of(source), &text_of(&read_bytes(source).map_err(cannot_read)?)?)
}

fn copy(pack: &Pack) -> Result<Import, String> {
    match pack.count() {
        0 => return Err(pack.first_error().unwrap_or_default()),
        1..=MAX_LEVELS => {}
        _ => return Err("that is over the limit of 1,000 levels for one file; split it into several".into()),
    }
    let mut guesses = Vec::new();
    for file in &pack.files {
        match file.first_error() {
            Some(error) => guesses.push(format!("a file is left out: {error}")),
            None => guesses
                .extend(file.diagnostics.iter().map(|warning| format!("{}: {warning}", printable_stem(&file.file)))),
        }
    }
    if pack.files.iter().any(|file| file.format == Format::LBreakout) {
        guesses.extend(lbreakout::GUESSES.map(String::from));
    }
    let (info, levels): (_, Vec<_>) = (pack.info(), pack.levels().cloned().collect());
    let csv = Document::empty(&pack.identity.path).write(&info, &Revision::in_order(&levels))?;
    Ok(Import { info, levels, csv, guesses, foreign_form: None })
}
