//! All that is followed, and how the networks' answers start, correct and end tracks.

use super::background::Scene;
use super::choose::Chooser;
use super::contour::Disc;
use super::follow::{Blob, Followed, HEAD_IN_WIDTHS, Heads, seed};
use super::pose::{Pose, is_at_chin};
use super::recognise::{Answer, Landmarks};
use super::track::{Detected, Track};
use super::{Result, StartGesture};

/// How many unrecognised contours are followed in case one waves or rises: a hand, a head, a shoulder and an elbow.
/// Each costs about a tenth of a millisecond a frame.
const MOST_CANDIDATES: usize = 4;
/// Such a contour is dropped once it has been still for this long. When there is no room, the second figure will do.
const STILL_SECONDS: f32 = 0.7;
const CROWDED_STILL_SECONDS: f32 = 0.15;
/// A hand that was looked for may be found this many times as far from its blob as their palms would touch at.
const SLIPPED: f32 = 3.0;
/// One hand's palm is measured alike within this ratio. Someone else's, further off, is smaller.
const SAME_SIZE: f32 = 1.7;
/// A recognised hand is let go when the looks have missed it for this long. While it hides a face it gets the second
/// figure, since the networks are half blind there. Clear of heads, it gets the third if this share of it is foreground,
/// which outlasts a grab with a fist that they cannot see.
const MISSING_SECONDS: f32 = 0.3;
const BEFORE_FACE_SECONDS: f32 = 1.2;
const STANDING_OUT_SECONDS: f32 = 4.0;
const STANDS_OUT_SHARE: f32 = 0.5;
/// Face widths from a face's centre to its eyes and mouth.
const MID_FACE_IN_WIDTHS: f32 = 0.25;
/// A forearm goes down from its palm by up to this many radii.
const FOREARM_IN_RADII: f32 = 9.0;

#[derive(Default)]
pub struct Tracks {
    all: Vec<Track>,
    last_id: u32,
}

