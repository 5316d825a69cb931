//! Pong, against the computer or another person. The rules are in `game::pong`.

use super::mode::{About, Door, Help, LineUp, Vignette};
use super::{KeyLayout, Mode, Pointing, Rival, Scheme, Walls, classic};
use crate::game::{Game, Pong};

impl Mode {
    pub const PONG: Self = Self(&About {
        word: "pong",
        door: Door::Together,
        vignette: Vignette::Pong,
        help: |rival| if rival == Rival::Computer { ONE_PLAYER_HELP } else { TWO_PLAYERS_HELP },
        walls: Walls::NoBricks,
        line_ups: &[
            LineUp { rival: Rival::Computer, title: "players-one", detail: "against-computer" },
            LineUp { rival: Rival::Person, title: "players-two", detail: "a-hand-each" },
        ],
        scheme: |rival| match rival {
            Rival::Computer => ONE_PLAYER,
            Rival::Person | Rival::Group(_) => TWO_PLAYERS,
            Rival::Either => Scheme { sides_needed: 1, hint: "keys-pong-open", ..TWO_PLAYERS },
        },
        start: |setup, _| {
            let pong = Pong::new(setup.difficulty, setup.seed);
            Some(Game::Pong(if setup.rival == Rival::Person { pong.without_computer() } else { pong }))
        },
        ..classic::ABOUT
    });
}

const ONE_PLAYER: Scheme = Scheme {
    sides: 1,
    sides_needed: 1,
    keys: KeyLayout::PongAlone,
    hint: "keys-steer-and-serve",
    pointing: Pointing::UpAndDown,
};

const TWO_PLAYERS: Scheme = Scheme {
    sides: 2,
    sides_needed: 2,
    keys: KeyLayout::PongForTwo,
    hint: "keys-pong-two",
    pointing: Pointing::UpAndDown,
};

const ONE_PLAYER_HELP: Help =
    Help { moves: &[(Vignette::Pong, "help-pong-alone", "help-pong-alone-keys")], ..TWO_PLAYERS_HELP };

const TWO_PLAYERS_HELP: Help = Help {
    goal: "help-pong",
    moves: &[(Vignette::Pong, "help-pong-two", "help-pong-two-keys")],
    tips: "help-pong-tips",
};
