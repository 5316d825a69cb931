//! Splash: whatever moves bats the ball. The rules are in `game::splash`.

use super::mode::{About, Door, Help, Vignette};
use super::scheme::SideKeys;
use super::{Mode, Pointing, Scheme, Walls, classic};
use crate::game::{Game, Splash};
use crate::key::Key::{Down, Enter, Left, Place, Right, Space, Up};
use crate::level::splash_levels;

impl Mode {
    pub const SPLASH: Self = Self(&About {
        word: "splash",
        title: "Splash",
        pitch: "Just move. All ages",
        door: Door::Company,
        vignette: Vignette::Splash,
        help: |_| HELP,
        walls: Walls::Designed(splash_levels),
        scheme: |_| SCHEME,
        start: |setup, level| Some(Game::Splash(Splash::new(level?, setup.difficulty, setup.seed))),
        ..classic::ABOUT
    });
}

const SCHEME: Scheme = Scheme {
    sides: &[SideKeys {
        x: [&[Left, Place('a')], &[Right, Place('d')]],
        y: [&[Up, Place('w')], &[Down, Place('s')]],
        steering_words: "an arrow key",
        ..SideKeys::NONE
    }],
    sides_needed: 0,
    launch: &[Space, Enter],
    hint: "Stir under the ball with the mouse or the arrows",
    pointing: Pointing::Motion,
    ..classic::SCHEME
};

const HELP: Help = Help {
    title: "Splash",
    topics: &[
        ("Goal", "Keep the ball up, and break the bricks. There is no paddle."),
        (
            "Move",
            "Whatever moves before the camera turns to water, and throws the ball up. Use hands, feet, toys or friends. Still water does nothing.",
        ),
        ("Aim", "Splash the ball from its left, and it goes right."),
        ("No camera", "Stir the water with the mouse or the arrows. Esc pauses."),
        ("Hearts", "A ball that falls out costs a heart. Each level that you clear gives one back."),
    ],
};
