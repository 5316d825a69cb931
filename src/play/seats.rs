//! Who sits where, in a game of turns.

use super::Session;
use crate::store::{Creature, PlayerId, Settings};

/// A player, or `None` for a guest.
pub type Seat = Option<PlayerId>;

impl Session {
    /// Whose turn it is. `None` in a run that its owner plays alone.
    pub fn seat_in_play(&self) -> Option<Seat> {
        self.seats.get(self.run.game.turns()?.now().0).copied()
    }

    /// The name and the creature of whoever has the turn at `place`, from 0.
    pub fn who_sits_at(&self, place: usize, settings: &Settings) -> (String, Option<Creature>) {
        match self.seats.get(place).and_then(|&seat| settings.profiles.get(seat?)) {
            Some(profile) => (profile.title(), Some(profile.creature)),
            None => (format!("Player {}", place + 1), None),
        }
    }
}
