//! The state of each paddle's smash and grab, and the meter that grabs spend.

use serde::{Deserialize, Serialize};

use crate::game::Swing;

/// A grab costs this many hits on bricks, and the meter holds this many grabs.
pub(super) const GRAB_COST: u8 = 6;
const MOST_GRABS: u8 = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Moves {
    /// One for each paddle.
    pub swings: [Swing; 2],
    pub(super) catchers: [Catcher; 2],
    /// The hits that would fill the meter again.
    pub(super) spent: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Catcher {
    #[default]
    Open,
    Closed,
    /// The hand has caught a ball since it closed, and must open before it catches another.
    Used,
}

impl Moves {
    /// The grabs that are left, and how far the meter is towards full, from 0 to 1.
    pub fn meter(&self) -> (u8, f32) {
        let charge = (MOST_GRABS * GRAB_COST).saturating_sub(self.spent);
        (charge / GRAB_COST, f32::from(charge) / f32::from(MOST_GRABS * GRAB_COST))
    }

    /// Whether the paddle numbered `side` would catch a ball now.
    pub fn would_grab(&self, side: usize) -> bool {
        self.catchers[side] == Catcher::Closed && self.meter().0 > 0
    }

    pub(super) fn brick_hit(&mut self) {
        self.spent = self.spent.saturating_sub(1);
    }
}
