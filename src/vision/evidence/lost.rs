//! Remembers a hand that has slipped out of view, so that it is known when it comes back.

use super::Evidence;
use crate::vision::colour::Palette;
use crate::vision::contour::Palm;
use crate::vision::follow::Blob;

/// A lost hand is remembered for this long, which allows for the time it takes to be found again.
const MEMORY_SECONDS: f32 = 3.5;
/// It is back if something new has come this far in this long. A face does not come in at that speed.
const TRAVEL_IN_RADII: f32 = 1.3;
const TRAVEL_SECONDS: f32 = 0.8;
/// The newcomer shares this much of its colour, and is within this ratio of its size.
const SHARED_COLOUR: f32 = 0.55;
const SIZE_RATIO: f32 = 1.5;
/// Half the solidity that a stranger needs, since colour and size speak for it.
const LEAST_SOLIDITY: f32 = 0.2;
/// The newcomer may have been a candidate for this long before the old one was given up.
const OVERLAP_SECONDS: f32 = 0.45;

pub struct LostHand {
    palette: Palette,
    palm: Palm,
    seconds: f32,
}

impl LostHand {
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
        self.seconds <= MEMORY_SECONDS
            && blob.age_seconds < TRAVEL_SECONDS.min(self.seconds + OVERLAP_SECONDS)
            && blob.travel.length() > TRAVEL_IN_RADII * self.palm.radius
            && evidence.liveliness.solidity > LEAST_SOLIDITY
            && evidence
                .place
                .as_ref()
                .is_none_or(|place| !place.is_on_head() || evidence.journey.apart > evidence.journey.with_head)
            && ratio.max(1.0 / ratio) < SIZE_RATIO
            && self.palette.likeness(&blob.silhouette.palette) > SHARED_COLOUR
    }
}
