//! How a run stands with the store: its ids, and when it is next saved. Practice has no ledger.

use std::time::Duration;

use super::exercise::Exercise;
use crate::store::random_id;

/// A kill or a power cut costs no more play than this.
const SAVE_EVERY: Duration = Duration::from_secs(5);

pub struct Ledger {
    /// The id of the run's last save, which the next one replaces.
    pub saved_as: Option<u64>,
    /// The id of its entry in the table of high scores.
    pub entry_id: u64,
    /// How many of the run's pearls are in the purse.
    pub pearls_banked: u32,
    pub exercise: Exercise,
    played_since_save: Duration,
}

impl Ledger {
    pub fn new(saved_as: Option<u64>) -> Self {
        Self {
            saved_as,
            entry_id: random_id(),
            pearls_banked: 0,
            exercise: Exercise::default(),
            played_since_save: Duration::ZERO,
        }
    }

    pub fn count_play(&mut self, elapsed: Duration) {
        self.played_since_save += elapsed;
    }

    pub fn is_save_due(&self) -> bool {
        self.played_since_save >= SAVE_EVERY
    }

    pub fn note_save(&mut self) {
        self.played_since_save = Duration::ZERO;
    }

    pub fn save_soon(&mut self) {
        self.played_since_save = SAVE_EVERY;
    }
}
