//! Who sits where, in a game of turns.

use super::{Seat, Session};
use crate::locale::{Message, tr};
use crate::store::{Creature, Store};

impl Session {
    /// Whose turn it is, with its place. `None` in a run that its owner plays alone.
    pub fn seat_in_play(&self) -> Option<(usize, Seat)> {
        let (place, _) = self.run.game.turns()?.now();
        Some((place, *self.seats.get(place)?))
    }

    /// The name and the creature of whoever has the turn at `place`, from 0.
    pub fn who_sits_at(&self, place: usize, store: &Store) -> (Message, Option<Creature>) {
        who_sits(&self.seats, place, store)
    }
}

pub fn who_sits(seats: &[Seat], place: usize, store: &Store) -> (Message, Option<Creature>) {
    match seats.get(place).and_then(|&seat| store.profile_of(seat?)) {
        Some(profile) => (profile.title(), Some(profile.creature)),
        None => (tr!("player-number", number = place + 1), None),
    }
}
