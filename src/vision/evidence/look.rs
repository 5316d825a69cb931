//! What a candidate looks like now, and whether it is still the thing that it was.

use glam::{Vec2, Vec3};

use crate::vision::background::{STANDS_OUT, Scene};
use crate::vision::colour::shade;
use crate::vision::contour::Palm;
use crate::vision::follow::Blob;
use crate::vision::share_after;

/// Warmth is an average over about the first, and the usual shade over about the second.
const WARMTH_SECONDS: f32 = 0.5;
const USUAL_SECONDS: f32 = 2.0;
/// A shade this far from the usual one is another surface: over twice as bright, or most of the way to grey.
const STRANGE_SHADE: f32 = 0.09;
/// It is something else when it has had a strange shade for this long, at under this many pixels a second.
const STRANGE_SECONDS: f32 = 0.3;
const RESTING_SPEED: f32 = 10.0;
/// If it were a head, its chest would be a disc of the second many radii, the first many below it.
const CHEST_DROP_IN_RADII: f32 = 3.3;
const CHEST_IN_RADII: f32 = 1.4;
/// A forearm covers half of that disc, and a sleeve little more. A moving body covers over this share.
const BODY_SHARE: f32 = 0.7;

#[derive(Default)]
pub struct Look {
    /// From -1 to 1: how much redder than the room it is.
    pub warmth: f32,
    /// The share of its palm that is foreground.
    pub foreground: f32,
    /// The share of its would-be chest that is foreground of another colour than its own, as a mean over
    /// all the pixels of its path.
    pub chest: f32,
    path_length: f32,
    usual_shade: Vec3,
    /// Since it was started, or since the room's light last changed.
    watched_seconds: f32,
    strange_seconds: f32,
}

impl Look {
    pub fn watch(&mut self, blob: &Blob, scene: &Scene) {
        let palm = blob.palm;
        self.watched_seconds = if scene.upheaval { scene.seconds } else { self.watched_seconds + scene.seconds };
        // At first an average is of all that has been seen, so that it does not start from nothing.
        let rate = |seconds: f32| share_after(scene.seconds / seconds).max(scene.seconds / self.watched_seconds);

        self.foreground = palm.mean_within(1.0, |at| Some(f32::from(scene.foreground.get(at)? >= STANDS_OUT)));
        let warmth = palm.mean_within(1.0, |at| Some(scene.tints.warmth(scene.tints.bins.get(at)?)));
        self.warmth += (warmth - self.warmth) * rate(WARMTH_SECONDS);

        let chest = Palm { centre: palm.centre + Vec2::Y * CHEST_DROP_IN_RADII * palm.radius, ..palm };
        let is_clothed = |at| {
            let is_foreign = blob.silhouette.palette.verdict(scene.tints.bins.get(at)?) < 0.5;
            Some(f32::from(is_foreign && scene.foreground[at] >= STANDS_OUT))
        };
        let step = blob.step.by.length();
        if step > 0.0 {
            self.path_length += step;
            self.chest += (chest.mean_within(CHEST_IN_RADII, is_clothed) - self.chest) * step / self.path_length;
        }

        let shade = shade(palm.median_colour(1.0, &scene.now), scene.brightness);
        self.usual_shade += (shade - self.usual_shade) * rate(USUAL_SECONDS);
        let is_strange = shade.distance(self.usual_shade) > STRANGE_SHADE && blob.velocity.length() < RESTING_SPEED;
        self.strange_seconds = if is_strange { self.strange_seconds + scene.seconds } else { 0.0 };
    }

    /// Someone who walks by behind the player has a head of a palm's size and colour, but no forearm under it.
    pub fn is_on_a_body(&self) -> bool {
        self.chest > BODY_SHARE
    }

    /// A follower can slip off a hand that leaves, and stay on the wall or the shoulder behind it.
    pub fn is_something_else(&self) -> bool {
        self.strange_seconds > STRANGE_SECONDS
    }
}
