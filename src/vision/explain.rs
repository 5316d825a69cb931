//! What the tracker knows of one track, as `track --explain` writes it. `docs/commands.md` lists the columns.

use serde::Serialize;

use super::Picture;
use super::choose::{Chooser, Proof};
use super::follow::Heads;
use super::pose::Pose;
use super::track::Track;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Explanation {
    candidate: u32,
    hand: Option<usize>,
    why: Why,
    x: f32,
    y: f32,
    radius: f32,
    age_s: f32,
    solidity: f32,
    wave: f32,
    face_dx: Option<f32>,
    face_dy: Option<f32>,
    misfit: f32,
    pose: Option<Pose>,
    openness: Option<f32>,
    missing_s: Option<f32>,
    looks: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Why {
    /// The networks have not seen a hand there.
    Unrecognised,
    /// They have seen one once.
    Unconfirmed,
    /// It is a hand, but no slot is open to it.
    NoSlot,
    #[serde(untagged)]
    Held(Proof),
}

impl Explanation {
    /// A header must be written even if no row ever is.
    pub const COLUMNS: &str =
        "candidate,hand,why,x,y,radius,age_s,solidity,wave,face_dx,face_dy,misfit,pose,openness,missing_s,looks";

    pub(super) fn of(track: &Track, chooser: &Chooser, heads: &Heads, picture: &Picture) -> Self {
        let hold = chooser.all().find(|(_, hold)| hold.id == track.id);
        let (at, known) = (picture.share(track.pointer()), track.recognition.as_ref());
        let from_face = heads.owner_of(track.pointer()).map(|head| head.face.widths_to(track.pointer()));
        Self {
            candidate: track.id,
            hand: hold.map(|(number, _)| number),
            why: match (hold, known) {
                (Some((_, hold)), _) => Why::Held(hold.proof),
                (None, None) => Why::Unrecognised,
                (None, Some(known)) if known.is_confirmed => Why::NoSlot,
                (None, Some(_)) => Why::Unconfirmed,
            },
            x: at.x,
            y: at.y,
            radius: track.radius(),
            age_s: track.age_seconds,
            solidity: track.movement.solidity,
            wave: track.movement.wave.progress(),
            face_dx: from_face.map(|offset| offset.x),
            face_dy: from_face.map(|offset| offset.y),
            misfit: track.blob.step.misfit,
            pose: track.pose(),
            openness: known.map(|known| known.landmarks.openness),
            missing_s: track.missing_seconds,
            looks: track.looks,
        }
    }
}
