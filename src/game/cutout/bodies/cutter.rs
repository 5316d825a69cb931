//! Chooses the holes of the next wall. They must be inside the picture, within the player's reach, and worth moving for.

use glam::{Vec2, vec2};
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;

use super::contestant::Contestant;
use super::figure::{Joint, outwards};
use super::hole::Hole;
use super::poses::{PAIR_POSES, POSES, PairPose, Pose};
use crate::game::Difficulty;
use crate::rect::Rect;

/// The fractions of walls that have a named pose, and of walls for two that join their hands.
const NAMED_FRACTION: f64 = 0.75;
const PAIR_FRACTION: f64 = 0.4;
/// The named poses are the funny ones, so a game opens with this many.
const FIRST_NAMED: usize = 4;
/// This many random poses are tried, so that the search always ends.
const RANDOM_TRIES: usize = 60;
/// A joint may be asked for this many margins higher than it has been. So the player can always fit, and one who
/// stretches gets higher poses.
const STRETCH: f32 = 0.8;
/// Some joint of a new hole is at least this many margins from where it is now.
const WORTH_MOVING: f32 = 1.8;
/// Hands that meet use at most this fraction of each arm's length.
const STRAIGHTEST: f32 = 0.95;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cutter {
    /// The names of the poses so far. None comes again until the others that suit the player have come.
    used: Vec<&'static str>,
}

impl Cutter {
    /// One hole for each of `people`, who are in order from left to right.
    pub fn cut(&mut self, people: &[&Contestant], difficulty: Difficulty, rng: &mut Pcg32) -> Vec<Hole> {
        if let &[left, right] = people
            && rng.random_bool(PAIR_FRACTION)
        {
            let mut pairs =
                Vec::from_iter(PAIR_POSES.iter().filter_map(|pose| joined(pose, [left, right], difficulty)));
            pairs.shuffle(rng);
            if let Some(holes) = pairs.into_iter().min_by_key(|holes| self.uses(holes[0].name)) {
                self.used.extend(holes[0].name);
                return holes.into();
            }
        }
        (0..people.len()).map(|index| self.cut_one(people[index], room_of(index, people), difficulty, rng)).collect()
    }

    fn cut_one(&mut self, person: &Contestant, room: Rect, difficulty: Difficulty, rng: &mut Pcg32) -> Hole {
        let mut poses = Vec::new();
        // A name promises a shape, which only someone who moves their upper arms can make.
        let can_make_shapes = (0..2).all(|side| person.elbows[side].has_moved == person.wrists[side].has_moved);
        if can_make_shapes && (self.used.len() < FIRST_NAMED || rng.random_bool(NAMED_FRACTION)) {
            poses.extend(POSES.into_iter().flat_map(|pose| [pose, pose.mirrored()]));
            poses.shuffle(rng);
            poses.sort_by_key(|pose| self.uses(pose.name));
        }
        poses.extend((0..RANDOM_TRIES).map(|_| Pose::random(rng)));
        let holes = poses.into_iter().map(|pose| Hole::of(pose, person, difficulty));
        // The first hole with no fault wins. If each has one, a hole that is too easy is better than one that is too hard.
        let cost = |hole: &Hole| 10.0 * overreach(hole, person, room) + idleness(hole, person);
        let mut best = holes.min_by(|a, b| cost(a).total_cmp(&cost(b))).expect("some poses are always tried");
        for arm in &mut best.joints.arms {
            arm.elbow = person.figure.picture.nearest(arm.elbow);
            arm.wrist = person.figure.picture.nearest(arm.wrist);
        }
        self.used.extend(best.name);
        best
    }

    fn uses(&self, name: Option<&str>) -> usize {
        self.used.iter().filter(|&&used| Some(used) == name).count()
    }
}

