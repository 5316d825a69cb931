//! The three difficulties.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::field;
use crate::locale::{Message, named};

/// Saved files hold the serde names, so those must not change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray)]
pub enum Difficulty {
    #[serde(rename = "easy")]
    Easy,
    #[default]
    #[serde(rename = "normal")]
    Normal,
    #[serde(rename = "hard")]
    Hard,
}

impl Difficulty {
    pub fn title(self) -> Message {
        named("difficulty", self)
    }

    pub(super) fn lives(self) -> u32 {
        match self {
            Self::Easy => 5,
            Self::Normal => 4,
            Self::Hard => 3,
        }
    }

    /// Units a second, at the serve.
    pub(super) fn ball_speed(self) -> f32 {
        match self {
            Self::Easy => 350.0,
            Self::Normal => 430.0,
            Self::Hard => 530.0,
        }
    }

    pub(super) fn paddle_width(self, by_hand: bool) -> f32 {
        let (hand, keys) = match self {
            Self::Easy => (0.28, 0.21),
            Self::Normal => (0.22, 0.16),
            Self::Hard => (0.17, 0.12),
        };
        field::WIDTH * if by_hand { hand } else { keys }
    }
}
