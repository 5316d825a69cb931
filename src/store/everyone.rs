//! One file that holds the same thing for each player, and the view of it that whoever plays now has.

use std::collections::BTreeMap;
use std::time::UNIX_EPOCH;

use serde::{Deserialize, Serialize};

use super::damage::{Damage, Fields};
use super::file::{Contents, Version};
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

/// The first player's `T` stands at the top of the file, where a file from before there were players has the only one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Everyone<T> {
    #[serde(flatten)]
    pub(super) first: T,
    #[serde(skip_deserializing, default = "BTreeMap::new", skip_serializing_if = "BTreeMap::is_empty")]
    players: BTreeMap<PlayerId, T>,
}

impl<T: Default> Everyone<T> {
    pub fn get(&self, player: PlayerId) -> Option<&T> {
        if player == PlayerId::FIRST { Some(&self.first) } else { self.players.get(&player) }
    }

    /// The oldest player first.
    pub fn iter(&self) -> impl Iterator<Item = (PlayerId, &T)> {
        [(PlayerId::FIRST, &self.first)].into_iter().chain(self.players.iter().map(|(&player, own)| (player, own)))
    }

    pub(super) fn entry(&mut self, player: PlayerId) -> &mut T {
        if player == PlayerId::FIRST { &mut self.first } else { self.players.entry(player).or_default() }
    }

    pub(super) fn for_each(&mut self, change: impl Fn(&mut T)) {
        [&mut self.first].into_iter().chain(self.players.values_mut()).for_each(change);
    }

    /// The first player always has a place, and it is left with what `remains` makes of it.
    pub(super) fn erase(&mut self, player: PlayerId, remains: fn(&T) -> T) {
        if player == PlayerId::FIRST {
            self.first = remains(&self.first);
        }
        self.players.remove(&player);
    }

    /// Takes the later players' fields out of `fields`.
    pub(super) fn take_later(fields: &mut Fields, damage: &mut Damage) -> BTreeMap<PlayerId, Fields> {
        let mut later = damage.take_each(fields, "players");
        if later.remove(&PlayerId::FIRST).is_some() {
            damage.note("player 0", "the first player is at the top of the file");
        }
        later
    }
}

impl<T: Contents> Contents for Everyone<T> {
    const NAME: &str = T::NAME;

    fn read(mut fields: Fields, version: Version, damage: &mut Damage) -> Self {
        let later = Self::take_later(&mut fields, damage);
        let players = later.into_iter().map(|(player, fields)| (player, T::read(fields, version, damage))).collect();
        Self { first: T::read(fields, version, damage), players }
    }
}

/// It derefs to the `T` of whoever plays now.
pub struct Own<T> {
    pub(super) all: Stored<Everyone<T>>,
    /// `None` for a guest, of whom nothing is saved.
    player: Option<PlayerId>,
    /// A guest's. It is blank for a player who has nothing in the file yet.
    unsaved: T,
}

impl<T: Contents> Own<T> {
    pub(super) fn new(all: Stored<Everyone<T>>) -> Self {
        Self { all, player: Some(PlayerId::FIRST), unsaved: T::default() }
    }

    pub(super) fn switch_to(&mut self, player: Option<PlayerId>) {
        (self.player, self.unsaved) = (player, T::default());
    }

    pub fn everyones(&self) -> impl Iterator<Item = &T> {
        self.all.iter().map(|(_, own)| own)
    }

    pub fn change(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static) {
        match self.player {
            Some(player) => self.all.change(move |all| change(all.entry(player))),
            None => change(&mut self.unsaved),
        }
    }

    pub fn state(&self) -> SaveState {
        self.all.state()
    }
}

impl<T: Default> std::ops::Deref for Own<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.player.and_then(|player| self.all.get(player)).unwrap_or(&self.unsaved)
    }
}
