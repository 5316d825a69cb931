//! Says where the hands and faces are in one frame, with MediaPipe's networks.
//!
//! A `Check` takes 2 to 40 ms, so it is answered on another thread. It carries all that it needs, and nothing is
//! remembered here from one to the next.

mod crop;
mod detector;
mod landmarks;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
pub use crop::{Colours, Crop};
use detector::{Detection, Detector, FACES, PALMS};
use glam::IVec2;
pub use landmarks::Landmarks;

use super::contour::Disc;
use super::frame::Frame;
use crate::inference::{Network, Networks};

/// One search shows at most this many palms to the landmark network: a pair, and a bystander's.
const MOST_PALMS: usize = 3;
/// A hand that a look has missed is searched for in a square this many times as wide.
const RESCUE_SCALE: f32 = 2.3;

/// A question for the networks.
pub struct Check {
    /// When the frame was taken.
    pub time: Duration,
    pub(super) frame: Arc<Frame>,
    /// The size of the shrunk picture, in whose pixels the crops and the answer are.
    pub(super) picture_size: IVec2,
    /// Where a hand is expected, by the id of its track.
    pub(super) looks: Vec<(u32, Crop)>,
    /// What else to search for, and where.
    pub(super) search: Option<(Search, Crop)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Search {
    Faces,
    HandsAndFaces(Colours),
}

pub struct Answer {
    pub(super) time: Duration,
    pub(super) picture_size: IVec2,
    /// The ids of the tracks that were looked for.
    pub(super) looked_for: Vec<u32>,
    pub(super) hands: Vec<Landmarks>,
    pub(super) faces: Vec<Disc>,
}

impl Check {
    pub fn answer(&self, networks: &mut Networks) -> Result<Answer> {
        let (mut hands, mut faces, mut search) = (Vec::new(), Vec::new(), self.search);
        for &(_, crop) in &self.looks {
            let is_found = self.add_hand(&mut networks.landmarks, crop, &mut hands)?;
            if !is_found && !matches!(search, Some((Search::HandsAndFaces(_), _))) {
                let around = Crop::within(self.picture_size.as_vec2(), crop.centre, RESCUE_SCALE * crop.side);
                search = Some((Search::HandsAndFaces(Colours::Natural), around));
            }
        }
        if let Some((Search::HandsAndFaces(colours), area)) = search {
            for palm in self.detect(&mut networks.palm, &PALMS, area, colours)?.iter().take(MOST_PALMS) {
                if hands.iter().all(|hand| hand.palm().centre.distance(palm.centre) > palm.width / 2.0) {
                    self.add_hand(&mut networks.landmarks, landmarks::crop_for_palm(palm), &mut hands)?;
                }
            }
        }
        if let Some((_, area)) = search {
            let found = self.detect(&mut networks.face, &FACES, area, Colours::Natural)?;
            faces.extend(found.iter().map(|face| Disc { centre: face.centre, radius: face.width / 2.0 }));
        }
        let looked_for = self.looks.iter().map(|&(id, _)| id).collect();
        Ok(Answer { time: self.time, picture_size: self.picture_size, looked_for, hands, faces })
    }

    /// Adds the hand, bare or gloved, that is in `crop`. False if there is none, or it is among `hands` already.
    fn add_hand(&self, network: &mut Network, crop: Crop, hands: &mut Vec<Landmarks>) -> Result<bool> {
        for colours in [Colours::Natural, Colours::Skin] {
            let pixels = crop.cut(&self.frame, self.picture_size, landmarks::SIDE, colours)?;
            let outputs = network.run(|tensor| crop::fill_tensor(tensor, &pixels, 0.0))?;
            if let Some(new) = Landmarks::read(&outputs, crop) {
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
        let pixels = crop.cut(&self.frame, self.picture_size, detector.side, colours)?;
        Ok(detector.detections(&network.run(|tensor| crop::fill_tensor(tensor, &pixels, detector.black))?, crop))
    }
}
