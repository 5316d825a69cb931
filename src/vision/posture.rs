//! How a hand is held in one frame. `intent` decides from this whether it is meant to play.

use glam::{Vec2, vec2};

use super::Params;
use super::contour::Disc;
use super::recognise::{Arm, Landmarks};

/// Face widths from the face's centre: the middle of where a palm is when it touches the face or props it up.
const TOUCH_CENTRE: Vec2 = vec2(0.0, 0.35);
/// Face widths from the face's centre down to the chin, and to the chest.
const CHIN: f32 = 0.5;
const CHEST: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Posture {
    /// An open, upright hand is shown to the camera.
    Palm,
    /// A hand of any other shape is held up, clear of the face.
    Raised,
    /// It touches the face, or props up the head.
    AtFace,
    /// It is low, as on a desk, on the keys or round a book.
    Level,
    /// The arm hangs.
    Hanging,
}

/// From the lowest to the highest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum ArmPosture {
    Hanging,
    Level,
    /// The forearm points up, as it does with a book too.
    Raised,
    /// The wrist is about as high as the shoulder, or higher.
    High,
}

impl ArmPosture {
    pub fn of(arm: &Arm, params: &Params) -> Self {
        let rise = -arm.direction().y;
        let is_raised = rise > params.raised_forearm;
        let below_shoulder = (arm.wrist.y - arm.shoulder.y) / arm.shoulder.distance(arm.elbow).max(1.0);
        if below_shoulder < if is_raised { params.high_raised_wrist } else { params.high_wrist } {
            Self::High
        } else if is_raised {
            Self::Raised
        } else if -rise > params.hanging_forearm && below_shoulder > params.hanging_wrist {
            Self::Hanging
        } else {
            Self::Level
        }
    }

    /// A guess from the hand alone, for when the arm has not been seen. `drop` is in face widths below the face.
    fn from_hand(hand: &Landmarks, drop: Option<f32>, params: &Params) -> Self {
        let is_upright = hand.rise() > params.upright_hand;
        match drop {
            Some(drop) if drop < CHIN => Self::High,
            Some(drop) if drop > CHEST && hand.rise() < -params.upright_hand => Self::Hanging,
            Some(drop) if drop > CHEST => Self::Level,
            _ if is_upright => Self::High,
            _ => Self::Level,
        }
    }
}

impl Posture {
    /// From what the hand network saw, what the pose network saw, or both. `face` is the owner's.
    pub fn of(palm: Disc, hand: Option<&Landmarks>, arm: Option<&Arm>, face: Option<Disc>, params: &Params) -> Self {
        let drop = face.map(|face| face.widths_to(palm.centre).y);
        let by_arm = |arm| ArmPosture::of(arm, params);
        let by_whole_arm = arm.filter(|arm| arm.is_whole).map(by_arm);
        if by_whole_arm == Some(ArmPosture::Hanging) {
            return Self::Hanging;
        }
        let is_shown = hand.is_some_and(|hand| hand.rise() > params.upright_hand && hand.facing() > params.facing_palm);
        if is_shown && hand.is_some_and(|hand| hand.openness > params.open_palm) {
            return Self::Palm;
        }
        // A hand that is held out towards the camera may be low in the picture.
        let is_upright = hand.is_some_and(|hand| hand.rise() > params.upright_hand);
        if is_upright && face.is_some_and(|face| palm.radius > params.held_out_palm_in_faces * face.radius) {
            return Self::Raised;
        }
        // Fingers that touch a face have their palm lower down, unless the hand is edge on.
        let is_before_eyes = is_shown && drop.is_some_and(|drop| drop < 0.0);
        if face.is_some_and(|face| touches(palm, face, params)) && !is_before_eyes {
            return Self::AtFace;
        }
        let by_hand = || hand.map(|hand| ArmPosture::from_hand(hand, drop, params));
        match by_whole_arm.or_else(by_hand).or(arm.map(by_arm)) {
            Some(ArmPosture::High) => Self::Raised,
            Some(ArmPosture::Raised) if is_shown => Self::Raised,
            Some(ArmPosture::Hanging) => Self::Hanging,
            _ => Self::Level,
        }
    }

    pub fn is_raised(self) -> bool {
        matches!(self, Self::Palm | Self::Raised)
    }
}

/// A hand that plays in front of a face is nearer to the camera than one that touches it, and so looks larger.
pub fn touches(palm: Disc, face: Disc, params: &Params) -> bool {
    let offset = (face.widths_to(palm.centre) - TOUCH_CENTRE) / vec2(params.touch_width, params.touch_height);
    offset.length() < 1.0 && palm.radius < params.touching_palm_in_faces * face.radius
}
