//! Matches what the networks saw with the tracks, and so moves each track from one `Status` to the next.
//!
//! | Status | When it is seen | When a check misses it |
//! |---|---|---|
//! | Candidate | Glimpsed, or Confirmed if it rose or swept | Presumed, if it moves like a hand and a pose finds no body |
//! | Presumed | Confirmed | It ends on a face, or if a pose finds a body |
//! | Glimpsed | Confirmed | Candidate |
//! | Confirmed | Confirmed | Missing |
//! | Missing | Confirmed | It ends after a time that depends on its `Surroundings` |

use std::time::Duration;

use glam::Vec2;

use super::background::Scene;
use super::contour::Disc;
use super::forearm::is_on_arm_of;
use super::intent::Intent;
use super::observation::{Observation, Source, detections};
use super::people::{HEAD_IN_WIDTHS, People};
use super::posture::{Posture, touches};
use super::recognise::{Answer, Body, PoseAnswer};
use super::track::{Status, Track};
use super::tracks::Tracks;
use super::{Params, Result, forearm, ratio};

/// Face widths from a face's centre to its eyes and mouth.
const MID_FACE_IN_WIDTHS: f32 = 0.25;

/// Takes in an answer about the scene `then`, which the scenes `since` have followed.
pub fn apply(answer: Answer, then: &Scene, since: &[Scene], tracks: &mut Tracks, people: &mut People) -> Result<()> {
    let now = since.last().unwrap_or(then);
    let params = &*now.params;
    for &face in &answer.faces {
        people.found_face(face, then, since);
    }
    let body = match &answer.pose {
        PoseAnswer::Seen(body) => people.found_body(body, then, since).map(|person| (person, body)),
        _ => None,
    };
    if let Some(asked) = answer.person.filter(|&asked| body.is_none_or(|(found, _)| found != asked)) {
        people.lost_body(asked);
    }
    let mut observations = Vec::new();
    for detection in detections(answer.hands, body, params) {
        // A resting hand is still where it was seen. In a replay, its closing fingers would drag the new blob.
        let rests = tracks.iter().any(|track| track.blob.is_at_rest() && track.blob.palm.overlaps(detection.palm, 0.4));
        let (then, since) = if rests { (now, &[][..]) } else { (then, since) };
        let velocity = velocity_at(detection.palm, now.time - then.time, tracks);
        observations.extend(detection.replay(velocity, then, since, people)?);
    }
    let findings = Findings {
        hands: observations.iter().filter(|seen| seen.source.hand().is_some()).map(|seen| seen.blob.palm).collect(),
        faces: &answer.faces,
        body: body.map(|(_, body)| body),
        was_posed: !matches!(answer.pose, PoseAnswer::NotAsked),
        people,
        now,
    };

    let mut missed = answer.tracks.clone();
    let mut unmatched: Vec<&mut Track> = tracks.iter_mut().collect();
    while let Some((track, seen)) = best_match(&unmatched, &observations, &missed, params) {
        let track = unmatched.swap_remove(track);
        let mut seen = observations.swap_remove(seen);
        if matches!(seen.source, Source::Wrist) {
            seen.posture = posture_over_wrist(track, people);
        }
        // The last landmark check is trusted more than the arm, unless the hand network has since lost the hand.
        let adds_nothing = seen.source.hand().is_none() && !missed.contains(&track.id) && track.recognition.is_some();
        if !adds_nothing {
            confirm(track, seen, params);
        }
        missed.retain(|&id| id != track.id);
    }
    for seen in observations.into_iter().filter(starts_a_track) {
        // An arm is only believed where it stands out from the room, as one in a photograph does not. But below the
        // face, a shoulder that sways stands out too.
        let is_high = people.next_to(seen.seen_at).is_some_and(|person| seen.seen_at.y < person.face().centre.y);
        let has_moved =
            seen.source.hand().is_none() && is_high || tracks.iter().any(|track| is_moving_part_of(track, &seen));
        let track = tracks.start(seen.blob.clone());
        track.movement.has_moved = has_moved;
        confirm(track, seen, params);
    }
    for track in tracks.iter_mut().filter(|track| answer.tracks.contains(&track.id) && findings.may_be_a_forearm(track))
    {
        if let Some(forearm) = forearm::at(track.blob.palm, now)? {
            confirm(track, Observation::of_forearm(forearm, now, people)?, params);
            missed.retain(|&id| id != track.id);
        }
    }
    tracks.all.retain_mut(|track| !missed.contains(&track.id) || miss(track, &findings) == Fate::GoesOn);
    Ok(())
}

