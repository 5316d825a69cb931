//! Stays with one face from frame to frame, and gives its pose.

use std::time::Duration;

use anyhow::Result;
use glam::Vec2;

use super::recognise::{CROP_IN_FACES, Crop, FaceLandmarks, Lighting};
use super::{Frame, HeadPose, Params, Sighting};
use crate::inference::Network;

/// For this long after the player's face is lost, only a face in about the same place is taken.
const KEPT_FOR: Duration = Duration::from_secs(10);
/// That place is within this many crops of the last one.
const SAME_PLACE_IN_CROPS: f32 = 0.6;

#[derive(Default)]
pub struct HeadFinder {
    params: Params,
    /// Where the face was last seen, in the frame's pixels, and when.
    last: Option<(Crop, Duration)>,
    is_lost: bool,
}

impl HeadFinder {
    /// `sighting` is the tracker's own of `frame`, and says where there are faces.
    pub fn see(
        &mut self,
        network: &mut Network,
        frame: &Frame,
        time: Duration,
        sighting: &Sighting,
    ) -> Result<Option<HeadPose>> {
        let lighting = Lighting::of(frame, &sighting.picture, &self.params);
        let mut find = |crop| FaceLandmarks::find(network, frame, crop, lighting, &self.params);
        self.last.take_if(|(_, seen)| time > *seen + KEPT_FOR);
        let crop = match self.last {
            Some((crop, _)) if !self.is_lost => Some(crop),
            // The tracker's face is only roughly right, so the network first has to find its own crop.
            _ => self.new_crop(frame, sighting).map(&mut find).transpose()?.flatten().map(|face| face.crop()),
        };
        let face = crop.map(find).transpose()?.flatten();
        self.is_lost = face.is_none();
        self.last = face.as_ref().map(|face| (face.crop(), time)).or(self.last);
        Ok(face.map(|face| face.pose()))
    }

    /// Round the largest face that may be the player's.
    fn new_crop(&self, frame: &Frame, sighting: &Sighting) -> Option<Crop> {
        let size = frame.size().as_vec2();
        let crops = sighting.faces.iter().map(|face| Crop {
            centre: face.centre * size,
            side: CROP_IN_FACES * face.width * size.x,
            up: Vec2::NEG_Y,
        });
        let is_in_place = |crop: &Crop| {
            self.last.is_none_or(|(last, _)| last.centre.distance(crop.centre) < SAME_PLACE_IN_CROPS * last.side)
        };
        crops.filter(is_in_place).max_by(|a, b| a.side.total_cmp(&b.side))
    }
}
