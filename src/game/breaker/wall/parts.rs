//! The state of the bricks that move, heal or lead somewhere.

use std::ops::RangeInclusive;

use glam::IVec2;
use serde::{Deserialize, Serialize};

use crate::game::field;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Raft {
    pub(super) rows: RangeInclusive<i32>,
    /// Field units to the right of its cells.
    pub(super) shift: f32,
    /// -1 for left, or 1 for right.
    pub(super) way: f32,
}

impl Raft {
    pub(super) fn is_valid(&self) -> bool {
        self.shift.abs() <= field::WIDTH && self.way.abs() == 1.0 && self.rows.clone().count() <= crate::level::MAX_ROWS
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Portals {
    pub(super) ends: [IVec2; 2],
    pub(super) is_open: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Healing {
    pub(super) cell: IVec2,
    pub(super) rested_steps: u32,
    pub(super) hits_to_give: u8,
}
