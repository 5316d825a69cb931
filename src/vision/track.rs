//! One thing that is followed: its blob, how it has moved, and what the networks last said of it.

use glam::Vec2;

use super::background::Scene;
use super::contour::{Disc, rescaled};
use super::follow::{Blob, Followed, Head, Heads};
use super::movement::Movement;
use super::pose::Pose;
use super::recognise::{Crop, Landmarks};
use super::{Grip, Result, ema_alpha, ratio};

/// A hand is looked at this often while nothing is in doubt, and never more often than `SOONEST_LOOK_SECONDS`.
const LOOK_EVERY_SECONDS: f32 = 0.6;
const SOONEST_LOOK_SECONDS: f32 = 0.06;
/// A blob whose misfit is over this, and this much over its usual one, has slipped or is changing its shape.
const CHANGED_MISFIT: f32 = 0.3;
const OVER_USUAL_MISFIT: f32 = 0.1;
const USUAL_MISFIT_SECONDS: f32 = 1.0;
/// A blob that is this near to the networks' palm, in radii, and of about its size, is left to follow on.
const AGREES_IN_RADII: f32 = 0.35;
const AGREES_IN_SIZE: f32 = 1.25;
/// A change of `Landmarks::openness` that means fingers have moved. The network wavers by about half of this.
const FINGERS_MOVED: f32 = 0.25;
/// Open fingers are in a disc of the palm's size, this many radii along the hand.
const FINGERS_IN_RADII: f32 = 2.0;
/// A change in how much of that disc the hand fills, as a share, that calls for a look.
const OUTLINE_CHANGED: f32 = 0.15;
/// The pointer makes up a correction by this share of each step that the hand takes, so a resting pointer stays.
const CORRECTION_PER_STEP: f32 = 0.25;
/// A pointer that is out by more than this many radii goes back at this many pixels a second.
const ON_PALM_IN_RADII: Vec2 = Vec2::splat(0.3);
const RETURN_SPEED: f32 = 360.0;
/// A resting pointer is allowed more, sideways and upright, since the networks put a fist's palm towards its fingers.
const ON_RESTING_PALM_IN_RADII: Vec2 = Vec2::new(1.0, 2.0);
/// If the networks have not seen a hand for this long, as on a machine too slow for them, its contour has the last word.
const UNSEEN_SECONDS: f32 = 1.5;

pub struct Track {
    /// Counts up from 1, and is not used again.
    pub id: u32,
    pub blob: Blob,
    pub movement: Movement,
    pub recognition: Option<Recognition>,
    /// The blob's thing has gone, and only the networks can find it again.
    pub is_lost: bool,
    /// How long the looks have been missing, if the last one did.
    pub missing_seconds: Option<f32>,
    pub age_seconds: f32,
    /// Pixels from the blob's centre to the pointer: what is left of the last correction.
    lag: Vec2,
    unlooked_seconds: f32,
    wants_look: bool,
    usual_misfit: f32,
    /// How much of the fingers' place the hand filled at the last look.
    fingers_at_look: Option<f32>,
    pub looks: u32,
}

pub struct Recognition {
    pub landmarks: Landmarks,
    pub grip: Grip,
    /// The last pose on which two looks running agreed.
    pub pose: Option<Pose>,
    last_pose: Pose,
    age_seconds: f32,
    pub is_confirmed: bool,
}

/// A hand that the networks saw a moment ago, with a blob that has followed it since.
pub struct Detected {
    pub landmarks: Landmarks,
    pub pose: Pose,
    pub blob: Blob,
}

impl Track {
    pub fn new(id: u32, blob: Blob) -> Self {
        Self {
            id,
            blob,
            movement: Movement::default(),
            recognition: None,
            is_lost: false,
            missing_seconds: None,
            age_seconds: 0.0,
            lag: Vec2::ZERO,
            unlooked_seconds: f32::INFINITY,
            wants_look: false,
            usual_misfit: 0.0,
            fingers_at_look: None,
            looks: 0,
        }
    }

    pub fn pointer(&self) -> Vec2 {
        self.blob.palm.centre + self.lag
    }

    /// Pixels. The networks measure a palm better than its contour does.
    pub fn radius(&self) -> f32 {
        self.recognition.as_ref().map_or(self.blob.palm.radius, |known| known.landmarks.palm().radius)
    }

    pub fn is_confirmed(&self) -> bool {
        self.recognition.as_ref().is_some_and(|known| known.is_confirmed)
    }

    /// Whether the thing has gone, with no answer to wait for.
    pub fn is_over(&self) -> bool {
        self.is_lost && !self.is_seen_lately()
    }

    fn is_seen_lately(&self) -> bool {
        self.recognition.as_ref().is_some_and(|known| known.age_seconds < UNSEEN_SECONDS)
    }

    pub fn pose(&self) -> Option<Pose> {
        self.recognition.as_ref()?.pose
    }

