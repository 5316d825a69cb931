//! What can be wrong with a level whose cells all mean something.

use super::diagnostic::Diagnostic;
use crate::level::{Brick, Goal, Kind, Level, reach};

/// A diagnostic, with the cell that it is about unless that is the whole level.
type Finding = (Option<usize>, Diagnostic);

/// A boss swims within this many rows of the top.
const BOSS_ROWS: usize = 5;

pub fn of(level: &Level) -> Vec<Finding> {
    if level.breakable() == 0 {
        return vec![(None, Diagnostic::error("there is no brick to break; write 1 to 9 in a cell"))];
    }
    let mut findings = shut_in_bricks(level);
    findings.extend(
        idle_gates_and_portals(level).into_iter().map(|(cell, message)| (Some(cell), Diagnostic::warning(message))),
    );
    findings.extend(brick_under_boss(level));
    findings.extend(hopeless_goal(level).map(|message| (None, Diagnostic::warning(message))));
    findings
}

fn hopeless_goal(level: &Level) -> Option<&'static str> {
    let capsules = level.cells.iter().flatten().filter_map(|brick| brick.capsule);
    match (level.goal?, level.boss) {
        (Goal::Unstung, None) => Some("the goal `unstung` needs a boss; add a `boss` row, or choose another goal"),
        (Goal::Catches(count), None) if capsules.filter(|capsule| capsule.about().is_good).count() < count as usize => {
            Some("the goal asks for more good capsules than the bricks hold; add some, or ask for fewer")
        }
        _ => None,
    }
}

fn brick_under_boss(level: &Level) -> Option<Finding> {
    level.boss?;
    let cell = level.cells.iter().take(BOSS_ROWS * level.columns).position(|cell| cell.is_some_and(Brick::is_solid))?;
    let message = "the boss swims over this brick; start the grid with five rows of `.` to give it room";
    Some((Some(cell), Diagnostic::warning(message)))
}

fn shut_in_bricks(level: &Level) -> Vec<Finding> {
    let shut_in = level.shut_in_cells();
    if shut_in.len() == level.breakable() {
        let message = "steel shuts every brick off from below, so there is no brick to break; leave a gap in it";
        return vec![(shut_in.first().copied(), Diagnostic::error(message))];
    }
    let message = "this brick cannot be reached, so the level clears without it; leave a gap in the steel";
    shut_in.into_iter().map(|cell| (Some(cell), Diagnostic::warning(message))).collect()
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
