//! When the networks should look at a track again: seldom while all is well, and at once when it changes.

use super::background::Scene;
use super::contour::Disc;
use super::ema_alpha;
use super::follow::Blob;
use super::observation::Recognition;

/// Open fingers are in a disc of the palm's size, this many radii along the hand.
const FINGERS_IN_RADII: f32 = 2.0;

pub struct Looks {
    pub count: u32,
    pub is_wanted: bool,
    unlooked_seconds: f32,
    usual_misfit: f32,
    /// How much of the fingers' place the hand filled at the last look.
    fingers_at_look: Option<f32>,
}

impl Default for Looks {
    fn default() -> Self {
        Self { count: 0, is_wanted: false, unlooked_seconds: f32::INFINITY, usual_misfit: 0.0, fingers_at_look: None }
    }
}

impl Looks {
    pub fn age(&mut self, seconds: f32) {
        self.unlooked_seconds += seconds;
    }

    /// Asks for a look when the fingers have changed the outline, or the template fits worse than it usually does.
    pub fn watch(&mut self, blob: &Blob, known: &Recognition, scene: &Scene) {
        let params = &scene.params;
        let centre = blob.palm.centre + known.up * FINGERS_IN_RADII * known.radius;
        let fingers = blob.fill_of(Disc { centre, radius: known.radius }, scene);
        let has_changed = (fingers - *self.fingers_at_look.get_or_insert(fingers)).abs() > params.outline_changed;
        let misfit = blob.step.misfit;
        let may_have_slipped = misfit > params.changed_misfit.max(self.usual_misfit + params.over_usual_misfit);
        self.usual_misfit += (misfit - self.usual_misfit) * ema_alpha(scene.seconds / params.usual_misfit_seconds);
        self.is_wanted |= has_changed || may_have_slipped;
    }

    /// Whether `seconds` have passed since the last look, or a look is wanted and `soonest_seconds` have.
    pub fn is_due_after(&self, seconds: f32, soonest_seconds: f32) -> bool {
        let wait = if self.is_wanted { 0.0 } else { seconds };
        self.unlooked_seconds >= wait.max(soonest_seconds)
    }

    pub fn take(&mut self) {
        self.count += 1;
        self.is_wanted = false;
        self.unlooked_seconds = 0.0;
        self.forget_outline();
    }

    pub fn forget_outline(&mut self) {
        self.fingers_at_look = None;
    }
}
