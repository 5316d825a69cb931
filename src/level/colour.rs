//! The colours that a level file can name. `render::Ink` gives their shades.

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

    pub fn word(self) -> &'static str {
        Self::WORDS[self as usize].0
    }
}
