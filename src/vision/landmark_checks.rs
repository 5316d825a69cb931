//! When the networks should check a track again: seldom while all is well, and at once when it changes.

use super::background::Scene;
use super::contour::Disc;
use super::ema_alpha;
use super::follow::Blob;
use super::observation::Recognition;

/// Open fingers are in a disc of the palm's size, this many radii along the hand.
const FINGERS_IN_RADII: f32 = 2.0;

pub struct LandmarkChecks {
    pub count: u32,
    pub is_wanted: bool,
    unchecked_seconds: f32,
    usual_match_cost: f32,
    /// How much of the fingers' place the hand filled at the last landmark check.
    fingers_at_check: Option<f32>,
}

impl Default for LandmarkChecks {
    fn default() -> Self {
        Self {
            count: 0,
            is_wanted: false,
            unchecked_seconds: f32::INFINITY,
            usual_match_cost: 0.0,
            fingers_at_check: None,
        }
    }
}

impl LandmarkChecks {
    pub fn age(&mut self, seconds: f32) {
        self.unchecked_seconds += seconds;
    }

    /// Asks for a landmark check when the fingers have changed the outline, or the template fits worse than it usually does.
    pub fn watch(&mut self, blob: &Blob, known: &Recognition, scene: &Scene) {
        let params = &scene.params;
        let centre = blob.palm.centre + known.up * FINGERS_IN_RADII * known.radius;
        let fingers = blob.fill_of(Disc { centre, radius: known.radius }, scene);
        let has_changed = (fingers - *self.fingers_at_check.get_or_insert(fingers)).abs() > params.outline_changed;
        let match_cost = blob.step.match_cost;
        let may_have_slipped =
            match_cost > params.changed_match_cost.max(self.usual_match_cost + params.over_usual_match_cost);
        self.usual_match_cost +=
            (match_cost - self.usual_match_cost) * ema_alpha(scene.seconds / params.usual_match_cost_seconds);
        self.is_wanted |= has_changed || may_have_slipped;
    }

    /// Whether `seconds` have passed since the last landmark check, or a landmark check is wanted and `soonest_seconds` have.
    pub fn is_due_after(&self, seconds: f32, soonest_seconds: f32) -> bool {
        let wait = if self.is_wanted { 0.0 } else { seconds };
        self.unchecked_seconds >= wait.max(soonest_seconds)
    }

    pub fn take(&mut self) {
        self.count += 1;
        self.is_wanted = false;
        self.unchecked_seconds = 0.0;
        self.forget_outline();
    }

    pub fn forget_outline(&mut self) {
        self.fingers_at_check = None;
    }
}
