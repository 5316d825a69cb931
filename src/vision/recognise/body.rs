//! A person's head and arms, as the pose network sees them.

use glam::{IVec2, Vec2};

use super::crop::{Border, Crop, InputFormat};
use super::detector::Detection;
use crate::plane::Plane;
use crate::vision::contour::{Contour, Disc, rescaled};
use crate::vision::{Params, Result, cv};

pub(super) const INPUT: InputFormat = InputFormat { side: 256, black: 0.0, border: Border::Repeated };
/// The network's word that there is a person, from 0 to 1, as in MediaPipe.
const LEAST_PRESENCE: f32 = 0.5;
/// A crop is this many times as wide as the circle round the person, as in MediaPipe.
const CROP_MARGIN: f32 = 1.25;

/// The output that says which of the crop's pixels are on the person.
pub(super) const MASK: usize = 2;
/// Each point has an x, a y, a depth, and logits for being visible and for being in the crop.
const VALUES_PER_POINT: usize = 5;
const NOSE: usize = 0;
/// Where there is one on each side, the person's own left comes first.
const EYES: [usize; 2] = [2, 5];
const EARS: [usize; 2] = [7, 8];
const MOUTH: [usize; 2] = [9, 10];
const SHOULDERS: [usize; 2] = [11, 12];
const ELBOWS: [usize; 2] = [13, 14];
const WRISTS: [usize; 2] = [15, 16];
const LITTLE_KNUCKLES: [usize; 2] = [17, 18];
const INDEX_KNUCKLES: [usize; 2] = [19, 20];
/// These two give the next crop.
const BETWEEN_HIPS: usize = 33;
const OVER_HEAD: usize = 34;

/// The face network's box is this many times as wide as the ears are apart, or as the eyes are above the mouth.
const FACE_IN_EAR_SPANS: f32 = 1.1;
const FACE_IN_EYE_HEIGHTS: f32 = 2.4;
/// A palm is about this fraction of the width of its owner's face.
pub const PALM_IN_FACES: f32 = 0.55;

/// In the pixels of the shrunk picture.
#[derive(Clone, Debug)]
pub struct Body {
    pub nose: Vec2,
    pub face: Disc,
    /// The person's own left, and then their right.
    pub arms: [Arm; 2],
    /// Where to look for this body next.
    pub crop: Crop,
    /// From 0 to 1 across and down the picture. It is empty unless the check asked for it.
    pub silhouette: Vec<Vec<Vec2>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Arm {
    pub shoulder: Vec2,
    pub elbow: Vec2,
    pub wrist: Vec2,
    /// The end of the arm, whether or not it has a hand.
    pub palm: Disc,
    /// The network places a wrist that it cannot see too, but that is a guess.
    pub is_visible: bool,
    /// Whether the elbow can be seen too. Without it, the wrist is often placed far down the forearm.
    pub is_whole: bool,
    pub has_elbow: bool,
}

/// The crop that the network expects round a person.
pub(super) fn crop_for_person(person: &Detection) -> Crop {
    crop_round(person.points[0], person.points[1])
}

fn crop_round(hips: Vec2, top: Vec2) -> Crop {
    Crop { centre: hips, side: 2.0 * CROP_MARGIN * hips.distance(top), up: (top - hips).normalize_or(Vec2::NEG_Y) }
}

impl Body {
    /// The first two `outputs` are the points in the input's pixels, and the presence.
    pub(super) fn read(outputs: &[Vec<f32>], crop: Crop, picture_size: IVec2, params: &Params) -> Option<Self> {
        let values = |index: usize| &outputs[0][VALUES_PER_POINT * index..];
        let point = |index| crop.to_picture().transform_point2(Vec2::from_slice(values(index)) / INPUT.side as f32);
        let middle = |[left, right]: [usize; 2]| point(left).midpoint(point(right));
        let by_ears = FACE_IN_EAR_SPANS * point(EARS[0]).distance(point(EARS[1]));
        let by_eyes = FACE_IN_EYE_HEIGHTS * middle(EYES).distance(middle(MOUTH));
        let face = Disc { centre: point(NOSE).midpoint(middle(EARS)), radius: by_ears.max(by_eyes).max(2.0) / 2.0 };
        let visibility = |index| 1.0 / (1.0 + (-values(index)[3]).exp());
        let is_in_picture = |at: Vec2| at.cmpge(Vec2::ZERO).all() && at.cmplt(picture_size.as_vec2()).all();
        let is_clear = |index| is_in_picture(point(index)) && visibility(index) > params.clear_visibility;
        let arm = |side: usize| {
            let wrist = point(WRISTS[side]);
            let centre = (wrist + point(LITTLE_KNUCKLES[side]) + point(INDEX_KNUCKLES[side])) / 3.0;
            Arm {
                shoulder: point(SHOULDERS[side]),
                elbow: point(ELBOWS[side]),
                wrist,
                palm: Disc { centre, radius: PALM_IN_FACES * face.radius },
                is_visible: is_in_picture(centre) && visibility(WRISTS[side]) > params.least_visibility,
                is_whole: is_clear(WRISTS[side]) && is_clear(ELBOWS[side]),
                has_elbow: is_clear(ELBOWS[side]),
            }
        };
        let crop = crop_round(point(BETWEEN_HIPS), point(OVER_HEAD));
        let body = Self { nose: point(NOSE), face, arms: [0, 1].map(arm), crop, silhouette: Vec::new() };
        (outputs[1][0] > LEAST_PRESENCE).then_some(body)
    }

    pub fn scaled(&self, factor: f32) -> Self {
        let arm = |arm: Arm| Arm {
            shoulder: rescaled(arm.shoulder, factor),
            elbow: rescaled(arm.elbow, factor),
            wrist: rescaled(arm.wrist, factor),
            palm: arm.palm.scaled(factor),
            ..arm
        };
        Self {
            nose: rescaled(self.nose, factor),
            face: self.face.scaled(factor),
            arms: self.arms.map(arm),
            crop: self.crop.scaled(factor),
            silhouette: self.silhouette.clone(),
        }
    }
}

impl Arm {
    /// From the elbow towards the hand, of unit length.
    pub fn direction(&self) -> Vec2 {
        (self.wrist - self.elbow).normalize_or(Vec2::NEG_Y)
    }

    /// The contour of the arm's end. `None` if it is all outside a picture of `size`.
    pub fn contour(&self, size: IVec2) -> Result<Option<Contour>> {
        let ends = [-1.0, 0.5].map(|radii| self.palm.centre + radii * self.palm.radius * self.direction());
        let [from, to] = ends.map(|end| opencv::core::Point::new(end.x.round() as i32, end.y.round() as i32));
        let thickness = (2.0 * self.palm.radius).round().clamp(1.0, 255.0) as i32;
        let mut mask = Plane::new(size);
        cv::line(&mut mask.mat_mut()?, from, to, 255.into(), thickness, cv::LINE_8, 0)?;
        Contour::largest(Contour::all(&mask, IVec2::ZERO)?, 0.0)
    }
}