/// The mean velocity since then of whatever was followed at `palm` a time `ago`.
fn velocity_at(palm: Disc, ago: Duration, tracks: &Tracks) -> Vec2 {
    if ago.is_zero() {
        return Vec2::ZERO;
    }
    let seconds = ago.as_secs_f32();
    let velocity = |track: &Track| {
        let travel = track.movement.travel_in(seconds);
        let was_there = Disc { centre: track.blob.palm.centre - travel, ..palm }.overlaps(palm, 0.8);
        was_there.then_some(travel / seconds)
    };
    tracks.iter().find_map(velocity).unwrap_or_default()
}

/// A wrist shows that `track` is on an arm, but not how the arm's end is held.
fn posture_over_wrist(track: &Track, people: &People) -> Posture {
    match &track.recognition {
        Some(known) if known.fingers.is_some() => known.stance.posture,
        _ if people.have_face_at(track.pointer()) || people.have_chest_at(track.pointer()) => Posture::AtFace,
        _ => Posture::Raised,
    }
}

fn starts_a_track(seen: &Observation) -> bool {
    match seen.source {
        Source::Hand(_) => true,
        Source::Arm => seen.posture == Posture::Raised,
        Source::Forearm | Source::Wrist => false,
    }
}

fn confirm(track: &mut Track, seen: Observation, params: &Params) {
    // An ear does not rise or sweep, so one sighting confirms a track that did.
    let is_first_proof =
        track.status == Status::Candidate && track.movement.rise.is_none() && !track.movement.is_sweeping;
    track.status = if is_first_proof { Status::Glimpsed } else { Status::Confirmed };
    track.observe(seen, params);
}

/// A candidate often starts on a forearm, and its movement then speaks for the hand that is found above it.
fn is_moving_part_of(track: &Track, seen: &Observation) -> bool {
    track.status == Status::Candidate && track.movement.has_moved && is_on_arm_of(seen.blob.palm, track.blob.palm)
}

/// The places of the nearest track and observation that may be one thing. Known hands come before candidates.
fn best_match(tracks: &[&mut Track], seen: &[Observation], asked: &[u32], params: &Params) -> Option<(usize, usize)> {
    let cost = |track: &Track, seen: &Observation| {
        let is_sought = asked.contains(&track.id) || track.status == Status::Missing;
        let is_match =
            track.blob.palm.overlaps(seen.blob.palm, 0.8) || is_sought && may_have_slipped(track, seen, params);
        let is_match = match seen.source {
            Source::Wrist => is_sought && !track.is_lost && is_on_arm_of(track.blob.palm, seen.blob.palm),
            _ => is_match,
        };
        let distance = track.blob.palm.centre.distance(seen.blob.palm.centre) as u32;
        is_match.then_some((
            track.recognition.is_none(),
            !is_sought && track.recognition.is_none(),
            seen.source.hand().is_none(),
            distance,
        ))
    };
    let pairs = tracks.iter().enumerate().flat_map(|(track_place, track)| {
        seen.iter().enumerate().filter_map(move |(place, seen)| Some((cost(track, seen)?, (track_place, place))))
    });
    pairs.min().map(|(_, pair)| pair)
}

/// Whether `seen` may be the hand that `track` has slipped off.
fn may_have_slipped(track: &Track, seen: &Observation, params: &Params) -> bool {
    let Some(known) = &track.recognition else {
        return is_on_arm_of(seen.blob.palm, track.blob.palm) || is_on_arm_of(track.blob.palm, seen.blob.palm);
    };
    if seen.is_part_of_room && seen.source.hand().is_some() {
        return false;
    }
    if let (Some(own), Some(other), Source::Arm | Source::Hand(_)) = (known.limb, seen.limb, &seen.source) {
        return own == other;
    }
    // When a raised hand is lowered, the one under the chin must not inherit the paddle.
    track.blob.palm.overlaps(seen.blob.palm, params.slipped_distance)
        && ratio(known.radius, seen.radius) < params.same_hand_ratio
        && (seen.posture != Posture::AtFace || !track.is_raised())
}

/// What else an answer showed, by which to judge a track that it missed.
struct Findings<'a> {
    hands: Vec<Disc>,
    faces: &'a [Disc],
    body: Option<&'a Body>,
    was_posed: bool,
    people: &'a People,
    now: &'a Scene,
}

#[derive(PartialEq)]
enum Fate {
    GoesOn,
    Ends,
}

