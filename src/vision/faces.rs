//! Finds faces with OpenCV's cascade.
//!
//! A face only helps to choose a hand. It is never the pointer.

use std::path::Path;

use glam::{Vec2, ivec2};
use opencv::core::{Rect, Size, StsParseError, Vector};
use opencv::prelude::*;

use crate::plane::{Plane, Window};
use crate::vision::{Picture, Result, cv};

/// Pixels. The cascade knows no face under 20, and the player's is about 50.
const SMALLEST_FACE: f32 = 22.0;
/// Each size that is tried is this many times the size before.
const SIZE_STEP: f64 = 1.2;
/// A face is believed when this many further windows agree on it.
const AGREEING_WINDOWS: i32 = 2;
/// A known face is looked for in a square of this many of its widths, and at up to this ratio in size.
const NEAR_IN_WIDTHS: f32 = 1.8;
const NEAR_SIZE_RATIO: f32 = 1.3;
/// Contrast is raised by up to this factor, in this many tiles each way. Without that, the cascade
/// passes over a dark face before a bright room.
const CONTRAST_LIMIT: f64 = 4.0;
const CONTRAST_TILES: i32 = 3;

/// A square from the brows to the chin, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Face {
    pub centre: Vec2,
    pub width: f32,
}

pub struct FaceFinder(cv::CascadeClassifier);

impl FaceFinder {
    /// `cascade` is one of OpenCV's XML files.
    pub fn load(cascade: &Path) -> Result<Self> {
        let classifier = cv::CascadeClassifier::new(cascade)?;
        if classifier.empty()? {
            return Err(opencv::Error::new(StsParseError, "it holds no cascade"));
        }
        Ok(Self(classifier))
    }

    /// Every face in the picture. This takes as long as tracking five frames.
    pub(super) fn everywhere(&mut self, picture: &Picture) -> Result<Vec<Face>> {
        self.search(picture, Window { corner: ivec2(0, 0), size: picture.size() }, SMALLEST_FACE, f32::MAX)
    }

    /// Faces of about the size and place of `known`, at a tenth of the cost of `everywhere`.
    pub(super) fn near(&mut self, picture: &Picture, known: Face) -> Result<Vec<Face>> {
        let half = NEAR_IN_WIDTHS * known.width / 2.0;
        let window = Window::between((known.centre - half).as_ivec2(), (known.centre + half).as_ivec2());
        self.search(
            picture,
            window.within(picture.size()),
            known.width / NEAR_SIZE_RATIO,
            known.width * NEAR_SIZE_RATIO,
        )
    }

    fn search(&mut self, picture: &Picture, window: Window, smallest: f32, largest: f32) -> Result<Vec<Face>> {
        if (window.size.min_element() as f32) < smallest {
            return Ok(Vec::new());
        }
        let mut evened = Plane::<u8>::new(picture.size());
        cv::create_clahe(CONTRAST_LIMIT, Size::new(CONTRAST_TILES, CONTRAST_TILES))?
            .apply(&picture.planes[0].mat()?, &mut evened.mat_mut()?)?;
        let square = |side: f32| Size::new(side as i32, side as i32);
        let mut found = Vector::<Rect>::new();
        self.0.detect_multi_scale(
            &evened.cut(window, 0).mat()?,
            &mut found,
            SIZE_STEP,
            AGREEING_WINDOWS,
            0,
            square(smallest),
            square(largest),
        )?;
        let face = |rect: Rect| Face {
            centre: (window.corner + ivec2(rect.x, rect.y)).as_vec2() + rect.width as f32 / 2.0,
            width: rect.width as f32,
        };
        Ok(found.iter().map(face).collect())
    }
}
