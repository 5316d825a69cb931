//! Splash: whatever moves bats the ball. The rules are in `game::splash`.

use super::mode::{About, Door, Help, Vignette};
use super::{KeyLayout, Mode, Pointing, Scheme, Walls, classic};
use crate::game::{Game, Splash};
use crate::level::splash_levels;

impl Mode {
    pub const SPLASH: Self = Self(&About {
        word: "splash",
        door: Door::Together,
        vignette: Vignette::Splash,
        help: |_| HELP,
        walls: Walls::Designed(splash_levels),
        scheme: |_| SCHEME,
        start: |setup, level| Some(Game::Splash(Splash::new(level?, setup.difficulty, setup.seed))),
        ..classic::ABOUT
    });
}

const SCHEME: Scheme =
    Scheme { sides: 1, sides_needed: 0, keys: KeyLayout::Splash, hint: "keys-splash", pointing: Pointing::Motion };

const HELP: Help = Help {
    goal: "help-splash",
    moves: &[(Vignette::Splash, "help-splash-move", "help-steer-keys")],
    tips: "help-splash-tips",
};
