//! When to search for hands and faces, and where. A search costs as much as 25 frames of following.

use glam::{Vec2, vec2};

use super::background::{STANDS_OUT, Scene};
use super::follow::Heads;
use super::recognise::{Colours, Crop, Search};
use crate::plane::Window;

/// Searches for a hand are at least this far apart.
const SOONEST_SEARCH_SECONDS: f32 = 0.09;
/// A search is due when a square of this many face widths has changed since the last. That is a hand
/// that has come up. With no face in view, a face is taken to be this many pixels wide.
const CHANGE_IN_FACES: f32 = 0.7;
const UNSEEN_FACE_WIDTH: f32 = 20.0;
/// With less change, each wait is this many times the last, up to the first of these while someone is in view and the second while
/// nobody is. That finds a hand that is quite still, and costs next to nothing in an empty room.
const BACK_OFF: f32 = 1.5;
const LATEST_SEARCH_SECONDS: [f32; 2] = [0.6, 4.0];
/// While no hand is wanted, faces are still found this often.
const FACES_EVERY_SECONDS: f32 = 1.0;
/// A face under this share of the picture's longer side is across the room, and its hand is too small to be found in
/// the whole picture.
const FAR_FACE_SHARE: f32 = 0.1;
/// Unless a near face is in view, searches take in these shares of the longer side in turn.
const CLOSE_UP_SHARES: [f32; 3] = [1.0, 0.5, 0.3];
/// Round a far face, close-ups are those shares of this many of its widths. The wider takes in a hand at arm's length.
const FAR_VIEW_IN_FACES: f32 = 14.0;
/// Where close-ups go in turn while nothing moves, as shares of the picture.
const SWEEP: [Vec2; 3] = [vec2(0.5, 0.4), vec2(0.25, 0.4), vec2(0.75, 0.4)];
/// One search in this many is for gloves.
const GLOVES_EVERY: usize = 4;

#[derive(Default)]
pub struct Schedule {
    searches: usize,
    unsearched_seconds: f32,
    /// How long the next search waits if nothing changes.
    patience_seconds: f32,
    /// How many pixels have changed since the last search, and the sum of their places.
    changed: f32,
    changed_at: Vec2,
}

impl Schedule {
    /// `is_known` is whether a pixel belongs to a head or a hand that needs no finding.
    pub fn watch(&mut self, scene: &Scene, is_known: impl Fn(Vec2) -> bool, wants_hand: bool) {
        self.unsearched_seconds += scene.seconds;
        if wants_hand {
            // Every second pixel of every second row stands for four.
            let grid = Window { corner: glam::IVec2::ZERO, size: scene.size() }.grid(2);
            for at in grid.filter(|&at| scene.changed[at] >= STANDS_OUT && !is_known(at.as_vec2())) {
                self.changed += 4.0;
                self.changed_at += 4.0 * at.as_vec2();
            }
        } else {
            // The next search is due as soon as a hand is wanted again.
            self.patience_seconds = 0.0;
        }
    }

    pub fn due(&self, wants_hand: bool, heads: &Heads) -> Search {
        let face_width = heads.player().map_or(UNSEEN_FACE_WIDTH, |head| 2.0 * head.face.radius);
        let latest = LATEST_SEARCH_SECONDS[usize::from(heads.player().is_none())];
        let wait =
            if self.changed > (CHANGE_IN_FACES * face_width).powi(2) { 0.0 } else { self.patience_seconds.min(latest) };
        if wants_hand && (self.searches == 0 || self.unsearched_seconds >= wait.max(SOONEST_SEARCH_SECONDS)) {
            Search::HandsAndFaces
        } else if !wants_hand && self.unsearched_seconds >= FACES_EVERY_SECONDS {
            Search::Faces
        } else {
            Search::Nothing
        }
    }

    /// Counts a search as made, and returns where it is to be. `size` is the picture's.
    pub fn search(&mut self, size: Vec2, heads: &Heads) -> Crop {
        let (turn, longer_side) = (self.searches, size.max_element());
        let colours = if turn % GLOVES_EVERY == GLOVES_EVERY / 2 { Colours::Skin } else { Colours::Natural };
        let whole = Crop::upright(size / 2.0 - 0.5, longer_side, colours);
        let share = CLOSE_UP_SHARES[turn % CLOSE_UP_SHARES.len()];
        let area = match heads.player().map(|head| head.face) {
            Some(face) if 2.0 * face.radius > FAR_FACE_SHARE * longer_side => whole,
            _ if share == 1.0 => whole,
            Some(face) => {
                close_up(face.lowered(1.0).centre, share * FAR_VIEW_IN_FACES * 2.0 * face.radius, size, colours)
            }
            None if self.changed > 0.0 => close_up(self.changed_at / self.changed, share * longer_side, size, colours),
            None => {
                close_up(SWEEP[turn / CLOSE_UP_SHARES.len() % SWEEP.len()] * size, share * longer_side, size, colours)
            }
        };
        let patience_seconds = BACK_OFF * self.unsearched_seconds.min(self.patience_seconds + SOONEST_SEARCH_SECONDS);
        *self = Self { searches: turn + 1, patience_seconds, ..Self::default() };
        area
    }
}

/// A square of about `side` round `centre`, with as much of a picture of `size` in it as can be.
pub fn close_up(centre: Vec2, side: f32, size: Vec2, colours: Colours) -> Crop {
    let side = side.min(size.max_element());
    let slack = (size - side).max(Vec2::ZERO) / 2.0;
    Crop::upright(centre.clamp(size / 2.0 - slack, size / 2.0 + slack), side, colours)
}
