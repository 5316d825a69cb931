//! What can stand in a cell, and the words for it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Brick {
    Steel,
    Breakable(Breakable),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Breakable {
    /// From 1 to [`Breakable::MAX_HITS`].
    pub hits: u8,
    /// With none, the picture chooses.
    pub colour: Option<Colour>,
    pub capsule: Option<Capsule>,
    pub bomb: bool,
}

impl Breakable {
    pub const MAX_HITS: u8 = 9;
    pub const PLAIN: Self = Self { hits: 1, colour: None, capsule: None, bomb: false };
}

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Capsule {
    Wide,
    Multiball,
    Slow,
    Catch,
    Laser,
    Fireball,
    Shield,
    Life,
    Narrow,
    Fast,
}

impl Capsule {
    /// In the order of the variants.
    pub const WORDS: [(&str, Self); 10] = [
        ("wide", Self::Wide),
        ("multiball", Self::Multiball),
        ("slow", Self::Slow),
        ("catch", Self::Catch),
        ("laser", Self::Laser),
        ("fireball", Self::Fireball),
        ("shield", Self::Shield),
        ("life", Self::Life),
        ("narrow", Self::Narrow),
        ("fast", Self::Fast),
    ];

    pub fn word(self) -> &'static str {
        Self::WORDS[self as usize].0
    }

    /// Whether a player wants to catch it.
    pub fn is_good(self) -> bool {
        !matches!(self, Self::Narrow | Self::Fast)
    }
}
