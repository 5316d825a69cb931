//! What Duo's two paddles share: the charge of a clap, and the strain of being stacked.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::game::stepper::steps;

/// Stacked paddles short out after this long. Passing each other takes far less.
pub(super) const SHORT_AFTER: u32 = steps(2.5);
/// Each ball must hit this many bricks before a clap.
pub(super) const HITS_PER_CLAP: u8 = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Team {
    /// Each ball's hits towards the next clap.
    pub(super) hits: [u8; 2],
    pub(super) stacked_steps: u32,
    /// Units a second.
    pub(super) velocities: [f32; 2],
    /// The middle of the wave's crest.
    pub wave: Option<Vec2>,
}

impl Team {
    pub const WAVE_WIDTH: f32 = 240.0;

    /// How much of its part towards a clap `side` has done, from 0 to 1.
    pub fn charge(&self, side: usize) -> f32 {
        (f32::from(self.hits[side]) / f32::from(HITS_PER_CLAP)).min(1.0)
    }

    pub fn can_clap(&self) -> bool {
        self.hits.iter().all(|&hits| hits >= HITS_PER_CLAP)
    }

    /// How near the paddles are to shorting out, from 0 to 1.
    pub fn strain(&self) -> f32 {
        self.stacked_steps as f32 / SHORT_AFTER as f32
    }

    /// Whether the balls fall through both paddles.
    pub fn is_shorted(&self) -> bool {
        self.stacked_steps >= SHORT_AFTER
    }
}
