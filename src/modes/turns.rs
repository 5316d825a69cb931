//! Classic for two to four players, in turns. The rules are in `game::turns`.

use super::mode::{About, Door, Help, Interlude, LineUp, Ranking, Vignette};
use super::{Mode, Rival, Setup, Walls, classic};
use crate::game::{Game, Turns};
use crate::level::{Level, turn_levels};

/// The places among `turn_levels` that each round's wall is drawn from.
const WALLS_OF_ROUNDS: [std::ops::Range<usize>; Turns::ROUNDS] = [0..3, 3..8, 8..14];

impl Mode {
    pub const TURNS: Self = Self(&About {
        word: "turns",
        title: "Take turns",
        pitch: "Classic for 2 to 4",
        door: Door::Company,
        vignette: Vignette::Turns,
        help: |_| HELP,
        walls: Walls::Generated(wall),
        stage_title: |number| format!("Turn {number}"),
        ranking: Ranking::Players,
        interlude: Interlude::HandOver,
        line_ups: &[
            LineUp { rival: Rival::Group(2), title: "Two players", detail: "Three turns each" },
            LineUp { rival: Rival::Group(3), title: "Three players", detail: "Three turns each" },
            LineUp { rival: Rival::Group(4), title: "Four players", detail: "Three turns each" },
        ],
        start: |setup, level| Some(Game::Turns(Turns::new(players(setup), level?, setup.difficulty, setup.seed))),
        ..classic::ABOUT
    });
}

/// The wall for `turn`, unless the last round is over by then.
fn wall(setup: &Setup, turn: usize) -> Option<Level> {
    let stages = WALLS_OF_ROUNDS.get(turn / players(setup))?;
    turn_levels().into_iter().nth(stages.start + (setup.seed % stages.len() as u64) as usize)
}

fn players(setup: &Setup) -> usize {
    let (fewest, most) = Turns::PLAYERS.into_inner();
    if let Rival::Group(count) = setup.rival { usize::from(count).clamp(fewest, most) } else { fewest }
}

const HELP: Help = Help {
    title: "Take turns",
    topics: &[
        ("Goal", "Have the most points after three rounds. In each round, everybody plays the same wall."),
        ("A turn", "It lasts until you clear the wall or lose two balls. Then the game waits for the next player."),
        ("Playing", "Steer, smash and grab as in Classic. Each player can choose a hand, the keys or the mouse."),
    ],
};
