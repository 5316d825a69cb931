//! The patch: the whole region that has a candidate's colour and touches the candidate. A hand is on the end of a long,
//! narrow forearm, and may show fingers, while a head is round.

use glam::{IVec2, Vec2, vec2};

use super::place::Place;
use crate::vision::background::Scene;
use crate::vision::contour::{Contour, Palm, SMALLEST_FINGERED_RADIUS};
use crate::vision::follow::{Head, Heads, LARGEST_RADIUS};
use crate::vision::{Result, colour};

/// No fingertip is further than this from its palm's centre. Anything further is an elbow or another thing.
const HAND_IN_RADII: f32 = 3.5;
/// A hand and forearm are at least this many palm widths long. A head and neck are about two.
const FOREARM_IN_WIDTHS: f32 = 2.5;
/// An arm's outline is at most this many times as long as its box's. Eyes, hair and clutter make one ragged.
const MOST_RAGGED: f32 = 1.25;
/// Above a hand is the same room as beside it, to within this share of the hand's contrast. Above a face is hair.
const HAIR_CONTRAST_SHARE: f32 = 0.3;
/// A palm this near to straight above or below a known face, in face widths, may be that face or its neck.
const FACE_COLUMN_IN_WIDTHS: f32 = 0.75;
/// A hand that is held as still as it can be keeps over this share of its outline in the foreground.
const TREMBLING_SHARE: f32 = 0.15;

#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    #[default]
    Other,
    Forearm,
    Fingers,
}

pub struct Patch {
    pub contour: Contour,
    pub palm: Palm,
    /// The median distance of the picture's shades from the patch's shade.
    contrast: f32,
}

impl Patch {
    /// The patch around the candidate at `seed`. `None` if the patch has no palm that could be the candidate's.
    pub fn around(seed: Palm, heads: &Heads, scene: &Scene) -> Result<Option<Self>> {
        let (mut mask, contrast) = colour::alike(&scene.now, seed.median_colour(1.0, &scene.now), scene.brightness);
        // With the head taken out, a hand that touches it is a patch of its own.
        for head in heads.all().iter().filter(|head| head.is_in_view()) {
            // Cutting through a candidate would give it a shape that it does not have.
            if (seed.centre.x - head.face.centre.x).abs() > (head.face.width + seed.radius) / 2.0 {
                mask.erase(head.bounds());
            }
        }
        let mut touching = Vec::new();
        for contour in Contour::all(&mask, IVec2::ZERO)? {
            if contour.area()? > SMALLEST_FINGERED_RADIUS.powi(2) && contour.depth(seed.centre)? > -seed.radius / 2.0 {
                touching.push(contour);
            }
        }
        let Some(contour) = Contour::largest(touching, 0.0)? else { return Ok(None) };
        // A patch of half the picture is a wall, and its palm is not worth finding.
        if contour.area()? > mask.pixels.len() as f32 / 2.0 {
            return Ok(None);
        }
        let patch = Self { palm: contour.palm()?, contour, contrast };
        Ok(if patch.could_be_whole_of(seed, heads) { Some(patch) } else { None })
    }

    pub fn trembles(&self, scene: &Scene) -> bool {
        let in_foreground = self.contour.points().filter(|&at| scene.is_foreground(at) == Some(true)).count();
        in_foreground as f32 > TREMBLING_SHARE * self.contour.points().count() as f32
    }

    pub fn is_palm_beside_head(&self, heads: &Heads, scene: &Scene) -> bool {
        let Some(head) = heads.nearest_in_view(self.palm.centre) else { return false };
        let place = Place::of(self.palm, self.palm.median_colour(1.0, &scene.now), head);
        place.is_palm_beside_head() && !place.is_above_brows()
    }

    pub fn shape(&self, scene: &Scene) -> Result<Shape> {
        if self.contour.has_spread_fingers(self.palm)? {
            return Ok(Shape::Fingers);
        }
        let top = self.contour.points().min_by_key(|point| point.y).unwrap_or_default().as_vec2();
        let bottom = self.contour.points().max_by_key(|point| point.y).unwrap_or_default().as_vec2();
        let comes_from_below = top.y > 1.0 && scene.size().y as f32 - bottom.y <= self.palm.radius;
        let arm = bottom - top;
        let is_long = arm.length() > FOREARM_IN_WIDTHS * 2.0 * self.palm.radius && arm.y > arm.x.abs();
        let box_perimeter = 2.0 * self.contour.bounds()?.size.element_sum() as f32;
        let is_smooth = self.contour.perimeter()? < MOST_RAGGED * box_perimeter;
        let is_forearm = comes_from_below && is_long && is_smooth && !self.has_hair_above(top, scene);
        Ok(if is_forearm { Shape::Forearm } else { Shape::Other })
    }

    fn could_be_whole_of(&self, candidate: Palm, heads: &Heads) -> bool {
        let Palm { centre, radius } = self.palm;
        let may_be_this_head =
            |head: &Head| (centre.x - head.face.centre.x).abs() < FACE_COLUMN_IN_WIDTHS * head.face.width;
        let is_at_the_top = self.contour.points().all(|point| centre.y - (point.y as f32) < HAND_IN_RADII * radius);
        (SMALLEST_FINGERED_RADIUS..=LARGEST_RADIUS).contains(&radius)
            && centre.distance(candidate.centre) < HAND_IN_RADII * radius
            && is_at_the_top
            && !heads.all().iter().any(may_be_this_head)
    }

    /// Whether what is just above `top` is unlike the room a good palm's width to its left, and to its right.
    fn has_hair_above(&self, top: Vec2, scene: &Scene) -> bool {
        let shade_at = |radii_across: f32| {
            let centre = top + vec2(radii_across, -0.2) * self.palm.radius - 2.0 * Vec2::Y;
            let spot = Palm { centre: centre.clamp(Vec2::ZERO, scene.size().as_vec2() - 1.0), radius: 2.0 };
            colour::shade(spot.median_colour(1.0, &scene.now), scene.brightness)
        };
        [-2.5, 2.5].iter().all(|&side| shade_at(side).distance(shade_at(0.0)) > HAIR_CONTRAST_SHARE * self.contrast)
    }
}
