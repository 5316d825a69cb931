//! Matches the hands in the networks' answer with the tracks, and so starts, corrects and ends them.

use super::background::Scene;
use super::choose::Chooser;
use super::contour::Disc;
use super::follow::{Blob, Followed, HEAD_IN_WIDTHS, Heads};
use super::pose::{Pose, is_at_chin};
use super::recognise::{Answer, Landmarks};
use super::track::{Detected, Track};
use super::tracks::{Tracks, is_on_arm_of};
use super::{Result, ratio};

/// A hand that was looked for may be found this many times as far from its blob as their palms would touch at.
const SLIPPED: f32 = 3.0;
/// One hand's palm is measured alike within this ratio, even as it turns.
const SAME_SIZE: f32 = 1.7;
/// A recognised hand is let go when the looks have missed it for this long.
const DROP_AFTER_SECONDS: f32 = 0.3;
/// One that hides a face, or moves before one, gets this long, since the networks are half blind there.
const BEFORE_FACE_SECONDS: f32 = 1.2;
/// One that is clear of heads gets this long, which outlasts a grab with a fist that they cannot see. At least this
/// share of its palm must be foreground.
const STANDING_OUT_SECONDS: f32 = 4.0;
const STANDS_OUT_SHARE: f32 = 0.5;
/// Face widths from a face's centre to its eyes and mouth.
const MID_FACE_IN_WIDTHS: f32 = 0.25;

/// Takes in an answer about the scene `then`, which the scenes `since` have followed.
pub fn apply(
    answer: Answer,
    (then, since): (&Scene, &[Scene]),
    tracks: &mut Tracks,
    heads: &Heads,
    chooser: &Chooser,
) -> Result<()> {
    let (now, mut detected) = (since.last().unwrap_or(then), Vec::new());
    for landmarks in answer.hands {
        // A resting hand is still where it was seen. In a replay, its closing fingers would drag the new blob.
        let rests =
            tracks.iter().any(|track| track.blob.is_at_rest() && track.blob.palm.overlaps(landmarks.palm(), 0.4));
        let (then, since) = if rests { (now, &[][..]) } else { (then, since) };
        detected.extend(replay(landmarks, then, since, heads)?);
    }
    let found: Vec<Disc> = detected.iter().map(|hand| hand.blob.palm).collect();
    let mut missed = answer.looked_for;
    let mut unmatched: Vec<&mut Track> = tracks.iter_mut().collect();
    while let Some((track, hand)) = best_match(&unmatched, &detected, &missed) {
        let track = unmatched.swap_remove(track);
        track.confirm(detected.swap_remove(hand));
        missed.retain(|&id| id != track.id);
    }
    for Detected { landmarks, pose, blob } in detected {
        tracks.start(blob).recognise(landmarks, pose);
    }
    tracks.all.retain_mut(|track| {
        if !missed.contains(&track.id) {
            return true;
        }
        let (palm, missing_seconds) = (track.blob.palm, *track.missing_seconds.get_or_insert(0.0));
        let patience = patience(track, &found, &answer.faces, heads, now);
        let is_overdue = missing_seconds >= patience;
        // One sighting may have been a mistake. A hand that its motion proved needs none, for as long as it stands out.
        if !track.is_confirmed() || is_overdue && patience == STANDING_OUT_SECONDS && chooser.holds_by_motion(track) {
            track.recognition = None;
        }
        // A hand would hide a face from the network, so what is in the middle of one is that face.
        let is_a_face = answer.faces.iter().any(|face| face.widths_to(palm.centre).length() < MID_FACE_IN_WIDTHS);
        !track.is_lost && if track.recognition.is_some() { !is_overdue } else { !is_a_face }
    });
    Ok(())
}

/// Starts a blob on `landmarks` in the scene that showed them, and follows it up to now.
fn replay(landmarks: Landmarks, then: &Scene, since: &[Scene], heads: &Heads) -> Result<Option<Detected>> {
    let palm = landmarks.palm();
    let is_in_picture = then.foreground.get(palm.centre.as_ivec2()).is_some();
    let Some(contour) = landmarks.contour(then.size())?.filter(|_| is_in_picture) else { return Ok(None) };
    let mut blob = Blob::of_hand(then, contour, palm)?;
    for scene in since {
        if blob.follow(scene)? == Followed::Gone {
            return Ok(None);
        }
    }
    let pose = Pose::of(&landmarks, heads.owner_of(palm.centre).map(|head| head.face.widths_to(palm.centre)));
    Ok(Some(Detected { landmarks, pose, blob }))
}

/// The places of the nearest track and hand that may be one thing. Tracks that are known to be hands come first.
fn best_match(tracks: &[&mut Track], detected: &[Detected], looked_for: &[u32]) -> Option<(usize, usize)> {
    let cost = |track: &Track, hand: &Detected| {
        let (own, seen) = (track.blob.palm, hand.blob.palm);
        let is_sought = looked_for.contains(&track.id) || track.is_confirmed() && track.missing_seconds.is_some();
        let may_have_slipped = match track.recognition {
            // When a raised hand is lowered, the one under the chin must not inherit the paddle.
            Some(_) => {
                own.overlaps(seen, SLIPPED)
                    && ratio(track.radius(), hand.landmarks.palm().radius) < SAME_SIZE
                    && (hand.pose == Pose::Raised || track.pose() != Some(Pose::Raised))
            }
            None => is_on_arm_of(seen, own),
        };
        let is_candidate = track.recognition.is_none() && !is_sought;
        (own.overlaps(seen, 0.8) || is_sought && may_have_slipped)
            .then(|| (is_candidate, own.centre.distance(seen.centre) as u32))
    };
    let pairs = tracks.iter().enumerate().flat_map(|(track_place, track)| {
        detected.iter().enumerate().filter_map(move |(place, hand)| Some((cost(track, hand)?, (track_place, place))))
    });
    pairs.min().map(|(_, pair)| pair)
}

/// How long the looks may miss `track`, in a frame where they found `hands` and `faces`.
fn patience(track: &Track, hands: &[Disc], faces: &[Disc], heads: &Heads, now: &Scene) -> f32 {
    let palm = track.blob.palm;
    let mut from_faces = faces.iter().map(|face| face.widths_to(palm.centre));
    let is_on_a_face = from_faces.any(|offset| offset.length() < HEAD_IN_WIDTHS || is_at_chin(offset));
    let is_still = track.movement.still_seconds > DROP_AFTER_SECONDS / 2.0;
    if is_on_a_face && is_still || hands.iter().any(|&hand| is_on_arm_of(hand, palm)) {
        DROP_AFTER_SECONDS
    } else if is_on_a_face || heads.contain(palm.centre) {
        BEFORE_FACE_SECONDS
    } else if palm.share_within(1.0, |at| now.is_foreground(at)) > STANDS_OUT_SHARE {
        STANDING_OUT_SECONDS
    } else {
        DROP_AFTER_SECONDS
    }
}
