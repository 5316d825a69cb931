//! What the tracker reports. Plain data, with no OpenCV in it.

use glam::Vec2;

use super::{Explanation, Picture};
use crate::plane::Plane;

/// Positions run from 0 to 1 across and down the unmirrored picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Hand {
    /// Counts from 0. A hand keeps its number for as long as it is held, unless fewer hands come to be wanted.
    pub number: usize,
    /// The pointer: the centre of the palm.
    pub position: Vec2,
    /// The palm's width and height. They differ because the picture is not square.
    pub size: Vec2,
    pub grip: Grip,
    /// As `Landmarks::openness`. `None` for a hand that the networks have not seen.
    pub openness: Option<f32>,
    /// Whether the hand has been raised to play. One that is on a cup, on the keys or under a chin has not.
    pub is_playing: bool,
    /// This changes only when a hand comes into play afresh.
    pub home: Home,
    pub outline: Vec<Vec2>,
}

/// Where a hand came into play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Home {
    /// The middle of the hand's wave.
    Waved(Vec2),
    /// Where the hand was when it was taken, which is often on its way up.
    Taken(Vec2),
}

impl Home {
    pub fn place(self) -> Vec2 {
        match self {
            Self::Waved(place) | Self::Taken(place) => place,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Grip {
    #[default]
    Open,
    Fist,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sighting {
    pub hands: Vec<Hand>,
    /// The outlines of all that moves, if `TrackTarget::Motion` is asked for.
    pub motion: Vec<Vec<Vec2>>,
    /// One for each track, if `Options::explain` is set.
    pub explanations: Vec<Explanation>,
    /// From 0 to 1: how near the best hand not yet held is to having waved.
    pub wave: f32,
    /// Whether something is followed that is not held.
    pub stirring: bool,
    /// The middle of the nearest face that is in view.
    pub face: Option<Vec2>,
    pub light: Light,
    pub picture: Picture,
    /// 128 and above where the picture stands out from the running average.
    pub foreground: Plane,
}

impl Sighting {
    pub fn playing(&self) -> impl Iterator<Item = &Hand> {
        self.hands.iter().filter(|hand| hand.is_playing)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    Good,
    /// Dark and featureless, as under a lens cover.
    Covered,
    Dark,
    /// The player is a dark shape against a window or a lamp.
    Backlit,
}

/// Where a position appears on screen. The game shows the player as a mirror would.
pub fn mirrored(position: Vec2) -> Vec2 {
    position.with_x(1.0 - position.x)
}
