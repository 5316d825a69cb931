//! Every boss: its word, its health and its attacks. `game::breaker::boss` has their bodies and the rules.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};

/// Saved files hold the serde names, which are the words of level files, and a boss's place in this list. So new ones go last.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display, EnumString, VariantArray, VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Boss {
    Puffer,
    Crab,
    Eel,
    Octopus,
    Angler,
}

pub struct AboutBoss {
    /// In points. Saved runs count a boss's harm in these, so change `harm_per_hit` to make a fight longer or shorter.
    pub health: u32,
    /// Hundredths of a point.
    pub harm_per_hit: u32,
    /// For each phase, the attacks that it makes in turn.
    pub attacks: [&'static [Attack]; Boss::PHASES],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attack {
    /// Stings the place where the paddle is.
    Strike,
    /// Stings everywhere but in one gap.
    Pincer,
    /// Drops bad capsules.
    Hail,
    /// Sends a current across the field.
    Surge,
    /// Fills gaps in the wall's bottom row.
    Barricade,
}

impl Boss {
    pub const PHASES: usize = 3;

    pub fn about(self) -> AboutBoss {
        use Attack::{Barricade, Hail, Pincer, Strike, Surge};
        let about = |health, harm_per_hit, attacks| AboutBoss { health, harm_per_hit, attacks };
        match self {
            Self::Puffer => about(48, 68, [&[Strike], &[Hail, Strike], &[Strike, Strike, Hail]]),
            Self::Crab => about(51, 90, [&[Strike], &[Pincer, Strike], &[Pincer]]),
            Self::Eel => about(66, 102, [&[Surge], &[Strike, Surge], &[Pincer, Surge, Strike]]),
            Self::Octopus => about(48, 50, [&[Strike], &[Barricade, Pincer, Hail], &[Pincer, Barricade, Strike]]),
            Self::Angler => about(78, 90, [&[Strike, Hail], &[Pincer, Strike], &[Pincer, Surge, Strike]]),
        }
    }
}
