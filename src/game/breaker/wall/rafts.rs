//! Drifting bricks. Those in rows that touch make one raft, which turns at the field's sides and at anything fixed.
//!
//! A raft waits for a ball that is in its way and never pushes one, so no ball can be squeezed or swallowed.

use std::ops::RangeInclusive;

use glam::{IVec2, Vec2, ivec2};

use super::Wall;
use super::parts::Raft;
use crate::game::physics::Ball;
use crate::game::{STEP_SECONDS, field};
use crate::level::Kind;
use crate::rect::Rect;

/// Field units a second: slow enough to lead with a shot.
const SPEED: f32 = 60.0;
/// Field units that a raft keeps from a ball.
const BALL_CLEARANCE: f32 = 0.1;

impl Wall {
    /// Each raft sets off the other way from the one above it.
    pub(super) fn launch_rafts(&mut self) {
        for row in 0..self.extent().y {
            if self.drifters(row..=row).next().is_none() {
                continue;
            }
            match self.rafts.last_mut() {
                Some(raft) if *raft.rows.end() == row - 1 => raft.rows = *raft.rows.start()..=row,
                above => {
                    let way = above.map_or(1.0, |raft| -raft.way);
                    self.rafts.push(Raft { rows: row..=row, shift: 0.0, way });
                }
            }
        }
    }

    pub(in crate::game) fn step_rafts(&mut self, balls: &[Ball]) {
        let clearance = self.ball_radius() + BALL_CLEARANCE;
        for index in 0..self.rafts.len() {
            let Raft { rows, shift, way } = self.rafts[index].clone();
            let next_shift = shift + way * SPEED * STEP_SECONDS;
            let mut is_aground = false;
            let mut meets_ball = false;
            for cell in self.drifters(rows) {
                let rect = self.home(cell).moved(Vec2::X * next_shift);
                let bow = rect.centre().with_x(if way < 0.0 { rect.min.x } else { rect.max.x });
                is_aground |= !field::AREA.contains(bow) || self.is_fixed(self.cell_at(bow));
                meets_ball |= balls.iter().any(|ball| rect.distance(ball.position) < clearance);
            }
            if is_aground {
                self.rafts[index].way = -way;
            } else if !meets_ball {
                self.rafts[index].shift = next_shift;
            }
        }
    }

    /// The cells whose bricks are now in the place of `cell` in the grid. Where nothing drifts, that is `cell`.
    pub fn occupants(&self, cell: IVec2) -> Vec<IVec2> {
        let place = self.home(cell);
        let is_there = |rect: Rect| rect.min.x < place.max.x && rect.max.x > place.min.x;
        let mut cells: Vec<_> =
            self.drifters(cell.y..=cell.y).filter(|&drifter| is_there(self.rect(drifter))).collect();
        if !self.is(cell, Kind::Drift) {
            cells.push(cell);
        }
        cells
    }

    /// How far the brick of `cell` is to the right of that cell, in field units.
    pub(super) fn shift(&self, cell: IVec2) -> f32 {
        match self.raft_in(cell.y) {
            Some(raft) if self.is(cell, Kind::Drift) => raft.shift,
            _ => 0.0,
        }
    }

    pub(super) fn raft_in(&self, row: i32) -> Option<&Raft> {
        self.rafts.iter().find(|raft| raft.rows.contains(&row))
    }

    fn is_fixed(&self, cell: IVec2) -> bool {
        self.get(cell).is_some_and(|placed| placed.brick.kind != Kind::Drift)
    }

    fn drifters(&self, rows: RangeInclusive<i32>) -> impl Iterator<Item = IVec2> {
        let cells = rows.flat_map(|row| (0..self.columns as i32).map(move |column| ivec2(column, row)));
        cells.filter(|&cell| self.is(cell, Kind::Drift))
    }
}
