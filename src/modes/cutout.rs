//! Cut-out: the player must fit the hole in each wall. The rules are in `game::cutout`.

use super::mode::{About, Door, Help, Vignette};
use super::{KeyLayout, Mode, Pointing, Scheme, Walls, classic};
use crate::game::{Cutout, Game};

impl Mode {
    pub const CUTOUT: Self = Self(&About {
        word: "cutout",
        door: Door::Together,
        vignette: Vignette::Cutout,
        help: |_| HELP,
        walls: Walls::NoBricks,
        scheme: |_| SCHEME,
        start: |setup, _| Some(Game::Cutout(Cutout::new(setup.difficulty, setup.seed))),
        ..classic::ABOUT
    });
}

const SCHEME: Scheme = Scheme {
    sides: 2,
    sides_needed: 2,
    keys: KeyLayout::Cutout,
    hint: "keys-cutout",
    pointing: Pointing::WholePicture,
};

const HELP: Help = Help {
    goal: "help-cutout",
    moves: &[(Vignette::Cutout, "help-cutout-move", "help-cutout-keys")],
    tips: "help-cutout-tips",
};
