//! What happened in a step. Picture and sound read these, and change nothing.

use glam::Vec2;

use super::Placed;
use crate::level::Capsule;
use crate::rect::Rect;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Served,
    /// A countdown has reached another whole number.
    Counted,
    HitSide {
        at: Vec2,
    },
    HitPaddle {
        at: Vec2,
    },
    HitShield {
        at: Vec2,
    },
    HitSteel {
        at: Vec2,
    },
    /// `brick` is the brick after the hit. A brick with no hits left has broken.
    HitBrick {
        rect: Rect,
        row: i32,
        brick: Placed,
        combo: u32,
        points: u32,
    },
    Exploded {
        at: Vec2,
    },
    Fired {
        at: Vec2,
    },
    Caught {
        capsule: Capsule,
        at: Vec2,
    },
    StormReady,
    Lightning {
        from: Vec2,
        to: Vec2,
    },
    /// A paddle has lost its last ball, or a hand has missed its hole in Cut-out.
    Missed {
        at: Vec2,
    },
    /// The player has won a point from the computer in Pong, or a hand has fitted its hole in Cut-out.
    Scored {
        at: Vec2,
    },
    LifeLost,
    Cleared,
}
