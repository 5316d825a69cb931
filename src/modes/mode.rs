//! The description of a mode, and what is chosen before a run of it.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Scheme;
use crate::game::{Difficulty, Game, Terms, Upgrade};
use crate::level::{Level, campaign};
use crate::locale::{Message, named};

/// One of the games. It derefs to its [`About`].
#[derive(Clone, Copy)]
pub struct Mode(pub(super) &'static About);

impl Mode {
    /// In the order of the menu. A bonus level is reached from the map alone.
    pub const ALL: &[Self] =
        &[Self::CLASSIC, Self::ENDLESS, Self::DAILY, Self::SPLASH, Self::DUO, Self::PONG, Self::CUTOUT, Self::TURNS];
}

pub struct About {
    /// As the command line, the trace and saved files spell it. It must never change.
    /// The messages `game-` and `pitch-` with this word give its title, and the line under that.
    pub word: &'static str,
    pub door: Door,
    pub vignette: Vignette,
    pub help: fn(Rival) -> Help,
    pub walls: Walls,
    /// What the level with this number, from 1, is called: "Level 3", or "Depth 3".
    pub stage_title: fn(usize) -> Message,
    pub ranking: Ranking,
    pub interlude: Interlude,
    /// If there are any, the menu asks which of these to play.
    pub line_ups: &'static [LineUp],
    /// Its keys, and how many hands it takes.
    pub scheme: fn(Rival) -> Scheme,
    /// The rules at the first serve. `None` if the mode needs a level and is given none.
    pub start: fn(&Setup, Option<&Level>) -> Option<Game>,
}

/// The ways in from the title.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Door {
    Adventure,
    Dive,
    Together,
}

impl Door {
    pub fn modes(self) -> impl Iterator<Item = Mode> {
        Mode::ALL.iter().copied().filter(move |mode| mode.door == self)
    }
}

/// A moving picture of how a game or a move is played.
#[derive(Clone, Copy, Debug, PartialEq, strum::VariantArray)]
pub enum Vignette {
    Adventure,
    Dive,
    Daily,
    Splash,
    Duo,
    Pong,
    Cutout,
    Turns,
    Flick,
    Fist,
    Lower,
    Clap,
}

/// A page of the help. Each text is the id of a message, which may name keys as `Input::with_keys` does.
#[derive(Clone, Copy, PartialEq)]
pub struct Help {
    pub goal: &'static str,
    /// Each has a moving picture, what a hand does, and what the keys do.
    pub moves: &'static [(Vignette, &'static str, &'static str)],
    pub tips: &'static str,
}

/// Where a mode's levels come from.
pub enum Walls {
    NoBricks,
    /// Played in turn, with victory after the last.
    Designed(fn() -> Vec<Level>),
    /// The same, in worlds and for stars.
    Campaign,
    /// Made for each stage, until it gives none.
    Generated(fn(&Setup, usize) -> Option<Level>),
}

/// What a run's score is compared with.
#[derive(Clone, Copy, PartialEq)]
pub enum Ranking {
    TopTen,
    /// The best of its day. Everyone must get the same run, so the date is the seed and the difficulty is Normal.
    ByDay,
    /// The other players' in the same run.
    Players,
    /// The best at its one level.
    ByLevel,
}

/// What comes between two levels.
#[derive(Clone, Copy, PartialEq)]
pub enum Interlude {
    Results,
    Upgrade,
    /// The next player takes over.
    HandOver,
}

/// One choice of who plays whom.
pub struct LineUp {
    pub rival: Rival,
    /// The ids of two messages. The second gets the argument `difficulty`.
    pub title: &'static str,
    pub detail: &'static str,
}

impl Mode {
    pub fn title(self) -> Message {
        named("game", self)
    }

    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().chain([Self::BONUS]).find(|mode| mode.word == word)
    }

    /// The designed levels that it plays in turn, if it has any.
    pub fn levels(self) -> Vec<Level> {
        match self.walls {
            Walls::Designed(levels) => levels(),
            Walls::Campaign => campaign(),
            Walls::NoBricks | Walls::Generated(_) => Vec::new(),
        }
    }

    /// Whether the mode can play a pack. A pack keeps only top tens, so a mode with another ranking cannot.
    pub fn takes_packs(self) -> bool {
        self.has_bricks() && self.ranking == Ranking::TopTen
    }

    pub fn has_stars(self) -> bool {
        matches!(self.walls, Walls::Campaign) || self.ranking == Ranking::ByLevel
    }

    pub fn is_dive(self) -> bool {
        self.interlude == Interlude::Upgrade
    }

    /// Whether it is a dive that deeds and pearls can change. The Daily is the same for everyone.
    pub fn has_tides(self) -> bool {
        self.is_dive() && self.ranking != Ranking::ByDay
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

/// Who plays the other side, in a mode that has one. Saved files hold the serde names, so those must not change.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Rival {
    #[serde(rename = "computer")]
    Computer,
    #[serde(rename = "person")]
    Person,
    /// The computer, until a person takes over.
    #[serde(rename = "either")]
    Either,
    /// This many people, in turns.
    #[serde(rename = "group")]
    Group(u8),
}

/// All that is chosen before a run starts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub seed: u64,
    /// The stage that the run starts at, from 0.
    pub first_stage: usize,
    pub rival: Rival,
    /// An upgrade that pearls have bought. Only Endless starts with it.
    pub starter: Option<Upgrade>,
    /// The upgrades that Endless starts with in place of its usual one, if a deed has earned some.
    pub kit: Option<[Upgrade; 2]>,
    /// For a dive's start. A run that is continued has its own.
    pub terms: Terms,
}

impl Setup {
    /// From the start of the mode's own levels.
    pub fn new(mode: Mode, difficulty: Difficulty, seed: u64) -> Self {
        let terms = if mode.ranking == Ranking::ByDay { Terms::of_the_day(seed) } else { Terms::default() };
        Self { mode, difficulty, seed, first_stage: 0, rival: Rival::Either, starter: None, kit: None, terms }
    }

    pub fn scheme(&self) -> Scheme {
        (self.mode.scheme)(self.rival)
    }

    /// The level for `stage`. `levels` are the mode's or the player's, and any generated walls follow them.
    pub fn level(&self, stage: usize, levels: &[Level]) -> Option<Level> {
        match (levels.get(stage), &self.mode.walls) {
            (Some(level), _) => Some(level.clone()),
            (None, Walls::Generated(wall)) => wall(self, stage),
            (None, _) => None,
        }
    }
}
