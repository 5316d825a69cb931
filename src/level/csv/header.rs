//! The rows above a level's grid.

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use super::cell;
use crate::level::{Boss, CellShape, Goal, SPEEDS, World};

/// A spreadsheet takes a cell that starts with one of these for a formula, or drops the mark.
pub const RISKY_STARTS: [char; 5] = ['=', '+', '-', '@', '\''];

/// What a header row is about. Its first cell says.
#[derive(Clone, Copy, Debug, PartialEq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Header {
    Name,
    Author,
    Speed,
    Boss,
    Shape,
    World,
    Goal,
    Key,
    #[strum(serialize = "pack")]
    PackTitle,
    #[strum(serialize = "pack author")]
    PackAuthor,
}

/// What a file says of all its levels together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PackInfo {
    pub title: Option<String>,
    pub author: Option<String>,
}

impl Header {
    /// Those that give a field of one level.
    pub const OF_A_LEVEL: [Self; 7] =
        [Self::Name, Self::Author, Self::Speed, Self::Boss, Self::Shape, Self::World, Self::Goal];

    pub fn named(text: &str) -> Option<Self> {
        let text = text.trim_end_matches([':', ' ']);
        Self::VARIANTS.iter().copied().find(|header| text.eq_ignore_ascii_case(header.into()))
    }

    /// Whether its word, with no value, is a level's title, as `Boss` may well be. `boss` and `Name` are only rows
    /// that were left blank. `text` is the word as it was typed.
    pub fn is_a_title_alone(self, text: &str) -> bool {
        text.starts_with(char::is_uppercase)
            && !matches!(self, Self::Name | Self::Author | Self::Speed | Self::PackAuthor)
    }

    /// Splits `name: Low Tide`, `speed=1.5` or `speed 1.5` into header and value. A title such as `Speed Demon`,
    /// `Name That Tune` or `Boss: The End` gives `None`.
    pub fn typed(text: &str) -> Option<(Self, &str)> {
        Self::VARIANTS.iter().find_map(|&header| {
            let own_word: &str = header.into();
            let (word, rest) = text.split_at_checked(own_word.len())?;
            if !word.eq_ignore_ascii_case(own_word) || !rest.starts_with([' ', ':', '=']) {
                return None;
            }
            let marked = rest.trim_start().strip_prefix([':', '=']);
            let value = marked.unwrap_or(rest).trim();
            let is_marked = marked.is_some();
            let is_lower_case = word == own_word;
            let is_header = match header {
                Self::Name | Self::Author => is_marked || is_lower_case && value.contains(char::is_uppercase),
                Self::Speed => {
                    cell::decimal(value).is_some_and(|speed| is_marked || is_lower_case || SPEEDS.contains(&speed))
                }
                Self::Boss => value.parse::<Boss>().is_ok() && (is_marked || is_lower_case),
                Self::Shape => value.parse::<CellShape>().is_ok(),
                // `World: Reef` is a title.
                Self::World => is_lower_case && value.parse::<World>().is_ok(),
                Self::Goal => value.parse::<Goal>().is_ok() && (is_marked || is_lower_case),
                Self::Key => is_lower_case && value.split_once(' ').is_some_and(|(_, cell)| cell::parse(cell).is_ok()),
                Self::PackTitle | Self::PackAuthor => is_marked && is_lower_case,
            };
            is_header.then_some((header, value))
        })
    }
}

pub fn unescaped(text: &str) -> String {
    text.strip_prefix('\'').filter(|rest| rest.starts_with(RISKY_STARTS)).unwrap_or(text).into()
}