impl Tracks {
    pub fn iter(&self) -> impl Iterator<Item = &Track> {
        self.all.iter()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Track> {
        self.all.iter_mut()
    }

    pub fn get(&self, id: u32) -> Option<&Track> {
        self.iter().find(|track| track.id == id)
    }

    pub fn clear(&mut self) {
        self.all.clear();
    }

    /// Moves each track to where it now is. While a hand is wanted, it also starts one on whatever else moves.
    pub fn follow(&mut self, scene: &Scene, heads: &Heads, chooser: &Chooser, gesture: StartGesture) -> Result<()> {
        // Where the networks can see a hand, anything else that waves or rises is its sleeve.
        let needs_motion = gesture == StartGesture::Wave || !self.iter().any(Track::is_confirmed);
        let wants_more = chooser.has_room(self, gesture);
        self.all.retain(|track| chooser.holds(track) || wants_more && (needs_motion || track.recognition.is_some()));
        for track in &mut self.all {
            track.follow(scene, heads)?;
        }
        let is_candidate = |track: &Track| track.recognition.is_none() && !chooser.holds(track);
        let is_part_of_another = |track: &Track| {
            self.iter().filter(|other| other.id != track.id).any(|other| {
                let (palm, own) = (other.blob.palm, track.blob.palm);
                if is_candidate(other) && palm.overlaps(own, 0.6) {
                    other.id < track.id
                } else if is_candidate(other) {
                    other.movement.rise.is_some() && palm.centre.y < own.centre.y && is_on_arm_of(palm, own)
                } else {
                    is_on_arm_of(palm, own)
                }
            })
        };
        let is_over = |track: &&Track| {
            track.is_lost && track.recognition.is_none()
                || is_candidate(track) && (track.movement.still_seconds > STILL_SECONDS || is_part_of_another(track))
        };
        let over: Vec<u32> = self.iter().filter(is_over).map(|track| track.id).collect();
        self.all.retain(|track| !over.contains(&track.id));
        if !wants_more || !needs_motion {
            return Ok(());
        }

        let candidates = || self.iter().filter(|track| is_candidate(track));
        let mut makes_way = None;
        if candidates().count() >= MOST_CANDIDATES {
            let stillest = candidates().max_by(|a, b| a.movement.still_seconds.total_cmp(&b.movement.still_seconds));
            let Some(stillest) = stillest.filter(|track| track.movement.still_seconds > CROWDED_STILL_SECONDS) else {
                return Ok(());
            };
            makes_way = Some(stillest.id);
        }
        if let Some(blob) = seed(scene, self.iter().map(|track| &track.blob))? {
            self.all.retain(|track| Some(track.id) != makes_way);
            self.last_id += 1;
            self.all.push(Track::new(self.last_id, blob));
        }
        Ok(())
    }

    /// Takes in an answer about the scene `then`, which the scenes `since` have followed.
    pub fn apply(&mut self, answer: Answer, then: &Scene, since: &[Scene], heads: &Heads) -> Result<()> {
        let (now, mut detected) = (since.last().unwrap_or(then), Vec::new());
        for landmarks in answer.hands {
            // A resting hand is still where it was seen. In a replay, its closing fingers would drag the new blob.
            let rests =
                self.iter().any(|track| track.blob.is_at_rest() && track.blob.palm.overlaps(landmarks.palm(), 0.4));
            let (then, since) = if rests { (now, &[][..]) } else { (then, since) };
            detected.extend(replay(landmarks, then, since, heads)?);
        }
        let mut missed = answer.looked_for;
        let mut unmatched: Vec<usize> = (0..self.all.len()).collect();
        while let Some((place, hand)) = self.nearest_pair(&unmatched, &detected, &missed) {
            let track = &mut self.all[unmatched.swap_remove(place)];
            track.confirm(detected.swap_remove(hand));
            missed.retain(|&id| id != track.id);
        }
        for hand in detected {
            self.last_id += 1;
            self.all.push(Track::of_detected(self.last_id, hand));
        }
        self.all.retain_mut(|track| !missed.contains(&track.id) || outlasts_miss(track, &answer.faces, now, heads));
        Ok(())
    }

    /// The best match of a track and a hand, as places in `unmatched` and `detected`. Recognised tracks come first.
    fn nearest_pair(&self, unmatched: &[usize], detected: &[Detected], looked_for: &[u32]) -> Option<(usize, usize)> {
        let cost = |track: &Track, hand: &Detected| {
            let (own, seen) = (track.blob.palm, hand.blob.palm);
            let ratio = track.radius() / hand.landmarks.palm().radius;
            let is_sought = looked_for.contains(&track.id) || track.is_confirmed() && track.missing_seconds.is_some();
            let is_same = match (is_sought, &track.recognition) {
                (true, Some(_)) => own.overlaps(seen, SLIPPED) && ratio.max(1.0 / ratio) < SAME_SIZE,
                (true, None) => is_on_arm_of(seen, own),
                (false, _) => own.overlaps(seen, 0.8),
            };
            let is_stranger = track.recognition.is_none() && !is_sought;
            is_same.then(|| (is_stranger, own.centre.distance(seen.centre) as u32))
        };
        let pairs = unmatched.iter().enumerate().flat_map(|(place, &index)| {
            let costs = detected.iter().map(move |hand| cost(&self.all[index], hand));
            costs.enumerate().filter_map(move |(hand, cost)| Some((cost?, (place, hand))))
        });
        pairs.min().map(|(_, pair)| pair)
    }
}

/// Starts a blob on `landmarks` in the scene that showed them, and follows it up to now.
fn replay(landmarks: Landmarks, then: &Scene, since: &[Scene], heads: &Heads) -> Result<Option<Detected>> {
    let palm = landmarks.palm();
    let contour = landmarks.contour(then.size())?;
    let Some(contour) = contour.filter(|_| then.foreground.get(palm.centre.as_ivec2()).is_some()) else {
        return Ok(None);
    };
    let mut blob = Blob::of_hand(then, contour, palm)?;
    for scene in since {
        if blob.follow(scene)? == Followed::Gone {
            return Ok(None);
        }
    }
    let pose = Pose::of(&landmarks, heads.owner_of(palm.centre).map(|head| head.face.widths_to(palm.centre)));
    Ok(Some(Detected { landmarks, pose, blob }))
}

/// Notes that a look has missed `track`, and returns whether it is still worth following.
fn outlasts_miss(track: &mut Track, faces: &[Disc], now: &Scene, heads: &Heads) -> bool {
    if !track.is_confirmed() {
        // One sighting may have been a mistake. How the thing has moved still counts.
        track.recognition = None;
    }
    let (palm, missing_seconds) = (track.blob.palm, *track.missing_seconds.get_or_insert(0.0));
    let from_faces = || faces.iter().map(|face| face.widths_to(palm.centre));
    if track.recognition.is_none() {
        // A hand would hide the face from the network, so this is the face itself.
        return !from_faces().any(|offset| offset.length() < MID_FACE_IN_WIDTHS);
    }
    let patience = if from_faces().any(|offset| offset.length() < HEAD_IN_WIDTHS || is_at_chin(offset)) {
        MISSING_SECONDS
    } else if heads.cover(palm.centre) {
        BEFORE_FACE_SECONDS
    } else if palm.share_within(1.0, |at| now.is_foreground(at)) > STANDS_OUT_SHARE {
        STANDING_OUT_SECONDS
    } else {
        MISSING_SECONDS
    };
    !track.is_lost && missing_seconds < patience
}

/// Whether `other` is on the hand whose palm is `palm`, or in the wedge below it where its forearm may be.
fn is_on_arm_of(palm: Disc, other: Disc) -> bool {
    let offset = (other.centre - palm.centre) / palm.radius;
    palm.overlaps(other, 1.3) || (0.0..FOREARM_IN_RADII).contains(&offset.y) && offset.x.abs() < 1.0 + 0.7 * offset.y
}
