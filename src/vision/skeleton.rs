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

/// The joints that are in the picture. Positions run from 0 to 1 across and down the unmirrored picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Skeleton {
    /// Counts from 0, which is the player, or the nearest person while nobody has played.
    pub person: usize,
    pub joints: Vec<(Joint, Vec2)>,
}

impl Skeleton {
    pub(super) fn of(person: usize, body: &Body, picture: &Picture) -> Self {
        let [left, right] = body.arms;
        let places = [body.nose, left.shoulder, left.elbow, left.wrist, right.shoulder, right.elbow, right.wrist];
        let joints = Joint::VARIANTS.iter().copied().zip(places).filter(|&(_, at)| picture.contains(at));
        Self { person, joints: joints.map(|(joint, at)| (joint, picture.fraction(at))).collect() }
    }
}
