//! The games that a player can choose. Each describes itself in a file here, and no other code asks which it is.
//!
//! To add one, write its file, declare it below, and list it in [`Mode::ALL`].

mod classic;
mod cutout;
mod daily;
mod duo;
mod endless;
mod pong;
mod splash;
mod turns;

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Game, Rival, Scheme, Setup};
use crate::level::{Level, campaign};

/// One of the games. It derefs to its [`About`].
#[derive(Clone, Copy)]
pub struct Mode(&'static About);

impl Mode {
    /// In the order of the menu.
    pub const ALL: &[Self] =
        &[Self::CLASSIC, Self::ENDLESS, Self::DAILY, Self::SPLASH, Self::DUO, Self::PONG, Self::CUTOUT, Self::TURNS];
}

pub struct About {
    /// As the command line, the trace and saved files spell it. It must never change.
    pub word: &'static str,
    pub title: &'static str,
    /// The line under its title in the menu.
    pub pitch: &'static str,
    pub help: fn(Rival) -> Help,
    pub walls: Walls,
    /// If there are any, the menu asks which of these to play.
    pub line_ups: &'static [LineUp],
    /// Its keys, and how many hands it takes.
    pub scheme: fn(Rival) -> Scheme,
    /// The rules at the first serve. `None` if the mode needs a level and is given none.
    pub start: fn(&Setup, Option<&Level>) -> Option<Game>,
}

/// A card on the help screen. Modes that share a title share a card.
#[derive(Clone, Copy)]
pub struct Help {
    pub title: &'static str,
    /// Each topic with its words. `{verb}` and `{Verb}` stand for what a hand must do: raise, or wave.
    /// `{W}` stands for the label of the key at that place.
    pub topics: &'static [(&'static str, &'static str)],
}

/// Where a mode's bricks come from. The player's own levels can stand in for designed or generated ones.
pub enum Walls {
    NoBricks,
    /// Played in turn, with victory after the last.
    Designed(fn() -> Vec<Level>),
    /// The same, in worlds and for stars.
    Campaign,
    /// Made from the seed and the stage, without end, and with an upgrade after each.
    Dive,
    /// A short dive whose seed is the date. It has a best for each day, and no top ten.
    Daily,
    /// Each stage is one player's turn. The players are ranked among themselves, and in no top ten.
    ByTurn(fn(&Setup, usize) -> Option<Level>),
}

/// One choice of who plays whom.
pub struct LineUp {
    pub rival: Rival,
    pub title: &'static str,
    /// `{difficulty}` stands for the difficulty that is chosen.
    pub detail: &'static str,
}

impl Mode {
    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|mode| mode.word == word)
    }

    /// The designed levels that it plays in turn, if it has any.
    pub fn levels(self) -> Vec<Level> {
        match self.walls {
            Walls::Designed(levels) => levels(),
            Walls::Campaign => campaign(),
            Walls::NoBricks | Walls::Dive | Walls::Daily | Walls::ByTurn(_) => Vec::new(),
        }
    }

    pub fn is_played_in_turns(self) -> bool {
        matches!(self.walls, Walls::ByTurn(_))
    }

    pub fn is_campaign(self) -> bool {
        matches!(self.walls, Walls::Campaign)
    }

    pub fn is_dive(self) -> bool {
        matches!(self.walls, Walls::Dive | Walls::Daily)
    }

    pub fn is_daily(self) -> bool {
        matches!(self.walls, Walls::Daily)
    }

    /// Whether it is played on walls of its own choice only, and so has no top ten and takes none of the player's levels.
    pub fn is_a_contest(self) -> bool {
        self.is_played_in_turns() || self.is_daily()
    }

    pub fn has_bricks(self) -> bool {
        !matches!(self.walls, Walls::NoBricks)
    }
}

impl std::ops::Deref for Mode {
    type Target = About;

    fn deref(&self) -> &About {
        self.0
    }
}

impl PartialEq for Mode {
    fn eq(&self, other: &Self) -> bool {
        self.word == other.word
    }
}

impl fmt::Debug for Mode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.word)
    }
}

impl Serialize for Mode {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.word.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Mode {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let word = String::deserialize(deserializer)?;
        Self::named(&word).ok_or_else(|| de::Error::custom(format!("there is no game called `{word}`")))
    }
}
