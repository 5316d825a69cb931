//! Every deed, in about the order in which a player does them. `scripts/curve` shows the pace.
//!
//! Nothing records that a deed is done: that follows from the player's progress. So raising a goal takes its reward back.

use super::Measure::{self, BonusLevels, Depth, DuoLevels, Golds, Levels, Medals, SplashLevels, Stars, Streak, Tide};
use super::{Deed, Reward};
use crate::game::Upgrade::{self, *};
use crate::modes::Feat::{self, *};
use crate::treasure::{Hat, Kit};

pub const DEEDS: [Deed; 40] = [
    deed(Depth, 5, upgrade(Fork)),
    deed(Medals, 1, hat(Hat::Sailor)),
    deed(best(ShotBricks), 40, upgrade(Shockwave)),
    deed(best(Balls), 12, upgrade(LastGasp)),
    deed(Levels, 6, hat(Hat::Party)),
    deed(Depth, 12, upgrade(Torpedo)),
    deed(best(SmashBricks), 30, upgrade(Splinter)).or(best(ShotBricks), 60),
    deed(best(Throws), 5, upgrade(Sling)).or(best(Tips), 22),
    deed(best(PongRally), 12, hat(Hat::Cap)),
    deed(best(CutoutStreak), 7, hat(Hat::Flower)),
    deed(DuoLevels, 3, kit(Kit::Juggler)),
    deed(SplashLevels, 3, hat(Hat::Bow)),
    deed(Levels, 12, upgrade(Anchor)),
    deed(Streak, 4, upgrade(Alchemy)),
    deed(best(Catches), 10, upgrade(Magnet)),
    deed(best(LinkedUpgrades), 6, upgrade(LiveWire)),
    deed(best(FullUpgrades), 2, upgrade(Thunderclap)),
    deed(Medals, 6, kit(Kit::Miner)),
    deed(Levels, 18, upgrade(Dynamo)),
    deed(best(QuickWalls), 10, upgrade(Kindling)),
    deed(best(CleanWalls), 11, kit(Kit::Keeper)),
    deed(best(Limbs), 24, hat(Hat::Chef)),
    deed(Levels, 24, upgrade(Skimmer)),
    deed(Streak, 7, upgrade(Shrapnel)),
    deed(Levels, 30, hat(Hat::Viking)),
    deed(BonusLevels, 3, kit(Kit::Trader)),
    deed(best(Bullseyes), 24, kit(Kit::Hunter)),
    deed(Medals, 9, kit(Kit::Sparks)),
    deed(Streak, 10, hat(Hat::Pirate)),
    deed(Medals, 11, kit(Kit::Sapper)),
    deed(Streak, 12, kit(Kit::Gunner)),
    deed(Medals, 13, hat(Hat::Laurel)),
    deed(Streak, 14, hat(Hat::Propeller)),
    deed(Golds, 3, hat(Hat::Halo)),
    deed(best(Rally), 400, hat(Hat::Cowboy)),
    deed(Stars, 80, hat(Hat::Wizard)),
    deed(best(Combo), 200, kit(Kit::Striker)),
    deed(best(OneBallWalls), 9, hat(Hat::Top)),
    deed(Depth, 25, kit(Kit::Skater)),
    deed(Tide, 10, hat(Hat::Crown)),
];

const fn deed(measure: Measure, goal: u32, reward: Reward) -> Deed {
    Deed { task: (measure, goal), twin: None, reward }
}

const fn best(feat: Feat) -> Measure {
    Measure::Best(feat)
}

const fn upgrade(upgrade: Upgrade) -> Reward {
    Reward::Upgrade(upgrade)
}

const fn hat(hat: Hat) -> Reward {
    Reward::Hat(hat)
}

const fn kit(kit: Kit) -> Reward {
    Reward::Kit(kit)
}

impl Deed {
    const fn or(self, measure: Measure, goal: u32) -> Self {
        Self { twin: Some((measure, goal)), ..self }
    }
}