/// The part of the picture that the person at `index` has to themselves.
fn room_of(index: usize, people: &[&Contestant]) -> Rect {
    let mut room = people[index].figure.picture;
    if let [left, right] = people {
        let between = left.place.x.midpoint(right.place.x).clamp(room.min.x, room.max.x);
        if index == 0 {
            room.max.x = between;
        } else {
            room.min.x = between;
        }
    }
    room
}

/// By how many margins the hole leaves `room`, or asks for a joint higher than the person has shown.
fn overreach(hole: &Hole, person: &Contestant, room: Rect) -> f32 {
    let excess = |joint: Joint| {
        let at = hole.joints[joint];
        match joint {
            Joint::Elbow(side) | Joint::Wrist(side) => {
                let mobility = if joint == Joint::Elbow(side) { person.elbows[side] } else { person.wrists[side] };
                let height = hole.joints.arms[side].shoulder.y - at.y;
                let too_high = height - mobility.highest * person.build.shoulder_width - STRETCH * hole.margin;
                // The network can only guess at a joint on the picture's edge.
                let outside = (room.min - at).max(at - room.max).max_element() + hole.margin / 2.0;
                outside.max(0.0) + too_high.max(0.0)
            }
            Joint::Head | Joint::Shoulder(_) => room.distance(at),
        }
    };
    hole.tested_joints().map(excess).sum::<f32>() / hole.margin
}

/// By how many margins the hole is too near to what the person does already.
fn idleness(hole: &Hole, person: &Contestant) -> f32 {
    let furthest = hole.tested_joints().map(|joint| hole.error(joint, &person.figure.joints)).fold(0.0, f32::max);
    (WORTH_MOVING - furthest).max(0.0)
}

/// The two holes of `pose`. `None` if these people cannot make it from where they stand.
fn joined(pose: &PairPose, people: [&Contestant; 2], difficulty: Difficulty) -> Option<[Hole; 2]> {
    let mut holes = [0, 1].map(|index| {
        let alone = Pose { name: Some(pose.name), arms: [pose.outer_arms[index]; 2], lean: 0.0 };
        Hole::of(alone, people[index], difficulty)
    });
    // The left player's inner arm is their second, and the right player's is their first.
    let shoulders = [0, 1].map(|index| holes[index].joints.arms[1 - index].shoulder);
    let reaches = people.map(|person| STRAIGHTEST * (person.build.upper_arm + person.build.forearm));
    let slack = 1.0 - (shoulders[0].distance(shoulders[1]) / (reaches[0] + reaches[1])).powi(2);
    let can_join = (0..2).all(|index| people[index].elbows[1 - index].has_moved && holes[index].tested_arms[1 - index]);
    if slack < 0.0 || !can_join || shoulders[0].x >= shoulders[1].x {
        return None;
    }
    let between = shoulders[0].lerp(shoulders[1], reaches[0] / (reaches[0] + reaches[1]));
    let up = -(shoulders[1] - shoulders[0]).perp().normalize();
    let hands = between + up * pose.height * slack.sqrt() * reaches[0].min(reaches[1]);
    for (index, (hole, person)) in holes.iter_mut().zip(people).enumerate() {
        let arm = &mut hole.joints.arms[1 - index];
        arm.wrist = hands;
        arm.elbow = elbow_between(arm.shoulder, hands, person, outwards(1 - index));
        if overreach(hole, person, person.figure.picture) > 0.0 {
            return None;
        }
    }
    Some(holes)
}

/// Of the two places where the elbow could be, this is the lower one. It follows from the law of cosines.
fn elbow_between(shoulder: Vec2, wrist: Vec2, person: &Contestant, outwards: f32) -> Vec2 {
    let upper = person.build.upper_arm;
    let span = shoulder.distance(wrist).max(f32::EPSILON);
    let cosine =
        ((upper.powi(2) + span.powi(2) - person.build.forearm.powi(2)) / (2.0 * upper * span)).clamp(-1.0, 1.0);
    let turn = vec2(cosine, outwards * (1.0 - cosine.powi(2)).sqrt());
    shoulder + turn.rotate((wrist - shoulder) / span) * upper
}
