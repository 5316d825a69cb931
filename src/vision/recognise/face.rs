//! Reads the network that places 468 points on a face. They give the head's pose, and identify nobody.

use anyhow::Result;
use glam::{Vec2, Vec3};

use super::colour::{Colours, Lighting};
use super::crop::{Border, Crop, InputFormat};
use crate::inference::Network;
use crate::vision::{Frame, HeadPose, Params};

const INPUT: InputFormat = InputFormat { side: 192, black: 0.0, border: Border::Repeated };
/// The network expects a crop that is this many times as large as the face.
pub const CROP_IN_FACES: f32 = 1.5;

/// Pairs of points that mirror each other, left and right in the picture. They are on the skull or at the corners of
/// the eyes, so a smile or an open mouth leaves them where they are.
const PAIRS: [[usize; 2]; 7] = [EYES, [133, 362], [130, 359], CHEEKBONES, [127, 356], [162, 389], [21, 251]];
const EYES: [usize; 2] = [33, 263];
const CHEEKBONES: [usize; 2] = [234, 454];
const NOSE_BRIDGE: [usize; 4] = [168, 6, 197, 195];
const INNER_LIPS: [usize; 2] = [13, 14];

/// In the frame's pixels, with depth on the same scale.
pub struct FaceLandmarks(Vec<Vec3>);

impl FaceLandmarks {
    /// `crop` is in the frame's pixels. `None` if it has no face.
    pub fn find(
        network: &mut Network,
        frame: &Frame,
        crop: Crop,
        lighting: Lighting,
        params: &Params,
    ) -> Result<Option<Self>> {
        let pixels = crop.cut(frame, frame.size(), INPUT, 0.0)?;
        let outputs = network.run(|tensor| lighting.fill(tensor, &pixels, Colours::Natural, INPUT.black, params))?;
        let in_frame = |point: &[f32]| {
            let at = Vec3::from_slice(point) / INPUT.side as f32;
            crop.to_picture().transform_point2(at.truncate()).extend(at.z * crop.side)
        };
        let presence_logit = outputs[1][0];
        Ok((presence_logit > 0.0).then(|| Self(outputs[0].chunks_exact(3).map(in_frame).collect())))
    }

    /// Where to look for this face in the next frame.
    pub fn crop(&self) -> Crop {
        let min = self.0.iter().copied().fold(Vec3::MAX, Vec3::min).truncate();
        let max = self.0.iter().copied().fold(Vec3::MIN, Vec3::max).truncate();
        let up = -self.across(EYES).truncate().perp().normalize_or(Vec2::Y);
        Crop { centre: min.midpoint(max), side: CROP_IN_FACES * (max - min).max_element(), up }
    }

    pub fn pose(&self) -> HeadPose {
        let across: Vec3 = PAIRS.map(|pair| self.across(pair)).into_iter().sum();
        let middle = self.mean(&CHEEKBONES);
        let forward = self.mean(&NOSE_BRIDGE) - middle;
        let eye_span = self.across(EYES).length();
        let sines = [across.normalize_or_zero().z, forward.normalize_or_zero().y];
        HeadPose {
            degrees: sines.map(|sine| sine.asin().to_degrees()).into(),
            x: middle.x,
            eye_span,
            mouth_opening: self.across(INNER_LIPS).length() / eye_span,
        }
    }

    fn across(&self, [from, to]: [usize; 2]) -> Vec3 {
        self.0[to] - self.0[from]
    }

    fn mean(&self, points: &[usize]) -> Vec3 {
        points.iter().map(|&point| self.0[point]).sum::<Vec3>() / points.len() as f32
    }
}
