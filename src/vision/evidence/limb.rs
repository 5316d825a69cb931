//! Whether a candidate is part of a hand's shape: one that shows fingers, or is on the end of a forearm. This
//! needs no face, and next to no movement.

use super::patch::{Patch, Shape};
use crate::vision::Result;
use crate::vision::background::Scene;
use crate::vision::contour::Palm;
use crate::vision::follow::Heads;

/// A look costs as much as following a candidate for a frame, so it is taken only this often.
const LOOK_EVERY_SECONDS: f32 = 0.13;
/// A hand that is held seldom slips, so it is checked only this often.
const CHECK_EVERY_SECONDS: f32 = 0.4;
/// The last shape is believed when this many looks in a row agree that there is a limb, by its forearm or its fingers.
const AGREEING_LOOKS: u32 = 3;

#[derive(Default)]
pub struct Limb {
    /// What the last look showed.
    pub shape: Shape,
    /// Whether the patch's edge was foreground at the last look. The edge of a pot plant or a poster never is.
    pub trembles: bool,
    /// Looks in a row that showed a forearm or fingers.
    looks: u32,
    unlooked_seconds: f32,
}

impl Limb {
    /// Returns the whole hand if the candidate at `palm` is only a part of it, such as one finger that moved.
    pub fn watch(&mut self, palm: Palm, heads: &Heads, scene: &Scene) -> Result<Option<Patch>> {
        let Some(patch) = self.look(palm, heads, scene, LOOK_EVERY_SECONDS)? else { return Ok(None) };
        let is_only_a_part =
            patch.palm.centre.distance(palm.centre) > patch.palm.radius || palm.is_fragment_of(patch.palm);
        // The candidate is put on the palm one look before its shape is believed, so that it is taken there.
        let is_hand = self.is_nearly_agreed() || self.trembles && patch.is_palm_beside_head(heads, scene);
        Ok(if is_only_a_part && is_hand { Some(patch) } else { None })
    }

    /// Returns the hand if the held candidate at `palm` has slipped down its arm.
    pub fn watch_held(&mut self, palm: Palm, heads: &Heads, scene: &Scene) -> Result<Option<Patch>> {
        let Some(patch) = self.look(palm, heads, scene, CHECK_EVERY_SECONDS)? else { return Ok(None) };
        let has_slipped = palm.centre.y > patch.palm.lowered(1.0).centre.y;
        Ok(if has_slipped && self.is_nearly_agreed() { Some(patch) } else { None })
    }

    fn look(&mut self, palm: Palm, heads: &Heads, scene: &Scene, every_seconds: f32) -> Result<Option<Patch>> {
        self.unlooked_seconds += scene.seconds;
        if self.unlooked_seconds < every_seconds {
            return Ok(None);
        }
        let Some(patch) = Patch::around(palm, heads, scene)? else {
            *self = Self::default();
            return Ok(None);
        };
        let shape = patch.shape(scene)?;
        let looks = if shape == Shape::Other { 0 } else { self.looks + 1 };
        *self = Self { shape, trembles: patch.trembles(scene), looks, unlooked_seconds: 0.0 };
        Ok(Some(patch))
    }

    fn is_nearly_agreed(&self) -> bool {
        self.looks + 1 >= AGREEING_LOOKS
    }

    pub fn agreed_shape(&self) -> Shape {
        if self.looks >= AGREEING_LOOKS { self.shape } else { Shape::Other }
    }
}
