//! Finds moving foreground that no blob accounts for, and starts a blob on it.

use glam::IVec2;

use super::blob::{Blob, SMALLEST_RADIUS};
use super::template::POOR_MATCH_COST;
use crate::plane::Plane;
use crate::vision::background::{STANDS_OUT, Scene};
use crate::vision::contour::Contour;
use crate::vision::{MOVING_SPEED, Result, cv};

/// Pixels: the side of the square by which masks are spread. It bridges a finger's width.
const SPREAD: i32 = 7;
/// Square pixels: a disc of four pixels' radius. Anything smaller is a fragment.
const SMALLEST_AREA: f32 = 50.0;

/// A mask of the blobs' contours, and of the pixels around them.
pub fn blob_mask<'a>(size: IVec2, blobs: impl Iterator<Item = &'a Blob>) -> Result<Plane> {
    let mut mask = Plane::new(size);
    for blob in blobs {
        blob.contour.fill(&mut mask, IVec2::ZERO)?;
    }
    mask.morphed(cv::MORPH_DILATE, SPREAD)
}

/// A blob on the largest contour of moving foreground that is clear of the `known` ones.
pub fn seed<'a>(scene: &Scene, known: impl Iterator<Item = &'a Blob>) -> Result<Option<Blob>> {
    let mask_of = |plane: &Plane| plane.map(|value| u8::from(value >= STANDS_OUT));
    let mut mask = mask_of(&scene.foreground);
    if scene.upheaval || (mask.count(|pixel| pixel != 0) as f32) < SMALLEST_AREA {
        return Ok(None);
    }
    // Flat skin looks the same as it moves, so foreground near to a change counts as moving.
    let near_change = mask_of(&scene.changed.blurred()?).morphed(cv::MORPH_DILATE, SPREAD)?;
    // A blob that is slow and fits badly is probably a face, which must not hide the hand that covers it.
    let owners = known.filter(|blob| blob.velocity.length() > MOVING_SPEED || blob.step.match_cost < POOR_MATCH_COST);
    let owned = blob_mask(scene.size(), owners)?;
    for ((pixel, near_change), owned) in mask.pixels.iter_mut().zip(&near_change.pixels).zip(&owned.pixels) {
        *pixel &= near_change & !owned;
    }
    let contours = Contour::all(&mask.morphed(cv::MORPH_OPEN, 3)?, IVec2::ZERO)?;
    let Some(contour) = Contour::largest(contours, SMALLEST_AREA)? else { return Ok(None) };
    let palm = contour.palm()?;
    if palm.radius < SMALLEST_RADIUS {
        return Ok(None);
    }
    Blob::new(scene, contour, palm).map(Some)
}
