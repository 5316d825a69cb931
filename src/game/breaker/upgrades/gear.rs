//! The upgrades that are held, with their counters.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Build, Terms, Twist, Upgrade};

/// Field units to each side of the paddle's middle, for each copy.
const SWEET_SPOT: f32 = 22.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Gear {
    pub build: Build,
    #[serde(default)]
    pub terms: Terms,
    /// The nets that are whole.
    pub nets: u32,
    /// The boss in play, or else the next, is a young one with less health.
    #[serde(default)]
    pub meets_young_boss: bool,
    /// How often other offers have been bought, after this wall.
    #[serde(default)]
    pub rerolls: u32,
    /// Counts for the upgrades that act at every so many of something.
    pub returns: u32,
    pub bricks_broken: u32,
    pub shots_landed: u32,
    /// Balls that have been added since the serve.
    pub splits: u32,
    /// The next brick that a ball hits explodes.
    pub is_charge_armed: bool,
    /// The bricks that a ball may still go through.
    pub drills: u32,
    /// Field units that the paddle has swept since Dynamo's last bolt.
    pub swept: f32,
    /// Each bolt's start and leaps. They strike one by one, so that a chain can be seen.
    pub waiting_bolts: Vec<(Vec2, u32)>,
    pub steps_to_next_bolt: u32,
}

impl Gear {
    pub fn has(&self, twist: Twist) -> bool {
        self.terms.has(twist)
    }

    /// How far Sweet spot reaches to each side of the paddle's middle, in field units.
    pub fn sweet_spot(&self) -> f32 {
        SWEET_SPOT * self.build.copies(Upgrade::SweetSpot) as f32
    }
}
