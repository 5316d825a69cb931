//! The cells that a ball flies through: currents and portals.
//!
//! Neither can keep a ball. A current only pushes sideways, and lets go of a ball that has long met nothing. A portal is
//! dark unless a ball could get out from both of its ends, and a ball takes only so many in a row.

use glam::{IVec2, Vec2};

use super::Wall;
use super::parts::Portals;
use crate::game::physics::Ball;
use crate::game::stepper::steps;
use crate::level::reach::{self, Gates};

/// What a current adds to a ball's heading for each field unit flown in it. One row of cells turns it about 20 degrees.
const BEND_PER_UNIT: f32 = 0.012;
/// A ball that has met no paddle or breakable brick for this long may be in a dead end that a current points into.
const LETS_GO_AFTER: u32 = steps(4.0);
/// A ball that has taken this many portals, with no paddle or brick between, flies past the next.
const MOST_JUMPS: u8 = 3;

impl Wall {
    pub(super) fn link_portals(&mut self) {
        let cells = self.cells();
        let reached = reach::ways_out(self.columns, &cells, Gates::Shut);
        let link = |ends: [usize; 2]| Portals {
            ends: ends.map(|end| self.cell_of(end)),
            is_open: ends.iter().all(|&end| reached[end]),
        };
        self.portals = reach::portal_pairs(&cells).into_iter().map(link).collect();
    }

    /// The number of the pair that the portal in `cell` belongs to, if that pair works.
    pub fn portal_pair(&self, cell: IVec2) -> Option<usize> {
        self.portals.iter().position(|portals| portals.is_open && portals.ends.contains(&cell))
    }

    /// The two cells of each pair that works.
    pub fn open_portals(&self) -> impl Iterator<Item = [IVec2; 2]> {
        self.portals.iter().filter(|portals| portals.is_open).map(|portals| portals.ends)
    }

    pub(in crate::game) fn has_passages(&self) -> bool {
        self.cells.iter().flatten().any(|placed| !placed.brick.is_solid())
    }

    /// Bends or moves a ball that has just flown `distance` from `from`. Returns where it went in, if it took a portal.
    pub(in crate::game) fn carry(&self, ball: &mut Ball, from: Vec2, distance: f32) -> Option<Vec2> {
        let cell = self.cell_at(ball.position);
        let current = self.get(cell)?.brick.kind.about().current;
        if current != 0.0 && ball.idle_steps < LETS_GO_AFTER {
            ball.bend(current * BEND_PER_UNIT * distance);
        }
        let [first, second] = self.portals[self.portal_pair(cell)?].ends;
        if self.cell_at(from) == cell || ball.jumps >= MOST_JUMPS {
            return None;
        }
        ball.jumps += 1;
        ball.position = self.rect(if cell == first { second } else { first }).centre();
        ball.previous = ball.position;
        // A ball that fell out of a low portal would give the player no time to get there.
        ball.heading.y = -ball.heading.y.abs();
        Some(self.rect(cell).centre())
    }
}
