//! Step two: what speaks for each candidate being a hand. Each file measures one thing, and `verdict` has the
//! rules that read them. Nothing here decides which candidate is held.

mod fingers;
mod journey;
mod kinship;
mod limb;
mod liveliness;
mod look;
mod lost;
mod place;
mod verdict;
mod wave;

use fingers::Fingers;
use journey::Journey;
pub use kinship::Kinship;
use limb::Limb;
pub use limb::Shape;
use liveliness::Liveliness;
use look::Look;
pub use lost::LostHand;
use place::Place;
use verdict::LASTING_SECONDS;
pub use verdict::{Doubt, Proof};
use wave::Wave;

use super::background::Scene;
use super::contour::SPREAD_FINGER_GAPS;
use super::follow::{Blob, Heads};
use super::{Entry, Result};

/// Skin has at least this much warmth, and this much is surely skin.
const SKIN_WARMTH: f32 = 0.3;
const SURE_WARMTH: f32 = 0.5;
/// Pixels. Merit falls off below the radius of a palm at arm's length.
const FULL_RADIUS: f32 = 10.0;
/// Merit falls by this share for each pixel down the picture, so a hand has about twice that of its elbow.
const MERIT_PER_PIXEL_DOWN: f32 = 0.006;
/// A hand that pauses keeps this share of its peak liveliness.
const PEAK_SHARE: f32 = 0.33;
/// Gaps between fingers mean something only in an outline that is at least this share foreground.
const CLEAR_OUTLINE_SHARE: f32 = 0.8;

#[derive(Default)]
pub struct Evidence {
    pub liveliness: Liveliness,
    pub wave: Wave,
    pub journey: Journey,
    pub look: Look,
    /// `None` while no head is in view.
    pub place: Option<Place>,
    pub limb: Limb,
    pub fingers: Fingers,
    pub kinship: Kinship,
    /// How long it has been a palm beside the face, without a break.
    beside_face_seconds: f32,
    /// How long its own outline has shown spread fingers, without a break.
    spread_fingers_seconds: f32,
    has_shown_fingers: bool,
    /// A hand comes from below. The head of someone who stands behind the player stays above the brows.
    has_been_low: bool,
}

impl Evidence {
    /// Takes in one frame.
    pub fn weigh(&mut self, blob: &Blob, heads: &Heads, scene: &Scene) -> Result<()> {
        let head = heads.nearest_in_view(blob.palm.centre);
        self.wave.watch(blob.travel, blob.palm.radius, scene.seconds);
        self.liveliness.watch(&blob.step, blob.stir, blob.palm.radius, scene.seconds);
        self.journey.watch(blob, head);
        self.look.watch(blob, scene);
        self.place = head.map(|head| Place::of(blob.palm, head, scene));

        let is_beside_face = self.place.as_ref().is_some_and(|place| place.is_like_palm && place.is_beside_head())
            && self.look.warmth > SKIN_WARMTH;
        self.beside_face_seconds = if is_beside_face { self.beside_face_seconds + scene.seconds } else { 0.0 };
        let spreads_fingers =
            self.look.foreground > CLEAR_OUTLINE_SHARE && blob.contour.finger_gaps(blob.palm)? >= SPREAD_FINGER_GAPS;
        self.spread_fingers_seconds = if spreads_fingers { self.spread_fingers_seconds + scene.seconds } else { 0.0 };
        self.has_shown_fingers |= self.spread_fingers_seconds > LASTING_SECONDS;
        self.has_been_low |= self.place.as_ref().is_some_and(|place| !place.is_above_brows());
        Ok(())
    }

    /// Ranks candidates, in pixels a second: lively, not tiny, and high up. With no wave to go by, also warm.
    pub fn merit(&self, blob: &Blob, entry: Entry) -> f32 {
        let size = (blob.palm.radius / FULL_RADIUS).min(1.0).cbrt();
        let height = (1.3 - MERIT_PER_PIXEL_DOWN * blob.palm.centre.y).max(0.5);
        let Liveliness { lately, peak, .. } = self.liveliness;
        match entry {
            Entry::Wave => size * height * lately,
            Entry::Raise => {
                let skin = (1.0 + self.look.warmth - SURE_WARMTH).clamp(0.05, 1.0).powi(2);
                size * height * skin * lately.max(PEAK_SHARE * peak)
            }
        }
    }
}
