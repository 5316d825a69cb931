//! The five worlds of the campaign, and what each of their levels asks for its third star.

use strum::VariantArray;
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum World {
    Shallows,
    Reef,
    Kelp,
    Wreck,
    Abyss,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// Seconds of play.
    Within(u32),
    /// The multiple to reach.
    Combo(u32),
    /// Good capsules to catch.
    Catches(u32),
    Smashes(u32),
    /// Beat the boss, and dodge every sting.
    Unstung,
}

impl World {
    /// In each world. The last has the boss.
    pub const LEVELS: usize = 6;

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

    pub fn title(self) -> &'static str {
        match self {
            Self::Shallows => "The Shallows",
            Self::Reef => "Coral Reef",
            Self::Kelp => "Kelp Forest",
            Self::Wreck => "The Wreck",
            Self::Abyss => "The Abyss",
        }
    }
}

impl Goal {
    pub fn of_stage(stage: usize) -> Option<Self> {
        use Goal::{Catches, Combo, Smashes, Unstung, Within};
        const GOALS: [[Goal; World::LEVELS]; World::VARIANTS.len()] = [
            [Catches(2), Smashes(3), Combo(6), Within(70), Catches(3), Unstung],
            [Smashes(4), Within(75), Combo(6), Catches(3), Within(60), Unstung],
            [Combo(6), Within(65), Smashes(6), Catches(3), Within(65), Unstung],
            [Within(60), Catches(3), Combo(8), Within(60), Smashes(6), Unstung],
            [Combo(8), Within(50), Smashes(6), Within(55), Combo(8), Unstung],
        ];
        GOALS.as_flattened().get(stage).copied()
    }
}
