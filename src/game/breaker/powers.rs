//! The capsules that last for a time.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::game::stepper::steps;
use crate::level::{Capsule, Power};

/// Each power with the steps that it has left, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Powers(Vec<(Capsule, u32)>);

impl Powers {
    /// Starts a power afresh, and ends its opposite.
    pub(super) fn start(&mut self, capsule: Capsule) {
        self.start_for(capsule, duration(capsule));
    }

    pub(super) fn start_for(&mut self, capsule: Capsule, steps: u32) {
        self.end(capsule);
        if let Some(opposite) = capsule.power().and_then(|power| power.ends) {
            self.end(opposite);
        }
        self.0.push((capsule, steps));
    }

    pub(super) fn end(&mut self, capsule: Capsule) {
        self.0.retain(|(active, _)| *active != capsule);
    }

    pub fn step(&mut self) {
        self.0.retain_mut(|(_, left)| {
            *left = left.saturating_sub(1);
            *left > 0
        });
    }

    pub fn has(&self, capsule: Capsule) -> bool {
        self.steps_left(capsule).is_some()
    }

    pub fn steps_left(&self, capsule: Capsule) -> Option<u32> {
        self.0.iter().find(|(active, _)| *active == capsule).map(|(_, left)| *left)
    }

    /// Each active power with the fraction of its time that is left.
    pub fn active(&self) -> impl Iterator<Item = (Capsule, f32)> {
        self.0.iter().map(|&(capsule, left)| (capsule, (left as f32 / duration(capsule) as f32).min(1.0)))
    }

    pub(super) fn paddle_scale(&self) -> f32 {
        self.descriptions().map(|power| power.paddle_scale).product()
    }

    pub(super) fn speed_scale(&self) -> f32 {
        self.descriptions().map(|power| power.speed_scale).product()
    }

    fn descriptions(&self) -> impl Iterator<Item = &'static Power> {
        self.0.iter().filter_map(|(capsule, _)| capsule.power())
    }
}

/// In steps.
fn duration(capsule: Capsule) -> u32 {
    capsule.power().map_or(0, |power| steps(power.seconds))
}

/// A capsule on its way down.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Falling {
    pub capsule: Capsule,
    pub position: Vec2,
}
