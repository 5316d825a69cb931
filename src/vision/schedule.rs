//! When to search for hands and faces, and where. A search costs as much as 25 frames of following.

use glam::{IVec2, Vec2, vec2};

use super::background::{STANDS_OUT, Scene};
use super::contour::Disc;
use super::follow::Heads;
use super::recognise::{Colours, Crop, Search};
use super::tracks::Tracks;
use crate::plane::Window;

/// Searches for a hand are at least this far apart.
const SOONEST_SECONDS: f32 = 0.09;
/// A search is due when a square of this many face widths has changed since the last. That is a hand that has come up.
const CHANGE_IN_FACES: f32 = 0.7;
/// With no face in view, the player may be across the room, where a face is this many pixels wide.
const UNSEEN_FACE_WIDTH: f32 = 12.0;
/// With less change, each wait is this many times the last, up to the first limit while someone is in view and the
/// second while nobody is. That finds a hand that is quite still, and costs next to nothing in an empty room.
const BACK_OFF: f32 = 1.5;
const LATEST_SECONDS: f32 = 0.6;
const LATEST_ALONE_SECONDS: f32 = 4.0;
/// While no hand is wanted, faces are still found this often.
const FACES_EVERY_SECONDS: f32 = 1.0;
/// A hand's fingers and wrist are within this many radii of its palm.
const HAND_IN_RADII: f32 = 3.0;
/// Searches take in this many face widths in turn: all that there is, a hand at arm's length, and one beside the face.
/// A far hand is too small to be found in the whole picture. For a near player, each is the whole picture.
const VIEWS_IN_FACES: [f32; 3] = [f32::INFINITY, 7.0, 4.2];
/// Where those views go in turn while there is no face and nothing moves, as shares of the picture.
const SWEEP: [Vec2; 3] = [vec2(0.5, 0.4), vec2(0.25, 0.4), vec2(0.75, 0.4)];
/// One search in this many is for gloves.
const GLOVES_EVERY: usize = 4;

#[derive(Default)]
pub struct Schedule {
    searches: usize,
    unsearched_seconds: f32,
    /// How long the next search waits if little changes.
    patience_seconds: f32,
    /// How many pixels have changed since the last search, and the sum of their places.
    changed: f32,
    changed_at: Vec2,
}

impl Schedule {
    pub fn watch(&mut self, scene: &Scene, heads: &Heads, tracks: &Tracks, wants_hand: bool) {
        self.unsearched_seconds += scene.seconds;
        // Change on a head does not count below, so a hand that sweeps before one is noticed by its speed.
        if !wants_hand || tracks.iter().any(|track| track.recognition.is_none() && track.movement.is_brisk) {
            self.patience_seconds = 0.0;
        }
        if wants_hand {
            let found = tracks.iter().filter(|track| track.is_confirmed() && track.missing_seconds.is_none());
            let palms: Vec<Disc> = found.map(|track| track.blob.palm).collect();
            let is_on_hand = |at| palms.iter().any(|palm| palm.centre.distance(at) < HAND_IN_RADII * palm.radius);
            let grid = Window { corner: IVec2::ZERO, size: scene.size() }.grid(2);
            let changed = grid.filter(|&at| scene.changed[at] >= STANDS_OUT).map(|at| at.as_vec2());
            for at in changed.filter(|&at| !heads.contain(at) && !is_on_hand(at)) {
                // Each pixel of the grid stands for four.
                self.changed += 4.0;
                self.changed_at += 4.0 * at;
            }
        }
    }

    /// The search that is due, if any, and where it is to be. It counts as made. `size` is the picture's.
    pub fn next_search(&mut self, size: Vec2, heads: &Heads, wants_hand: bool) -> Option<(Search, Crop)> {
        let (turn, face) = (self.searches, heads.largest().map(|head| head.face));
        let face_width = face.map_or(UNSEEN_FACE_WIDTH, |face| 2.0 * face.radius);
        let wait = match face {
            _ if !wants_hand => FACES_EVERY_SECONDS,
            _ if turn == 0 => 0.0,
            _ if self.changed > (CHANGE_IN_FACES * face_width).powi(2) => SOONEST_SECONDS,
            Some(_) => self.patience_seconds.clamp(SOONEST_SECONDS, LATEST_SECONDS),
            None => self.patience_seconds.clamp(SOONEST_SECONDS, LATEST_ALONE_SECONDS),
        };
        if self.unsearched_seconds < wait {
            return None;
        }
        let centre = match face {
            Some(face) => face.lowered(1.0).centre,
            None if self.changed > 0.0 => self.changed_at / self.changed,
            None => SWEEP[turn / VIEWS_IN_FACES.len() % SWEEP.len()] * size,
        };
        let colours = if turn % GLOVES_EVERY == GLOVES_EVERY / 2 { Colours::Skin } else { Colours::Natural };
        let patience_seconds = BACK_OFF * self.unsearched_seconds.min(self.patience_seconds + SOONEST_SECONDS);
        *self = Self { searches: turn + 1, patience_seconds, ..Self::default() };
        let search = if wants_hand { Search::HandsAndFaces(colours) } else { Search::Faces };
        Some((search, Crop::within(size, centre, VIEWS_IN_FACES[turn % VIEWS_IN_FACES.len()] * face_width)))
    }
}
