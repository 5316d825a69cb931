//! One attempt at a mode, from the first serve to the final score.

use serde::{Deserialize, Serialize};

use super::{
    Breaker, Controls, Cutout, Difficulty, Duo, Event, Mode, Pong, Rules, Scheme, Splash, Standing, Tally, Turns,
    Upgrade, Walls,
};
use crate::level::{Level, daily_wall, endless_wall};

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
    /// Towards the stars of the level in play. Only the campaign counts it.
    pub tally: Tally,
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
            (None, Walls::Dive) => Some(endless_wall(self.seed, stage)),
            (None, Walls::Daily) => daily_wall(self.seed, stage),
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
        Some(Self {
            setup,
            stage,
            stage_name: level.map_or_else(String::new, |level| level.name),
            game,
            tally: Tally::default(),
        })
    }

    pub fn step(&mut self, controls: Controls, events: &mut Vec<Event>) {
        let (first_event, score_before) = (events.len(), self.game.rules().table_score());
        self.game.rules_mut().step(controls, events);
        if let (Walls::Campaign, Some(game)) = (&self.setup.mode.walls, self.game.breaker()) {
            self.tally.count(game, game.score - score_before, &events[first_event..]);
        }
    }

    pub fn standing(&self) -> Standing {
        let mut standing = self.game.rules().standing();
        self.tally.count_in(&mut standing);
        standing
    }

    /// Gives a run that has just been made the standing of an earlier one.
    pub fn restore(&mut self, standing: &Standing) {
        self.game.rules_mut().restore(standing);
        self.tally = Tally::from_counts(standing);
    }

    /// The upgrades to choose from after the wall in play. Only a dive has any.
    pub fn offers(&self) -> Vec<Upgrade> {
        match &self.game {
            Game::Bricks(game) if self.setup.mode.is_dive() => {
                game.gear.build.offers(self.setup.seed, self.stage, game.lives)
            }
            _ => Vec::new(),
        }
    }

    pub fn take(&mut self, upgrade: Upgrade) {
        if let Game::Bricks(game) = &mut self.game {
            game.take(upgrade);
        }
    }

    /// Sets up `level` as this `stage`, with the score and lives so far.
    pub fn enter(&mut self, stage: usize, level: &Level) {
        (self.stage, self.stage_name) = (stage, level.name.clone());
        self.game.rules_mut().next_level(level);
        self.tally = Tally::default();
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
