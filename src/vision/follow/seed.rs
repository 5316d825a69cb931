//! Finds foreground that no candidate accounts for, and starts a blob on it.

use glam::IVec2;

use super::Heads;
use super::blob::{Blob, SMALLEST_RADIUS};
use super::colouring::Colouring;
use super::template::POOR_MISFIT;
use crate::plane::Plane;
use crate::vision::background::{STANDS_OUT, Scene};
use crate::vision::contour::Contour;
use crate::vision::{MOVING_SPEED, Result, cv};

/// Pixels: the side of the square by which masks are spread. It bridges a finger's width.
const SPREAD: i32 = 7;
/// Square pixels: a disc of four pixels' radius, which is `SMALLEST_HAND_RADIUS`.
const SMALLEST_AREA: f32 = 50.0;

/// A mask of the foreground that is moving.
pub fn moving_foreground(scene: &Scene) -> Result<Plane> {
    // Flat skin looks the same as it moves, so foreground near to a change counts as moving.
    let near_change = mask_of(&scene.changed.blurred()?).morphed(cv::MORPH_DILATE, SPREAD)?;
    let mut mask = mask_of(&scene.foreground);
    for (pixel, near_change) in mask.pixels.iter_mut().zip(&near_change.pixels) {
        *pixel &= near_change;
    }
    Ok(mask)
}

/// A blob on a bare hand that was up from the start and only trembles. Such a hand is in the running average, and
/// only its edges are foreground, so they are joined up.
pub fn seed_trembling(scene: &Scene, known: &[&Blob], heads: &Heads) -> Result<Option<Blob>> {
    let mut mask = mask_of(&scene.foreground);
    for head in heads.all() {
        mask.erase(head.bounds());
    }
    seed(scene, mask.morphed(cv::MORPH_CLOSE, SPREAD)?, known, Colouring::Warm)
}

/// A mask of the blobs' contours, and of the pixels around them.
pub fn cover<'a>(size: IVec2, blobs: impl Iterator<Item = &'a Blob>) -> Result<Plane> {
    let mut mask = Plane::new(size);
    for blob in blobs {
        blob.contour.fill(&mut mask, IVec2::ZERO)?;
    }
    mask.morphed(cv::MORPH_DILATE, SPREAD)
}

/// A blob on the largest contour of `mask` that is clear of the `known` ones.
pub fn seed(scene: &Scene, mut mask: Plane, known: &[&Blob], colouring: Colouring) -> Result<Option<Blob>> {
    if is_too_sparse(&mask) {
        return Ok(None);
    }
    // A blob that is slow and fits badly is probably a face, which must not hide the hand that covers it.
    let owns_its_pixels = |blob: &&Blob| blob.velocity.length() > MOVING_SPEED || blob.step.misfit < POOR_MISFIT;
    let owned = cover(scene.size(), known.iter().copied().filter(owns_its_pixels))?;
    for (pixel, owned) in mask.pixels.iter_mut().zip(&owned.pixels) {
        *pixel &= !owned;
    }
    if colouring == Colouring::Warm {
        for (pixel, &bin) in mask.pixels.iter_mut().zip(&scene.tints.bins.pixels) {
            if *pixel != 0 && scene.tints.warmth(bin) <= 0.0 {
                *pixel = 0;
            }
        }
    }
    if is_too_sparse(&mask) {
        return Ok(None);
    }
    let contours = Contour::all(&mask.morphed(cv::MORPH_OPEN, 3)?, IVec2::ZERO)?;
    let Some(contour) = Contour::largest(contours, SMALLEST_AREA)? else { return Ok(None) };
    let palm = contour.palm()?;
    if palm.radius < SMALLEST_RADIUS {
        return Ok(None);
    }
    Blob::new(scene, contour, palm, colouring).map(Some)
}

fn is_too_sparse(mask: &Plane) -> bool {
    (mask.count(|pixel| pixel != 0) as f32) < SMALLEST_AREA
}

fn mask_of(plane: &Plane) -> Plane {
    plane.map(|value| u8::from(value >= STANDS_OUT))
}
