//! Random poses that a person can strike.

use std::ops::Range;

use glam::{Vec2, vec2};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use crate::game::field;
use crate::rect::Rect;

/// The body that is cut out, in field units. It has the size of a player who sits back from a laptop.
pub const HEAD: Vec2 = vec2(field::WIDTH / 2.0, 300.0);
pub const HEAD_RADIUS: f32 = 72.0;
pub const SHOULDERS: [Vec2; 2] = [vec2(HEAD.x - 100.0, 440.0), vec2(HEAD.x + 100.0, 440.0)];
/// The length of an upper arm, and of a forearm.
pub const LIMB: f32 = 160.0;
/// The room that is kept around a hand's centre. No hole is larger.
pub const CLEARANCE: f32 = 72.0;
/// Degrees: the upper arm's lift outwards from hanging, and the elbow's bend from straight.
pub const LIFTS: Range<f32> = 15.0..150.0;
pub const BENDS: Range<f32> = 10.0..145.0;
/// Units a second that an unhurried hand moves.
pub const HAND_SPEED: f32 = 420.0;
/// The time that a player needs to take a pose in, before moving.
pub const READING_SECONDS: f32 = 0.7;
/// A hand's next hole is at least this far from its last, where reach and time allow.
const WORTH_MOVING: f32 = 130.0;
/// Each joint is tried at this many angles, so the search always ends.
const ANGLES: u8 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arm {
    pub elbow: Vec2,
    pub hand: Vec2,
}

/// The left arm and the right, with the seconds to get there.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    pub arms: [Arm; 2],
    pub seconds: f32,
}

/// A pose within `reaches` that hands at `from` can strike in `seconds`, or else in the least time
/// beyond that. `None` if some reach has no room for an arm.
pub fn generate(from: [Vec2; 2], reaches: [Rect; 2], seconds: f32, chance: &mut Pcg32) -> Option<Pose> {
    let time_to = |side: usize, arm: &Arm| READING_SECONDS + from[side].distance(arm.hand) / HAND_SPEED;
    let mut choose = |side: usize| {
        let possible: Vec<_> = arms(side).filter(|arm| has_room(side, arm.hand, reaches[side])).collect();
        let in_time: Vec<_> = possible.iter().filter(|arm| time_to(side, arm) <= seconds).collect();
        let fresh: Vec<_> =
            in_time.iter().copied().filter(|arm| arm.hand.distance(from[side]) >= WORTH_MOVING).collect();
        if let Some(&&arm) = fresh.choose(chance) {
            return Some(arm);
        }
        // A number is drawn even when no arm is in time. Skipping the draw would change the poses of a seed.
        if let Some(&&arm) = in_time.get(chance.random_range(0..in_time.len().max(1))) {
            return Some(arm);
        }
        possible.iter().copied().min_by(|a, b| time_to(side, a).total_cmp(&time_to(side, b)))
    };
    let arms = [choose(0)?, choose(1)?];
    Some(Pose { arms, seconds: seconds.max(time_to(0, &arms[0])).max(time_to(1, &arms[1])) })
}

/// Whether `generate` would find a pose.
pub fn is_possible(reaches: [Rect; 2]) -> bool {
    (0..2).all(|side| arms(side).any(|arm| has_room(side, arm.hand, reaches[side])))
}

/// Every position that is tried for the arm on `side`.
fn arms(side: usize) -> impl Iterator<Item = Arm> {
    let spread = |range: Range<f32>| {
        (0..ANGLES)
            .map(move |step| range.start + (range.end - range.start) * (f32::from(step) + 0.5) / f32::from(ANGLES))
    };
    let limb =
        move |degrees: f32| Vec2::from_angle(degrees.to_radians() * outwards(side)).rotate(Vec2::Y) * vec2(-LIMB, LIMB);
    spread(LIFTS).flat_map(move |lift| {
        let elbow = SHOULDERS[side] + limb(lift);
        spread(BENDS).map(move |bend| Arm { elbow, hand: elbow + limb(lift + bend) })
    })
}

/// Each hand stays on its own side of the middle, which keeps the two apart.
fn has_room(side: usize, hand: Vec2, reach: Rect) -> bool {
    reach.contains(hand)
        && field::AREA.grown(-CLEARANCE).contains(hand)
        && hand.distance(HEAD) >= HEAD_RADIUS + CLEARANCE
        && (hand.x - HEAD.x) * outwards(side) >= CLEARANCE
}

fn outwards(side: usize) -> f32 {
    if side == 0 { -1.0 } else { 1.0 }
}
