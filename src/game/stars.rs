//! The three stars of a campaign level, and the count of what has been done towards them.

use std::collections::BTreeSet;
use strum::VariantArray;

use serde::{Deserialize, Serialize};

use super::stepper::STEPS_PER_SECOND;
use super::{Breaker, Event, Phase, Rules, Standing};
use crate::level::Goal;

/// Saved files hold the serde names, so those must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Star {
    Cleared,
    /// No life was lost.
    Flawless,
    /// The level's own [`Goal`] was met.
    Goal,
}

pub type Stars = BTreeSet<Star>;

/// How a star stands while its level is played. None is earned until the level is cleared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prospect {
    /// There is more to do for it.
    Open,
    /// Clearing the level now would earn it.
    Due,
    Lost,
}

/// What has been done in one level.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub points: u32,
    /// Those in which the ball was in play.
    steps: u32,
    pub best_multiple: u32,
    pub catches: u32,
    pub smashes: u32,
    stings: u32,
}

impl Tally {
    /// Call after each step, with the points and events of that step.
    pub fn count(&mut self, game: &Breaker, points: u32, events: &[Event]) {
        self.points = self.points.saturating_add(points);
        if game.phase == Phase::Play && !game.status().countdown.is_running() {
            self.steps = self.steps.saturating_add(1);
        }
        for event in events {
            match *event {
                Event::Multiplied { multiple, .. } => self.best_multiple = self.best_multiple.max(multiple),
                Event::Caught { capsule, .. } if capsule.about().is_good => {
                    self.catches = self.catches.saturating_add(1)
                }
                Event::Smashed { .. } => self.smashes = self.smashes.saturating_add(1),
                Event::Stung { .. } => self.stings = self.stings.saturating_add(1),
                _ => {}
            }
        }
    }

    /// Whole seconds of play.
    pub fn seconds(&self) -> u32 {
        self.steps / STEPS_PER_SECOND
    }

    pub fn prospect(&self, star: Star, goal: Goal, game: &Breaker) -> Prospect {
        let kept = |holds| if holds { Prospect::Due } else { Prospect::Lost };
        let reached = |holds| if holds { Prospect::Due } else { Prospect::Open };
        match (star, goal) {
            (Star::Cleared, _) => Prospect::Due,
            (Star::Flawless, _) => kept(game.is_flawless()),
            (Star::Goal, Goal::Within(seconds)) => kept(self.seconds() <= seconds),
            (Star::Goal, Goal::Unstung) => kept(self.stings == 0 && game.fight.is_some()),
            (Star::Goal, Goal::Combo(multiple)) => reached(self.best_multiple >= multiple),
            (Star::Goal, Goal::Catches(count)) => reached(self.catches >= count),
            (Star::Goal, Goal::Smashes(count)) => reached(self.smashes >= count),
        }
    }

    /// None, until the level is cleared.
    pub fn stars(&self, goal: Goal, game: &Breaker) -> Stars {
        let is_earned = |&star: &Star| game.phase == Phase::Cleared && self.prospect(star, goal, game) == Prospect::Due;
        Star::VARIANTS.iter().copied().filter(is_earned).collect()
    }

    pub fn count_in(&self, standing: &mut Standing) {
        for (name, count) in self.clone().named() {
            standing.set(name, *count);
        }
    }

    pub fn from_counts(standing: &Standing) -> Self {
        let mut tally = Self::default();
        for (name, count) in tally.named() {
            *count = standing.count(name);
        }
        tally
    }

    /// Each count with its name in a saved run.
    fn named(&mut self) -> [(&'static str, &mut u32); 6] {
        [
            ("level_points", &mut self.points),
            ("level_steps", &mut self.steps),
            ("level_multiple", &mut self.best_multiple),
            ("level_catches", &mut self.catches),
            ("level_smashes", &mut self.smashes),
            ("level_stings", &mut self.stings),
        ]
    }
}
