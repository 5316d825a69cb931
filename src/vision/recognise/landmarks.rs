//! The 21 joints of one hand, and what they say of it.

use glam::{IVec2, Vec2, Vec3};
use opencv::core::{Point, Scalar, Vector};

use super::crop::{Border, Crop, InputFormat};
use super::detector::Detection;
use crate::plane::Plane;
use crate::vision::contour::{Contour, Disc};
use crate::vision::{Grip, Params, Result, cv};

pub(super) const INPUT: InputFormat = InputFormat { side: 224, black: 0.0, border: Border::Repeated };
/// The network gives depth at this fraction of the scale of width and height. MediaPipe calls it `normalize_z`.
const DEPTH_SCALE: f32 = 0.4;

const WRIST: usize = 0;
const THUMB: usize = 1;
/// From the index finger to the little one. Each knuckle is followed by its finger's two joints and its tip.
const KNUCKLES: [usize; 4] = [5, 9, 13, 17];
const TO_TIP: usize = 3;
/// A palm's radius, as a fraction of the way round the wrist and the two outer knuckles.
const RADIUS_PER_PERIMETER: f32 = 0.17;
/// A finger is this many palm radii thick.
const FINGER_IN_RADII: f32 = 0.45;

#[derive(Clone, Debug)]
pub struct Landmarks {
    /// In the pixels of the shrunk picture, with depth on the same scale.
    joints: [Vec3; 21],
    /// How far the fingertips are from the wrist, over how far their knuckles are: about 0.8 for a fist, and 1.8 for a
    /// flat hand.
    pub openness: f32,
}

/// The crop that the network expects round a palm, as MediaPipe makes it.
pub(super) fn crop_for_palm(palm: &Detection) -> Crop {
    let up = (palm.points[2] - palm.points[0]).normalize_or(Vec2::NEG_Y);
    Crop { centre: palm.centre + 0.5 * palm.width * up, side: 2.6 * palm.width, up }
}

impl Landmarks {
    /// `outputs` are the joints in the input's pixels, the presence, the handedness and the joints in metres.
    pub(super) fn read(outputs: &[Vec<f32>], crop: Crop, params: &Params) -> Option<Self> {
        let joint = |output: usize, index: usize| Vec3::from_slice(&outputs[output][3 * index..]);
        let in_picture = |index| {
            let at = joint(0, index) / INPUT.side as f32;
            crop.to_picture().transform_point2(at.truncate()).extend(at.z / DEPTH_SCALE * crop.side)
        };
        let from_wrist = |index| joint(3, index).distance(joint(3, WRIST));
        let openness =
            KNUCKLES.map(|knuckle| from_wrist(knuckle + TO_TIP) / from_wrist(knuckle)).iter().sum::<f32>() / 4.0;
        let hand = Self { joints: std::array::from_fn(in_picture), openness };
        (outputs[1][0] > params.least_hand_presence).then_some(hand)
    }

    /// It does not change as the fingers move, or as the hand turns edge on.
    pub fn palm(&self) -> Disc {
        let [wrist, index, little] = self.corners();
        let sum = wrist + KNUCKLES.map(|knuckle| self.joints[knuckle]).iter().sum::<Vec3>();
        let perimeter = wrist.distance(index) + index.distance(little) + little.distance(wrist);
        Disc { centre: sum.truncate() / 5.0, radius: RADIUS_PER_PERIMETER * perimeter }
    }

    pub fn grip(&self, before: Grip, params: &Params) -> Grip {
        let limit = if before == Grip::Fist { params.fist_stays_closed } else { params.fist_closes };
        if self.openness < limit { Grip::Fist } else { Grip::Open }
    }

    /// From the wrist towards the middle knuckle in the picture, of unit length.
    pub fn up(&self) -> Vec2 {
        self.axis().truncate().normalize_or(Vec2::NEG_Y)
    }

    /// The sine of the angle by which the hand points above level.
    pub fn rise(&self) -> f32 {
        -self.axis().normalize_or(Vec3::NEG_Y).y
    }

    /// From 0 for a hand that is edge on to 1 for one that is flat to the camera.
    pub fn facing(&self) -> f32 {
        let [wrist, index, little] = self.corners();
        (index - wrist).cross(little - wrist).normalize_or_zero().z.abs()
    }

    /// Where to look for a hand that points `up` from `palm`. The crop has room for its fingers to open.
    pub fn crop_for(palm: Disc, up: Vec2, params: &Params) -> Crop {
        let centre = palm.centre + params.crop_shift_in_radii * palm.radius * up;
        Crop { centre, side: params.crop_in_radii * palm.radius, up }
    }

    /// The contour of a hand drawn on these joints. `None` if it is all outside a picture of `size`.
    pub fn contour(&self, size: IVec2) -> Result<Option<Contour>> {
        let point = |index: usize| Point::new(self.joints[index].x.round() as i32, self.joints[index].y.round() as i32);
        let palm: Vector<Point> = [WRIST, THUMB].into_iter().chain(KNUCKLES).map(point).collect();
        let fingers = [THUMB].into_iter().chain(KNUCKLES).map(|root| (root..=root + TO_TIP).map(point).collect());
        let mut mask = Plane::new(size);
        let ink = Scalar::all(255.0);
        let thickness = (FINGER_IN_RADII * self.palm().radius).round().clamp(1.0, 255.0) as i32;
        cv::fill_poly_def(&mut mask.mat_mut()?, &palm, ink)?;
        cv::polylines(&mut mask.mat_mut()?, &palm, true, ink, thickness, cv::LINE_8, 0)?;
        let fingers: Vector<Vector<Point>> = fingers.collect();
        cv::polylines(&mut mask.mat_mut()?, &fingers, false, ink, thickness, cv::LINE_8, 0)?;
        Contour::largest(Contour::all(&mask, IVec2::ZERO)?, 0.0)
    }

    fn axis(&self) -> Vec3 {
        self.joints[KNUCKLES[1]] - self.joints[WRIST]
    }

    fn corners(&self) -> [Vec3; 3] {
        [WRIST, KNUCKLES[0], KNUCKLES[3]].map(|index| self.joints[index])
    }
}
