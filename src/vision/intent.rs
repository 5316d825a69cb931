//! Whether a hand is meant to play. The networks also see hands on a poster, on the keys and under a chin.

use super::Params;
use super::background::Scene;
use super::movement::Movement;
use super::posture::Posture;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// It has never moved by itself, so it may be a print or a photograph.
    Motionless,
    /// It rests, or is busy with something else.
    Idle,
    /// It has played for this long, and may take any shape.
    Playing { seconds: f32 },
}

/// The posture in which a hand was last seen.
#[derive(Clone, Copy)]
pub struct Stance {
    pub posture: Posture,
    /// From the first to the last of the sightings in a row that showed this posture. It is 0 after only one.
    pub seconds: f32,
}

impl Stance {
    /// The stance after a sighting that comes `seconds` after the one that gave `before`.
    pub fn after(before: Option<Self>, posture: Posture, seconds: f32) -> Self {
        let goes_on = |before: &Self| before.posture == posture || before.posture.is_raised() && posture.is_raised();
        Self { posture, seconds: before.filter(goes_on).map_or(0.0, |before| before.seconds + seconds) }
    }

    pub fn is_repeated(self) -> bool {
        self.seconds > 0.0
    }
}

impl Intent {
    /// `stance` is `None` for something that only its motion shows to be a hand.
    pub fn next(self, stance: Option<Stance>, movement: &Movement, scene: &Scene) -> Self {
        let params = &scene.params;
        match self {
            Self::Playing { seconds } if stance.is_some_and(|stance| stops(stance, seconds, movement, params)) => {
                Self::Idle
            }
            Self::Playing { seconds } => Self::Playing { seconds: seconds + scene.seconds },
            _ if !movement.has_moved => Self::Motionless,
            _ if stance.is_none_or(|stance| starts(stance, movement, params)) => Self::Playing { seconds: 0.0 },
            _ => Self::Idle,
        }
    }
}

fn starts(stance: Stance, movement: &Movement, params: &Params) -> bool {
    match stance.posture {
        Posture::Palm => true,
        // A hand on its way to the face is raised for a moment too.
        Posture::Raised => stance.seconds > params.raised_hold_seconds || movement.has_waved(),
        Posture::AtFace => movement.has_waved() || movement.is_sweeping,
        // Hands that type go from side to side too, but not far.
        Posture::Level => movement.has_waved() && movement.is_sweeping,
        Posture::Hanging => false,
    }
}

fn stops(stance: Stance, played_seconds: f32, movement: &Movement, params: &Params) -> bool {
    let settled_seconds = stance.seconds.min(movement.settled_seconds);
    match stance.posture {
        Posture::Palm | Posture::Raised => false,
        _ if starts(stance, movement, params) => false,
        Posture::AtFace if played_seconds < params.passing_seconds => settled_seconds > params.arriving_seconds,
        Posture::AtFace => settled_seconds > params.settled_on_face_seconds,
        Posture::Level => settled_seconds > params.settled_level_seconds,
        Posture::Hanging => stance.is_repeated(),
    }
}
