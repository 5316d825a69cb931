//! Deeds: things to do, each of which gives an upgrade for later dives, a starting build or a hat.

mod career;
mod table;
#[cfg(test)]
mod tests;

pub use career::career;
use strum::VariantArray;
pub use table::DEEDS;

use super::daily;
use crate::game::{Terms, Upgrade};
use crate::level::World;
use crate::locale::{Message, named};
use crate::modes::{Feat, Medal, Mode, Setup};
use crate::store::Progress;
use crate::treasure::{Hat, Kit};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deed {
    task: Task,
    /// A task that needs a flick or a fist has a twin that does not. Either does the deed.
    twin: Option<Task>,
    pub reward: Reward,
}

/// A measure, and the value that it must reach.
type Task = (Measure, u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    Best(Feat),
    Depth,
    Tide,
    Levels,
    Stars,
    BonusLevels,
    DuoLevels,
    SplashLevels,
    Medals,
    Golds,
    Streak,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reward {
    Upgrade(Upgrade),
    Kit(Kit),
    Hat(Hat),
}

impl Measure {
    fn of(self, progress: &Progress) -> u32 {
        let worlds = World::VARIANTS.iter();
        let value = match self {
            Self::Best(feat) => return progress.feat(feat),
            Self::Tide => return progress.tide(),
            Self::Depth => progress.depth_in(0),
            Self::Levels => progress.cleared(Mode::CLASSIC),
            Self::Stars => worlds.map(|&world| progress.stars_in(world)).sum(),
            Self::BonusLevels => {
                worlds.filter(|world| !progress.stage_best(world.bonus_stage()).stars.is_empty()).count()
            }
            Self::DuoLevels => progress.cleared(Mode::DUO),
            Self::SplashLevels => progress.cleared(Mode::SPLASH),
            Self::Medals => progress.medals(Medal::Bronze),
            Self::Golds => progress.medals(Medal::Gold),
            Self::Streak => progress.longest_streak(),
        };
        value.try_into().unwrap_or(u32::MAX)
    }
}

impl Deed {
    pub fn is_done(self, progress: &Progress) -> bool {
        [self.task].into_iter().chain(self.twin).any(|(measure, goal)| measure.of(progress) >= goal)
    }

    /// Someone who dived before there were deeds has every upgrade already.
    pub fn is_rewarded(self, progress: &Progress) -> bool {
        self.is_done(progress) || progress.has_all_upgrades && matches!(self.reward, Reward::Upgrade(_))
    }

    /// What the deed asks, what the player has reached, and the goal. Someone who makes no moves is told of the twin.
    pub fn standing(self, progress: &Progress, makes_moves: bool) -> (Message, u32, u32) {
        let (measure, goal) = self.twin.filter(|_| !makes_moves).unwrap_or(self.task);
        let words = match measure {
            Measure::Best(feat) => named("deed", feat),
            _ => named("deed", measure),
        };
        // A streak that was broken brings the goal no nearer.
        let reached = match measure {
            Measure::Streak => progress.streak(daily::today()) as u32,
            _ => measure.of(progress),
        };
        (words.with("count", goal), reached.min(goal), goal)
    }
}

impl Reward {
    pub fn title(self) -> Message {
        match self {
            Self::Upgrade(upgrade) => upgrade.title(),
            Self::Kit(kit) => named("kit", kit),
            Self::Hat(hat) => named("hat", hat),
        }
    }
}

pub fn done(progress: &Progress) -> Vec<Deed> {
    DEEDS.into_iter().filter(|deed| deed.is_done(progress)).collect()
}

pub fn rewards(progress: &Progress) -> Vec<Reward> {
    DEEDS.into_iter().filter(|deed| deed.is_rewarded(progress)).map(|deed| deed.reward).collect()
}

/// Of the deeds that still have something to give, the one that is most nearly done. Of several, it is the easiest.
pub fn nearest(progress: &Progress, makes_moves: bool) -> Option<Deed> {
    let fraction = |deed: &Deed| {
        let (_, reached, goal) = deed.standing(progress, makes_moves);
        reached as f32 / goal as f32
    };
    DEEDS
        .into_iter()
        .rev()
        .filter(|deed| !deed.is_rewarded(progress))
        .max_by(|a, b| fraction(a).total_cmp(&fraction(b)))
}

/// Gives a dive what its player has bought and earned, if it is a dive that those change.
pub fn equipped(setup: Setup, tide: u32, progress: &Progress) -> Setup {
    if !setup.mode.has_tides() {
        return setup;
    }
    let locked = DEEDS.into_iter().filter_map(|deed| match deed.reward {
        Reward::Upgrade(upgrade) if !deed.is_rewarded(progress) => Some(upgrade),
        _ => None,
    });
    let outfit = progress.purse.outfit;
    Setup {
        starter: outfit.starter.upgrade(),
        kit: outfit.kit.map(Kit::upgrades),
        terms: Terms::at_tide(tide, locked),
        ..setup
    }
}
