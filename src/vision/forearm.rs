//! Finds a raised forearm in the foreground, whether or not it ends in a hand.
//!
//! Near the camera the elbow is out of view, and the pose network then puts the wrist far down the arm, or nowhere.
//! But the arm has a shape that a head, a shoulder and a fan do not have: a narrow, upright column with a free end.

use glam::{Vec2, vec2};

use super::Result;
use super::background::{STANDS_OUT, Scene};
use super::contour::{Contour, Disc};
use crate::plane::Window;

/// A forearm goes down from its palm by up to this many radii, and aside by up to this fraction of that.
const FOREARM_IN_RADII: f32 = 9.0;
const FOREARM_SLANT: f32 = 0.7;
/// The column is looked for between these corners, in radii from a palm that may have slipped down it.
const TOP_LEFT: Vec2 = vec2(-4.0, -7.0);
const BOTTOM_RIGHT: Vec2 = vec2(4.0, 3.5);

pub struct Forearm {
    /// Its upper end.
    pub end: Disc,
    pub contour: Contour,
}

/// The forearm that `palm` is on, if it is on one.
pub fn at(palm: Disc, scene: &Scene) -> Result<Option<Forearm>> {
    let params = &scene.params;
    let [from, to] = [TOP_LEFT, BOTTOM_RIGHT].map(|corner| (palm.centre + corner * palm.radius).as_ivec2());
    let window = Window::between(from, to).within(scene.size());
    if window.size.min_element() < 1 {
        return Ok(None);
    }
    let mask = scene.foreground.cut(window, 0).blurred()?.map(|level| u8::from(level >= STANDS_OUT));
    for contour in Contour::all(&mask, window.corner)? {
        if contour.depth(palm.centre)? < 0.0 {
            continue;
        }
        // The bounds have a pixel to spare on each side.
        let bounds = contour.bounds()?;
        let height = (bounds.size.y - 2) as f32;
        let width = contour.area()? / height;
        let is_column =
            height > params.least_forearm_aspect * width && width < params.widest_forearm_in_radii * palm.radius;
        let has_free_end = bounds.corner.y >= window.corner.y;
        if is_column && has_free_end {
            return Ok(Some(Forearm { end: contour.upper_end()?, contour }));
        }
    }
    Ok(None)
}

/// Whether `other` is on the hand whose palm is `palm`, or in the wedge below it where its forearm may be.
pub fn is_on_arm_of(palm: Disc, other: Disc) -> bool {
    let offset = (other.centre - palm.centre) / palm.radius;
    palm.overlaps(other, 1.3)
        || (0.0..FOREARM_IN_RADII).contains(&offset.y) && offset.x.abs() < 1.0 + FOREARM_SLANT * offset.y
}
