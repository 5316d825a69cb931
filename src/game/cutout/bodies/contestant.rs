//! What the game has learned about one person: how long their limbs are, where they stand, and what they can move.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use glam::Vec2;

use super::figure::{Figure, Joints};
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
/// A joint has moved once it has been this many shoulder widths from where it began, in this many poses.
const LEAST_MOVE: f32 = 0.35;
const POSES_TO_PROVE: u32 = 4;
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
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mobility {
    first: Option<Vec2>,
    poses_away: u32,
    /// The most that the joint has been above its shoulder. It is negative while the joint has stayed below.
    pub highest: f32,
}

impl Mobility {
    pub fn has_moved(self) -> bool {
        self.poses_away >= POSES_TO_PROVE
    }

    fn watch(&mut self, at: Vec2, least_move: f32) {
        self.highest = if self.first.is_some() { self.highest.max(-at.y) } else { -at.y };
        let is_away = at.distance(*self.first.get_or_insert(at)) > least_move;
        self.poses_away = self.poses_away.saturating_add(is_away.into());
    }
}

impl Contestant {
    pub fn new(id: u32, figure: &Figure) -> Self {
        let mut new = Self {
            id,
            figure: figure.clone(),
            build: Build::default(),
            place: figure.joints.neck(),
            elbows: Default::default(),
            wrists: Default::default(),
            neck: Mobility::default(),
            unseen_steps: 0,
            has_raised_an_arm: false,
            resting_steps: 0,
            recent: VecDeque::new(),
        };
        new.measure();
        new
    }

    pub fn is_playing(&self) -> bool {
        self.has_raised_an_arm && self.wrists.iter().any(|wrist| wrist.has_moved())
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
        let Figure { joints, whole_arms, .. } = self.figure;
        self.recent.push_front((joints, whole_arms));
        self.recent.truncate(POSES_MEASURED);
        self.build = self.measured_build();
        let width = self.build.shoulder_width;
        self.neck.watch(joints.neck(), LEAST_MOVE * width / 2.0);
        for side in (0..2).filter(|&side| whole_arms[side]) {
            let arm = joints.arms[side];
            self.elbows[side].watch((arm.elbow - arm.shoulder) / width, LEAST_MOVE);
            self.wrists[side].watch((arm.wrist - arm.shoulder) / width, 2.0 * LEAST_MOVE);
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
