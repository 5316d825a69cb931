//! Says where the hands, faces and bodies are in one frame, with MediaPipe's networks.
//!
//! A `Check` takes 2 to 60 ms, so it is answered on another thread. It carries all that it needs, and nothing is
//! remembered here from one to the next.

mod body;
mod colour;
mod crop;
mod detector;
mod face;
mod landmarks;
mod silhouette;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
pub use body::{Arm, Body, PALM_IN_FACES};
pub use colour::{Colours, Lighting};
pub use crop::Crop;
use crop::InputFormat;
use detector::{Detection, Detector, FACES, PALMS, PERSONS};
pub use face::{CROP_IN_FACES, FaceLandmarks};
use glam::{IVec2, Vec2};
pub use landmarks::Landmarks;

use super::contour::Disc;
use super::frame::Frame;
use super::person_id::PersonId;
use super::posture::ArmPosture;
use super::{Options, Params};
use crate::inference::{ModelFault, Network, Networks};

/// One search shows at most this many palms to the landmark network: a pair, and a bystander's.
const MOST_PALMS: usize = 3;

/// A question for the networks.
pub struct Check {
    /// When the frame was taken.
    pub time: Duration,
    pub(super) frame: Arc<Frame>,
    pub(super) params: Arc<Params>,
    pub(super) lighting: Lighting,
    /// The size of the shrunk picture, in whose pixels the crops and the answer are.
    pub(super) picture_size: IVec2,
    /// The ids of the tracks that the check is about.
    pub(super) tracks: Vec<u32>,
    /// Where a hand is expected.
    pub(super) landmark_checks: Vec<Crop>,
    /// Where something moves that may be a hand. Each gets one try, and no search if that fails.
    pub(super) glances: Vec<Crop>,
    /// What else to search for, and where.
    pub(super) search: Option<(Search, Crop)>,
    pub(super) pose: Option<PoseRequest>,
    /// The tracker's own options, which say what is wanted of a pose.
    pub(super) options: Options,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Search {
    Faces,
    HandsAndFaces(Colours),
}

#[derive(Clone, Copy)]
pub(super) struct PoseRequest {
    pub person: Option<PersonId>,
    pub subject: PoseSubject,
    /// The pose is left out if the hand networks find this many hands.
    pub unless_hands: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) enum PoseSubject {
    /// A body that has been seen before.
    Known(Crop),
    /// The person whose face is nearest to this place.
    Near(Vec2),
    /// The person who is nearest to this face, and does not have it.
    Beside(Disc),
    /// The last poses found nobody, so this one is not worth its cost.
    Nobody,
}

pub struct Answer {
    pub(super) time: Duration,
    pub(super) picture_size: IVec2,
    pub(super) tracks: Vec<u32>,
    pub(super) hands: Vec<Landmarks>,
    pub(super) faces: Vec<Disc>,
    /// Whose pose was tried.
    pub(super) person: Option<PersonId>,
    pub(super) pose: PoseAnswer,
}

pub(super) enum PoseAnswer {
    NotAsked,
    Unavailable(ModelFault),
    Nobody,
    Seen(Body),
}

impl Answer {
    /// Why the pose networks could not be asked, if they were needed.
    pub fn pose_fault(&self) -> Option<&ModelFault> {
        if let PoseAnswer::Unavailable(fault) = &self.pose { Some(fault) } else { None }
    }
}

impl Check {
    pub fn answer(&self, networks: &mut Networks) -> Result<Answer> {
        let mut hands = Vec::new();
        let mut search = self.search;
        for &crop in &self.landmark_checks {
            let is_found = self.add_hand(&mut networks.landmarks, crop, self.lighting.attempts(), &mut hands)?;
            if !is_found && !matches!(search, Some((Search::HandsAndFaces(_), _))) {
                let side = self.params.rescue_scale * crop.side;
                let around = Crop::within(self.picture_size.as_vec2(), crop.centre, side);
                search = Some((Search::HandsAndFaces(Colours::Natural), around));
            }
        }
        if let Some((Search::HandsAndFaces(colours), area)) = search {
            for palm in self.detect(&mut networks.palm, &PALMS, area, colours)?.iter().take(MOST_PALMS) {
                if hands.iter().all(|hand| hand.palm().centre.distance(palm.centre) > palm.width / 2.0) {
                    let crop = landmarks::crop_for_palm(palm);
                    self.add_hand(&mut networks.landmarks, crop, self.lighting.attempts(), &mut hands)?;
                }
            }
        }
        for &crop in &self.glances {
            if !hands.iter().any(|hand| hand.palm().centre.distance(crop.centre) < crop.side / 2.0) {
                self.add_hand(&mut networks.landmarks, crop, &[Colours::Natural], &mut hands)?;
            }
        }
        let mut faces = Vec::new();
        if let Some((_, area)) = search {
            let found = self.detect(&mut networks.face, &FACES, area, Colours::Natural)?;
            faces.extend(found.iter().map(|face| Disc { centre: face.centre, radius: face.width / 2.0 }));
        }
        let request = self.pose.filter(|request| request.unless_hands.is_none_or(|enough| hands.len() < enough));
        let pose = request.map_or(Ok(PoseAnswer::NotAsked), |request| self.find_body(networks, request.subject))?;
        if let PoseAnswer::Seen(body) = &pose
            && self.options.hands > 0
        {
            self.add_hands_of(body, &mut networks.landmarks, &mut hands)?;
        }
        let tracks = self.tracks.clone();
        let person = request.and_then(|request| request.person);
        Ok(Answer { time: self.time, picture_size: self.picture_size, tracks, hands, faces, person, pose })
    }

