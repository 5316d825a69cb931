//! One attempt at a mode, from the first serve to the final score.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Breaker, Cutout, Difficulty, Duo, Pong, Rules};
use crate::level::{Level, campaign, duo_stages, endless_wall};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Classic,
    Endless,
    Duo,
    Pong,
    Cutout,
}

impl Mode {
    pub const ALL: [Self; 5] = [Self::Classic, Self::Endless, Self::Duo, Self::Pong, Self::Cutout];

    /// As the command line and the trace spell it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Endless => "endless",
            Self::Duo => "duo",
            Self::Pong => "pong",
            Self::Cutout => "cutout",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::Endless => "Endless",
            Self::Duo => "Duo",
            Self::Pong => "Pong",
            Self::Cutout => "Cut-out",
        }
    }

    /// The designed levels that it plays in turn, if it has any.
    pub fn levels(self) -> Vec<Level> {
        match self {
            Self::Classic => campaign(),
            Self::Duo => duo_stages(),
            Self::Endless | Self::Pong | Self::Cutout => Vec::new(),
        }
    }

    pub fn has_bricks(self) -> bool {
        matches!(self, Self::Classic | Self::Endless | Self::Duo)
    }
}

/// Who plays the right paddle in Pong.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rival {
    Computer,
    Person,
    /// The computer, until a person takes over.
    Either,
}

/// All that is chosen before a run starts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub seed: u64,
    /// From 0.
    pub first_stage: usize,
    /// Where the levels come from, if they are the player's own.
    pub own_levels: Option<PathBuf>,
    pub rival: Rival,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Game {
    Bricks(Breaker),
    Duo(Duo),
    Pong(Pong),
    Cutout(Cutout),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub setup: Setup,
    /// From 0.
    pub stage: usize,
    pub stage_name: String,
    pub game: Game,
}

impl Setup {
    /// From the start of the mode's own levels.
    pub fn new(mode: Mode, difficulty: Difficulty, seed: u64) -> Self {
        Self { mode, difficulty, seed, first_stage: 0, own_levels: None, rival: Rival::Either }
    }

    /// `levels` are the mode's or the player's. Endless walls follow them, in that mode.
    pub fn level(&self, stage: usize, levels: &[Level]) -> Option<Level> {
        levels.get(stage).cloned().or_else(|| (self.mode == Mode::Endless).then(|| endless_wall(self.seed, stage)))
    }
}

impl Run {
    /// `None` if the mode needs a level and `levels` has none for the first stage.
    pub fn new(setup: Setup, levels: &[Level]) -> Option<Self> {
        let Setup { mode, difficulty, seed, first_stage, .. } = setup;
        let level = setup.level(first_stage, levels);
        let game = match mode {
            Mode::Classic | Mode::Endless => Game::Bricks(Breaker::new(level.as_ref()?, difficulty, seed)),
            Mode::Duo => Game::Duo(Duo::new(level.as_ref()?, difficulty, seed)),
            Mode::Pong if setup.rival == Rival::Person => Game::Pong(Pong::new(difficulty, seed).without_computer()),
            Mode::Pong => Game::Pong(Pong::new(difficulty, seed)),
            Mode::Cutout => Game::Cutout(Cutout::new(difficulty, seed)),
        };
        Some(Self { setup, stage: first_stage, stage_name: level.map_or_else(String::new, |level| level.name), game })
    }

    /// Sets up `level` as this `stage`, with the score and lives so far.
    pub fn enter(&mut self, stage: usize, level: &Level) {
        (self.stage, self.stage_name) = (stage, level.name.clone());
        match &mut self.game {
            Game::Bricks(breaker) | Game::Duo(Duo(breaker)) => breaker.next_level(level),
            Game::Pong(_) | Game::Cutout(_) => {}
        }
    }
}

impl Game {
    pub fn rules(&self) -> &dyn Rules {
        match self {
            Self::Bricks(game) => game,
            Self::Duo(game) => game,
            Self::Pong(game) => game,
            Self::Cutout(game) => game,
        }
    }

    pub fn rules_mut(&mut self) -> &mut dyn Rules {
        match self {
            Self::Bricks(game) => game,
            Self::Duo(game) => game,
            Self::Pong(game) => game,
            Self::Cutout(game) => game,
        }
    }

    /// The part that breaks bricks, in the games that do.
    pub fn breaker(&self) -> Option<&Breaker> {
        match self {
            Self::Bricks(breaker) | Self::Duo(Duo(breaker)) => Some(breaker),
            Self::Pong(_) | Self::Cutout(_) => None,
        }
    }
}
