//! One thing that is followed: its blob, how it has moved, and what the networks last said of it.

use glam::Vec2;

use super::background::Scene;
use super::contour::{Disc, rescaled};
use super::follow::{Blob, Followed};
use super::intent::Intent;
use super::landmark_checks::LandmarkChecks;
use super::movement::{Movement, Rise};
use super::observation::{Observation, Recognition, Source};
use super::people::{People, Person, PersonId};
use super::posture::touches;
use super::recognise::{Crop, Landmarks};
use super::{Params, Result, ratio};

/// A palm is about half as wide as its owner's face. Outside this range a contour is a fragment, or a body.
const CONTOUR_PALM_IN_FACES: std::ops::Range<f32> = 0.2..1.5;

/// How sure the tracker is that a track is a hand. `association` moves it from one state to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    /// It is a moving contour, and no more is known.
    Candidate,
    /// It waved or rose, and no network can say whether it is a hand.
    Presumed,
    /// The networks have seen a hand there once. That may have been an ear.
    Glimpsed,
    Confirmed,
    /// It was confirmed, but the last check did not find it.
    Missing,
}

pub struct Track {
    /// Counts up from 1, and is not used again.
    pub id: u32,
    pub blob: Blob,
    pub movement: Movement,
    pub status: Status,
    pub intent: Intent,
    /// It is there while the status is glimpsed, confirmed or missing.
    pub recognition: Option<Recognition>,
    pub owner: Option<PersonId>,
    pub likeness: Likeness,
    /// The blob has lost its target, and only the networks can find it again.
    pub is_lost: bool,
    /// How long the checks have been missing it, if the last one did.
    pub missing_seconds: Option<f32>,
    pub age_seconds: f32,
    pub landmark_checks: LandmarkChecks,
    /// Pixels from the blob's centre to the pointer: what is left of the last correction.
    lag: Vec2,
}

/// Whether a track is the reflection of another.
#[derive(Clone, Copy, Default)]
pub struct Likeness {
    pub is_reflection: bool,
    /// How long it has moved in its own way. Time with no other hand to compare with counts for a reflection only.
    pub unlike_seconds: f32,
}

impl Track {
    pub fn new(id: u32, blob: Blob) -> Self {
        Self {
            id,
            blob,
            movement: Movement::default(),
            status: Status::Candidate,
            intent: Intent::Motionless,
            recognition: None,
            owner: None,
            likeness: Likeness::default(),
            is_lost: false,
            missing_seconds: None,
            age_seconds: 0.0,
            landmark_checks: LandmarkChecks::default(),
            lag: Vec2::ZERO,
        }
    }

    pub fn pointer(&self) -> Vec2 {
        self.blob.palm.centre + self.lag
    }

    /// Pixels. The networks measure a palm better than its contour does.
    pub fn radius(&self) -> f32 {
        self.recognition.as_ref().map_or(self.blob.palm.radius, |known| known.radius)
    }

    pub fn palm(&self) -> Disc {
        Disc { centre: self.pointer(), radius: self.radius() }
    }

    pub fn is_confirmed(&self) -> bool {
        matches!(self.status, Status::Confirmed | Status::Missing)
    }

    pub fn is_raised(&self) -> bool {
        self.recognition.as_ref().is_some_and(|known| known.stance.posture.is_raised())
    }

    /// Whether the hand network has ever seen it.
    pub fn has_fingers(&self) -> bool {
        self.recognition.as_ref().is_some_and(|known| known.fingers.is_some())
    }

    /// Whether the hand network has not seen it lately, so that it is followed as the end of an arm.
    pub fn is_seen_as_arm(&self, params: &Params) -> bool {
        self.recognition.as_ref().is_some_and(|known| known.fingers_age_seconds > params.fingers_unseen_seconds)
    }

    /// Whether it is of the size of the nearest person's palm, and is not on a face.
    pub fn may_be_a_palm(&self, people: &People) -> bool {
        let palm = self.blob.palm;
        let is_of_size = |person: &Person| CONTOUR_PALM_IN_FACES.contains(&(palm.radius / person.face().radius));
        people.next_to(palm.centre).is_none_or(is_of_size) && !people.have_face_at(palm.centre)
    }

    /// Whether it has waved, or has come straight up from below a chin and is clear of the head.
    pub fn moves_like_a_hand(&self, people: &People, params: &Params) -> bool {
        let palm = self.blob.palm;
        let is_raised_by = |(rise, person): (Rise, &Person)| {
            let face = person.face();
            person.is_certain(params) && rise.from.y > face.centre.y + face.radius && !touches(palm, face, params)
        };
        let has_risen = self.movement.rise.zip(people.next_to(palm.centre)).is_some_and(is_raised_by);
        self.may_be_a_palm(people) && (self.movement.has_waved() || has_risen && !people.have_head_at(palm.centre))
    }

    /// Whether the thing has gone, with no answer to wait for.
    pub fn is_over(&self, params: &Params) -> bool {
        self.is_lost && !self.is_seen_lately(params)
    }

    fn is_seen_lately(&self, params: &Params) -> bool {
        self.recognition.as_ref().is_some_and(|known| known.age_seconds < params.unseen_seconds)
    }

