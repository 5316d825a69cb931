//! Duo: a paddle and a ball for each hand. The rules are in `game::duo`.

use super::mode::{About, Door, Help, Vignette};
use super::scheme::SideKeys;
use super::{Mode, Scheme, Walls, classic};
use crate::game::{Duo, Game};
use crate::key::Key::{Down, Left, Place, Right, Up};
use crate::level::duo_levels;

impl Mode {
    pub const DUO: Self = Self(&About {
        word: "duo",
        title: "Duo",
        pitch: "Two hands, two balls",
        door: Door::Company,
        vignette: Vignette::Duo,
        help: |_| HELP,
        walls: Walls::Designed(duo_levels),
        scheme: |_| SCHEME,
        start: |setup, level| Some(Game::Duo(Duo::new(level?, setup.difficulty, setup.seed))),
        ..classic::ABOUT
    });
}

const SCHEME: Scheme = Scheme {
    sides: &[
        SideKeys {
            x: [&[Place('s')], &[Place('f')]],
            smash: &[Place('e')],
            grab: &[Place('d')],
            steering_words: "{S} or {F}",
            smash_words: "{E}",
            grab_words: "{D}",
            ..SideKeys::NONE
        },
        SideKeys {
            x: [&[Left], &[Right]],
            smash: &[Up],
            grab: &[Down],
            steering_words: "← or →",
            smash_words: "↑",
            grab_words: "↓",
            ..SideKeys::NONE
        },
    ],
    hint: "{S} and {F} steer red   ·   ← → steer blue   ·   Space serves",
    ..Scheme::TWO_HANDS
};

const HELP: Help = Help {
    title: "Duo",
    topics: &[
        (
            "Two balls",
            "The round red ball bounces only off the red paddle, and breaks red bricks. The blue diamond does the same for blue. Both break the rest.",
        ),
        (
            "Hands",
            "{Verb} both. The left is red and the right is blue. Each covers the whole field with a small sweep, and can smash and grab.",
        ),
        ("Keys", "Red: {S} and {F} steer, {E} smashes and {D} grabs. Blue: the arrows. Space serves, and then pauses."),
        (
            "Clap",
            "Once each ball has filled its meter, swing the paddles into each other. A wave rises from there and breaks every colour.",
        ),
        ("Keep apart", "Paddles that stay stacked short out, and the balls fall through."),
        ("Timing", "When both balls would arrive together, one hangs back."),
    ],
};