    fn find_body(&self, networks: &mut Networks, subject: PoseSubject) -> Result<PoseAnswer> {
        let (place, least_distance) = match subject {
            PoseSubject::Known(crop) => return self.pose_in(networks, crop),
            PoseSubject::Nobody => return Ok(PoseAnswer::Nobody),
            PoseSubject::Near(place) => (place, 0.0),
            PoseSubject::Beside(face) => (face.centre, 2.0 * face.radius),
        };
        let network = match networks.person() {
            Ok(network) => network,
            Err(fault) => return Ok(PoseAnswer::Unavailable(fault)),
        };
        let whole = Crop::within(self.picture_size.as_vec2(), place, f32::INFINITY);
        let persons = self.detect(network, &PERSONS, whole, Colours::Natural)?;
        let distance = |person: &Detection| person.centre.distance(place);
        let others = persons.iter().filter(|person| distance(person) >= least_distance);
        match others.min_by_key(|person| distance(person) as u32) {
            Some(nearest) => self.pose_in(networks, body::crop_for_person(nearest)),
            None => Ok(PoseAnswer::Nobody),
        }
    }

    fn pose_in(&self, networks: &mut Networks, crop: Crop) -> Result<PoseAnswer> {
        let outputs = match networks.pose() {
            Ok(network) => self.run(network, body::INPUT, crop, Colours::Natural)?,
            Err(fault) => return Ok(PoseAnswer::Unavailable(fault)),
        };
        let Some(mut body) = Body::read(&outputs, crop, self.picture_size, &self.params) else {
            return Ok(PoseAnswer::Nobody);
        };
        if self.options.bodies {
            body.silhouette = silhouette::outlines(&outputs[body::MASK], body::INPUT.side, crop, self.picture_size)?;
        }
        Ok(PoseAnswer::Seen(body))
    }

    /// Looks for a hand at the end of each raised arm. The palm network misses small and blurred hands.
    fn add_hands_of(&self, body: &Body, network: &mut Network, hands: &mut Vec<Landmarks>) -> Result<()> {
        for arm in &body.arms {
            let is_raised = arm.is_visible && ArmPosture::of(arm, &self.params) >= ArmPosture::Raised;
            if is_raised && !hands.iter().any(|hand| hand.palm().overlaps(arm.palm, 1.0)) {
                let palm = Disc { radius: arm.palm.radius * self.params.arm_crop_scale, ..arm.palm };
                self.add_hand(
                    network,
                    Landmarks::crop_for(palm, arm.direction(), &self.params),
                    &[Colours::Natural],
                    hands,
                )?;
            }
        }
        Ok(())
    }

    /// Adds the hand that is in `crop`. False if there is none, or it is among `hands` already.
    fn add_hand(
        &self,
        network: &mut Network,
        crop: Crop,
        attempts: &[Colours],
        hands: &mut Vec<Landmarks>,
    ) -> Result<bool> {
        for &colours in attempts {
            let outputs = self.run(network, landmarks::INPUT, crop, colours)?;
            if let Some(new) = Landmarks::read(&outputs, crop, &self.params) {
                let is_new = !hands.iter().any(|hand| hand.palm().overlaps(new.palm(), 0.6));
                hands.extend(is_new.then_some(new));
                return Ok(is_new);
            }
        }
        Ok(false)
    }

    fn detect(
        &self,
        network: &mut Network,
        detector: &Detector,
        crop: Crop,
        colours: Colours,
    ) -> Result<Vec<Detection>> {
        Ok(detector.detections(&self.run(network, detector.input, crop, colours)?, crop))
    }

    fn run(&self, network: &mut Network, input: InputFormat, crop: Crop, colours: Colours) -> Result<Vec<Vec<f32>>> {
        let blur = self.params.blur_per_grain * (self.lighting.grain - self.params.usual_grain).max(0.0);
        let pixels = crop.cut(&self.frame, self.picture_size, input, blur)?;
        Ok(network.run(|tensor| self.lighting.fill(tensor, &pixels, colours, input.black, &self.params))?)
    }
}
