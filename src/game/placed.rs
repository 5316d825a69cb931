//! A brick in play.

use serde::{Deserialize, Serialize};

use crate::level::Brick;

/// A brick that stands in the wall.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placed {
    pub brick: Brick,
    /// Hits taken so far.
    pub damage: u8,
    /// Whether the level cannot be cleared until this brick breaks.
    pub needed: bool,
}

impl Placed {
    /// An undamaged brick, for a picture outside a game.
    pub fn sample(brick: Brick) -> Self {
        Self { brick, damage: 0, needed: true }
    }

    /// `None` for a brick that never breaks.
    pub fn hits_left(self) -> Option<u8> {
        if self.brick.breaks() { Some(self.brick.hits.saturating_sub(self.damage)) } else { None }
    }
}
