//! A player's pearls, and the treasures that they own.

use std::collections::BTreeSet;

use serde::Serialize;

use super::damage::{Damage, Fields};
use crate::treasure::{Outfit, Treasure};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Purse {
    pub pearls: u32,
    owned: BTreeSet<Treasure>,
    pub outfit: Outfit,
}

impl Purse {
    pub fn owns(&self, treasure: Treasure) -> bool {
        treasure.price() == 0 || self.owned.contains(&treasure)
    }

    /// How many more pearls it takes to buy `treasure`.
    pub fn lacking(&self, treasure: Treasure) -> u32 {
        treasure.price().saturating_sub(self.pearls)
    }

    /// The cheapest thing that is still to be bought.
    pub fn next_treasure(&self) -> Option<Treasure> {
        Treasure::all().filter(|&treasure| !self.owns(treasure)).min_by_key(|treasure| treasure.price())
    }

    /// Another copy of the game may have spent the pearls meanwhile. The player has been told that the treasure is
    /// theirs, so it then costs what is left.
    pub fn buy(&mut self, treasure: Treasure) {
        if self.owned.insert(treasure) {
            self.pearls = self.pearls.saturating_sub(treasure.price());
        }
        self.wear(treasure);
    }

    /// Puts `treasure` to use, if it is owned.
    pub fn wear(&mut self, treasure: Treasure) {
        if self.owns(treasure) {
            self.outfit = self.outfit.with(treasure);
        }
    }

    /// Takes its own fields out of `fields`.
    pub(super) fn read(fields: &mut Fields, damage: &mut Damage) -> Self {
        let owned: Vec<_> = damage.take(fields, "owned");
        Self {
            pearls: damage.take(fields, "pearls"),
            owned: owned.into_iter().filter_map(|treasure| damage.read("a treasure", treasure)).collect(),
            outfit: damage.take(fields, "outfit"),
        }
    }
}
