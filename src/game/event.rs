//! What happened in a step. Picture and sound read these, and change nothing.

use glam::Vec2;

use super::{Part, Placed, Upgrade};
use crate::level::{Boss, Capsule, Colour};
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
    /// The water has thrown a ball, in Splash.
    Splashed {
        at: Vec2,
    },
    /// A paddle darts out for a smash, with or without a ball.
    Lunged {
        at: Vec2,
    },
    Smashed {
        at: Vec2,
    },
    /// An upgrade has smashed a ball, with no move of the player's.
    Ignited {
        at: Vec2,
    },
    Grabbed {
        at: Vec2,
    },
    Thrown {
        at: Vec2,
    },
    /// Duo's paddles have met, and sent a wave up the field.
    Clapped {
        at: Vec2,
    },
    /// Duo's paddles have been stacked for too long.
    Shorted {
        at: Vec2,
    },
    /// The combo, or a rally, has reached another multiple.
    Multiplied {
        at: Vec2,
        multiple: u32,
    },
    /// A ball at `at` has gone by the paddle at `target`. `Missed` follows if that costs anything.
    Passed {
        at: Vec2,
        target: Rect,
        cause: Cause,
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
    HitBoss {
        at: Vec2,
        part: Part,
        points: u32,
    },
    BrokeLimb {
        boss: Boss,
        at: Vec2,
    },
    /// A claw has caught a ball.
    Pinched {
        at: Vec2,
    },
    /// The boss has begun to show an attack on a paddle at `at`.
    BossWarned {
        at: Vec2,
    },
    BossAttacked {
        at: Vec2,
    },
    /// The attack has caught the paddle.
    Stung {
        at: Vec2,
    },
    /// The boss has entered its next phase.
    BossEnraged {
        body: Rect,
    },
    BossBeaten {
        boss: Boss,
        body: Rect,
    },
    Exploded {
        at: Vec2,
    },
    /// A brick has got a hit back.
    Healed {
        rect: Rect,
    },
    /// The switch at `switch` has opened one cell of a gate.
    Opened {
        rect: Rect,
        switch: Vec2,
    },
    /// A ball has taken a portal.
    Jumped {
        from: Vec2,
        to: Vec2,
    },
    Fired {
        at: Vec2,
    },
    Caught {
        capsule: Capsule,
        at: Vec2,
    },
    /// An upgrade has done its work.
    Boosted {
        upgrade: Upgrade,
        at: Vec2,
    },
    /// A paddle, a hand or the water has taken a pearl.
    Gathered {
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
    /// A part of a body has knocked bricks of this colour out of a wall, in Cut-out.
    Crashed {
        at: Vec2,
        colour: Colour,
    },
    /// The player has won a point from the computer in Pong, or a hand has fitted its hole in Cut-out.
    Scored {
        at: Vec2,
    },
    LifeLost,
    Cleared,
}

/// Why a ball went by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// The paddle was elsewhere.
    Wide,
    /// The ball fell through the other ball's paddle.
    WrongPaddle,
    /// The paddles had shorted out.
    Shorted,
    /// Nothing moved where the ball fell, in Splash.
    StillWater,
}
