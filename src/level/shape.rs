//! The shape of a level's cells.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum CellShape {
    /// As wide as fills the field.
    #[default]
    Brick,
    /// As a picture's pixels are.
    Square,
}

impl CellShape {
    /// For `#[serde(skip_serializing_if)]`.
    pub fn is_usual(&self) -> bool {
        *self == Self::Brick
    }
}
