//! Whether a hand is held up to play. The networks also see hands on a cup, on the keys and under a chin.

use glam::{Vec2, vec2};
use serde::Serialize;

use super::recognise::Landmarks;

/// The cosine of the most that an upright hand leans: 55 degrees.
const UPRIGHT: f32 = 0.57;
/// `Landmarks::facing` of a palm that is shown to the camera. One that props up a cheek is edge on.
const FACING: f32 = 0.7;
/// Face widths from the face's centre: the corners of where a palm is when it props up the chin or a cheek.
const AT_CHIN: [Vec2; 2] = [vec2(-0.7, 0.0), vec2(0.7, 1.2)];
/// Face widths from the face's centre down to the chest.
const CHEST: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Pose {
    Raised,
    /// Busy with something else. A hand that already plays may pass through any such pose.
    Idle,
    /// Lying on the desk or hanging by the hip.
    Lowered,
}

impl Pose {
    /// `from_face` is the palm's place from its owner's face, in face widths, if a face is known.
    pub fn of(hand: &Landmarks, from_face: Option<Vec2>) -> Self {
        let (upness, is_open) = (-hand.axis().y, hand.is_open());
        let is_raised = if from_face.is_some_and(is_at_chin) {
            upness > UPRIGHT && is_open && hand.facing() > FACING
        } else {
            upness > UPRIGHT || is_open && hand.facing() > FACING && upness > 0.0
        };
        if is_raised {
            Self::Raised
        } else if upness < 0.0 && from_face.is_some_and(|offset| offset.y > CHEST) {
            Self::Lowered
        } else {
            Self::Idle
        }
    }
}

pub fn is_at_chin(from_face: Vec2) -> bool {
    from_face.cmpgt(AT_CHIN[0]).all() && from_face.cmplt(AT_CHIN[1]).all()
}