/// What is at the place of a track that the networks have missed.
#[derive(Clone, Copy, PartialEq)]
enum Surroundings {
    /// It is a face, a forearm or the bare room, or the body's hands are both elsewhere.
    NoHand,
    /// It is before a head or a chest, where the networks are half blind and everything may be foreground.
    Head,
    /// It stands out from the room, as a fist does that they cannot see.
    Foreground,
}

fn miss(track: &mut Track, findings: &Findings) -> Fate {
    let params = &findings.now.params;
    let surroundings = findings.surroundings_of(track);
    // The pose network often overlooks a forearm near the lens, and a forearm that steers needs no other proof.
    if track.is_seen_as_arm(params) && track.movement.is_sweeping {
        track.missing_seconds = None;
    }
    let missing_seconds = *track.missing_seconds.get_or_insert(0.0);
    // A hand would hide a face from the network, so what is in the middle of one is that face.
    let is_a_face = findings.faces.iter().any(|face| face.widths_to(track.pointer()).length() < MID_FACE_IN_WIDTHS);
    let timeout = match surroundings {
        Surroundings::NoHand => params.missing_seconds,
        Surroundings::Head => params.missing_before_head_seconds,
        Surroundings::Foreground => params.missing_in_foreground_seconds,
    };
    match track.status {
        _ if track.is_lost => return Fate::Ends,
        Status::Confirmed | Status::Missing if missing_seconds >= timeout => return Fate::Ends,
        Status::Confirmed | Status::Missing => track.status = Status::Missing,
        _ if is_a_face => return Fate::Ends,
        Status::Glimpsed => {
            track.status = Status::Candidate;
            track.recognition = None;
            track.intent = Intent::Motionless;
        }
        Status::Presumed if findings.body.is_some() => return Fate::Ends,
        Status::Candidate
            if findings.was_posed && findings.body.is_none() && track.moves_like_a_hand(findings.people, params) =>
        {
            track.status = Status::Presumed;
        }
        Status::Candidate | Status::Presumed => {}
    }
    Fate::GoesOn
}

impl Findings<'_> {
    /// Whether `track` may be an arm with no hand, of someone who is too near for the pose network to say.
    fn may_be_a_forearm(&self, track: &Track) -> bool {
        let is_near =
            self.people.next_to(track.pointer()).is_some_and(|person| !person.may_have_arms_in_view(self.now));
        let is_likely = match track.status {
            Status::Candidate => {
                let is_raised = track.movement.rise.is_some() || track.movement.has_waved();
                is_raised && track.may_be_a_palm(self.people) && !self.people.have_head_at(track.pointer())
            }
            _ => !track.is_lost && !track.has_fingers(),
        };
        is_near && is_likely
    }

    fn surroundings_of(&self, track: &Track) -> Surroundings {
        let params = &self.now.params;
        let palm = track.blob.palm;
        let is_on = |&face: &Disc| face.widths_to(palm.centre).length() < HEAD_IN_WIDTHS || touches(palm, face, params);
        let is_on_a_face = self.faces.iter().any(is_on);
        let is_still = track.movement.still_seconds > params.missing_seconds / 2.0;
        let is_a_forearm = self.hands.iter().any(|&hand| is_on_arm_of(hand, palm));
        let limb = track.recognition.as_ref().and_then(|known| known.limb);
        // The pose network sees the arm, and its wrist is not at this track.
        let pose_rules_it_out = self.body.is_some_and(|body| match limb {
            Some(limb) => body.arms[limb.side].has_elbow,
            None => body.arms.iter().all(|arm| arm.has_elbow),
        });
        let stands_out = palm.fraction_within(1.0, |at| self.now.is_foreground(at)) > params.stands_out_fraction;
        // The pose network would have found a far person's hand there. A near one's may be a fist that no network sees.
        let is_far = self.people.next_to(palm.centre).is_some_and(|person| person.may_have_arms_in_view(self.now));
        let is_bare_chest = (is_far || !stands_out) && self.people.have_chest_at(palm.centre);
        let has_no_fingers = track.recognition.is_some() && !track.has_fingers();
        if has_no_fingers && stands_out && !pose_rules_it_out && !self.people.have_chest_at(palm.centre) {
            Surroundings::Foreground
        } else if is_still && (is_on_a_face || is_bare_chest) || is_a_forearm || pose_rules_it_out {
            Surroundings::NoHand
        } else if is_on_a_face || self.people.have_head_at(palm.centre) || self.people.have_chest_at(palm.centre) {
            Surroundings::Head
        } else if track.is_raised() && stands_out {
            Surroundings::Foreground
        } else {
            Surroundings::NoHand
        }
    }
}
