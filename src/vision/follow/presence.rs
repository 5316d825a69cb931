//! Notices that the thing a blob was following has gone.

use super::palette::Palette;
use super::template::POOR_MATCH_COST;
use crate::vision::background::Scene;
use crate::vision::contour::Disc;
use crate::vision::ema_alpha;

/// What became of a blob in one frame.
#[derive(Clone, Copy, PartialEq)]
pub enum Followed {
    StillThere,
    /// The thing no longer stands out from the room.
    Faded,
    /// The thing has left the picture.
    Gone,
}

#[derive(Clone, Default)]
pub struct Presence {
    /// Support is the fraction of the palm that is foreground in its own colours.
    usual_support: f32,
    faded_seconds: f32,
    /// How much longer the last poor fit still counts.
    doubt_seconds: f32,
}

impl Presence {
    pub fn watch(
        &mut self,
        scene: &Scene,
        palm: Disc,
        palette: &Palette,
        match_cost: f32,
        age_seconds: f32,
    ) -> Followed {
        let params = &scene.params;
        self.doubt_seconds =
            if match_cost > POOR_MATCH_COST { params.memory_seconds } else { self.doubt_seconds - scene.seconds };
        let has_own_colour = |at| {
            scene
                .foreground
                .get(at)
                .map(|_| palette.score(scene.now.colour(at), scene.brightness) > params.foreign_colour)
        };
        let support = palm.fraction_within(1.0, |at| Some(has_own_colour(at)? && scene.is_foreground(at)?));
        let from_edge = palm.centre.min(scene.size().as_vec2() - palm.centre).min_element();
        // A hand reaches about one and a half radii from its centre.
        let is_at_edge = from_edge < 1.5 * palm.radius;
        let needed =
            self.usual_support * if is_at_edge { params.faded_at_edge_fraction } else { params.faded_fraction };
        if support >= needed {
            self.faded_seconds = 0.0;
            let rate = ema_alpha(scene.seconds / age_seconds.min(params.memory_seconds));
            self.usual_support += (support - self.usual_support) * rate;
        } else {
            // Before a face of its own colour a hand is no foreground at all. But it cannot leave without a poor fit.
            let is_camouflaged = self.doubt_seconds <= 0.0 && palm.fraction_within(1.0, has_own_colour) >= needed;
            if !is_camouflaged {
                self.faded_seconds += scene.seconds;
            }
        }
        match self.faded_seconds >= params.faded_seconds {
            has_faded if from_edge < -1.0 || has_faded && is_at_edge => Followed::Gone,
            true => Followed::Faded,
            false => Followed::StillThere,
        }
    }
}
