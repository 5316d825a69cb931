//! Classic for two to four players, in turns. The rules are in `game::turns`.

use super::{About, Help, LineUp, Mode, Walls, classic};
use crate::game::{Game, Rival, Turns};

impl Mode {
    pub const TURNS: Self = Self(&About {
        word: "turns",
        title: "Take turns",
        pitch: "Classic for 2 to 4",
        help: |_| HELP,
        walls: Walls::ByTurn(Turns::wall),
        line_ups: &[
            LineUp { rival: Rival::Group(2), title: "Two players", detail: "Three turns each" },
            LineUp { rival: Rival::Group(3), title: "Three players", detail: "Three turns each" },
            LineUp { rival: Rival::Group(4), title: "Four players", detail: "Three turns each" },
        ],
        start: |setup, level| Some(Game::Turns(Turns::new(setup, level?))),
        ..classic::ABOUT
    });
}

const HELP: Help = Help {
    title: "Take turns",
    topics: &[
        ("Goal", "Have the most points after three rounds. In each round, everybody plays the same wall."),
        ("A turn", "It lasts until you clear the wall or lose two balls. Then the game waits for the next player."),
        ("Playing", "Steer, smash and grab as in Classic. Each player can choose a hand, the keys or the mouse."),
    ],
};
