//! The rows above a level's grid.

/// A spreadsheet takes a cell that starts with one of these for a formula, or drops the mark.
const RISKY_STARTS: [char; 5] = ['=', '+', '-', '@', '\''];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Name,
    Author,
    Speed,
    Boss,
}

impl Key {
    pub const ALL: [Self; 4] = [Self::Name, Self::Author, Self::Speed, Self::Boss];

    pub fn word(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Author => "author",
            Self::Speed => "speed",
            Self::Boss => "boss",
        }
    }

    pub fn named(text: &str) -> Option<Self> {
        let text = text.trim_end_matches([':', ' ']);
        Self::ALL.into_iter().find(|key| text.eq_ignore_ascii_case(key.word()))
    }
}

/// `text` with a mark in front, if a spreadsheet needs one to show it as text.
pub fn escaped(text: &str) -> String {
    if text.starts_with(RISKY_STARTS) { format!("'{text}") } else { text.into() }
}

pub fn unescaped(text: &str) -> String {
    text.strip_prefix('\'').filter(|rest| rest.starts_with(RISKY_STARTS)).unwrap_or(text).into()
}
