//! The rows above a level's grid.

use super::sheet::Row;

/// A spreadsheet takes a cell that starts with one of these for a formula, or drops the mark.
const RISKY_STARTS: [char; 5] = ['=', '+', '-', '@', '\''];

#[derive(Clone, Copy)]
pub enum Key {
    Name,
    Author,
    Speed,
}

impl Key {
    pub fn named(text: &str) -> Option<Self> {
        let text = text.trim_end_matches([':', ' ']);
        let keys = [("name", Self::Name), ("author", Self::Author), ("speed", Self::Speed)];
        keys.into_iter().find(|(word, _)| text.eq_ignore_ascii_case(word)).map(|(_, key)| key)
    }
}

/// The text of `row` from the column `first` on. Typed without quotes, `Up, up` and `1,5` are two cells.
pub fn value(row: &Row, first: usize, separator: char) -> String {
    let end = row.filled().last().map_or(0, |(column, _)| column + 1);
    let cells: Vec<&str> = row.record.iter().take(end).skip(first).skip_while(|text| text.trim().is_empty()).collect();
    let joined = cells.join(&separator.to_string());
    // After a space, the csv crate takes quotes for text.
    let spaced_quotes = joined.strip_prefix(' ').and_then(|text| text.trim().strip_prefix('"')?.strip_suffix('"'));
    spaced_quotes.unwrap_or(&joined).trim().into()
}

pub fn escaped(text: &str) -> String {
    if text.starts_with(RISKY_STARTS) { format!("'{text}") } else { text.into() }
}

pub fn unescaped(text: &str) -> String {
    text.strip_prefix('\'').filter(|rest| rest.starts_with(RISKY_STARTS)).unwrap_or(text).into()
}
