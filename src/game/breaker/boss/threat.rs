//! One attack of a boss, from its first sign to its end.

use std::ops::Range;

use glam::IVec2;
use serde::{Deserialize, Serialize};

use crate::game::seconds;
use crate::game::stepper::steps;

/// From the first sign of an attack until it is made.
pub(super) const WARNING: u32 = steps(1.0);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Threat {
    pub danger: Danger,
    pub(super) age: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Danger {
    /// The stretches of the paddle's track that are stung.
    Sting(Vec<Range<f32>>),
    /// The x of each bad capsule.
    Hail(Vec<f32>),
    /// -1 for a current to the left, or 1 for one to the right.
    Surge(f32),
    /// The cells that get a brick.
    Barricade(Vec<IVec2>),
}

impl Threat {
    /// How far the warning has run, from 0 to 1. At 1 the attack has been made.
    pub fn ripeness(&self) -> f32 {
        (self.age as f32 / WARNING as f32).min(1.0)
    }

    pub fn is_made(&self) -> bool {
        self.age >= WARNING
    }

    pub fn seconds_left(&self) -> f32 {
        seconds(WARNING.saturating_sub(self.age))
    }

    pub fn age_seconds(&self) -> f32 {
        seconds(self.age)
    }
}
