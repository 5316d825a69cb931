//! A hand, as the tracker reports it.

use glam::Vec2;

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

/// A hand that does not play, but would if it made a gesture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Overlooked {
    /// From 0 to 1 across and down the unmirrored picture.
    pub position: Vec2,
    pub needs: super::StartGesture,
}
