//! One attempt at a mode, from the first serve to the final score.

use super::Setup;
use crate::game::{Assists, Controls, Event, Game, Standing, Tally, Terms, Upgrade};
use crate::level::Level;

/// The name of `is_helped` in a saved run.
const HELPED: &str = "helped";

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub setup: Setup,
    /// The place of the level in play among the run's levels, from 0.
    pub stage: usize,
    pub stage_name: String,
    pub game: Game,
    /// Towards the stars of the level in play. Only a mode with stars counts it.
    pub tally: Tally,
    /// Whether any of it has been played with help.
    pub is_helped: bool,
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
            is_helped: false,
        })
    }

    pub fn step(&mut self, controls: Controls, events: &mut Vec<Event>) {
        let first_event = events.len();
        let score_before = self.game.rules().table_score();
        self.is_helped |= controls.shared_assists() != Assists::NONE && self.game.rules().status().phase.is_under_way();
        self.game.rules_mut().step(controls, events);
        if self.setup.mode.has_stars()
            && let Some(game) = self.game.breaker()
        {
            self.tally.count(game, game.score - score_before, &events[first_event..]);
        }
    }

    pub fn standing(&self) -> Standing {
        let mut standing = self.game.rules().standing();
        self.tally.count_in(&mut standing);
        standing.set(HELPED, self.is_helped.into());
        standing
    }

    /// Gives a run that has just been made the standing of an earlier one.
    pub fn restore(&mut self, standing: &Standing) {
        self.game.rules_mut().restore(standing);
        self.tally = Tally::from_counts(standing);
        self.is_helped = standing.count(HELPED) > 0;
    }

    /// The upgrades to choose from after the wall in play. Only a dive has any.
    pub fn offers(&self) -> Vec<Upgrade> {
        match &self.game {
            Game::Bricks(game) if self.setup.mode.is_dive() => {
                game.gear.build.offers(self.setup.seed, self.stage, game.lives, game.gear.rerolls, game.gear.terms)
            }
            _ => Vec::new(),
        }
    }

    /// A game that is not a dive has the plain terms.
    pub fn terms(&self) -> Terms {
        self.game.breaker().map(|game| game.gear.terms).unwrap_or_default()
    }

    /// Puts other upgrades on offer.
    pub fn reroll(&mut self) {
        if let Game::Bricks(game) = &mut self.game {
            game.gear.rerolls = game.gear.rerolls.saturating_add(1);
        }
    }

    pub fn take(&mut self, upgrade: Upgrade) {
        if let Game::Bricks(game) = &mut self.game {
            game.take(upgrade);
        }
    }

    /// Sets up `level` as this `stage`, with the score and lives so far.
    pub fn enter(&mut self, stage: usize, level: &Level) {
        self.stage = stage;
        self.stage_name = level.name.clone();
        self.game.rules_mut().next_level(level);
        self.tally = Tally::default();
    }
}
