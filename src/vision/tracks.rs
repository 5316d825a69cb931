//! All that is followed. Tracks start on moving contours here, and `association` starts them on the networks' hands.

use super::background::Scene;
use super::contour::Disc;
use super::follow::{Blob, Heads, seed};
use super::pose::Pose;
use super::track::Track;
use super::{Result, StartGesture};

/// How many unrecognised contours are followed in case one waves or rises: a hand, a head, a shoulder and an elbow.
/// Each costs about a tenth of a millisecond a frame.
const MOST_CANDIDATES: usize = 4;
/// Such a contour is dropped once it has been still for this long.
const STILL_SECONDS: f32 = 0.7;
/// When there is no room, one that has been still for this long makes way for a new one.
const CROWDED_STILL_SECONDS: f32 = 0.15;
/// A forearm goes down from its palm by up to this many radii, and aside by up to this share of that.
const FOREARM_IN_RADII: f32 = 9.0;
const FOREARM_SLANT: f32 = 0.7;

#[derive(Default)]
pub struct Tracks {
    pub all: Vec<Track>,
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

    pub fn start(&mut self, blob: Blob) -> &mut Track {
        self.last_id += 1;
        self.all.push_mut(Track::new(self.last_id, blob))
    }

    /// Moves each track to where it now is. While a hand is wanted, it also starts one on whatever else moves.
    pub fn follow(
        &mut self,
        scene: &Scene,
        heads: &Heads,
        is_held: impl Fn(&Track) -> bool,
        wants_hand: bool,
        gesture: StartGesture,
    ) -> Result<()> {
        // Where the networks see a hand at work, anything else that waves or rises is its sleeve.
        let is_at_work = |track: &Track| {
            track.is_confirmed() && (track.pose() == Some(Pose::Raised) || !track.movement.is_resting())
        };
        let wants_candidates = wants_hand && (gesture == StartGesture::Wave || !self.iter().any(is_at_work));
        let is_candidate = |track: &Track| track.recognition.is_none() && !is_held(track);
        self.all.retain(|track| if is_candidate(track) { wants_candidates } else { wants_hand || is_held(track) });
        for track in &mut self.all {
            track.follow(scene, heads)?;
        }

        let is_part_of = |track: &Track, other: &Track| {
            let (own, palm) = (track.blob.palm, other.blob.palm);
            match is_candidate(other) {
                true if palm.overlaps(own, 0.6) => other.id < track.id,
                true => other.movement.rise.is_some() && palm.centre.y < own.centre.y && is_on_arm_of(palm, own),
                false => is_on_arm_of(palm, own),
            }
        };
        let is_needless = |track: &Track| {
            track.movement.still_seconds > STILL_SECONDS || self.iter().any(|other| is_part_of(track, other))
        };
        let over = self.iter().filter(|track| track.is_over() || is_candidate(track) && is_needless(track));
        let over: Vec<u32> = over.map(|track| track.id).collect();
        self.all.retain(|track| !over.contains(&track.id));
        if wants_candidates { self.add_candidate(scene, is_candidate) } else { Ok(()) }
    }

    fn add_candidate(&mut self, scene: &Scene, is_candidate: impl Fn(&Track) -> bool) -> Result<()> {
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
            self.start(blob);
        }
        Ok(())
    }
}

/// Whether `other` is on the hand whose palm is `palm`, or in the wedge below it where its forearm may be.
pub fn is_on_arm_of(palm: Disc, other: Disc) -> bool {
    let offset = (other.centre - palm.centre) / palm.radius;
    palm.overlaps(other, 1.3)
        || (0.0..FOREARM_IN_RADII).contains(&offset.y) && offset.x.abs() < 1.0 + FOREARM_SLANT * offset.y
}
