//! Gates, and the switches that open them. Gate cells that touch are one gate.

use glam::Vec2;

use super::Wall;
use crate::level::{Kind, reach};
use crate::rect::Rect;

impl Wall {
    /// For a switch at `from` that has broken: opens the nearest gate, and then the next nearest for as long as no other
    /// switch can be reached. So the last switch opens them all, and no order of switches leaves a level shut.
    /// Returns the places of the cells that have opened.
    pub(in crate::game) fn open_gates(&mut self, from: Vec2) -> Vec<Rect> {
        let mut opened = Vec::new();
        loop {
            let cells = self.cells();
            let distance = |&index: &usize| self.rect(self.cell_of(index)).distance(from);
            let nearest = reach::of_kind(&cells, Kind::Gate).min_by(|a, b| distance(a).total_cmp(&distance(b)));
            let Some(nearest) = nearest else { break };
            let gate = reach::flood(self.columns, cells.len(), vec![nearest], |_, index| {
                self.is(self.cell_of(index), Kind::Gate)
            });
            for index in (0..cells.len()).filter(|&index| gate[index]) {
                opened.push(self.rect(self.cell_of(index)));
                self.cells[index] = None;
            }
            if reach::has_switch_in_reach(self.columns, &self.cells()) {
                break;
            }
        }
        self.link_portals();
        opened
    }
}
