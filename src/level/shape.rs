//! The shape of a level's cells.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    /// As wide as fills the field.
    #[default]
    Brick,
    /// As a picture's pixels are.
    Square,
}

impl Shape {
    pub const ALL: [Self; 2] = [Self::Brick, Self::Square];

    pub fn word(self) -> &'static str {
        match self {
            Self::Brick => "brick",
            Self::Square => "square",
        }
    }

    pub fn named(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|shape| text.eq_ignore_ascii_case(shape.word()))
    }

    /// For `#[serde(skip_serializing_if)]`.
    pub fn is_usual(&self) -> bool {
        *self == Self::Brick
    }
}
