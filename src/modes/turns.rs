//! The Adventure's rules for two to four players, in turns. The rules are in `game::turns`.

use super::mode::{About, Door, Help, Interlude, LineUp, Ranking, Vignette};
use super::{Mode, Rival, Setup, Walls, classic};
use crate::game::{Game, Turns};
use crate::level::{Level, turn_levels};
use crate::locale::tr;

/// The places among `turn_levels` that each round's wall is drawn from.
const WALLS_OF_ROUNDS: [std::ops::Range<usize>; Turns::ROUNDS] = [0..3, 3..8, 8..14];

impl Mode {
    pub const TURNS: Self = Self(&About {
        word: "turns",
        door: Door::Together,
        vignette: Vignette::Turns,
        help: |_| HELP,
        walls: Walls::Generated(wall),
        stage_title: |number| tr!("stage-turn", number = number),
        ranking: Ranking::Players,
        interlude: Interlude::HandOver,
        line_ups: &[
            LineUp { rival: Rival::Group(2), title: "players-two", detail: "three-turns-each" },
            LineUp { rival: Rival::Group(3), title: "players-three", detail: "three-turns-each" },
            LineUp { rival: Rival::Group(4), title: "players-four", detail: "three-turns-each" },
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

const HELP: Help = Help { goal: "help-turns", tips: "help-turns-tips", ..classic::HELP };
