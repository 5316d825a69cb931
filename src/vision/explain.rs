//! What the tracker knows of one candidate, as `track --explain` writes it. `docs/commands.md` lists the columns.

use serde::Serialize;

use super::Picture;
use super::candidates::Candidate;
use super::evidence::{Doubt, Proof, Shape};
use super::follow::Colouring;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Explanation {
    pub candidate: u32,
    /// The hand's number, if it is held.
    pub hand: Option<usize>,
    pub why: Why,
    pub x: f32,
    pub y: f32,
    pub radius: f32,
    pub age_s: f32,
    pub colouring: Colouring,
    pub liveliness: f32,
    pub solidity: f32,
    pub wave: f32,
    pub rise: f32,
    pub face_dx: Option<f32>,
    pub face_dy: Option<f32>,
    pub apart: f32,
    pub like_palm: Option<bool>,
    pub shape: Shape,
}

/// Why a candidate is held, or is not.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Why {
    Held(Proof),
    NotHeld(Doubt),
}

impl Explanation {
    /// The fields' names, in their order.
    pub const COLUMNS: &[&str] = &[
        "candidate",
        "hand",
        "why",
        "x",
        "y",
        "radius",
        "age_s",
        "colouring",
        "liveliness",
        "solidity",
        "wave",
        "rise",
        "face_dx",
        "face_dy",
        "apart",
        "like_palm",
        "shape",
    ];

    pub(super) fn of(candidate: &Candidate, hand: Option<usize>, why: Why, picture: &Picture) -> Self {
        let Candidate { id, blob, evidence } = candidate;
        let position = picture.share(blob.palm.centre);
        Self {
            candidate: *id,
            hand,
            why,
            x: position.x,
            y: position.y,
            radius: blob.palm.radius,
            age_s: blob.age_seconds,
            colouring: blob.colouring,
            liveliness: evidence.liveliness.lately,
            solidity: evidence.liveliness.solidity,
            wave: evidence.wave.progress(),
            rise: evidence.journey.rise,
            face_dx: evidence.place.as_ref().map(|place| place.offset.x),
            face_dy: evidence.place.as_ref().map(|place| place.offset.y),
            apart: evidence.journey.apart,
            like_palm: evidence.place.as_ref().map(|place| place.is_like_palm),
            shape: evidence.limb.shape,
        }
    }
}
