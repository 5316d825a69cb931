//! The help with the last bricks: keeping the ball in play charges a lightning strike.
//!
//! The charge builds while no brick is hit, and with every return once few are left. The player sets
//! it off by returning the ball, and it pays double, so it is something earned.

use serde::{Deserialize, Serialize};

use super::stepper::steps;

const FULL: u32 = steps(6.0);
/// A ball that stays away from the paddle this long with a full charge sets it off by itself.
const PATIENCE: u32 = steps(4.0);
/// From this many bricks down, hitting one no longer spends the charge, and returns add to it.
const LAST_BRICKS: usize = 6;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Storm {
    /// In steps. It counts on past `FULL`, towards the end of `PATIENCE`.
    charge: u32,
}

impl Storm {
    /// From 0 to 1.
    pub fn charge(&self) -> f32 {
        (self.charge as f32 / FULL as f32).min(1.0)
    }

    pub fn is_ready(&self) -> bool {
        self.charge >= FULL
    }

    /// Returns whether it strikes now.
    pub(super) fn step(&mut self) -> bool {
        self.charge += 1;
        self.strike_if(self.charge >= FULL + PATIENCE)
    }

    /// Returns whether this return of the ball makes it strike.
    pub(super) fn ball_returned(&mut self, bricks_left: usize) -> bool {
        let strikes = self.strike_if(self.is_ready());
        if !strikes && bricks_left <= LAST_BRICKS {
            self.charge = (self.charge + FULL / 3).min(FULL);
        }
        strikes
    }

    pub(super) fn brick_hit(&mut self, bricks_left: usize) {
        // A full charge has been promised to the player, and is not taken back.
        if bricks_left > LAST_BRICKS && !self.is_ready() {
            self.charge = 0;
        }
    }

    fn strike_if(&mut self, strikes: bool) -> bool {
        if strikes {
            self.charge = 0;
        }
        strikes
    }
}
