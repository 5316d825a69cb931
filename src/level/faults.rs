//! What can be wrong with a level whose cells all mean something.

use super::problem::Problem;
use super::{Brick, Kind, Level, reach};

/// A problem, with the cell that it is about unless that is the whole level.
type Fault = (Option<usize>, Problem);

pub fn of(level: &Level) -> Vec<Fault> {
    if level.breakable() == 0 {
        return vec![(None, Problem::error("there is no brick to break; write 1 to 9 in a cell"))];
    }
    let mut faults = shut_in_bricks(level);
    faults.extend(
        idle_gates_and_portals(level).into_iter().map(|(cell, message)| (Some(cell), Problem::warning(message))),
    );
    faults
}

impl Level {
    /// Whether a file may hold it: it has a brick that the ball can reach and break.
    pub fn is_playable(&self) -> bool {
        self.shut_in_cells().len() < self.breakable()
    }

    /// The cells whose bricks could be broken, if only the ball could get there.
    pub(super) fn shut_in_cells(&self) -> Vec<usize> {
        // An import's sketch may have no rows to search.
        if self.breakable() == 0 {
            return Vec::new();
        }
        let reachable = self.reachable();
        (0..self.cells.len()).filter(|&cell| self.cells[cell].is_some_and(Brick::breaks) && !reachable[cell]).collect()
    }
}

fn shut_in_bricks(level: &Level) -> Vec<Fault> {
    let shut_in = level.shut_in_cells();
    if shut_in.len() == level.breakable() {
        let message = "steel shuts every brick off from below, so there is no brick to break; leave a gap in it";
        return vec![(shut_in.first().copied(), Problem::error(message))];
    }
    let message = "this brick cannot be reached, so the level clears without it; leave a gap in the steel";
    shut_in.into_iter().map(|cell| (Some(cell), Problem::warning(message))).collect()
}

fn idle_gates_and_portals(level: &Level) -> Vec<(usize, &'static str)> {
    let mut idle = Vec::new();
    if let Some(gate) = reach::of_kind(&level.cells, Kind::Gate).next()
        && !reach::has_switch_in_reach(level.columns, &level.cells)
    {
        idle.push((gate, "no switch can be reached, so the gates stay shut; put a `switch` outside them"));
    }
    let portals: Vec<_> = reach::of_kind(&level.cells, Kind::Portal).collect();
    if portals.is_empty() {
        return idle;
    }
    if portals.len() % 2 == 1 {
        idle.push((portals[portals.len() / 2], "this portal has no partner, so it does nothing; add another"));
    }
    let has_way_out = reach::ways_out(level.columns, &level.cells, level.gates_in_the_end());
    for portal in portals.into_iter().filter(|&portal| !has_way_out[portal]) {
        idle.push((portal, "this portal is shut in and would trap the ball, so it does nothing; leave a gap"));
    }
    idle
}
