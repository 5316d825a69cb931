//! The Adventure: one paddle, through the campaign. The command line and saved files call it `classic`.

use super::mode::{About, Door, Help, Interlude, Ranking, Vignette};
use super::{KeyLayout, Mode, Pointing, Scheme, Walls};
use crate::game::{Breaker, Game};
use crate::locale::tr;

impl Mode {
    pub const CLASSIC: Self = Self(&ABOUT);
}

pub(super) const ABOUT: About = About {
    word: "classic",
    door: Door::Adventure,
    vignette: Vignette::Adventure,
    help: |_| HELP,
    walls: Walls::Campaign,
    stage_title: |number| tr!("stage-level", number = number),
    ranking: Ranking::TopTen,
    interlude: Interlude::Results,
    line_ups: &[],
    scheme: |_| SCHEME,
    start: |setup, level| Some(Game::Bricks(Breaker::new(level?, setup.difficulty, setup.seed))),
};

const SCHEME: Scheme = Scheme {
    sides: 1,
    sides_needed: 1,
    keys: KeyLayout::OnePaddle,
    hint: "keys-steer-and-serve",
    pointing: Pointing::Sideways,
};

pub(super) const HELP: Help = Help {
    goal: "help-adventure",
    moves: &[
        (Vignette::Adventure, "help-steer", "help-steer-keys"),
        (Vignette::Flick, "help-smash", "help-smash-keys"),
        (Vignette::Fist, "help-grab", "help-grab-keys"),
        (Vignette::Lower, "help-pause", "help-pause-keys"),
    ],
    tips: "help-adventure-tips",
};
