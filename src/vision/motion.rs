//! The outlines of whatever moves, hand or not.
//!
//! The foreground alone would include a person who has only just sat down, and the change between two frames alone is
//! only edges. What stands out from the room and has changed lately is the moving thing, with a short wake.

use glam::{IVec2, Vec2};

use super::background::{STANDS_OUT, Scene};
use super::contour::Contour;
use super::{Result, cv};
use crate::plane::Plane;

/// A pixel counts as moving for this long after it last changed.
const WAKE_SECONDS: f32 = 0.25;
/// Pixels. Specks and slivers narrower than the first are dropped, as of a swaying head, and then gaps narrower than
/// the second are filled.
const THINNEST: i32 = 3;
const WIDEST_GAP: i32 = 7;
/// Square pixels: a small child's hand, a few steps back.
const LEAST_AREA: f32 = 60.0;
/// Pixels by which an outline may be simplified.
const TOLERANCE: f32 = 1.0;

pub struct MotionFinder {
    /// For each pixel, how much of its wake is left, from 0 to 255.
    wakes: Plane,
    /// From 0 to 1 across and down the unmirrored picture.
    pub outlines: Vec<Vec<Vec2>>,
}

impl MotionFinder {
    pub fn new(size: IVec2) -> Self {
        Self { wakes: Plane::new(size), outlines: Vec::new() }
    }

    pub fn follow(&mut self, scene: &Scene) -> Result<()> {
        let fading = (255.0 * scene.seconds / WAKE_SECONDS).ceil() as u8;
        for (wake, &changed) in self.wakes.pixels.iter_mut().zip(&scene.changed.pixels) {
            *wake = if changed >= STANDS_OUT { u8::MAX } else { wake.saturating_sub(fading) };
        }
        let pixels = self.wakes.pixels.iter().zip(&scene.foreground.pixels);
        let moving = pixels.map(|(&wake, &foreground)| u8::from((wake > 0) & (foreground >= STANDS_OUT)));
        let mask = Plane { size: scene.size(), pixels: moving.collect() };
        let mask = mask.morphed(cv::MORPH_OPEN, THINNEST)?.morphed(cv::MORPH_CLOSE, WIDEST_GAP)?;
        self.outlines.clear();
        for contour in Contour::all(&mask, IVec2::ZERO)? {
            if contour.area()? >= LEAST_AREA {
                let simple = contour.simplified(TOLERANCE)?;
                self.outlines.push(simple.points().map(|point| scene.now.fraction(point.as_vec2())).collect());
            }
        }
        Ok(())
    }
}
