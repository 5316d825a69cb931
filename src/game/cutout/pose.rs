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
/// A hand's next hole is at least this far from where the hand is, which is well outside the largest hole.
pub const WORTH_MOVING: f32 = 125.0;
/// Below this a hand would be on the desk.
pub const LOWEST_HAND: f32 = 560.0;
/// A hole that moves starts between these distances from where it ends.
const SLIDES: Range<f32> = 90.0..200.0;
/// How far the head is asked to lean to one side: about a third of a face.
pub const LEAN: f32 = 90.0;
/// The seconds that a lean, a grip or a moving hole each add.
const TWIST_SECONDS: f32 = 0.35;
/// The fraction of poses in which the right arm mirrors the left, where it can.
const MIRRORED_FRACTION: f64 = 0.3;
/// Each joint is tried at this many angles, so the search always ends.
const ANGLES: u8 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arm {
    pub elbow: Vec2,
    pub hand: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    /// The left arm and the right, as the wall arrives.
    pub arms: [Arm; 2],
    /// The time to get there.
    pub seconds: f32,
    #[serde(default)]
    pub twists: Twists,
    /// Where the arms start, if the holes move.
    #[serde(default)]
    pub first_arms: Option<[Arm; 2]>,
}

/// What a wall asks for besides two hands in two places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Twists {
    /// Field units by which the head's hole is right of the middle.
    pub lean: f32,
    pub shapes: [Option<HandShape>; 2],
    /// The holes move as the wall comes.
    pub slides: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum HandShape {
    Open,
    Fist,
}

impl Twists {
    /// Each twist is first seen alone, at a fixed wall, and comes by chance from then on.
    pub fn for_wall(walls_done: u32, rng: &mut Pcg32) -> Self {
        const FIRST_WALLS: [u32; 3] = [3, 7, 14];
        let is_debut = FIRST_WALLS.contains(&walls_done);
        let [leans, has_shapes, slides] = FIRST_WALLS
            .map(|first| if is_debut { walls_done == first } else { walls_done > first && rng.random_bool(0.4) });
        let open = Some(HandShape::Open);
        let fist = Some(HandShape::Fist);
        let shapes = [[fist, open], [open, fist], [fist, fist]][rng.random_range(0..3)];
        let lean = if rng.random() { LEAN } else { -LEAN };
        Self { lean: if leans { lean } else { 0.0 }, shapes: if has_shapes { shapes } else { [None; 2] }, slides }
    }

    pub fn head(self) -> Vec2 {
        HEAD + Vec2::X * self.lean
    }

    fn seconds(self) -> f32 {
        let count =
            [self.lean != 0.0, self.shapes != [None; 2], self.slides].into_iter().filter(|&is_asked| is_asked).count();
        TWIST_SECONDS * count as f32
    }
}

impl Pose {
    /// The arms when the wall has come `nearness` of the way. Holes that move are still at the start and at the end.
    pub fn arms_at(&self, nearness: f32) -> [Arm; 2] {
        let fraction = ((nearness - 0.3) / 0.5).clamp(0.0, 1.0);
        let first_arms = self.first_arms.unwrap_or(self.arms);
        [0, 1].map(|side| {
            let first = first_arms[side];
            let last = self.arms[side];
            Arm { elbow: first.elbow.lerp(last.elbow, fraction), hand: first.hand.lerp(last.hand, fraction) }
        })
    }
}

/// A pose that hands at `from` must both move for, and can strike in `seconds`, or else in the least time beyond that.
/// Each hole is within its hand's reach, or else as near to the hand as it can be.
pub fn generate(from: [Vec2; 2], reaches: [Rect; 2], seconds: f32, twists: Twists, rng: &mut Pcg32) -> Pose {
    let time_to = |side: usize, arm: &Arm| READING_SECONDS + from[side].distance(arm.hand) / HAND_SPEED;
    let choices = [0, 1].map(|side| {
        let is_fresh = |arm: &Arm| arm.hand.distance(from[side]) >= WORTH_MOVING;
        let mut arms: Vec<_> = arms(side).filter(|arm| has_room(side, arm.hand, twists) && is_fresh(arm)).collect();
        arms.sort_by(|a, b| time_to(side, a).total_cmp(&time_to(side, b)));
        let in_reach: Vec<_> = arms.iter().copied().filter(|arm| reaches[side].contains(arm.hand)).collect();
        let in_time: Vec<_> = in_reach.iter().copied().filter(|arm| time_to(side, arm) <= seconds).collect();
        if in_time.is_empty() { vec![in_reach.first().copied().unwrap_or(arms[0])] } else { in_time }
    });
    let mut chosen = choices.each_ref().map(|arms| arms[rng.random_range(0..arms.len())]);
    let mirrored_left = chosen[0].hand.with_x(field::WIDTH - chosen[0].hand.x);
    if rng.random_bool(MIRRORED_FRACTION)
        && let Some(&mirrored) = choices[1].iter().find(|arm| arm.hand.distance(mirrored_left) < 1.0)
    {
        chosen[1] = mirrored;
    }
    let first_arm = |side: usize| {
        let can_slide = |arm: &Arm| SLIDES.contains(&arm.hand.distance(chosen[side].hand));
        let starts: Vec<_> = arms(side)
            .filter(|arm| can_slide(arm) && has_room(side, arm.hand, twists) && reaches[side].contains(arm.hand))
            .collect();
        starts.choose(rng).copied().unwrap_or(chosen[side])
    };
    let first_arms = if twists.slides { Some([0, 1].map(first_arm)) } else { None };
    let seconds = seconds.max(time_to(0, &chosen[0])).max(time_to(1, &chosen[1])) + twists.seconds();
    Pose { arms: chosen, seconds, twists, first_arms }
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
fn has_room(side: usize, hand: Vec2, twists: Twists) -> bool {
    hand.y <= LOWEST_HAND
        && field::AREA.grown(-CLEARANCE).contains(hand)
        && hand.distance(twists.head()) >= HEAD_RADIUS + CLEARANCE
        && (hand.x - HEAD.x) * outwards(side) >= CLEARANCE
}

fn outwards(side: usize) -> f32 {
    if side == 0 { -1.0 } else { 1.0 }
}
