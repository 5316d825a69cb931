//! All that a player, or the autopilot, can do in one step.

use strum::Display;

use super::cutout::bodies::Figure;
use super::{Assists, Contour};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Controls<'a> {
    /// One aim for each paddle, or each hand in Cut-out. A game with one paddle reads only the first.
    pub aims: [Aim; 2],
    /// The move that is being made on each side, for as long as it is.
    pub moves: [Option<Move>; 2],
    /// Where the player's head is, from side to side. Only Cut-out reads it.
    pub head: Steer,
    /// Whatever moves before the camera, from 0 to 1 across and down the field. Only Splash reads it.
    pub contours: &'a [Contour],
    /// The people in view, while they play with their whole bodies. Only Cut-out reads it.
    pub figures: Option<&'a [Figure]>,
    /// Serves, cuts a countdown short, or lets a caught ball go early.
    pub launch: bool,
    /// Serves after a countdown, for a player who has no button or no finger free.
    pub auto_serve: bool,
    /// A hand is less exact than keys or a mouse, so a player who steers by hand gets a wider paddle.
    pub by_hand: bool,
    /// The help of the player on each side. A lone player's is on both.
    pub assists: [Assists; 2],
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Aim {
    pub x: Steer,
    pub y: Steer,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Steer {
    #[default]
    Stay,
    /// Left, or up.
    Back,
    /// Right, or down.
    Forward,
    /// From -1 to 1: how far a stick is pushed.
    Push(f32),
    /// Towards a place, from 0 at the field's left or top to 1 at its right or bottom.
    To(f32),
}

/// The trace and saved files spell it in lower case, so the names must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Move {
    /// A flick of the hand.
    Smash,
    /// A closed hand.
    Grab,
}

impl Controls<'_> {
    pub const HAND_AT_REST: Self = Self {
        aims: [Aim { x: Steer::Stay, y: Steer::Stay }; 2],
        moves: [None; 2],
        head: Steer::Stay,
        contours: &[],
        figures: None,
        launch: false,
        auto_serve: true,
        by_hand: true,
        assists: [Assists::NONE; 2],
    };

    pub fn shared_assists(&self) -> Assists {
        Assists::most_of(self.assists)
    }
}

impl Steer {
    /// Where a thing at `now` goes in this step, along an axis that is `length` long. A key moves it by `key_step`.
    pub(super) fn moved(self, now: f32, length: f32, key_step: f32) -> f32 {
        match self {
            Self::Stay => now,
            Self::Back => now - key_step,
            Self::Forward => now + key_step,
            Self::Push(tilt) => now + tilt * key_step,
            Self::To(fraction) => fraction * length,
        }
    }
}
