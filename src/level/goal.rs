//! What a level asks for its third star.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The highest multiple that a combo reaches.
pub const MAX_MULTIPLE: u32 = 8;

/// Saved files hold the serde names, which are the words of level files.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// Seconds of play.
    Within(u32),
    /// The multiple to reach.
    Combo(u32),
    /// Good capsules to catch.
    Catches(u32),
    Smashes(u32),
    /// Beat the boss, and dodge every sting.
    Unstung,
}

impl Goal {
    /// One of each kind.
    pub const EXAMPLES: [Self; 5] =
        [Self::Within(60), Self::Combo(4), Self::Catches(2), Self::Smashes(3), Self::Unstung];
}

impl fmt::Display for Goal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Within(seconds) => write!(formatter, "within {seconds}"),
            Self::Combo(multiple) => write!(formatter, "combo {multiple}"),
            Self::Catches(count) => write!(formatter, "catches {count}"),
            Self::Smashes(count) => write!(formatter, "smashes {count}"),
            Self::Unstung => write!(formatter, "unstung"),
        }
    }
}

impl FromStr for Goal {
    type Err = ();

    /// The number may stand before the word or after it.
    fn from_str(text: &str) -> Result<Self, ()> {
        let text = text.to_lowercase();
        let parts: Vec<_> = text.split([' ', ',']).filter(|part| !part.is_empty()).collect();
        let (word, number) = match parts[..] {
            ["unstung"] => return Ok(Self::Unstung),
            [number, word] if number.starts_with(char::is_numeric) => (word, number),
            [word, number] => (word, number),
            _ => return Err(()),
        };
        match (word, number.parse().map_err(drop)?) {
            ("within", seconds @ 1..=3600) => Ok(Self::Within(seconds)),
            ("combo", multiple @ 2..=MAX_MULTIPLE) => Ok(Self::Combo(multiple)),
            ("catches", count @ 1..=99) => Ok(Self::Catches(count)),
            ("smashes", count @ 1..=99) => Ok(Self::Smashes(count)),
            _ => Err(()),
        }
    }
}
