//! Where in a grid a ball can get to, and which portals lead to each other. Cells are numbered row by row.

use super::{Brick, Kind};

#[derive(Clone, Copy, PartialEq)]
pub enum Gates {
    Shut,
    Open,
}

/// For each cell, whether a ball can get there from below by breaking what is in its way. Portals do not count.
pub fn from_below(columns: usize, cells: &[Option<Brick>], gates: Gates) -> Vec<bool> {
    let gives_way =
        |brick: Brick| brick.breaks() || !brick.is_solid() || brick.kind == Kind::Gate && gates == Gates::Open;
    let bottom_row = cells.len() - columns..cells.len();
    flood(columns, cells.len(), bottom_row.collect(), |cell| cells[cell].is_none_or(gives_way))
}

/// Whether a ball can get to some switch while the gates are shut.
pub fn has_switch_in_reach(columns: usize, cells: &[Option<Brick>]) -> bool {
    let reached = from_below(columns, cells, Gates::Shut);
    of_kind(cells, Kind::Switch).any(|cell| reached[cell])
}

/// The cells that join `start` through cells that `pass`, side to side.
pub fn flood(columns: usize, count: usize, start: Vec<usize>, pass: impl Fn(usize) -> bool) -> Vec<bool> {
    let (mut reached, mut frontier) = (vec![false; count], start);
    while let Some(cell) = frontier.pop() {
        if reached[cell] || !pass(cell) {
            continue;
        }
        reached[cell] = true;
        if cell >= columns {
            frontier.push(cell - columns);
        }
        if cell + columns < count {
            frontier.push(cell + columns);
        }
        if cell % columns > 0 {
            frontier.push(cell - 1);
        }
        if cell % columns + 1 < columns {
            frontier.push(cell + 1);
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
