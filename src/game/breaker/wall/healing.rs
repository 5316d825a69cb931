//! Bricks that heal. Each gets back no more hits than it began with, so that it always breaks in the end.

use glam::IVec2;

use super::Wall;
use super::parts::Healing;
use crate::game::stepper::steps;
use crate::game::{Event, Placed};

/// A brick that is left alone for this long gets one hit back. That is about two returns of the ball.
const REST: u32 = steps(5.0);

impl Wall {
    /// For a healing brick that has just been hit.
    pub(super) fn start_healing(&mut self, cell: IVec2, placed: Placed) {
        match self.healing.iter_mut().find(|healing| healing.cell == cell) {
            Some(healing) => healing.rested_steps = 0,
            None if placed.damage > 0 => {
                self.healing.push(Healing { cell, rested_steps: 0, hits_to_give: placed.brick.hits })
            }
            None => {}
        }
    }

    pub(in crate::game) fn step_healing(&mut self, events: &mut Vec<Event>) {
        let mut all = std::mem::take(&mut self.healing);
        all.retain(|healing| self.get(healing.cell).is_some());
        for healing in &mut all {
            healing.rested_steps = healing.rested_steps.saturating_add(1);
            if healing.rested_steps >= REST
                && healing.hits_to_give > 0
                && let Some(index) = self.index(healing.cell)
                && let Some(placed) = self.cells[index].as_mut().filter(|placed| placed.damage > 0)
            {
                placed.damage -= 1;
                healing.rested_steps = 0;
                healing.hits_to_give -= 1;
                events.push(Event::Healed { rect: self.rect(healing.cell) });
            }
        }
        self.healing = all;
    }
}
