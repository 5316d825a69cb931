//! The rows above a level's grid.

use serde::{Deserialize, Serialize};

use super::{Boss, CellShape, SPEEDS, cell};

/// A spreadsheet takes a cell that starts with one of these for a formula, or drops the mark.
pub const RISKY_STARTS: [char; 5] = ['=', '+', '-', '@', '\''];

/// What a header row is about. Its first cell says.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Header {
    Name,
    Author,
    Speed,
    Boss,
    Shape,
    Key,
    PackTitle,
    PackAuthor,
}

/// What a file says of all its levels together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cover {
    pub title: Option<String>,
    pub author: Option<String>,
}

impl Header {
    /// Those that give a field of one level.
    pub const OF_A_LEVEL: [Self; 5] = [Self::Name, Self::Author, Self::Speed, Self::Boss, Self::Shape];
    /// `pack author` comes before `pack`, which it starts with.
    const OF_THE_FILE: [Self; 3] = [Self::Key, Self::PackAuthor, Self::PackTitle];

    pub fn word(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Author => "author",
            Self::Speed => "speed",
            Self::Boss => "boss",
            Self::Shape => "shape",
            Self::Key => "key",
            Self::PackTitle => "pack",
            Self::PackAuthor => "pack author",
        }
    }

    pub fn named(text: &str) -> Option<Self> {
        let text = text.trim_end_matches([':', ' ']);
        Self::all().find(|header| text.eq_ignore_ascii_case(header.word()))
    }

    /// Whether its word, alone in a row, is a level's title. It was one in the first level format.
    pub fn is_a_title_alone(self) -> bool {
        !matches!(self, Self::Name | Self::Author | Self::Speed)
    }

    /// Splits `name: Low Tide`, `speed=1.5` or `speed 1.5` into header and value. A title such as `Speed Demon`,
    /// `Name That Tune` or `Boss: The End` gives `None`.
    pub fn typed(text: &str) -> Option<(Self, &str)> {
        Self::all().find_map(|header| {
            let (word, rest) = text.split_at_checked(header.word().len())?;
            if !word.eq_ignore_ascii_case(header.word()) || !rest.starts_with([' ', ':', '=']) {
                return None;
            }
            let marked = rest.trim_start().strip_prefix([':', '=']);
            let value = marked.unwrap_or(rest).trim();
            let (is_marked, is_small) = (marked.is_some(), word == header.word());
            let is_header = match header {
                Self::Name | Self::Author => is_marked || is_small && value.contains(char::is_uppercase),
                Self::Speed => {
                    cell::decimal(value).is_some_and(|speed| is_marked || is_small || SPEEDS.contains(&speed))
                }
                Self::Boss => value.parse::<Boss>().is_ok() && (is_marked || is_small),
                Self::Shape => value.parse::<CellShape>().is_ok(),
                Self::Key => is_small && value.split_once(' ').is_some_and(|(_, cell)| cell::parse(cell).is_ok()),
                Self::PackTitle | Self::PackAuthor => is_marked && is_small,
            };
            is_header.then_some((header, value))
        })
    }

    fn all() -> impl Iterator<Item = Self> {
        Self::OF_A_LEVEL.into_iter().chain(Self::OF_THE_FILE)
    }
}

impl Cover {
    /// The cells of the rows that say it.
    pub(super) fn rows(&self) -> Vec<[String; 2]> {
        let mut rows = Vec::new();
        for (header, value) in [(Header::PackTitle, &self.title), (Header::PackAuthor, &self.author)] {
            if let Some(value) = value {
                rows.push([header.word().into(), escaped(value)]);
            }
        }
        rows
    }
}

/// `text` with a mark in front, if a spreadsheet needs one to show it as text.
pub fn escaped(text: &str) -> String {
    if text.starts_with(RISKY_STARTS) { format!("'{text}") } else { text.into() }
}

pub fn unescaped(text: &str) -> String {
    text.strip_prefix('\'').filter(|rest| rest.starts_with(RISKY_STARTS)).unwrap_or(text).into()
}
