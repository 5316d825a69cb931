//! The shape of all that has a candidate's colour and touches it. A hand is on the end of a long, narrow
//! forearm, and may show fingers, while a head is round. This needs no face, and next to no movement.

use glam::{IVec2, Vec2, vec2};

use crate::vision::background::Scene;
use crate::vision::contour::{Contour, Palm, SPREAD_FINGER_GAPS};
use crate::vision::follow::{Head, Heads, LARGEST_RADIUS};
use crate::vision::plane::{Plane, Window};
use crate::vision::{Result, colour};

/// A look costs as much as following a candidate for a frame, so it is taken only this often.
const LOOK_EVERY_SECONDS: f32 = 0.13;
/// A shape is believed when this many looks in a row agree on it.
const AGREEING_LOOKS: u32 = 3;
/// Pixels. A palm any smaller has fingers and a wrist too thin to show.
const SMALLEST_RADIUS: f32 = 5.0;
/// A candidate further than this from the patch's palm is on an elbow, or on something else of the same colour.
const FURTHEST_IN_RADII: f32 = 3.0;
/// A hand and forearm are at least this many palm widths long. A head and neck are about two.
const FOREARM_IN_WIDTHS: f32 = 2.5;
/// An arm's outline is at most this many times as long as its box's. Eyes, hair and clutter make one ragged.
const MOST_RAGGED: f32 = 1.25;
/// Above a hand is the same room as beside it, to within this share of the hand's contrast. Above a face is hair.
const HAIR_CONTRAST_SHARE: f32 = 0.3;
/// The head and neck, in face widths from the face's centre.
const HEAD_CORNERS: [Vec2; 2] = [vec2(-0.5, -0.8), vec2(0.5, 1.2)];
/// A palm this near to straight above or below a known face, in face widths, may be that face or its neck.
const FACE_COLUMN_IN_WIDTHS: f32 = 0.75;

#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    #[default]
    Other,
    Forearm,
    Fingers,
}

#[derive(Default)]
pub struct Limb {
    /// What the last look showed.
    pub shape: Shape,
    /// Looks in a row that showed a forearm or fingers.
    looks: u32,
    unlooked_seconds: f32,
}

/// The pixels around a candidate that have its colour.
pub struct Patch {
    pub contour: Contour,
    pub palm: Palm,
    /// How far the room's shades are from its own, as a rule.
    contrast: f32,
}

impl Limb {
    /// Returns the whole hand if the candidate at `palm` is only a part of it, such as one finger that moved.
    pub fn watch(&mut self, palm: Palm, heads: &Heads, scene: &Scene) -> Result<Option<Patch>> {
        self.unlooked_seconds += scene.seconds;
        if self.unlooked_seconds < LOOK_EVERY_SECONDS {
            return Ok(None);
        }
        self.unlooked_seconds = 0.0;
        let patch = Patch::around(palm, heads, scene)?;
        self.shape = match &patch {
            Some(patch) if patch.could_be_hand_of(palm, heads) => patch.shape(scene)?,
            _ => Shape::Other,
        };
        self.looks = if self.shape == Shape::Other { 0 } else { self.looks + 1 };
        let is_better = |patch: &Patch| {
            patch.palm.centre.distance(palm.centre) > patch.palm.radius || 2.0 * palm.radius < patch.palm.radius
        };
        Ok(patch.filter(|patch| self.looks + 1 >= AGREEING_LOOKS && is_better(patch)))
    }

    pub fn agreed_shape(&self) -> Shape {
        if self.looks >= AGREEING_LOOKS { self.shape } else { Shape::Other }
    }
}

impl Patch {
    fn around(seed: Palm, heads: &Heads, scene: &Scene) -> Result<Option<Self>> {
        let (mut mask, contrast) = colour::alike(&scene.now, seed.median_colour(1.0, &scene.now), scene.brightness);
        for head in heads.all().iter().filter(|head| head.is_in_view()) {
            cut_out(head, seed, &mut mask);
        }
        let (mut largest, mut most) = (None, 0.0);
        for contour in Contour::all(&mask, IVec2::ZERO)? {
            let area = contour.area()?;
            if area > most && area > SMALLEST_RADIUS.powi(2) && contour.depth(seed.centre)? > -seed.radius / 2.0 {
                (largest, most) = (Some(contour), area);
            }
        }
        // A patch of half the picture is a wall, and its palm is not worth finding.
        let Some(contour) = largest.filter(|_| most < mask.pixels.len() as f32 / 2.0) else { return Ok(None) };
        Ok(Some(Self { palm: contour.palm(None)?, contour, contrast }))
    }

    fn could_be_hand_of(&self, candidate: Palm, heads: &Heads) -> bool {
        let Palm { centre, radius } = self.palm;
        let may_be_it = |head: &Head| (centre.x - head.face.centre.x).abs() < FACE_COLUMN_IN_WIDTHS * head.face.width;
        (SMALLEST_RADIUS..=LARGEST_RADIUS).contains(&radius)
            && centre.distance(candidate.centre) < FURTHEST_IN_RADII * radius
            && !heads.all().iter().any(may_be_it)
    }

    fn shape(&self, scene: &Scene) -> Result<Shape> {
        if self.contour.finger_gaps(self.palm)? >= SPREAD_FINGER_GAPS {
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

/// Takes a head out of the mask, so that a hand which touches it is a patch of its own.
fn cut_out(head: &Head, seed: Palm, mask: &mut Plane) {
    let [corner, end] = HEAD_CORNERS.map(|corner| head.face.centre + corner * head.face.width);
    // Cutting through a candidate would give it a shape that it does not have.
    if seed.centre.x < corner.x - seed.radius / 2.0 || seed.centre.x > end.x + seed.radius / 2.0 {
        for at in Window::between(corner.as_ivec2(), end.as_ivec2()).within(mask.size).grid(1) {
            mask[at] = 0;
        }
    }
}
