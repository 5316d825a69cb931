//! The capsules that last for a time.

use serde::{Deserialize, Serialize};

use super::stepper::steps;
use crate::level::Capsule;

/// Each power with the steps that it has left, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Powers(Vec<(Capsule, u32)>);

impl Powers {
    /// Starts a power afresh, and ends its opposite.
    pub(super) fn start(&mut self, capsule: Capsule) {
        self.end(capsule);
        match capsule {
            Capsule::Wide => self.end(Capsule::Narrow),
            Capsule::Narrow => self.end(Capsule::Wide),
            Capsule::Slow => self.end(Capsule::Fast),
            Capsule::Fast => self.end(Capsule::Slow),
            _ => {}
        }
        self.0.push((capsule, duration(capsule)));
    }

    pub(super) fn end(&mut self, capsule: Capsule) {
        self.0.retain(|(active, _)| *active != capsule);
    }

    pub(super) fn step(&mut self) {
        self.0.retain_mut(|(_, left)| {
            *left = left.saturating_sub(1);
            *left > 0
        });
    }

    pub fn has(&self, capsule: Capsule) -> bool {
        self.steps_left(capsule).is_some()
    }

    pub(super) fn steps_left(&self, capsule: Capsule) -> Option<u32> {
        self.0.iter().find(|(active, _)| *active == capsule).map(|(_, left)| *left)
    }

    /// Each active power with the share of its time that is left.
    pub fn active(&self) -> impl Iterator<Item = (Capsule, f32)> {
        self.0.iter().map(|&(capsule, left)| (capsule, left as f32 / duration(capsule) as f32))
    }

    pub(super) fn paddle_scale(&self) -> f32 {
        self.scale([(Capsule::Wide, 1.45), (Capsule::Narrow, 0.7)])
    }

    pub(super) fn speed_scale(&self) -> f32 {
        self.scale([(Capsule::Slow, 0.7), (Capsule::Fast, 1.3)])
    }

    fn scale(&self, scales: [(Capsule, f32); 2]) -> f32 {
        scales.into_iter().find(|(capsule, _)| self.has(*capsule)).map_or(1.0, |(_, scale)| scale)
    }
}

fn duration(capsule: Capsule) -> u32 {
    steps(match capsule {
        Capsule::Shield => 25.0,
        Capsule::Wide => 18.0,
        Capsule::Slow | Capsule::Catch => 12.0,
        Capsule::Narrow | Capsule::Fast => 9.0,
        Capsule::Laser | Capsule::Fireball => 7.0,
        Capsule::Multiball | Capsule::Life => 0.0,
    })
}
