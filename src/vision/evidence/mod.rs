//! Step two: what speaks for each candidate being a hand. Each file measures one thing, and `verdict` has the
//! rules that read them. Nothing here decides which candidate is held.

mod fingers;
mod journey;
mod kinship;
mod limb;
mod liveliness;
mod look;
mod lost;
mod patch;
mod place;
mod verdict;
mod wave;

use fingers::Fingers;
use journey::Journey;
pub use kinship::{HAND_SIZE_SHARE, Kinship};
use limb::Limb;
use liveliness::Liveliness;
use look::Look;
pub use lost::LastSeen;
pub use patch::Shape;
use place::Place;
pub use verdict::{Doubt, Proof};
use verdict::{LASTING_SECONDS, SLIGHTLY_APART, SOLID};
use wave::Wave;

use super::background::Scene;
use super::follow::{Blob, Heads};
use super::{Entry, MOVING_SPEED, Result, Streak};

/// Skin has at least this much warmth, on the scale of `Look::warmth`.
const SKIN_WARMTH: f32 = 0.3;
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
    /// How long the candidate has been a bare palm beside the face.
    beside_face: Streak,
    /// How long the candidate's own outline has shown spread fingers.
    spread_fingers: Streak,
    has_shown_fingers: bool,
    /// How long the candidate has rested below the chin, without having got there as a solid thing does.
    stranded: Streak,
    /// Whether the candidate has ever been below the brows. A hand comes from below. The head of someone who stands
    /// behind the player stays above the brows.
    has_been_low: bool,
}

impl Evidence {
    /// Takes in one frame.
    pub fn weigh(&mut self, blob: &Blob, heads: &Heads, scene: &Scene, entry: Entry) -> Result<()> {
        self.wave.watch(blob.travel, blob.palm.radius, scene.seconds);
        self.liveliness.watch(&blob.step, blob.stir, blob.palm.radius, scene.seconds);
        if entry == Entry::Wave {
            (self.place, self.beside_face, self.stranded) = Default::default();
            return Ok(());
        }
        let head = heads.nearest_in_view(blob.palm.centre);
        self.journey.watch(blob, head);
        self.look.watch(blob, scene);
        self.place = head.map(|head| Place::of(blob.palm, self.look.colour, head));
        let place = self.place.as_ref();

        let is_beside_face = place.is_some_and(Place::is_palm_beside_head) && self.look.warmth > SKIN_WARMTH;
        self.beside_face.count(is_beside_face, scene.seconds);
        let rests_low = place.is_some_and(Place::is_below_chin) && blob.velocity.length() < MOVING_SPEED;
        self.stranded.count(rests_low && self.liveliness.solidity < SOLID, scene.seconds);
        self.has_been_low |= place.is_some_and(|place| !place.is_above_brows());
        if !self.has_shown_fingers {
            // The eyes and brows of a moving face can leave an outline with as many notches as a hand's.
            let may_be_face = self.journey.most_apart < SLIGHTLY_APART && heads.covers(blob.palm.centre);
            let is_clear = self.look.foreground > CLEAR_OUTLINE_SHARE && !may_be_face;
            self.spread_fingers.count(is_clear && blob.contour.has_spread_fingers(blob.palm)?, scene.seconds);
            self.has_shown_fingers = self.spread_fingers.seconds > LASTING_SECONDS;
        }
        Ok(())
    }
}
