//! What the tracker reports. Plain data, with no OpenCV in it.

use glam::Vec2;

use super::{Picture, Plane};

/// Positions run from 0 to 1 across and down the unmirrored picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Hand {
    /// From 0. A hand keeps its number for as long as it is held.
    pub number: usize,
    /// The pointer: the centre of the palm.
    pub position: Vec2,
    /// The palm's width and height. They differ because the picture is not square.
    pub size: Vec2,
    /// Where it waved. This changes only with a new wave.
    pub home: Vec2,
    pub outline: Vec<Vec2>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sighting {
    pub hands: Vec<Hand>,
    /// From 0 to 1: how near the best hand not yet held is to having waved.
    pub wave: f32,
    pub light: Light,
    pub picture: Picture,
    /// 128 and above where the picture stands out from the running average.
    pub foreground: Plane,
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
