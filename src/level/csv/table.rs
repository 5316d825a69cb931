//! Turns the text of a level file into rows, numbered as a spreadsheet numbers them.

use std::collections::BTreeSet;
use std::ops::Range;

use csv::StringRecord;

use super::cell;
use super::header::Header;

/// In the format with one level a line, a level is this many cells wide and high.
pub const LINE_LEVEL_SIDE: usize = 10;
const SEPARATORS: &[u8] = b",;\t";
/// How much of a file is tried with each separator.
const TRIAL_ROWS: usize = 64;
const TRIAL_CELLS: usize = 128;

pub struct Table {
    /// With `\n` for every line end, and without its `sep=` line.
    text: String,
    /// The line of the file at which `text` starts: 1 after a `sep=` line, and otherwise 0.
    pub first_line: usize,
    pub separator: u8,
    /// See [`dashed_row_lengths`].
    dashed_row_lengths: BTreeSet<usize>,
}

#[derive(Clone)]
pub struct Row {
    /// From 1, counting the lines that are skipped.
    pub number: usize,
    pub record: StringRecord,
    /// The lines of the file that it stands on, from 0. A quoted cell can hold line ends.
    pub lines: Range<usize>,
    /// What stands between its cells in the file, if anything does.
    pub separator: Option<char>,
}

impl Table {
    pub fn new(text: &str) -> Self {
        Self::with_separators(text, SEPARATORS)
    }

    /// The first of `separators` is preferred when the text does not decide.
    pub fn with_separators(text: &str, separators: &[u8]) -> Self {
        // The csv crate counts lines and ends comments at `\n` alone.
        let mut text = text.replace("\r\n", "\n").replace('\r', "\n") + "\n";
        let (top_line, _) = text.split_once('\n').unwrap_or_default();
        let (first_line, separator) = match named_separator(top_line) {
            // A spreadsheet hides this line, so it has no row number.
            Some(separator) => {
                text.drain(..=top_line.len());
                (1, separator)
            }
            None => (0, likeliest_separator(&text, separators)),
        };
        Self { dashed_row_lengths: dashed_row_lengths(&text), text, first_line, separator }
    }

    pub fn has_a_level_a_line(&self) -> bool {
        // A spreadsheet may pad an ordinary level to 100 cells too, but its header or `--` gives it away.
        let mut rows = self.rows().filter(|row| !row.is_remark()).peekable();
        rows.peek().is_some()
            && rows.all(|row| {
                row.record.len() == LINE_LEVEL_SIDE * LINE_LEVEL_SIDE
                    && row.header().is_none()
                    && !self.is_divider(&row)
            })
    }

    pub fn has_headers(&self) -> bool {
        self.rows().any(|row| row.header().is_some())
    }

    /// Whether a separator parts the cells of any row that could be bricks.
    pub fn has_separated_cells(&self) -> bool {
        self.rows().any(|row| row.filled().nth(1).is_some() && row.header().is_none() && !row.is_remark())
    }

    /// Whether empty lines part the rows into blocks of several, as other games part their levels.
    pub fn has_blocks(&self) -> bool {
        let rows = self.rows().filter(|row| !row.is_remark());
        let is_empty: Vec<_> = self.text.lines().map(|line| line.trim().is_empty()).collect();
        let mut blocks = vec![0];
        for row in rows {
            let follows_empty_line =
                row.lines.start.checked_sub(self.first_line + 1).is_some_and(|line| is_empty.get(line) == Some(&true));
            match blocks.last_mut() {
                _ if self.is_divider(&row) => blocks.extend([0, 0]),
                Some(count) if !follows_empty_line => *count += 1,
                _ => blocks.push(1),
            }
        }
        !self.has_a_level_a_line() && blocks.windows(2).any(|pair| pair[0] > 1 && pair[1] > 1)
    }

    /// Whether it is only numbers with spaces between them, and no rectangle. Other games put numbers above their grids.
    pub fn has_ragged_words(&self) -> bool {
        let lines = || self.text.lines().filter(|line| !line.trim().is_empty());
        let lengths: BTreeSet<_> = lines().map(|line| line.split_whitespace().count()).collect();
        let are_numbers = lines().flat_map(str::split_whitespace).all(|word| word.parse::<i64>().is_ok());
        are_numbers && lengths.len() > 1 && !self.has_separated_cells()
    }

    /// Whether `row` is the `--` line that ends a level.
    pub fn is_divider(&self, row: &Row) -> bool {
        let mut cells = row.filled();
        let is_dashes =
            cells.next().is_some_and(|(_, text)| is_dashes(text) && !self.dashed_row_lengths.contains(&text.len()));
        is_dashes && cells.next().is_none()
    }

    /// Whether every cell is a whole number. Nothing then shows that the file was made for this game.
    pub fn is_all_integers(&self) -> bool {
        self.rows().all(|row| row.filled().all(|(_, text)| text.parse::<i64>().is_ok()))
    }

    pub fn contains(&self, cell: &str) -> bool {
        self.rows().any(|row| row.filled().any(|(_, text)| text == cell))
    }

