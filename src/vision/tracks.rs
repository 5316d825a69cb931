//! All that is followed. Tracks start on moving contours here, and `association` starts them on the networks' hands.

use super::background::Scene;
use super::choose::{Chooser, Demand};
use super::follow::{Blob, seed};
use super::forearm::is_on_arm_of;
use super::people::People;
use super::track::{Status, Track};
use super::{Result, StartGesture};

/// How many unrecognised contours are followed in case one waves or rises: a hand, a head, a shoulder and an elbow.
/// Each costs about a tenth of a millisecond a frame.
const MOST_CANDIDATES: usize = 4;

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
    pub fn follow(&mut self, scene: &Scene, people: &People, chooser: &Chooser, demand: Demand) -> Result<()> {
        let params = &scene.params;
        // Where the networks see a hand at work, anything else that waves or rises is its sleeve.
        let is_at_work = |track: &Track| {
            track.is_confirmed()
                && chooser.is_playing(track)
                && (track.is_raised() || !track.movement.is_resting(params))
        };
        let wants_candidates = demand == Demand::Any
            && (chooser.gesture == StartGesture::Wave
                || self.iter().filter(|track| is_at_work(track)).count() < chooser.size());
        let is_candidate = |track: &Track| track.status == Status::Candidate;
        self.all.retain(|track| match demand {
            _ if is_candidate(track) => wants_candidates,
            Demand::Any => true,
            Demand::Larger(radius) => chooser.holds(track) || track.radius() > radius,
        });
        for track in &mut self.all {
            track.follow(scene, people)?;
            // With nobody in view there is no body to ask. A hand that has just waved may come back without a wave.
            let has_returned = || track.movement.rise.is_some() && chooser.is_back(track, scene);
            if is_candidate(track) && people.is_empty() && (track.movement.has_waved() || has_returned()) {
                track.status = Status::Presumed;
            }
        }

        let is_part_of = |track: &Track, other: &Track| {
            let own = track.blob.palm;
            let palm = other.blob.palm;
            match is_candidate(other) {
                // The smaller of two is a fragment, such as an eye that a hand has swept up.
                true if palm.overlaps(own, 0.6) => (palm.radius, track.id) > (own.radius, other.id),
                true => other.movement.rise.is_some() && palm.centre.y < own.centre.y && is_on_arm_of(palm, own),
                false => is_on_arm_of(palm, own),
            }
        };
        let is_needless = |track: &Track| {
            track.movement.still_seconds > params.candidate_still_seconds
                || self.iter().any(|other| is_part_of(track, other))
        };
        // A second track on a hand that plays would take half of its landmark checks.
        let is_double = |track: &Track| {
            let mut playing = self.iter().filter(|other| chooser.is_playing(other));
            !chooser.is_playing(track) && playing.any(|other| other.palm().overlaps(track.palm(), 0.4))
        };
        let is_over =
            |track: &&Track| track.is_over(params) || is_double(track) || is_candidate(track) && is_needless(track);
        let over = self.iter().filter(is_over);
        let over: Vec<u32> = over.map(|track| track.id).collect();
        self.all.retain(|track| !over.contains(&track.id));
        if wants_candidates { self.add_candidate(scene, is_candidate) } else { Ok(()) }
    }

    fn add_candidate(&mut self, scene: &Scene, is_candidate: impl Fn(&Track) -> bool) -> Result<()> {
        let params = &scene.params;
        let candidates = || self.iter().filter(|track| is_candidate(track));
        let mut makes_way = None;
        if candidates().count() >= MOST_CANDIDATES {
            let stillest = candidates().max_by(|a, b| a.movement.still_seconds.total_cmp(&b.movement.still_seconds));
            let Some(stillest) =
                stillest.filter(|track| track.movement.still_seconds > params.candidate_crowded_still_seconds)
            else {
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
