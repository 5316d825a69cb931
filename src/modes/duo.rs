//! Duo: a paddle and a ball for each hand. The rules are in `game::duo`.

use super::mode::{About, Door, Help, LineUp, Vignette};
use super::{KeyLayout, Mode, Pointing, Rival, Scheme, Walls, classic};
use crate::game::{Duo, Game};
use crate::level::duo_levels;

impl Mode {
    pub const DUO: Self = Self(&About {
        word: "duo",
        door: Door::Together,
        vignette: Vignette::Duo,
        help: |_| HELP,
        walls: Walls::Designed(duo_levels),
        line_ups: &[
            LineUp { rival: Rival::Either, title: "players-one", detail: "both-your-hands" },
            LineUp { rival: Rival::Person, title: "players-two", detail: "a-hand-each" },
        ],
        scheme: |_| SCHEME,
        start: |setup, level| Some(Game::Duo(Duo::new(level?, setup.difficulty, setup.seed))),
        ..classic::ABOUT
    });
}

const SCHEME: Scheme =
    Scheme { sides: 2, sides_needed: 2, keys: KeyLayout::TwoPaddles, hint: "keys-duo", pointing: Pointing::Sideways };

const HELP: Help = Help {
    goal: "help-duo",
    moves: &[
        (Vignette::Duo, "help-duo-steer", "help-duo-steer-keys"),
        (Vignette::Clap, "help-clap", "help-clap-when"),
        (Vignette::Flick, "help-smash", "help-two-smash-keys"),
        (Vignette::Fist, "help-grab", "help-two-grab-keys"),
    ],
    tips: "help-duo-tips",
};
