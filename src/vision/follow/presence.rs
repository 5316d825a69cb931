//! Notices that the thing a candidate was following has gone.

use crate::vision::background::{STANDS_OUT, Scene};
use crate::vision::colour::Palette;
use crate::vision::contour::Palm;
use crate::vision::share_after;

/// It has gone when its palm has less than this share of its usual support, for this long. It is
/// judged by its own past, because a hand that was in view from the start is partly in the average.
const FADED_SHARE: f32 = 0.18;
const FADED_SECONDS: f32 = 0.2;
const USUAL_SECONDS: f32 = 1.0;
/// Hands leave by the edges, so less is needed within this many radii of one.
const NEAR_EDGE_IN_RADII: f32 = 1.5;
const FADED_AT_EDGE_SHARE: f32 = 0.47;
/// Foreground gives support unless the palette is more than this sure that its colour is foreign.
const FOREIGN_COLOUR: f32 = 0.33;
/// A hand cannot vanish from mid-picture without its template fitting this badly, this recently.
const BROKEN_MISFIT: f32 = 0.37;
const BREAK_SECONDS: f32 = 1.5;

#[derive(Default)]
pub struct Presence {
    usual_support: f32,
    faded_seconds: f32,
    /// How much longer a break in the match still counts.
    broken_seconds: f32,
}

impl Presence {
    pub fn is_there(&mut self, scene: &Scene, palm: Palm, palette: &Palette, misfit: f32, age_seconds: f32) -> bool {
        self.broken_seconds = if misfit > BROKEN_MISFIT { BREAK_SECONDS } else { self.broken_seconds - scene.seconds };
        let has_own_colour = |at| Some(palette.verdict(scene.tints.bins.get(at)?) > -FOREIGN_COLOUR);
        let support =
            palm.mean_within(1.0, |at| Some(f32::from(has_own_colour(at)? && scene.foreground[at] >= STANDS_OUT)));
        let from_edge = palm.centre.min(scene.size().as_vec2() - palm.centre).min_element();
        let near_edge = from_edge < NEAR_EDGE_IN_RADII * palm.radius;
        let needed = self.usual_support * if near_edge { FADED_AT_EDGE_SHARE } else { FADED_SHARE };
        // Before a face of its own colour, a hand is no foreground at all.
        let camouflaged = || {
            !near_edge
                && self.broken_seconds <= 0.0
                && palm.mean_within(1.0, |at| has_own_colour(at).map(f32::from)) >= needed
        };
        if support >= needed {
            self.faded_seconds = 0.0;
            self.usual_support +=
                (support - self.usual_support) * share_after(scene.seconds / age_seconds.min(USUAL_SECONDS));
        } else if !camouflaged() {
            self.faded_seconds += scene.seconds;
        }
        from_edge > -1.0 && self.faded_seconds < FADED_SECONDS
    }
}
