//! The rows above a level's grid.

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

pub fn escaped(text: &str) -> String {
    if text.starts_with(RISKY_STARTS) { format!("'{text}") } else { text.into() }
}

pub fn unescaped(text: &str) -> String {
    text.strip_prefix('\'').filter(|rest| rest.starts_with(RISKY_STARTS)).unwrap_or(text).into()
}
