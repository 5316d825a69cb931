//! A person, as Cut-out gets them from the camera.
//!
//! All lengths in `bodies` are in heights of the mirrored picture, measured from its top left.

use std::sync::Arc;

use glam::Vec2;

use crate::game::Contour;
use crate::rect::Rect;

/// Someone whose shoulders are wider than this has no room in the picture to put their elbows out.
const WIDEST_SHOULDERS: f32 = 0.5;
/// Radians from straight down, within which an upper arm hangs.
const HANGING: f32 = 0.45;

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub joints: Joints,
    /// Whether the camera sees both the elbow and the wrist of each arm. The joints of any other arm are a guess.
    pub whole_arms: [bool; 2],
    pub silhouette: Arc<[Contour]>,
    pub picture: Rect,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Joints {
    pub head: Vec2,
    /// The arm on the left of the screen comes first.
    pub arms: [Arm; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arm {
    pub shoulder: Vec2,
    pub elbow: Vec2,
    pub wrist: Vec2,
}

/// The arms' joints have the index of their side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Joint {
    Head,
    Shoulder(usize),
    Elbow(usize),
    Wrist(usize),
}

impl Joint {
    pub const ALL: [Self; 7] = [
        Self::Wrist(0),
        Self::Wrist(1),
        Self::Elbow(0),
        Self::Elbow(1),
        Self::Head,
        Self::Shoulder(0),
        Self::Shoulder(1),
    ];
}

impl std::ops::Index<Joint> for Joints {
    type Output = Vec2;

    fn index(&self, joint: Joint) -> &Vec2 {
        match joint {
            Joint::Head => &self.head,
            Joint::Shoulder(side) => &self.arms[side].shoulder,
            Joint::Elbow(side) => &self.arms[side].elbow,
            Joint::Wrist(side) => &self.arms[side].wrist,
        }
    }
}

impl Joints {
    /// The point between the shoulders.
    pub fn neck(&self) -> Vec2 {
        self.arms[0].shoulder.midpoint(self.arms[1].shoulder)
    }

    pub fn shoulder_width(&self) -> f32 {
        self.arms[0].shoulder.distance(self.arms[1].shoulder)
    }
}

impl Figure {
    /// Whether this person is far enough from the camera to play with their whole body.
    pub fn has_room(&self) -> bool {
        let is_in_view = |joint| self.picture.contains(self.joints[joint]);
        self.joints.shoulder_width() < WIDEST_SHOULDERS
            && [Joint::Head, Joint::Shoulder(0), Joint::Shoulder(1)].into_iter().all(is_in_view)
    }

    /// This is how a person says that they want to play.
    pub fn raises_an_arm(&self) -> bool {
        let is_raised = |arm: Arm| arm.wrist.y < arm.elbow.y;
        (0..2).any(|side| self.whole_arms[side] && is_raised(self.joints.arms[side]))
    }

    /// Whether both arms hang, or lie in the lap.
    pub fn is_resting(&self) -> bool {
        (0..2).all(|side| {
            let Arm { shoulder, elbow, wrist } = self.joints.arms[side];
            let forearm = wrist - elbow;
            (elbow - shoulder).angle_to(Vec2::Y).abs() < HANGING && forearm.y > (forearm.x * outwards(side)).max(0.0)
        })
    }
}

/// The direction along x that leads away from the body.
pub fn outwards(side: usize) -> f32 {
    if side == 0 { -1.0 } else { 1.0 }
}
