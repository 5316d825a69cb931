//! Pearls, and what they buy. Saved files hold the serde names here, so those must not change.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::damage::{Damage, Fields};
use crate::game::Upgrade;

/// For each shelf's five things. The first is what a new player has.
const PRICES: [[u32; 5]; 4] =
    [[0, 120, 300, 600, 1100], [0, 90, 250, 500, 900], [0, 60, 200, 420, 800], [0, 350, 700, 1000, 1400]];
/// For three other upgrades to choose from, in Endless.
pub const REROLL_PRICE: u32 = 30;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Purse {
    pub pearls: u32,
    owned: BTreeSet<Treasure>,
    pub outfit: Outfit,
}

/// What is in use, of each shelf.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outfit {
    pub paddle: PaddleSkin,
    pub ball: BallSkin,
    pub trail: Trail,
    pub starter: Starter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Treasure {
    Paddle(PaddleSkin),
    Ball(BallSkin),
    Trail(Trail),
    Starter(Starter),
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, VariantArray,
)]
pub enum PaddleSkin {
    #[default]
    Foam,
    Clownfish,
    Shark,
    Submarine,
    Royal,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Display, VariantArray,
)]
pub enum BallSkin {
    #[default]
    Moon,
    Beach,
    Eyeball,
    Urchin,
    Sun,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, VariantArray,
)]
pub enum Trail {
    #[default]
    Wake,
    Bubbles,
    Glitter,
    Hearts,
    Rainbow,
}

/// A second upgrade for Endless to start with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray)]
pub enum Starter {
    #[default]
    Nothing,
    Harpoon,
    Static,
    Twin,
    DepthCharge,
}

impl Starter {
    pub fn upgrade(self) -> Option<Upgrade> {
        match self {
            Self::Nothing => None,
            Self::Harpoon => Some(Upgrade::Harpoon),
            Self::Static => Some(Upgrade::Static),
            Self::Twin => Some(Upgrade::Twin),
            Self::DepthCharge => Some(Upgrade::DepthCharge),
        }
    }
}

impl Treasure {
    /// Shelf by shelf, the cheapest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (PaddleSkin::VARIANTS.iter().copied().map(Self::Paddle))
            .chain(BallSkin::VARIANTS.iter().copied().map(Self::Ball))
            .chain(Trail::VARIANTS.iter().copied().map(Self::Trail))
            .chain(Starter::VARIANTS.iter().copied().map(Self::Starter))
    }

    pub fn price(self) -> u32 {
        match self {
            Self::Paddle(skin) => PRICES[0][skin as usize],
            Self::Ball(skin) => PRICES[1][skin as usize],
            Self::Trail(trail) => PRICES[2][trail as usize],
            Self::Starter(starter) => PRICES[3][starter as usize],
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Paddle(skin) => format!("{skin} paddle"),
            Self::Ball(skin) => format!("{skin} ball"),
            Self::Trail(trail) => format!("{trail} trail"),
            Self::Starter(starter) => starter.upgrade().map_or("No extra", |upgrade| upgrade.about().title).into(),
        }
    }
}

impl Outfit {
    pub fn with(self, treasure: Treasure) -> Self {
        match treasure {
            Treasure::Paddle(paddle) => Self { paddle, ..self },
            Treasure::Ball(ball) => Self { ball, ..self },
            Treasure::Trail(trail) => Self { trail, ..self },
            Treasure::Starter(starter) => Self { starter, ..self },
        }
    }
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
