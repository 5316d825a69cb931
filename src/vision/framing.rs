//! Notices a camera that moves, as one does that pans and zooms to keep a face in its frame.
//!
//! Small patches of the room, clear of the player, are looked for again. A passer-by hides a patch, but only the camera
//! moves most of them.

use std::time::Duration;

use glam::{IVec2, Vec2, ivec2};

use super::background::Scene;
use super::contour::Disc;
use crate::plane::{Plane, Window};

const COMPARE_EVERY: Duration = Duration::from_millis(200);
/// Frames are compared with one keyframe until the room has moved, or for this long, so that a slow pan adds up.
const KEYFRAME_LASTS: Duration = Duration::from_secs(1);
/// Pixels: a patch's side, and how far off it is looked for.
const PATCH_SIDE: i32 = 8;
const SEARCH: i32 = 5;
/// Only this many patches are tried, the sharpest first.
const MOST_PATCHES: usize = 20;
/// Levels from one pixel to the next, across or down. The corner of a bare room has this much.
const LEAST_DETAIL: f32 = 1.0;
/// A patch has moved if it fits elsewhere with under this fraction of its match cost where it was.
const BETTER_FIT: f32 = 0.6;
/// The camera has moved if this many patches have, and no more have stayed.
const LEAST_MOVED: usize = 3;
/// A knock is over in fewer moves than this.
const MOVES_IN_A_PAN: u32 = 4;
/// The pans of such a camera come and go, so one counts for this long.
const REMEMBERED: Duration = Duration::from_secs(8);
/// Face widths. The player's head reaches this far from its middle, and their body this far aside.
const HEAD_WIDTHS: f32 = 1.1;
const BODY_WIDTHS: f32 = 2.0;
/// Palm radii: how far a hand reaches from its palm. Its forearm is as wide, below it.
const HAND_RADII: f32 = 3.0;

#[derive(Default)]
pub struct Framing {
    keyframe: Option<Keyframe>,
    next_comparison: Duration,
    /// Each keyframe that ends with a move adds one, and each other takes one away.
    moves: u32,
    panned_at: Option<Duration>,
}

struct Keyframe {
    brightness: Plane,
    time: Duration,
    face: Disc,
    palms: Vec<Disc>,
}

impl Framing {
    pub fn has_panned(&self, now: Duration) -> bool {
        self.panned_at.is_some_and(|then| now < then + REMEMBERED)
    }

    /// Call for each frame in which the player's `face` is known.
    pub fn watch(&mut self, scene: &Scene, face: Disc, palms: impl Iterator<Item = Disc>) {
        if scene.time < self.next_comparison {
            return;
        }
        self.next_comparison = scene.time + COMPARE_EVERY;
        let now = Keyframe { brightness: scene.now.planes[0].clone(), time: scene.time, face, palms: palms.collect() };
        if let Some(keyframe) =
            self.keyframe.as_ref().filter(|keyframe| keyframe.brightness.size == now.brightness.size)
        {
            if has_moved(&keyframe.brightness, &now.brightness, |at| keyframe.shows_room(at) && now.shows_room(at)) {
                self.moves = MOVES_IN_A_PAN.min(self.moves + 1);
                if self.moves == MOVES_IN_A_PAN {
                    self.panned_at = Some(now.time);
                }
            } else if now.time < keyframe.time + KEYFRAME_LASTS {
                return;
            } else {
                self.moves = self.moves.saturating_sub(1);
            }
        }
        self.keyframe = Some(now);
    }
}

impl Keyframe {
    fn shows_room(&self, at: Vec2) -> bool {
        !is_on_body(self.face, at) && !self.palms.iter().any(|&palm| is_on_arm(palm, at))
    }
}

fn is_on_body(face: Disc, at: Vec2) -> bool {
    let widths = face.widths_to(at);
    widths.y > -HEAD_WIDTHS && widths.x.abs() < if widths.y > 0.5 { BODY_WIDTHS } else { HEAD_WIDTHS }
}

fn is_on_arm(palm: Disc, at: Vec2) -> bool {
    let radii = (at - palm.centre) / palm.radius;
    radii.y > -HAND_RADII && radii.x.abs() < HAND_RADII
}

fn has_moved(earlier: &Plane, now: &Plane, is_in_room: impl Fn(Vec2) -> bool) -> bool {
    let corners = Window::between(IVec2::splat(SEARCH), now.size - PATCH_SIDE - SEARCH).grid(PATCH_SIDE as usize);
    let detail = |at| match_cost(earlier, earlier, at, IVec2::X).max(match_cost(earlier, earlier, at, IVec2::Y));
    let in_room = corners.filter(|&corner| is_in_room((corner + PATCH_SIDE / 2).as_vec2()));
    let mut patches: Vec<_> =
        in_room.map(|at| (at, detail(at))).filter(|&(_, detail)| detail >= LEAST_DETAIL).collect();
    patches.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut stayed = 0;
    let mut moved = 0;
    for (at, detail) in patches.into_iter().take(MOST_PATCHES) {
        // A step of one pixel would match cost by `detail`, so a patch that match costs by less is where it was.
        let in_place = match_cost(earlier, now, at, IVec2::ZERO);
        let fits = |by| match_cost(earlier, now, at, by) < (BETTER_FIT * in_place).min(detail);
        if in_place < BETTER_FIT * detail {
            stayed += 1;
        } else if Window::between(IVec2::splat(-SEARCH), IVec2::splat(SEARCH + 1)).grid(1).any(fits) {
            moved += 1;
        }
    }
    moved >= LEAST_MOVED.max(stayed)
}

/// Levels: the spread of the differences between the patch at `corner` and the one that is `by` further on in `now`. A
/// change of light, which is the same all over the patch, does not count.
fn match_cost(earlier: &Plane, now: &Plane, corner: IVec2, by: IVec2) -> f32 {
    let mut sum = 0;
    let mut squares = 0;
    for start in (0..PATCH_SIDE).map(|y| corner + ivec2(0, y)) {
        for (&old, &new) in earlier.run(start, PATCH_SIDE).iter().zip(now.run(start + by, PATCH_SIDE)) {
            let difference = i32::from(new) - i32::from(old);
            sum += difference;
            squares += difference * difference;
        }
    }
    let pixels = (PATCH_SIDE * PATCH_SIDE) as f32;
    (squares as f32 / pixels - (sum as f32 / pixels).powi(2)).max(0.0).sqrt()
}
