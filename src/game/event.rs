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
    /// `brick` is as the hit left it: with no hits left, it has broken.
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
    /// The last ball has left the field.
    Missed {
        at: Vec2,
    },
    /// A point won, or a hand that has fitted.
    Scored {
        at: Vec2,
    },
    LifeLost,
    Cleared,
}
