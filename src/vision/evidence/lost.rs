//! Remembers a hand that has slipped out of view, so that it is known when it comes back.

use super::verdict::FAINTLY_SOLID;
use super::{CLEAR_OUTLINE_SHARE, Evidence};
use crate::vision::contour::Palm;
use crate::vision::follow::Blob;
use crate::vision::palette::Palette;

/// A lost hand is remembered for this long, which allows for the time it takes to be found again.
const MEMORY_SECONDS: f32 = 3.5;
/// The hand is back if a new candidate has come this far in this long. A face does not come in at that speed.
const TRAVEL_IN_RADII: f32 = 1.3;
const TRAVEL_SECONDS: f32 = 0.8;
/// The newcomer shares this much of the lost hand's colour, and is within this ratio of that hand's size.
const SHARED_COLOUR: f32 = 0.55;
const SIZE_RATIO: f32 = 1.5;
/// Face widths. A palm that is back beside the face need only show that it is not a piece of furniture.
const STIRRED_APART: f32 = 0.05;
/// A returning hand may be first seen this long before its old candidate is dropped.
const OVERLAP_SECONDS: f32 = 0.45;

pub struct LastSeen {
    palette: Palette,
    palm: Palm,
    seconds: f32,
}

impl LastSeen {
    pub fn of(blob: &Blob) -> Self {
        Self { palette: blob.silhouette.palette.clone(), palm: blob.palm, seconds: 0.0 }
    }

    pub fn wait(&mut self, seconds: f32) {
        self.seconds += seconds;
    }

    pub fn distance_to(&self, blob: &Blob) -> f32 {
        self.palm.centre.distance(blob.palm.centre)
    }

    pub fn is_back_as(&self, blob: &Blob, evidence: &Evidence) -> bool {
        let ratio = blob.palm.radius / self.palm.radius;
        let is_in_time =
            self.seconds <= MEMORY_SECONDS && blob.age_seconds < TRAVEL_SECONDS.min(self.seconds + OVERLAP_SECONDS);
        let came_at_speed =
            blob.travel.length() > TRAVEL_IN_RADII * self.palm.radius && evidence.liveliness.solidity > FAINTLY_SOLID;
        // A quick hand can be up before a candidate has started on it.
        let is_up_already = evidence.beside_face.seconds > 0.0
            && evidence.look.foreground > CLEAR_OUTLINE_SHARE
            && evidence.journey.apart > STIRRED_APART;
        let is_head = evidence.place.as_ref().is_some_and(|place| place.is_on_head())
            && evidence.journey.apart <= evidence.journey.with_head;
        // An elbow comes into view along with its hand.
        let is_low = evidence.place.as_ref().is_some_and(|place| place.is_below_shoulders());
        is_in_time
            && !is_low
            && (came_at_speed || is_up_already)
            && !is_head
            && ratio.max(1.0 / ratio) < SIZE_RATIO
            && self.palette.likeness(&blob.silhouette.palette) > SHARED_COLOUR
    }
}