    pub fn follow(&mut self, scene: &Scene, heads: &Heads) -> Result<()> {
        self.age_seconds += scene.seconds;
        self.unlooked_seconds += scene.seconds;
        if let Some(known) = &mut self.recognition {
            known.age_seconds += scene.seconds;
        }
        self.missing_seconds = self.missing_seconds.map(|seconds| seconds + scene.seconds);
        if !self.is_lost {
            match self.blob.follow(scene)? {
                Followed::StillThere => {}
                // A hand fades into a face of its own colour, and the networks can tell whether it is still there.
                Followed::Faded if self.is_seen_lately() => self.wants_look = true,
                Followed::Faded | Followed::Gone => self.is_lost = true,
            }
        }
        if self.is_lost {
            return Ok(());
        }
        let head_step =
            heads.owner_of(self.blob.palm.centre).filter(|_| self.recognition.is_none()).map_or(Vec2::ZERO, Head::step);
        self.movement.watch(&self.blob, head_step, scene.seconds);
        let allowed = self.radius() * if self.blob.is_at_rest() { ON_RESTING_PALM_IN_RADII } else { ON_PALM_IN_RADII };
        self.lag = (self.lag.move_towards(self.lag.clamp(-allowed, allowed), RETURN_SPEED * scene.seconds))
            .move_towards(Vec2::ZERO, CORRECTION_PER_STEP * self.blob.step.by.length());
        if let Some(known) = &self.recognition {
            let along = known.landmarks.axis().truncate().normalize_or_zero() * FINGERS_IN_RADII * self.radius();
            let fingers =
                self.blob.fill_of(Disc { centre: self.blob.palm.centre + along, radius: self.radius() }, scene);
            let has_changed = (fingers - *self.fingers_at_look.get_or_insert(fingers)).abs() > OUTLINE_CHANGED;
            let misfit = self.blob.step.misfit;
            let may_have_slipped = misfit > CHANGED_MISFIT.max(self.usual_misfit + OVER_USUAL_MISFIT);
            self.usual_misfit += (misfit - self.usual_misfit) * ema_alpha(scene.seconds / USUAL_MISFIT_SECONDS);
            self.wants_look |= has_changed || may_have_slipped;
        }
        Ok(())
    }

    pub fn is_due_a_look(&self) -> bool {
        let wait = match self.missing_seconds {
            // The longer a hand has gone unseen, the less likely the next look is to find it.
            Some(seconds) => (seconds / 2.0).min(LOOK_EVERY_SECONDS),
            None if self.wants_look || self.is_lost => 0.0,
            None => LOOK_EVERY_SECONDS,
        };
        self.unlooked_seconds >= wait.max(SOONEST_LOOK_SECONDS)
    }

    /// Where to look for this hand now.
    pub fn look(&mut self) -> Crop {
        (self.unlooked_seconds, self.wants_look, self.fingers_at_look) = (0.0, false, None);
        self.looks += 1;
        match &self.recognition {
            Some(known) => known.landmarks.crop_at(self.blob.palm.centre),
            None => Landmarks::crop_for(self.blob.palm, Vec2::NEG_Y),
        }
    }

    /// Takes in a hand that the networks found at this track.
    pub fn confirm(&mut self, Detected { landmarks, pose, mut blob }: Detected) {
        let (own, seen) = (self.blob.palm, blob.palm);
        let agrees = own.centre.distance(seen.centre) < AGREES_IN_RADII * seen.radius
            && ratio(own.radius, seen.radius) < AGREES_IN_SIZE;
        let has_new_shape = self.recognise(landmarks, pose);
        if self.is_lost || has_new_shape || !agrees {
            blob.succeed(&self.blob);
            self.lag = self.pointer() - seen.centre;
            (self.blob, self.fingers_at_look) = (blob, None);
        }
        (self.is_lost, self.missing_seconds) = (false, None);
    }

    pub fn rescale(&mut self, factor: f32, scene: &Scene) -> Result<()> {
        let pointer = rescaled(self.pointer(), factor);
        self.blob = Blob::of_hand(scene, self.blob.contour.scaled(factor), self.blob.palm.scaled(factor))?;
        (self.lag, self.movement, self.wants_look) = (pointer - self.blob.palm.centre, Movement::default(), true);
        if let Some(known) = &mut self.recognition {
            known.landmarks = known.landmarks.scaled(factor);
        }
        Ok(())
    }

    /// Returns whether the hand's shape is new. Whatever is new gets a second look at once.
    pub fn recognise(&mut self, landmarks: Landmarks, pose: Pose) -> bool {
        let before = self.recognition.take();
        let has_new_shape =
            before.as_ref().is_none_or(|before| (landmarks.openness - before.landmarks.openness).abs() > FINGERS_MOVED);
        let agreed = match &before {
            Some(before) if before.last_pose != pose => before.pose,
            // Spread fingers are not mistaken for a grip on a cup.
            None if !landmarks.is_open() => None,
            _ => Some(pose),
        };
        self.wants_look |= has_new_shape || agreed != Some(pose);
        // A hand comes in as a blur, so its grip is not held on to until its pose is agreed.
        let held_grip = before.as_ref().filter(|before| before.pose.is_some()).map(|before| before.grip);
        self.recognition = Some(Recognition {
            grip: landmarks.grip(held_grip.unwrap_or_default()),
            landmarks,
            pose: agreed,
            last_pose: pose,
            age_seconds: 0.0,
            is_confirmed: before.is_some(),
        });
        has_new_shape
    }
}
