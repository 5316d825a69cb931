//! A person's joints, as the tracker reports them.

use glam::Vec2;
use strum::VariantArray;

use super::Picture;
use super::recognise::Body;

/// Left and right are the person's own.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Joint {
    Nose,
    LeftShoulder,
    LeftElbow,
    LeftWrist,
    RightShoulder,
    RightElbow,
    RightWrist,
}

/// Positions run from 0 to 1 across and down the unmirrored picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Skeleton {
    /// Counts from 0, which is the player, or the nearest person while nobody has played.
    pub person: usize,
    /// In the order of `Joint`. A joint that is outside the picture is the network's guess.
    pub joints: [Vec2; 7],
    /// Whether both the elbow and the wrist can be seen, on the left and on the right.
    pub whole_arms: [bool; 2],
    /// The outlines of the person and of the gaps in them.
    pub silhouette: Vec<Vec<Vec2>>,
}

impl Skeleton {
    pub(super) fn of(person: usize, body: &Body, picture: &Picture) -> Self {
        let [left, right] = body.arms;
        let pixels = [body.nose, left.shoulder, left.elbow, left.wrist, right.shoulder, right.elbow, right.wrist];
        Self {
            person,
            joints: pixels.map(|pixel| (pixel + 0.5) / picture.size().as_vec2()),
            whole_arms: body.arms.map(|arm| arm.is_whole),
            silhouette: body.silhouette.clone(),
        }
    }

    pub fn joints_in_picture(&self) -> impl Iterator<Item = (Joint, Vec2)> {
        Joint::VARIANTS.iter().copied().zip(self.joints).filter(|&(_, at)| at.clamp(Vec2::ZERO, Vec2::ONE) == at)
    }
}
