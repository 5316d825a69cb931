//! Who sits where, in a game for several people.

use super::{Seat, Session};
use crate::locale::{Message, tr};
use crate::store::{Creature, Profile, Store};

impl Session {
    /// Whose turn it is, with its place. `None` in a run that its owner plays alone.
    pub fn seat_in_play(&self) -> Option<(usize, Seat)> {
        let (place, _) = self.run.game.turns()?.now();
        Some((place, *self.seats.get(place)?))
    }

    /// The players on the left and on the right, each with their place, if two people have a side each.
    pub fn pair(&self) -> Option<[(usize, Seat); 2]> {
        let &[left, right] = self.seats.as_slice() else { return None };
        (self.steering.scheme.sides == 2).then_some([(0, left), (1, right)])
    }

    /// The name and the creature of whoever has the turn at `place`, from 0.
    pub fn who_sits_at(&self, place: usize, store: &Store) -> (Message, Option<Creature>) {
        who_sits(&self.seats, place, store)
    }
}

pub fn who_sits(seats: &[Seat], place: usize, store: &Store) -> (Message, Option<Creature>) {
    let seat = seats.get(place).copied().flatten();
    (seat_name((place, seat), store), seat.and_then(|player| Some(store.profile_of(player)?.creature)))
}

/// A guest is known by their place.
pub fn seat_name((place, seat): (usize, Seat), store: &Store) -> Message {
    seat.and_then(|player| store.profile_of(player)).map_or(tr!("player-number", number = place + 1), Profile::title)
}
