//! The reasons for which a candidate counts as a hand. Any one is enough. `docs/tracking.md` has them in a table.

use serde::Serialize;

use super::Evidence;
use super::patch::Shape;
use crate::vision::follow::{Blob, Colouring};
use crate::vision::{Entry, SMALLEST_HAND_RADIUS};

/// The solidity of a thing that moves. Flicker, shadows and the edge of a body have less.
pub const SOLID: f32 = 0.33;
/// A bare palm is flat and bends, and a quick raise is a few blurred frames. With other evidence, this much solidity is
/// enough.
pub const FAINTLY_SOLID: f32 = 0.18;
/// The share of a palm that must be foreground. With less, the candidate is a lamp or a trace that a head has left.
const LEAST_FOREGROUND: f32 = 0.7;
/// Face widths that a candidate must go apart from the head. Errors in following the two come to half of this.
const APART: f32 = 0.5;
/// Face widths. These replace `APART` for skin that comes up from below, and for a palm that is beside the head.
const RISING_APART: f32 = 0.3;
pub const SLIGHTLY_APART: f32 = 0.15;
/// Palm radii that count as coming up.
const RISE_IN_RADII: f32 = 1.5;
/// A move is upwards when its rise is this share of its length: within about 25 degrees of straight up. The corner
/// where a passer-by goes behind a shoulder climbs too, but along the shoulder's slope.
const STEEP_SHARE: f32 = 0.9;
/// A candidate that has ever swept this many palm radii has played.
const PLAYED_IN_RADII: f32 = 3.0;
/// A place or a shape must last this long, which is three frames of a slow camera.
pub const LASTING_SECONDS: f32 = 0.15;
/// Pixels a second. A picture on a screen changes with less movement than this, and no hand does.
const ALIVE_SPEED: f32 = 3.0;
/// Face widths. A candidate that the head has carried this far is a part of it, unless it has ever gone `APART`.
const CARRIED_BY_HEAD: f32 = 0.4;

/// Why a candidate is held.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Proof {
    Waved,
    MovedApart,
    Rose,
    BesideFace,
    ShowsFingers,
    OnForearm,
    CameBack,
    EndOfHeldArm,
}

/// Why a candidate is not held.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Doubt {
    TooSmall,
    NoWave,
    NotSolid,
    NoFace,
    MovesWithHead,
    OnABody,
    Disproved,
    PartOfAnother,
    OnHeldArm,
    Outdone,
}

impl Evidence {
    pub fn verdict(&self, blob: &Blob, entry: Entry) -> Result<Proof, Doubt> {
        let is_solid = self.liveliness.solidity > SOLID;
        let has_waved = is_solid && self.wave.progress() >= 1.0;
        if blob.palm.radius <= SMALLEST_HAND_RADIUS {
            return Err(Doubt::TooSmall);
        }
        if entry == Entry::Wave {
            return if has_waved { Ok(Proof::Waved) } else { Err(Doubt::NoWave) };
        }
        // A head that is shaken waves too.
        if has_waved && (self.place.is_none() || self.journey.apart > self.journey.with_head.max(SLIGHTLY_APART)) {
            return Ok(Proof::Waved);
        }
        if let Some(proof) = self.proof_by_head(blob).or_else(|| self.proof_by_shape(blob)) {
            return Ok(proof);
        }
        if !is_solid {
            Err(Doubt::NotSolid)
        } else if self.look.is_on_a_body() {
            Err(Doubt::OnABody)
        } else if self.place.is_some() {
            Err(Doubt::MovesWithHead)
        } else {
            Err(Doubt::NoFace)
        }
    }

    /// Whether a held candidate deserves to stay held while it rests, however lively a rival is.
    pub fn is_surely_a_hand(&self) -> bool {
        self.journey.widest_sweep > PLAYED_IN_RADII || self.beside_face.seconds > 0.0 || self.has_shown_fingers
    }

    /// Whether a held candidate seems to have slipped off a lowered hand, onto a shoulder or a chair.
    pub fn is_stranded(&self) -> bool {
        self.stranded.seconds > LASTING_SECONDS
    }

    /// Whether the candidate has turned out to be a part of the head. Merely resting before the face does not show
    /// that.
    pub fn is_disproved(&self) -> bool {
        let journey = &self.journey;
        if !self.place.as_ref().is_some_and(|place| place.is_on_head()) || journey.most_apart > APART {
            return false;
        }
        let is_carried =
            journey.with_head > CARRIED_BY_HEAD && journey.apart < SLIGHTLY_APART && !self.has_shown_fingers;
        // A hand that touches a face lends it fingers. But nothing gets in front of a face without moving.
        let is_the_face =
            self.place.as_ref().is_some_and(|place| place.is_on_face()) && journey.widest_sweep < PLAYED_IN_RADII / 2.0;
        is_carried || is_the_face
    }

    fn proof_by_head(&self, blob: &Blob) -> Option<Proof> {
        let place = self.place.as_ref()?;
        // Before a face of its own colour, a palm is no foreground at all.
        let stands_out = self.look.foreground > LEAST_FOREGROUND || place.is_like_palm;
        if !stands_out || !place.is_big_enough || !self.has_been_low || self.look.is_on_a_body() {
            return None;
        }
        let (apart, solidity) = (self.journey.apart, self.liveliness.solidity);
        let has_risen = self.journey.rise > RISE_IN_RADII && solidity > FAINTLY_SOLID;
        if blob.colouring == Colouring::Any {
            // Clothes that pass behind the player go apart from the head too, but sideways.
            let came_straight_up = has_risen && self.journey.rise > STEEP_SHARE * self.journey.widest_sweep;
            let is_hand = apart > APART && (came_straight_up || place.is_like_palm && solidity > SOLID);
            return if is_hand { Some(Proof::MovedApart) } else { None };
        }
        let is_solid = solidity > if place.is_like_palm { FAINTLY_SOLID } else { SOLID };
        if is_solid && apart > APART {
            Some(Proof::MovedApart)
        } else if has_risen && apart > RISING_APART && !place.is_above_brows() {
            Some(Proof::Rose)
        } else if self.beside_face.seconds > LASTING_SECONDS && apart > SLIGHTLY_APART {
            Some(Proof::BesideFace)
        } else {
            None
        }
    }

    fn proof_by_shape(&self, blob: &Blob) -> Option<Proof> {
        let shape = self.limb.agreed_shape();
        // A hand that is held still only trembles. So does the edge of a screen, which has no fingers.
        if shape == Shape::Fingers && self.limb.trembles {
            return Some(Proof::ShowsFingers);
        }
        if self.liveliness.lately < ALIVE_SPEED {
            return None;
        }
        // A strip of furniture that a shoulder uncovers can be as long as an arm, and as red.
        let suits_face = self.place.as_ref().is_none_or(|place| place.is_like_palm && !place.is_below_shoulders());
        if shape == Shape::Fingers || self.has_shown_fingers {
            Some(Proof::ShowsFingers)
        } else if shape == Shape::Forearm && blob.colouring == Colouring::Warm && suits_face {
            Some(Proof::OnForearm)
        } else {
            None
        }
    }
}
