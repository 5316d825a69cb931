//! Who one player is, and how the game is fitted to them. Saved files hold the serde names, so those must not change.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::game::{Assists, Difficulty};
use crate::input::{ControlSetup, Sizing};
use crate::locale::{Message, named};
use crate::sight::Sight;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// With none, the player goes by their creature's.
    pub name: Option<String>,
    pub creature: Creature,
    /// Seconds since 1970.
    pub deleted_at: Option<u64>,
    pub difficulty: Difficulty,
    pub lesson_done: bool,
    pub initials: String,
    /// Higher means a smaller sweep of the hand.
    pub sensitivity_percent: u8,
    /// How much of the usual reach they cover in comfort, sideways and up.
    pub reach_percent: [u8; 2],
    /// How long a hand must rest on a button.
    pub dwell_ms: u16,
    pub assists: Assists,
    pub controls: ControlSetup,
    pub sight: Sight,
    /// The tag of the language. With none, it is the system's.
    pub language: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, Display, VariantArray)]
pub enum Creature {
    #[default]
    Fish,
    Crab,
    Turtle,
    Octopus,
    Whale,
    Starfish,
    Jelly,
    Penguin,
}

impl Profile {
    pub const SENSITIVITIES: [u8; 5] = [70, 85, 100, 125, 160];
    pub const DWELLS_MS: [u16; 4] = [600, 1000, 1600, 2500];

    pub fn newcomer(creature: Creature) -> Self {
        Self { creature, ..Self::default() }
    }

    pub fn title(&self) -> Message {
        self.name.as_ref().map_or(named("creature", self.creature), Message::verbatim)
    }

    pub fn sizing(&self) -> Sizing {
        Sizing {
            sensitivity: f32::from(self.sensitivity_percent.max(Self::SENSITIVITIES[0] / 2)) / 100.0,
            fit: Vec2::from(self.reach_percent.map(|percent| f32::from(percent) / 100.0))
                .clamp(Sizing::LEAST_FIT, Vec2::ONE),
        }
    }

    pub fn set_reach(&mut self, fit: Vec2) {
        self.reach_percent = (fit * 100.0).round().as_u8vec2().to_array();
    }

    pub fn dwell_seconds(&self) -> f32 {
        f32::from(self.dwell_ms.clamp(Self::DWELLS_MS[0], Self::DWELLS_MS[3])) / 1000.0
    }
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            name: None,
            creature: Creature::default(),
            deleted_at: None,
            difficulty: Difficulty::Easy,
            lesson_done: false,
            initials: String::new(),
            sensitivity_percent: 100,
            reach_percent: [100; 2],
            dwell_ms: 1000,
            assists: Assists::NONE,
            controls: ControlSetup::default(),
            sight: Sight::default(),
            language: None,
        }
    }
}
