//! Runs in progress. There are several, so that trying another mode does not end a campaign.

use serde::{Deserialize, Serialize};

use super::file::Document;
use crate::game::Run;

/// For each mode, and again for each mode on the player's own levels.
const RUNS_OF_A_KIND: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Runs {
    /// The latest first.
    pub runs: Vec<SavedRun>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedRun {
    /// Tells it from other runs, even with the same seed.
    pub id: u64,
    pub run: Run,
}

impl Runs {
    /// Of too many runs of its kind, the one with the least to lose makes way.
    pub fn keep(&mut self, saved: SavedRun) {
        self.forget(saved.id);
        let kind = |saved: &SavedRun| (saved.run.setup.mode, saved.run.setup.own_levels.is_some());
        let rivals = || self.runs.iter().rev().filter(|other| kind(other) == kind(&saved));
        let least = rivals().min_by_key(|other| other.run.game.rules().table_score());
        if let Some(least) = least.filter(|_| rivals().count() >= RUNS_OF_A_KIND) {
            self.forget(least.id);
        }
        self.runs.insert(0, saved);
    }

    pub fn forget(&mut self, id: u64) {
        self.runs.retain(|saved| saved.id != id);
    }
}

impl Document for Runs {
    const FILE: &str = "runs.json";

    fn check(&mut self) -> Result<(), &'static str> {
        let sound = self.runs.iter().all(|saved| saved.run.game.rules().is_sound());
        sound.then_some(()).ok_or("a run in it cannot be played")
    }
}
