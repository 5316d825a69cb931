//! A hole in the shape of one person, and whether they fit it.

use glam::{Vec2, vec2};

use super::contestant::Contestant;
use super::figure::{Arm, Joint, Joints, outwards};
use super::poses::Pose;
use crate::game::Difficulty;

/// A body leans about a point that is this many shoulder widths below the neck.
const WAIST_DEPTH: f32 = 1.3;
/// A head and shoulders shift as the arms go up, so they get this many times the margin of an arm.
const TRUNK_MARGINS: f32 = 1.3;

#[derive(Clone, Debug, PartialEq)]
pub struct Hole {
    /// The `Contestant::id` of the person whom it was made for.
    pub owner: u32,
    /// The id of its pose's message.
    pub name: Option<&'static str>,
    pub joints: Joints,
    /// An arm that has not been seen to move is not tested. Its part of the hole is where the arm was.
    pub tested_arms: [bool; 2],
    pub leans: bool,
    /// How far an elbow or a wrist may be from its place.
    pub margin: f32,
}

impl Hole {
    /// The hole for `pose`, with the limbs and at the place of `person`.
    pub fn of(pose: Pose, person: &Contestant, difficulty: Difficulty) -> Self {
        let build = person.build;
        let lean = if person.neck.has_moved { pose.lean } else { 0.0 };
        let turn = Vec2::from_angle(lean.to_radians());
        let waist = person.place + Vec2::Y * WAIST_DEPTH * build.shoulder_width;
        let neck = waist + turn.rotate(person.place - waist);
        let arm = |side: usize| {
            let [upper, forearm] = pose.arms[side].map(|degrees| {
                let down_to_out = Vec2::from_angle(degrees.to_radians());
                turn.rotate(vec2(down_to_out.y * outwards(side), down_to_out.x))
            });
            let shoulder = neck + turn.rotate(Vec2::X * outwards(side) * build.shoulder_width / 2.0);
            let now = person.figure.joints.arms[side];
            let moved = shoulder - now.shoulder;
            let elbow =
                if person.elbows[side].has_moved { shoulder + upper * build.upper_arm } else { now.elbow + moved };
            let wrist = if person.wrists[side].has_moved { elbow + forearm * build.forearm } else { now.wrist + moved };
            Arm { shoulder, elbow, wrist }
        };
        let head = neck + turn.rotate(Vec2::NEG_Y * build.head_height);
        Self {
            name: pose.name,
            leans: lean != 0.0,
            ..Self::around(Joints { head, arms: [0, 1].map(arm) }, person, difficulty)
        }
    }

    pub fn around(joints: Joints, person: &Contestant, difficulty: Difficulty) -> Self {
        let forearms = match difficulty {
            Difficulty::Easy => 0.55,
            Difficulty::Normal => 0.46,
            Difficulty::Hard => 0.37,
        };
        Self {
            owner: person.id,
            name: None,
            joints,
            tested_arms: person.wrists.map(|wrist| wrist.has_moved),
            leans: false,
            margin: forearms * person.build.forearm,
        }
    }

    pub fn tested_joints(&self) -> impl Iterator<Item = Joint> {
        Joint::ALL.into_iter().filter(|joint| match *joint {
            Joint::Elbow(side) | Joint::Wrist(side) => self.tested_arms[side],
            Joint::Head | Joint::Shoulder(_) => true,
        })
    }

    /// How far `joint` is from its place, in margins. It fits up to 1.
    pub fn error(&self, joint: Joint, person: &Joints) -> f32 {
        let margins = if matches!(joint, Joint::Head | Joint::Shoulder(_)) { TRUNK_MARGINS } else { 1.0 };
        person[joint].distance(self.joints[joint]) / (margins * self.margin)
    }

    /// The joints that would hit the wall, with the hands first.
    pub fn misfits(&self, person: &Joints) -> Vec<Joint> {
        self.tested_joints().filter(|&joint| self.error(joint, person) > 1.0).collect()
    }

    pub fn mean_error(&self, person: &Joints) -> f32 {
        let errors = Vec::from_iter(self.tested_joints().map(|joint| self.error(joint, person)));
        errors.iter().sum::<f32>() / errors.len() as f32
    }
}
