//! The terms of a dive: its tide, its rule of the day, and the upgrades that it cannot offer.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Upgrade;
use crate::game::Standing;

/// One change to the rules. `breaker::twists` says what each does. Saved runs hold the names of the Daily's rules.
#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Twist {
    FasterBall,
    ToughBosses,
    NarrowPaddle,
    TwoOffers,
    ThickWalls,
    NoNewHearts,
    SlowStorm,
    FewCapsules,
    FewerHearts,
    Night,
    HeavyBall,
    AllBombs,
    OneLife,
    Swarm,
    Wind,
    Guns,
    Sticky,
    Tiny,
    Rain,
    Thunder,
    Shrinking,
    Pinball,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    /// The dive has this many of `Twist::TIDES`.
    pub tide: u32,
    pub rule: Option<Twist>,
    /// One bit for each upgrade, in their order. Saved runs hold these, so a new upgrade goes at the end.
    locked: u32,
}

impl Twist {
    /// Each tide adds the next of these.
    pub const TIDES: [Self; 10] = [
        Self::FasterBall,
        Self::ToughBosses,
        Self::NarrowPaddle,
        Self::TwoOffers,
        Self::ThickWalls,
        Self::NoNewHearts,
        Self::SlowStorm,
        Self::FewCapsules,
        Self::FewerHearts,
        Self::Night,
    ];
    /// The Daily takes these in turn. Their count is prime, so no rule keeps to one weekday or to one world.
    pub const RULES: [Self; 13] = [
        Self::HeavyBall,
        Self::Sticky,
        Self::AllBombs,
        Self::Night,
        Self::Swarm,
        Self::OneLife,
        Self::Rain,
        Self::Wind,
        Self::Guns,
        Self::Shrinking,
        Self::Thunder,
        Self::Tiny,
        Self::Pinball,
    ];

    fn count_name(self) -> String {
        format!("rule_{self}")
    }
}

impl Terms {
    pub const DEEPEST_TIDE: u32 = Twist::TIDES.len() as u32;

    pub fn of_the_day(seed: u64) -> Self {
        Self { rule: Some(Twist::RULES[(seed % Twist::RULES.len() as u64) as usize]), ..Self::default() }
    }

    pub fn at_tide(tide: u32, locked: impl Iterator<Item = Upgrade>) -> Self {
        let locked = locked.fold(0, |bits, upgrade| bits | 1 << upgrade as u32);
        Self { tide: tide.min(Self::DEEPEST_TIDE), rule: None, locked }
    }

    pub fn has(self, twist: Twist) -> bool {
        self.rule == Some(twist) || Twist::TIDES.iter().take(self.tide as usize).any(|&hardship| hardship == twist)
    }

    pub fn can_offer(self, upgrade: Upgrade) -> bool {
        self.locked & 1 << upgrade as u32 == 0
    }

    pub fn count_in(self, standing: &mut Standing) {
        standing.set("tide", self.tide);
        standing.set("locked_upgrades", self.locked);
        if let Some(rule) = self.rule {
            standing.set(&rule.count_name(), 1);
        }
    }

    pub fn from_counts(standing: &Standing) -> Self {
        Self {
            tide: standing.count("tide").min(Self::DEEPEST_TIDE),
            rule: Twist::RULES.into_iter().find(|rule| standing.count(&rule.count_name()) > 0),
            locked: standing.count("locked_upgrades"),
        }
    }
}

const _: () = assert!(Upgrade::VARIANTS.len() <= u32::BITS as usize);
