//! One attempt at a mode, from the first serve to the final score.

use serde::{Deserialize, Serialize};

use super::{Breaker, Cutout, Difficulty, Duo, Mode, Pong, Rules, Scheme, Splash, Turns, Walls};
use crate::level::Level;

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
}

/// The state of play, under one of the sets of rules. Several modes may share a set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Game {
    Bricks(Breaker),
    Duo(Duo),
    Pong(Pong),
    Cutout(Cutout),
    Splash(Splash),
    Turns(Turns),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub setup: Setup,
    /// The place of the level in play among the run's levels, from 0.
    pub stage: usize,
    pub stage_name: String,
    pub game: Game,
}

impl Setup {
    /// From the start of the mode's own levels.
    pub fn new(mode: Mode, difficulty: Difficulty, seed: u64) -> Self {
        Self { mode, difficulty, seed, first_stage: 0, rival: Rival::Either }
    }

    pub fn scheme(&self) -> Scheme {
        (self.mode.scheme)(self.rival)
    }

    /// The level for `stage`. `levels` are the mode's or the player's, and any generated walls follow them.
    pub fn level(&self, stage: usize, levels: &[Level]) -> Option<Level> {
        match (levels.get(stage), &self.mode.walls) {
            (Some(level), _) => Some(level.clone()),
            (None, Walls::Generated(generate)) => Some(generate(self.seed, stage)),
            (None, Walls::ByTurn(wall_for)) => wall_for(self, stage),
            (None, _) => None,
        }
    }
}

impl Run {
    /// `None` if the mode needs a level and `levels` has none for the first stage.
    pub fn new(setup: Setup, levels: &[Level]) -> Option<Self> {
        let stage = setup.first_stage;
        let level = setup.level(stage, levels);
        let game = (setup.mode.start)(&setup, level.as_ref())?;
        Some(Self { setup, stage, stage_name: level.map_or_else(String::new, |level| level.name), game })
    }

    /// Sets up `level` as this `stage`, with the score and lives so far.
    pub fn enter(&mut self, stage: usize, level: &Level) {
        (self.stage, self.stage_name) = (stage, level.name.clone());
        self.game.rules_mut().next_level(level);
    }
}

impl Game {
    pub fn rules(&self) -> &dyn Rules {
        match self {
            Self::Bricks(game) => game,
            Self::Duo(game) => game,
            Self::Pong(game) => game,
            Self::Cutout(game) => game,
            Self::Splash(game) => game,
            Self::Turns(game) => game,
        }
    }

    pub fn rules_mut(&mut self) -> &mut dyn Rules {
        match self {
            Self::Bricks(game) => game,
            Self::Duo(game) => game,
            Self::Pong(game) => game,
            Self::Cutout(game) => game,
            Self::Splash(game) => game,
            Self::Turns(game) => game,
        }
    }

    pub fn turns(&self) -> Option<&Turns> {
        if let Self::Turns(turns) = self { Some(turns) } else { None }
    }

    /// The part that breaks bricks, in the games that do.
    pub fn breaker(&self) -> Option<&Breaker> {
        self.rules().breaker()
    }
}
