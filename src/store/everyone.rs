//! A file with a part that all players share and a part for each player, and the view that the present player has of it.

use std::collections::BTreeMap;
use std::time::UNIX_EPOCH;

use serde::{Deserialize, Serialize};

use super::damage::{Damage, Fields};
use super::file::Contents;
use super::{SaveState, Stored};

/// When the player was made, in microseconds since 1970. So players sort by age, and two copies of the game make two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(u64);

impl PlayerId {
    pub const FIRST: Self = Self(0);

    pub(super) fn after(latest: Self) -> Self {
        let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64;
        Self(now.max(latest.0.saturating_add(1)))
    }
}

/// One part of a saved file.
pub trait Part: Clone + Default + PartialEq + Serialize + Send + Sync + 'static {
    /// Takes all that can be used from `fields`, and notes the rest in `damage`.
    fn read(fields: Fields, damage: &mut Damage) -> Self;
}

/// The part of a file that each player has.
pub trait PlayersPart: Part {
    /// The file's name, without `.json`.
    const FILE: &str;
    type Shared: Part;
}

#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Everyone<T: PlayersPart> {
    pub(super) shared: T::Shared,
    pub(super) players: BTreeMap<PlayerId, T>,
}

impl<T: PlayersPart> Contents for Everyone<T> {
    const NAME: &str = T::FILE;

    fn read(mut fields: Fields, damage: &mut Damage) -> Self {
        let shared = T::Shared::read(damage.take(&mut fields, "shared"), damage);
        let players: BTreeMap<PlayerId, Fields> = damage.take_each(&mut fields, "players");
        damage.note_unknown(&fields);
        Self { shared, players: players.into_iter().map(|(player, own)| (player, T::read(own, damage))).collect() }
    }
}

/// It derefs to the `T` of whoever plays now.
pub struct Own<T: PlayersPart> {
    pub(super) all: Stored<Everyone<T>>,
    /// `None` for a guest, of whom nothing is saved.
    player: Option<PlayerId>,
    /// A guest's. It is blank for a player who has nothing in the file yet.
    unsaved: T,
}

impl<T: PlayersPart> Own<T> {
    pub(super) fn new(all: Stored<Everyone<T>>) -> Self {
        Self { all, player: Some(PlayerId::FIRST), unsaved: T::default() }
    }

    pub(super) fn switch_to(&mut self, player: Option<PlayerId>) {
        self.player = player;
        self.unsaved = T::default();
    }

    /// `None` if they have nothing in this file.
    pub fn of(&self, player: PlayerId) -> Option<&T> {
        self.all.players.get(&player)
    }

    pub fn everyones(&self) -> impl Iterator<Item = &T> {
        self.all.players.values()
    }

    pub fn change(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static) {
        match self.player {
            Some(player) => self.all.change(move |all| change(all.players.entry(player).or_default())),
            None => change(&mut self.unsaved),
        }
    }

    pub(super) fn erase(&mut self, player: PlayerId) {
        self.all.change_if_it_matters(move |all| _ = all.players.remove(&player));
    }

    pub fn state(&self) -> SaveState {
        self.all.state()
    }
}

impl<T: PlayersPart> std::ops::Deref for Own<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.player.and_then(|player| self.all.players.get(&player)).unwrap_or(&self.unsaved)
    }
}
