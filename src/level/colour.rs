//! The colours that a level file can name. `render::Ink` gives their shades.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    Red,
    Orange,
    Yellow,
    Green,
    Cyan,
    Blue,
    Purple,
    Pink,
    White,
    Grey,
    /// Red, green and blue, as `#ff8800` gives them.
    Rgb([u8; 3]),
}

impl Colour {
    /// In the order of the variants, and then other spellings.
    pub const WORDS: [(&str, Self); 11] = [
        ("red", Self::Red),
        ("orange", Self::Orange),
        ("yellow", Self::Yellow),
        ("green", Self::Green),
        ("cyan", Self::Cyan),
        ("blue", Self::Blue),
        ("purple", Self::Purple),
        ("pink", Self::Pink),
        ("white", Self::White),
        ("grey", Self::Grey),
        ("gray", Self::Grey),
    ];

    /// Reads `#` and six hexadecimal digits.
    pub fn from_hex(text: &str) -> Option<Self> {
        let mut rgb = [0; 3];
        hex::decode_to_slice(text.strip_prefix('#')?, &mut rgb).ok()?;
        Some(Self::Rgb(rgb))
    }
}

/// As a level file spells it.
impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Rgb(rgb) => write!(f, "#{}", hex::encode(rgb)),
            named => f.write_str(Self::WORDS.iter().find(|(_, colour)| colour == named).map_or("", |(word, _)| word)),
        }
    }
}
