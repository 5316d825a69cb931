//! The outline of one person, from the pose network's mask.

use glam::{IVec2, Vec2};

use super::crop::Crop;
use crate::plane::Plane;
use crate::vision::Result;
use crate::vision::contour::Contour;

/// Square pixels of the mask. A smaller patch or gap is noise.
const LEAST_AREA: f32 = 30.0;
/// Pixels of the mask by which an outline may be simplified.
const TOLERANCE: f32 = 0.7;

/// The edges of the person and of the gaps in them, such as the one inside a bent arm. They run from 0 to 1 across and
/// down the picture. `logits` is a square with `side` pixels along each side, which covers `crop`.
pub(super) fn outlines(logits: &[f32], side: i32, crop: Crop, picture_size: IVec2) -> Result<Vec<Vec<Vec2>>> {
    let mask = Plane { size: IVec2::splat(side), pixels: logits.iter().map(|&logit| u8::from(logit > 0.0)).collect() };
    let in_picture = |pixel: IVec2| {
        let at = crop.to_picture().transform_point2((pixel.as_vec2() + 0.5) / side as f32);
        ((at + 0.5) / picture_size.as_vec2()).clamp(Vec2::ZERO, Vec2::ONE)
    };
    let mut outlines = Vec::new();
    for contour in Contour::with_holes(&mask)? {
        if contour.area()? >= LEAST_AREA {
            let corners = Vec::from_iter(contour.simplified(TOLERANCE)?.points().map(in_picture));
            outlines.push(rounded(&rounded(&corners)));
        }
    }
    Ok(outlines)
}

/// Cuts each corner off, by Chaikin's method.
fn rounded(outline: &[Vec2]) -> Vec<Vec2> {
    let edges = outline.iter().zip(outline.iter().cycle().skip(1));
    edges.flat_map(|(&from, &to)| [from.lerp(to, 0.25), from.lerp(to, 0.75)]).collect()
}
