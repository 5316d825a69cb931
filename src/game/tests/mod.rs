mod bosses;
mod campaign;
mod cutout;
mod dives;
mod duo;
mod moves;
mod pearls;
mod physics;
mod pong;
mod rules;
mod splash;
mod turns;
mod twists;
mod walls;

use glam::Vec2;
use proptest::prelude::*;

use crate::game::stepper::steps;
use crate::game::{Ball, Breaker, Controls, Difficulty, Event, Phase, Rules};
use crate::level::{Brick, Kind, Level, MAX_COLUMNS, MAX_ROWS};

const HAND: Controls = Controls::HAND_AT_REST;
/// No game that a test plays to its end takes this many steps.
const GIVE_UP: u32 = steps(900.0);

fn run(game: &mut impl Rules, controls: Controls, seconds: f32) -> Vec<Event> {
    let mut events = Vec::new();
    (0..steps(seconds)).for_each(|_| game.step(controls, &mut events));
    events
}

fn in_play(level: &str, position: Vec2, heading: Vec2) -> Breaker {
    let mut game = Breaker::new(&Level::from_csv(level), Difficulty::Normal, 1);
    (game.phase, game.balls) = (Phase::Play, vec![Ball::new(position, heading)]);
    game
}

fn has_ended(game: &impl Rules) -> bool {
    game.status().phase.is_decided()
}

/// Levels as other people might make them: any size, narrow gaps and much steel.
fn any_level() -> impl Strategy<Value = Level> {
    let breakable = (1..=3_u8, prop::bool::weighted(0.03)).prop_map(|(hits, bomb)| {
        Some(Brick { hits, kind: if bomb { Kind::Bomb } else { Kind::Plain }, ..Brick::PLAIN })
    });
    any_grid_of(prop_oneof![3 => Just(None), 3 => Just(Some(Brick::STEEL)), 4 => breakable])
}

fn any_grid_of(cell: impl Strategy<Value = Option<Brick>> + Clone) -> impl Strategy<Value = Level> {
    (1..=MAX_COLUMNS, 1..=MAX_ROWS)
        .prop_flat_map(move |(columns, rows)| (Just(columns), prop::collection::vec(cell.clone(), columns * rows)))
        .prop_map(|(columns, cells)| Level::of_grid(columns, cells))
}
