//! Finds foreground that is moving and that no candidate accounts for.

use glam::IVec2;

use super::blob::{Blob, Colouring, SMALLEST_RADIUS};
use crate::vision::background::{STANDS_OUT, Scene};
use crate::vision::contour::Contour;
use crate::vision::plane::Plane;
use crate::vision::{Result, cv};

/// Pixels. Flat skin looks the same as it moves, so foreground this near to a change counts as moving.
const CHANGE_SPREAD: i32 = 7;
/// Pixels around a candidate's contour that count as its own.
const CLAIM_SPREAD: i32 = 7;
/// Square pixels.
const SMALLEST_AREA: f32 = 50.0;
/// A candidate has a claim if it is this fast or fits this well. So a face has none on a hand before it.
const CLAIM_SPEED: f32 = 27.0;
const CLAIM_MISFIT: f32 = 0.34;
/// With no wave to go by, only foreground this much redder than the room starts a candidate.
const SEED_WARMTH: f32 = 0.11;

/// A new candidate on the largest such contour.
pub fn seed<'a>(scene: &Scene, known: impl Iterator<Item = &'a Blob>, colouring: Colouring) -> Result<Option<Blob>> {
    let stands_out = |plane: &Plane| plane.map(|value| u8::from(value >= STANDS_OUT));
    let near_change = stands_out(&scene.changed.blurred(3)?).morphed(cv::MORPH_DILATE, CHANGE_SPREAD)?;
    let claimed = cover(
        scene.size(),
        known.filter(|known| known.velocity.length() > CLAIM_SPEED || known.step.misfit < CLAIM_MISFIT),
    )?;
    let mut moving = stands_out(&scene.foreground);
    for (((moving, near_change), claimed), &bin) in
        moving.pixels.iter_mut().zip(&near_change.pixels).zip(&claimed.pixels).zip(&scene.tints.bins.pixels)
    {
        *moving &= near_change & !claimed;
        if colouring == Colouring::Warm && *moving != 0 && scene.tints.warmth(bin) < SEED_WARMTH {
            *moving = 0;
        }
    }
    let (mut largest, mut most) = (None, SMALLEST_AREA);
    for contour in Contour::all(&moving.morphed(cv::MORPH_OPEN, 3)?, IVec2::ZERO)? {
        let area = contour.area()?;
        if area > most {
            (largest, most) = (Some(contour), area);
        }
    }
    let Some(contour) = largest else { return Ok(None) };
    let palm = contour.palm(None)?;
    (palm.radius >= SMALLEST_RADIUS).then(|| Blob::new(scene, contour, palm, colouring)).transpose()
}

/// A mask of the candidates' contours, and of the pixels around them.
pub fn cover<'a>(size: IVec2, candidates: impl Iterator<Item = &'a Blob>) -> Result<Plane> {
    let mut mask = Plane::new(size);
    for candidate in candidates {
        candidate.contour.fill(&mut mask, IVec2::ZERO)?;
    }
    mask.morphed(cv::MORPH_DILATE, CLAIM_SPREAD)
}
