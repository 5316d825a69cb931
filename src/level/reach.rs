//! Where in a grid a ball can get to, and which portals lead to each other. Cells are numbered row by row.

use super::{Brick, Kind};

#[derive(Clone, Copy, PartialEq)]
pub enum Gates {
    Shut,
    Open,
}

/// For each cell, whether a ball can get there from below by breaking what is in its way. Portals do not count.
pub fn from_below(columns: usize, cells: &[Option<Brick>], gates: Gates) -> Vec<bool> {
    flood(columns, cells.len(), bottom_row(columns, cells), |_, to| gives_way(cells[to], gates))
}

/// For each cell, whether a ball that is put there could get out below. It cannot leave upward through a shell.
pub fn ways_out(columns: usize, cells: &[Option<Brick>], gates: Gates) -> Vec<bool> {
    let is_shell = |cell: usize| cells[cell].is_some_and(|brick| brick.kind == Kind::Shell);
    // The flood runs against the ball's way, so its step down from a shell is the ball's step up into one.
    flood(columns, cells.len(), bottom_row(columns, cells), |from, to| {
        gives_way(cells[to], gates) && !(to == from + columns && is_shell(from))
    })
}

fn bottom_row(columns: usize, cells: &[Option<Brick>]) -> Vec<usize> {
    (cells.len() - columns..cells.len()).collect()
}

fn gives_way(cell: Option<Brick>, gates: Gates) -> bool {
    cell.is_none_or(|brick| brick.breaks() || !brick.is_solid() || brick.kind == Kind::Gate && gates == Gates::Open)
}

/// Whether a ball can get to some switch while the gates are shut.
pub fn has_switch_in_reach(columns: usize, cells: &[Option<Brick>]) -> bool {
    let reached = from_below(columns, cells, Gates::Shut);
    of_kind(cells, Kind::Switch).any(|cell| reached[cell])
}

/// The cells that join `start` side to side, by steps from one cell to the next that `pass`.
pub fn flood(columns: usize, count: usize, start: Vec<usize>, pass: impl Fn(usize, usize) -> bool) -> Vec<bool> {
    let mut reached = vec![false; count];
    let mut frontier: Vec<_> = start.into_iter().map(|cell| (cell, cell)).collect();
    while let Some((from, cell)) = frontier.pop() {
        if reached[cell] || !pass(from, cell) {
            continue;
        }
        reached[cell] = true;
        if cell >= columns {
            frontier.push((cell, cell - columns));
        }
        if cell + columns < count {
            frontier.push((cell, cell + columns));
        }
        if cell % columns > 0 {
            frontier.push((cell, cell - 1));
        }
        if cell % columns + 1 < columns {
            frontier.push((cell, cell + 1));
        }
    }
    reached
}

/// The first portal with the last, the second with the one before the last, and so on. An odd one is left out.
pub fn portal_pairs(cells: &[Option<Brick>]) -> Vec<[usize; 2]> {
    let portals: Vec<_> = of_kind(cells, Kind::Portal).collect();
    (0..portals.len() / 2).map(|pair| [portals[pair], portals[portals.len() - 1 - pair]]).collect()
}

pub fn of_kind(cells: &[Option<Brick>], kind: Kind) -> impl Iterator<Item = usize> {
    (0..cells.len()).filter(move |&cell| cells[cell].is_some_and(|brick| brick.kind == kind))
}
