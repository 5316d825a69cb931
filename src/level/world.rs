//! The five worlds. Each has its own look and music, six levels of the campaign and a bonus level.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::locale::{Message, named};

/// Saved files hold the serde names, which are the words of level files.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
    strum::VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum World {
    Shallows,
    Reef,
    Kelp,
    Wreck,
    Abyss,
}

impl World {
    /// In each world. The last has the boss.
    pub const LEVELS: usize = 6;
    /// This many of a world's stars open its bonus level.
    pub const STARS_FOR_BONUS: usize = 12;

    /// The world of a stage of the campaign, which counts from 0.
    pub fn of_stage(stage: usize) -> Option<Self> {
        Self::VARIANTS.get(stage / Self::LEVELS).copied()
    }

    /// From 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn stages(self) -> std::ops::Range<usize> {
        self as usize * Self::LEVELS..self.number() * Self::LEVELS
    }

    /// The bonus levels are numbered on from the campaign's last.
    pub fn bonus_stage(self) -> usize {
        Self::VARIANTS.len() * Self::LEVELS + self as usize
    }

    pub fn of_bonus(stage: usize) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|world| world.bonus_stage() == stage)
    }

    pub fn title(self) -> Message {
        named("world", self)
    }
}
