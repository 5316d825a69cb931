//! What pearls buy and what it costs, and the treasures that only a deed gives. Saved files hold the serde names here, so those must not change.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::game::Upgrade;
use crate::locale::{Message, named, tr};

/// In pearls, for the five things on each shelf. A new player already has the first of each.
const PRICES: [[u32; 5]; 4] =
    [[0, 120, 300, 600, 1100], [0, 90, 250, 500, 900], [0, 60, 200, 420, 800], [0, 350, 700, 1000, 1400]];
/// The pearls that it costs to be offered three other upgrades in Endless.
pub const REROLL_PRICE: u32 = 30;

/// What is in use, of each shelf.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outfit {
    pub paddle: PaddleSkin,
    pub ball: BallSkin,
    pub trail: Trail,
    pub starter: Starter,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hat: Option<Hat>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kit: Option<Kit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Treasure {
    Paddle(PaddleSkin),
    Ball(BallSkin),
    Trail(Trail),
    Starter(Starter),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray)]
pub enum PaddleSkin {
    #[default]
    Foam,
    Clownfish,
    Shark,
    Submarine,
    Royal,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, VariantArray)]
pub enum BallSkin {
    #[default]
    Moon,
    Beach,
    Eyeball,
    Urchin,
    Sun,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray)]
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

/// A player's creature wears it.
#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize, VariantArray)]
pub enum Hat {
    Party,
    Sailor,
    Flower,
    Cap,
    Chef,
    Pirate,
    Bow,
    Viking,
    Wizard,
    Top,
    Cowboy,
    Propeller,
    Halo,
    Laurel,
    Crown,
}

/// Two upgrades that Endless starts with, in place of its usual one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, VariantArray)]
pub enum Kit {
    Miner,
    Hunter,
    Sapper,
    Sparks,
    Keeper,
    Gunner,
    Juggler,
    Trader,
    Striker,
    Skater,
}

impl Kit {
    pub fn upgrades(self) -> [Upgrade; 2] {
        use Upgrade::*;
        match self {
            Self::Miner => [Drill, Anchor],
            Self::Hunter => [Seeker, Drill],
            Self::Sapper => [PowderKeg, Shockwave],
            Self::Sparks => [Static, Fork],
            Self::Keeper => [Net, Outrigger],
            Self::Gunner => [Harpoon, Torpedo],
            Self::Juggler => [Twin, LastGasp],
            Self::Trader => [Salvage, Alchemy],
            Self::Striker => [SweetSpot, Thunderclap],
            Self::Skater => [Skimmer, Splinter],
        }
    }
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

    pub fn title(self) -> Message {
        match self {
            Self::Paddle(skin) => named("paddle", skin),
            Self::Ball(skin) => named("ball", skin),
            Self::Trail(trail) => named("trail", trail),
            Self::Starter(starter) => starter.upgrade().map_or(tr!("no-starter"), Upgrade::title),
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
