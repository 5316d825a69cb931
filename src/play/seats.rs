//! Who sits where, in a game of turns.

use super::Session;
use crate::store::{Creature, PlayerId, Store};

/// A player, or `None` for a guest.
pub type Seat = Option<PlayerId>;

impl Session {
    /// Whose turn it is, with its place. `None` in a run that its owner plays alone.
    pub fn seat_in_play(&self) -> Option<(usize, Seat)> {
        let (place, _) = self.run.game.turns()?.now();
        Some((place, *self.seats.get(place)?))
    }

    /// The name and the creature of whoever has the turn at `place`, from 0.
    pub fn who_sits_at(&self, place: usize, store: &Store) -> (String, Option<Creature>) {
        match self.seats.get(place).and_then(|&seat| store.profile_of(seat?)) {
            Some(profile) => (profile.title(), Some(profile.creature)),
            None => (format!("Player {}", place + 1), None),
        }
    }
}