    pub fn follow(&mut self, scene: &Scene, people: &People) -> Result<()> {
        let params = &scene.params;
        self.age_seconds += scene.seconds;
        self.landmark_checks.age(scene.seconds);
        if let Some(known) = &mut self.recognition {
            known.age(scene.seconds);
        }
        self.missing_seconds = self.missing_seconds.map(|seconds| seconds + scene.seconds);
        if !self.is_lost {
            match self.blob.follow(scene)? {
                Followed::StillThere => {}
                // A hand fades into a face of its own colour, and the networks can tell whether it is still there.
                Followed::Faded if self.is_seen_lately(params) => self.landmark_checks.is_wanted = true,
                Followed::Faded | Followed::Gone => self.is_lost = true,
            }
        }
        if self.is_lost {
            return Ok(());
        }
        // Until a thing is known to move by itself, it may be hair, a collar or the print on a shirt.
        let may_be_worn = self.recognition.is_none() || !self.movement.has_moved;
        let wearer = people.next_to(self.blob.palm.centre).filter(|_| may_be_worn);
        self.movement.watch(&self.blob, wearer, scene);
        self.catch_up(scene);
        if let Some(known) = &self.recognition {
            self.landmark_checks.watch(&self.blob, known, scene);
        }
        if self.status != Status::Candidate {
            let stance = self.recognition.as_ref().map(|known| known.stance);
            self.intent = self.intent.next(stance, &self.movement, scene);
        }
        Ok(())
    }

    /// Brings the pointer towards the blob. It does so as the hand moves, so that a resting pointer stays.
    fn catch_up(&mut self, scene: &Scene) {
        let params = &scene.params;
        let in_radii = if self.blob.is_at_rest() {
            Vec2::new(params.resting_lag_across, params.resting_lag_down)
        } else {
            Vec2::splat(params.moving_lag)
        };
        let allowed = self.radius() * in_radii;
        self.lag = self.lag.move_towards(self.lag.clamp(-allowed, allowed), params.return_speed * scene.seconds);
        self.lag = self.lag.move_towards(Vec2::ZERO, params.correction_per_step * self.blob.step.by.length());
    }

    /// Where the hand network is to look for this hand now. The crop has room for its fingers to open.
    pub fn crop(&self, params: &Params) -> Crop {
        let up = self.recognition.as_ref().map_or(Vec2::NEG_Y, |known| known.up);
        Landmarks::crop_for(Disc { centre: self.blob.palm.centre, radius: self.radius() }, up, params)
    }

    /// Takes in what the networks saw at this track. Its blob is replaced if it has slipped, or has a new shape.
    pub fn observe(&mut self, seen: Observation, params: &Params) {
        let before = self.recognition.take();
        let mut known = Recognition::after(before.as_ref(), &seen, params);
        // A forearm near the lens is measured better by its contour than by its owner's face.
        if matches!(seen.source, Source::Wrist) && known.fingers.is_none() {
            known.radius = self.blob.palm.radius;
        }
        let has_new_shape = seen.source.hand().is_some() && known.differs_in_shape(before.as_ref(), params);
        // Whatever is new gets a second landmark check at once.
        self.landmark_checks.is_wanted |= has_new_shape || !known.stance.is_repeated();
        self.recognition = Some(known);
        // Only an arm shows for sure whose a hand is. A hand that passes before another's face stays its owner's.
        self.owner = if seen.limb.is_some() || self.intent == Intent::Motionless {
            seen.owner.or(self.owner)
        } else {
            self.owner.or(seen.owner)
        };
        self.movement.has_moved |= seen.is_players_arm;
        let agrees = self.agrees_with(&seen, params);
        // A hand that passes before a poster can carry its blob off, or leave its own blob behind.
        if !agrees && seen.is_part_of_room {
            self.movement = Movement::default();
            self.intent = Intent::Motionless;
        }
        if self.is_lost || (has_new_shape || !agrees) && !self.is_surer_than(&seen, params) {
            let mut blob = seen.blob;
            blob.succeed(&self.blob);
            self.lag = self.pointer() - blob.palm.centre;
            self.blob = blob;
            self.landmark_checks.forget_outline();
        }
        self.is_lost = false;
        self.missing_seconds = None;
    }

    /// Whether both blobs were on the hand when it was seen, and the new one has slipped off it since.
    fn is_surer_than(&self, seen: &Observation, params: &Params) -> bool {
        let now = self.blob.palm.centre;
        let then = now - self.movement.travel_in(seen.age_seconds);
        let were_together = then.distance(seen.seen_at) < params.together_in_radii * seen.radius;
        let have_parted = now.distance(seen.blob.palm.centre) > params.parted_in_radii * seen.radius;
        were_together && have_parted && self.movement.is_brisk && self.blob.step.match_cost < params.changed_match_cost
    }

    fn agrees_with(&self, seen: &Observation, params: &Params) -> bool {
        let own = self.blob.palm;
        let other = seen.blob.palm;
        let distance = own.centre.distance(other.centre) / other.radius;
        match seen.source {
            Source::Hand(_) => {
                distance < params.hand_agrees_in_radii && ratio(own.radius, other.radius) < params.agrees_in_size
            }
            Source::Arm => distance < params.arm_agrees_in_radii,
            Source::Forearm => distance < params.forearm_agrees_in_radii,
            Source::Wrist => true,
        }
    }

    pub fn rescale(&mut self, factor: f32, scene: &Scene) -> Result<()> {
        let pointer = rescaled(self.pointer(), factor);
        self.blob = Blob::of_hand(scene, self.blob.contour.scaled(factor), self.blob.palm.scaled(factor))?;
        self.lag = pointer - self.blob.palm.centre;
        self.movement.rescale(factor);
        self.landmark_checks.is_wanted = true;
        if let Some(known) = &mut self.recognition {
            known.radius *= factor;
        }
        Ok(())
    }
}
