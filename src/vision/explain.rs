//! What the tracker knows of one track, as `track --explain` writes it. `docs/commands.md` lists the columns.

use serde::Serialize;

use super::background::Scene;
use super::choose::{Chooser, Claim};
use super::people::{People, PersonId};
use super::posture::Posture;
use super::track::{Status, Track};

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
    match_cost: f32,
    pose: Option<PostureWord>,
    openness: Option<f32>,
    missing_s: Option<f32>,
    landmark_checks: u32,
    claim: Claim,
    person: Option<PersonId>,
}

/// How a track is known to be a hand, or why it is not held.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Why {
    Unrecognised,
    Unconfirmed,
    NoSlot,
    Recognised,
    Waved,
    Rose,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum PostureWord {
    Raised,
    Idle,
    Lowered,
}

impl Explanation {
    /// A header must be written even if no row ever is.
    pub const COLUMNS: &str = "candidate,hand,why,x,y,radius,age_s,solidity,wave,face_dx,face_dy,misfit,pose,openness,\
                               missing_s,looks,claim,person";

    pub(super) fn of(track: &Track, chooser: &Chooser, people: &People, scene: &Scene) -> Self {
        let at = scene.now.fraction(track.pointer());
        let known = track.recognition.as_ref();
        let face = people.next_to(track.pointer()).map(|person| person.face());
        let from_face = face.map(|face| face.widths_to(track.pointer()));
        Self {
            candidate: track.id,
            hand: chooser.all().find(|(_, hold)| hold.id == track.id).map(|(number, _)| number),
            why: match track.status {
                Status::Candidate => Why::Unrecognised,
                Status::Glimpsed if !chooser.holds(track) => Why::Unconfirmed,
                _ if !chooser.holds(track) => Why::NoSlot,
                Status::Presumed if track.movement.rise.is_some() => Why::Rose,
                Status::Presumed => Why::Waved,
                _ => Why::Recognised,
            },
            x: at.x,
            y: at.y,
            radius: track.radius(),
            age_s: track.age_seconds,
            solidity: track.movement.solidity,
            wave: track.movement.wave.progress(),
            face_dx: from_face.map(|offset| offset.x),
            face_dy: from_face.map(|offset| offset.y),
            match_cost: track.blob.step.match_cost,
            pose: known.map(|known| match known.stance.posture {
                Posture::Palm | Posture::Raised => PostureWord::Raised,
                Posture::AtFace | Posture::Level => PostureWord::Idle,
                Posture::Hanging => PostureWord::Lowered,
            }),
            openness: known.and_then(|known| known.fingers).map(|fingers| fingers.openness),
            missing_s: track.missing_seconds,
            landmark_checks: track.landmark_checks.count,
            claim: chooser.claim_of(track, people, scene),
            person: track.owner,
        }
    }
}
