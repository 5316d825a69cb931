//! What a candidate looks like now, and whether there is a body under it.

use super::place::SAME_SKIN_TINT;
use crate::vision::background::Scene;
use crate::vision::colour::tint;
use crate::vision::follow::Blob;
use crate::vision::share_after;

/// Warmth is an average over about this long, so that a frame of blur changes little.
const WARMTH_SECONDS: f32 = 0.5;
/// If the candidate were a head, the middle of its chest would be this many radii below it.
const CHEST_DROP_IN_RADII: f32 = 3.3;
/// The chest is sampled as a disc of this many radii, which is narrower than anyone's shoulders.
const CHEST_IN_RADII: f32 = 1.4;
/// A forearm covers half of that disc, and a sleeve little more. A moving body covers over this share.
const BODY_SHARE: f32 = 0.7;

#[derive(Default)]
pub struct Look {
    /// From -1 to 1: how much redder than the room the candidate is.
    pub warmth: f32,
    /// The palm's Y, Cb and Cr.
    pub colour: [u8; 3],
    /// The share of the palm that is foreground.
    pub foreground: f32,
    /// The share of the disc where a chest would be that is foreground of another colour than the candidate's. It is a
    /// mean over the candidate's whole path.
    pub chest: f32,
    path_length: f32,
    watched_seconds: f32,
}

impl Look {
    pub fn watch(&mut self, blob: &Blob, scene: &Scene) {
        let palm = blob.palm;
        self.watched_seconds += scene.seconds;
        self.foreground = palm.share_within(1.0, |at| scene.is_foreground(at));
        self.colour = palm.median_colour(1.0, &scene.now);
        let warmth = palm.mean_within(1.0, |at| Some(scene.tints.warmth(scene.tints.bins.get(at)?)));
        // At first the average is of all that has been seen, so that it does not start from nothing.
        let rate = share_after(scene.seconds / WARMTH_SECONDS).max(scene.seconds / self.watched_seconds);
        self.warmth += (warmth - self.warmth) * rate;

        let chest = palm.lowered(CHEST_DROP_IN_RADII);
        let is_clothed = |at| {
            let is_foreign = blob.silhouette.palette.verdict(scene.tints.bins.get(at)?) < 0.5
                && tint(scene.now.colour(at)).distance(tint(self.colour)) > SAME_SKIN_TINT / 2.0;
            Some(is_foreign && scene.is_foreground(at)?)
        };
        let step = blob.step.by.length();
        // A sliver of the disc at the picture's edge says nothing, and may well be the player's own chest.
        if step > 0.0 && chest.centre.y < scene.size().y as f32 {
            self.path_length += step;
            self.chest += (chest.share_within(CHEST_IN_RADII, is_clothed) - self.chest) * step / self.path_length;
        }
    }

    /// Someone who walks by behind the player has a head of a palm's size and colour, but no forearm under it.
    pub fn is_on_a_body(&self) -> bool {
        self.chest > BODY_SHARE
    }
}