    /// Every row but the empty lines. Comments are among them, since only the reader can tell those from bricks.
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
    pub fn text_from(&self, first: usize) -> String {
        let end = self.filled().last().map_or(0, |(column, _)| column + 1);
        let cells: Vec<&str> =
            self.record.iter().take(end).skip(first).skip_while(|text| text.trim().is_empty()).collect();
        let joined = cells.join(&String::from_iter(self.separator));
        // After a space, the csv crate takes quotes for text.
        let spaced_quotes = joined.strip_prefix(' ').and_then(|text| text.trim().strip_prefix('"')?.strip_suffix('"'));
        spaced_quotes.unwrap_or(&joined).trim().into()
    }

    /// What the row is about and its value, if it is a header.
    pub fn header(&self) -> Option<(Header, String)> {
        let (first, text) = self.filled().next()?;
        if let Some(header) = Header::named(text) {
            return Some((header, self.text_from(first + 1)));
        }
        // Nearly every row is bricks, and this spares joining their cells.
        if !text.contains([' ', ':', '=']) {
            return None;
        }
        Header::typed(&self.text_from(first)).map(|(header, value)| (header, value.into()))
    }

    /// A spreadsheet's error does not count, since it stands where a cell was.
    pub fn starts_with_hash(&self) -> bool {
        self.cell(0).starts_with('#') && !cell::is_spreadsheet_error(self.cell(0))
    }

    /// Whether it starts with a `#` that is no colour. Only a key can then make it bricks.
    fn is_remark(&self) -> bool {
        self.starts_with_hash() && cell::parse(self.cell(0)).is_err()
    }

    fn is_only_spaces(&self) -> bool {
        self.record.len() == 1 && !self.record[0].is_empty() && self.cell(0).is_empty()
    }
}

/// The lengths of the lines such as `-11-`, in which a dash is an empty cell. A line of only dashes that is as
/// long is a row of the same grid, and no divider.
fn dashed_row_lengths(text: &str) -> BTreeSet<usize> {
    let is_dashed_row = |line: &&str| {
        line.contains('-') && !is_dashes(line) && !line.contains([' ', ',', ';', '\t']) && cell::parse(line).is_err()
    };
    let lines = text.lines().map(str::trim).filter(|line| !line.starts_with('#'));
    lines.filter(is_dashed_row).map(|line| line.chars().count()).filter(|&length| length > 2).collect()
}

fn is_dashes(text: &str) -> bool {
    text.len() >= 2 && text.bytes().all(|byte| byte == b'-')
}

/// The csv crate passes over each line that starts with `#`, so a stray quote in a comment does no harm. Those lines
/// are then put back as rows, split at every separator.
fn rows(text: &str, separator: u8, first_line: usize) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .comment(Some(b'#'))
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let mut breaks_within_cells = 0;
    let separator = char::from(separator);
    let next_row = move || {
        let mut record = StringRecord::new();
        // Valid text in memory, with rows of any length, gives the reader nothing to fail on.
        if !reader.read_record(&mut record).ok()? {
            return None;
        }
        let breaks = record.as_slice().matches('\n').count();
        let lines_read = reader.position().line() as usize - 1;
        breaks_within_cells += breaks;
        let number = lines_read.saturating_sub(breaks_within_cells);
        let lines = first_line + lines_read.saturating_sub(breaks + 1)..first_line + lines_read;
        // Only a quote that is never closed swallows the line end that `Table::new` adds.
        let unclosed = reader.position().byte() as usize == text.len() && record.as_slice().ends_with('\n');
        Some(Row { number: number + usize::from(unclosed), record, lines, separator: Some(separator) })
    };
    let mut parsed = std::iter::from_fn(next_row).peekable();
    let mut lines = (first_line..).zip(text.lines());
    let mut number = 0;
    let merged = move || loop {
        let (line, text) = lines.next()?;
        number += 1;
        if let Some(row) = parsed.next_if(|row| row.lines.start <= line) {
            lines.by_ref().take(row.lines.end.saturating_sub(line + 1)).for_each(drop);
            return Some(row);
        }
        if text.starts_with('#') {
            let record = text.split(separator).map(|cell| cell.trim_matches('"')).collect();
            return Some(Row { number, record, lines: line..line + 1, separator: Some(separator) });
        }
    };
    std::iter::from_fn(merged).filter(|row| !row.is_only_spaces())
}

fn named_separator(line: &str) -> Option<u8> {
    let line = line.trim_start_matches([' ', '"']).to_ascii_lowercase();
    let named = line.strip_prefix("sep=")?.bytes().next()?;
    if named.is_ascii_punctuation() || named == b'\t' { Some(named) } else { None }
}

/// The separator under which most cells mean something. Counting marks would be misled by a decimal
/// comma, or by a comma in a name.
fn likeliest_separator(text: &str, separators: &[u8]) -> u8 {
    let merit = |separator: &u8| {
        let mut understood = 0;
        let mut cells = 0;
        for row in rows(text, *separator, 0).filter(|row| !row.is_remark()).take(TRIAL_ROWS) {
            for (_, text) in row.filled().take(TRIAL_CELLS) {
                cells += 1;
                if Header::named(text).is_some() {
                    // Only the right separator leaves a header's word on its own.
                    understood += TRIAL_CELLS;
                    break;
                }
                understood += usize::from(cell::parse(text).is_ok());
            }
        }
        (understood, cells)
    };
    separators.iter().copied().rev().max_by_key(merit).unwrap_or(b',')
}
