//! Turns the text of a level file into rows, numbered as a spreadsheet numbers them.

use std::ops::Range;

use csv::StringRecord;

use super::cell;
use super::header::Key;

/// In the format with one level a line, a level is this many cells wide and high.
pub const LINE_LEVEL_SIDE: usize = 10;
/// The first is preferred when the text does not decide.
const SEPARATORS: [u8; 3] = *b",;\t";
/// How much of a file is tried with each separator.
const TRIAL_ROWS: usize = 64;
const TRIAL_CELLS: usize = 128;

pub struct Sheet {
    /// With `\n` for every line end, and without its `sep=` line.
    text: String,
    /// The line of the file at which `text` starts: 1 after a `sep=` line, and otherwise 0.
    first_line: usize,
    pub separator: u8,
}

pub struct Row {
    /// From 1, counting the lines that are skipped.
    pub number: usize,
    pub record: StringRecord,
    /// The lines of the file that it stands on, from 0. A quoted cell can hold line ends.
    pub lines: Range<usize>,
}

impl Sheet {
    pub fn new(text: &str) -> Self {
        // The csv crate counts lines and ends comments at `\n` alone.
        let mut text = text.replace("\r\n", "\n").replace('\r', "\n") + "\n";
        let (top_line, _) = text.split_once('\n').unwrap_or_default();
        match named_separator(top_line) {
            // A spreadsheet hides this line, so it has no row number.
            Some(separator) => Self { text: text.split_off(top_line.len() + 1), first_line: 1, separator },
            None => Self { separator: likeliest_separator(&text), text, first_line: 0 },
        }
    }

    pub fn has_a_level_a_line(&self) -> bool {
        // A spreadsheet may pad an ordinary level to 100 cells too, but its header or `--` gives it away.
        self.rows().all(|row| {
            let first = row.filled().next().map_or("", |(_, text)| text);
            row.record.len() == LINE_LEVEL_SIDE * LINE_LEVEL_SIDE && Key::named(first).is_none() && !row.is_divider()
        })
    }

    /// Every row but the comments and empty lines.
    pub fn rows(&self) -> impl Iterator<Item = Row> {
        rows(&self.text, self.separator, self.first_line)
    }
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.record.get(column).unwrap_or_default().trim()
    }

    /// The cells that are not blank, each with its column.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        let cells = self.record.iter().map(str::trim).enumerate();
        cells.filter(|(_, text)| !text.is_empty())
    }

    /// The text of the row from the column `first` on. Typed without quotes, `Up, up` and `1,5` are two cells.
    pub fn text_from(&self, first: usize, separator: char) -> String {
        let end = self.filled().last().map_or(0, |(column, _)| column + 1);
        let cells: Vec<&str> =
            self.record.iter().take(end).skip(first).skip_while(|text| text.trim().is_empty()).collect();
        let joined = cells.join(&separator.to_string());
        // After a space, the csv crate takes quotes for text.
        let spaced_quotes = joined.strip_prefix(' ').and_then(|text| text.trim().strip_prefix('"')?.strip_suffix('"'));
        spaced_quotes.unwrap_or(&joined).trim().into()
    }

    pub fn is_divider(&self) -> bool {
        let mut cells = self.filled();
        let dashes = cells.next().is_some_and(|(_, text)| text.len() >= 2 && text.bytes().all(|byte| byte == b'-'));
        dashes && cells.next().is_none()
    }

    fn is_skipped(&self) -> bool {
        let only_spaces = self.record.len() == 1 && !self.record[0].is_empty() && self.cell(0).is_empty();
        // A spreadsheet quotes a comment that holds the separator, and so hides it from the csv crate.
        only_spaces || self.cell(0).starts_with('#')
    }
}

fn rows(text: &str, separator: u8, first_line: usize) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .comment(Some(b'#'))
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let mut breaks_within_cells = 0;
    let next_row = move || {
        let mut record = StringRecord::new();
        // Valid text in memory, with rows of any length, gives the reader nothing to fail on.
        if !reader.read_record(&mut record).ok()? {
            return None;
        }
        let (breaks, lines_read) = (record.as_slice().matches('\n').count(), reader.position().line() as usize - 1);
        breaks_within_cells += breaks;
        let number = lines_read.saturating_sub(breaks_within_cells);
        let lines = first_line + lines_read.saturating_sub(breaks + 1)..first_line + lines_read;
        // Only a quote that is never closed swallows the line end that `Sheet::new` adds.
        let unclosed = reader.position().byte() as usize == text.len() && record.as_slice().ends_with('\n');
        Some(Row { number: number + usize::from(unclosed), record, lines })
    };
    std::iter::from_fn(next_row).filter(|row| !row.is_skipped())
}

fn named_separator(line: &str) -> Option<u8> {
    let line = line.trim_start_matches([' ', '"']).to_ascii_lowercase();
    let named = line.strip_prefix("sep=")?.bytes().next()?;
    if named.is_ascii_punctuation() || named == b'\t' { Some(named) } else { None }
}

/// The separator under which most cells mean something. Counting marks would be misled by a decimal
/// comma, or by a comma in a name.
fn likeliest_separator(text: &str) -> u8 {
    let merit = |separator: &u8| {
        let (mut understood, mut cells) = (0, 0);
        for row in rows(text, *separator, 0).take(TRIAL_ROWS) {
            for (_, text) in row.filled().take(TRIAL_CELLS) {
                cells += 1;
                if Key::named(text).is_some() {
                    // Only the right separator leaves a header's word on its own.
                    understood += TRIAL_CELLS;
                    break;
                }
                understood += usize::from(cell::parse(text).is_ok());
            }
        }
        (understood, cells)
    };
    SEPARATORS.into_iter().rev().max_by_key(merit).unwrap_or(SEPARATORS[0])
}
