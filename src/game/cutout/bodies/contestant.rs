//! What the game has learned about one person: how long their limbs are, where they stand, and what they can move.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use glam::Vec2;

use super::figure::{Arm, Figure, Joints};
use crate::game::STEP_SECONDS;
use crate::game::stepper::steps;

/// Limbs are measured over this many poses, which take about four seconds.
const POSES_MEASURED: usize = 60;
/// A limb that points at the camera looks short, so its length is this quantile of the measurements.
const QUANTILE: f32 = 0.75;
/// In shoulder widths. A limb outside its range has been misread. The middle of the range stands in for an unseen limb.
const UPPER_ARMS: RangeInclusive<f32> = 0.6..=1.1;
const FOREARMS: RangeInclusive<f32> = 0.6..=1.0;
/// A player's place follows them over about this long.
const PLACE_SECONDS: f32 = 0.5;
/// A joint has moved once its places are this many shoulder widths apart.
const LEAST_MOVE: f32 = 0.35;
/// The network misreads a pose now and then, so this many of a joint's furthest places are ignored at each end.
const MISREAD_POSES: usize = 2;
/// Someone whose arms have hung for this long has stopped playing.
pub const RESTING_SECONDS: f32 = 4.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Contestant {
    pub id: u32,
    pub figure: Figure,
    pub build: Build,
    /// Where the neck is while no wall asks for a lean.
    pub place: Vec2,
    pub elbows: [Mobility; 2],
    pub wrists: [Mobility; 2],
    /// Of the neck, in the room.
    pub neck: Mobility,
    pub unseen_steps: u32,
    has_raised_an_arm: bool,
    resting_steps: u32,
    recent: VecDeque<(Joints, [bool; 2])>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Build {
    pub shoulder_width: f32,
    pub upper_arm: f32,
    pub forearm: f32,
    /// From the neck up to the nose.
    pub head_height: f32,
}

/// How one joint has been seen to move. An arm's joints are measured from their shoulder, in shoulder widths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mobility {
    pub has_moved: bool,
    /// The most that the joint has been above its shoulder. It is negative while the joint has stayed below.
    pub highest: f32,
}

impl Mobility {
    const UNSEEN: Self = Self { has_moved: false, highest: f32::NEG_INFINITY };

    /// Adds what the joint's `recent` places show.
    fn watch(&mut self, recent: &[Vec2], least_move: f32) {
        let ends = |axis: usize| {
            let mut values = Vec::from_iter(recent.iter().map(|place| place[axis]));
            values.sort_by(f32::total_cmp);
            let believed = values.get(MISREAD_POSES..values.len().saturating_sub(MISREAD_POSES))?;
            Some((*believed.first()?, *believed.last()?))
        };
        if let (Some((left, right)), Some((top, bottom))) = (ends(0), ends(1)) {
            self.has_moved |= Vec2::new(right - left, bottom - top).length() > least_move;
            self.highest = self.highest.max(-top);
        }
    }
}

impl Contestant {
    pub fn new(id: u32, figure: &Figure) -> Self {
        let mut new = Self {
            id,
            figure: figure.clone(),
            build: Build::default(),
            place: figure.joints.neck(),
            elbows: [Mobility::UNSEEN; 2],
            wrists: [Mobility::UNSEEN; 2],
            neck: Mobility::UNSEEN,
            unseen_steps: 0,
            has_raised_an_arm: false,
            resting_steps: 0,
            recent: VecDeque::new(),
        };
        new.measure();
        new
    }

    pub fn is_playing(&self) -> bool {
        self.has_raised_an_arm && self.wrists.iter().any(|wrist| wrist.has_moved)
    }

    /// Call once a step. The camera gives a new pose less often than that.
    pub fn watch(&mut self, figure: &Figure, is_asked_to_lean: bool) {
        self.unseen_steps = 0;
        if !is_asked_to_lean {
            self.place = self.place.lerp(figure.joints.neck(), STEP_SECONDS / PLACE_SECONDS);
        }
        self.resting_steps = if figure.is_resting() { self.resting_steps.saturating_add(1) } else { 0 };
        self.has_raised_an_arm |= figure.raises_an_arm();
        self.has_raised_an_arm &= self.resting_steps < steps(RESTING_SECONDS);
        if figure.joints != self.figure.joints {
            self.figure = figure.clone();
            self.measure();
        }
    }

    fn measure(&mut self) {
        self.recent.push_front((self.figure.joints, self.figure.whole_arms));
        self.recent.truncate(POSES_MEASURED);
        self.build = self.measured_build();
        let width = self.build.shoulder_width;
        self.neck.watch(&Vec::from_iter(self.recent.iter().map(|(joints, _)| joints.neck() / width)), LEAST_MOVE / 2.0);
        for side in 0..2 {
            let arms = self.recent.iter().filter(|(_, is_whole)| is_whole[side]).map(|(joints, _)| joints.arms[side]);
            let offsets = |arm: Arm| ((arm.elbow - arm.shoulder) / width, (arm.wrist - arm.shoulder) / width);
            let (elbows, wrists): (Vec<_>, Vec<_>) = arms.map(offsets).unzip();
            self.elbows[side].watch(&elbows, LEAST_MOVE);
            self.wrists[side].watch(&wrists, 2.0 * LEAST_MOVE);
        }
    }

    fn measured_build(&self) -> Build {
        let poses = || self.recent.iter().map(|(joints, _)| joints);
        let whole_arms = || {
            let arms = self.recent.iter().flat_map(|(joints, whole_arms)| joints.arms.iter().zip(whole_arms));
            arms.filter(|&(_, &is_whole)| is_whole).map(|(arm, _)| arm)
        };
        let shoulder_width = quantile(poses().map(Joints::shoulder_width), QUANTILE).unwrap_or(0.0).max(f32::EPSILON);
        let limb = |length: Option<f32>, range: RangeInclusive<f32>| {
            let (least, most) = range.into_inner();
            length.map_or(least.midpoint(most), |length| (length / shoulder_width).clamp(least, most)) * shoulder_width
        };
        Build {
            shoulder_width,
            upper_arm: limb(quantile(whole_arms().map(|arm| arm.shoulder.distance(arm.elbow)), QUANTILE), UPPER_ARMS),
            forearm: limb(quantile(whole_arms().map(|arm| arm.elbow.distance(arm.wrist)), QUANTILE), FOREARMS),
            head_height: quantile(poses().map(|joints| joints.head.distance(joints.neck())), 0.5).unwrap_or(0.0),
        }
    }
}

fn quantile(values: impl Iterator<Item = f32>, fraction: f32) -> Option<f32> {
    let mut values = Vec::from_iter(values);
    values.sort_by(f32::total_cmp);
    values.get((values.len() as f32 * fraction) as usize).copied()
}
