//! What the tracker reports. Plain data, with no OpenCV in it.

use glam::Vec2;

use super::{Explanation, Hand, Overlooked, PersonId, Picture, Skeleton};
use crate::locale::{Message, tr};
use crate::plane::Plane;

#[derive(Clone, Debug, PartialEq)]
pub struct Sighting {
    pub hands: Vec<Hand>,
    /// Those who are in view. Whoever has played lately comes first, and then the nearest.
    pub people: Vec<PersonId>,
    /// The newest pose of each person.
    pub bodies: Vec<Skeleton>,
    /// The outlines of all that moves.
    pub motion: Vec<Vec<Vec2>>,
    /// One for each track, if `Options::explain` is set.
    pub explanations: Vec<Explanation>,
    /// The highest hand that does not play, but would if it made a gesture.
    pub overlooked: Option<Overlooked>,
    /// From 0 to 1: how near the best hand not yet held is to having waved.
    pub wave: f32,
    /// Whether something is followed that is not held.
    pub sees_motion: bool,
    /// Those that are in view.
    pub faces: Vec<Face>,
    pub light: Light,
    /// A lamp rolls bands through the picture.
    pub flickers: bool,
    /// The camera has lately panned or zoomed.
    pub pans: bool,
    pub picture: Picture,
    /// 128 and above where the picture stands out from the running average.
    pub foreground: Plane,
}

/// As fractions of the unmirrored picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Face {
    pub centre: Vec2,
    pub width: f32,
}

impl Sighting {
    /// The middle of the nearest face.
    pub fn face(&self) -> Option<Vec2> {
        self.faces.iter().max_by(|a, b| a.width.total_cmp(&b.width)).map(|face| face.centre)
    }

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

impl Light {
    /// What the player can do about it. A covered lens is a fault, with words of its own.
    pub fn advice(self) -> Option<Message> {
        match self {
            Self::Dark => Some(tr!("advice-dark")),
            Self::Backlit => Some(tr!("advice-backlit")),
            Self::Good | Self::Covered => None,
        }
    }
}

/// Where a position appears on screen. The game shows the player as a mirror would.
pub fn mirrored(position: Vec2) -> Vec2 {
    position.with_x(1.0 - position.x)
}
