//! Cut-out: both hands and the head must fit the holes in each wall. The rules are in `game::cutout`.

use super::mode::{About, Door, Help, Vignette};
use super::scheme::SideKeys;
use super::{Mode, Pointing, Scheme, Walls, classic};
use crate::game::{Cutout, Game};
use crate::key::Key::{Down, Left, Place, Right, Shift, Up};

impl Mode {
    pub const CUTOUT: Self = Self(&About {
        word: "cutout",
        title: "Cut-out",
        pitch: "Fit through the wall",
        door: Door::Company,
        vignette: Vignette::Cutout,
        help: |_| HELP,
        walls: Walls::NoBricks,
        scheme: |_| SCHEME,
        start: |setup, _| Some(Game::Cutout(Cutout::new(setup.difficulty, setup.seed))),
        ..classic::ABOUT
    });
}

const SCHEME: Scheme = Scheme {
    sides: &[
        SideKeys {
            x: [&[Place('a')], &[Place('d')]],
            y: [&[Place('w')], &[Place('s')]],
            grab: &[Place('f')],
            steering_words: "{W} {A} {S} or {D}",
            grab_words: "{F}",
            ..SideKeys::NONE
        },
        SideKeys {
            x: [&[Left], &[Right]],
            y: [&[Up], &[Down]],
            grab: &[Shift],
            steering_words: "an arrow key",
            grab_words: "Shift",
            ..SideKeys::NONE
        },
    ],
    lean: [&[Place('q')], &[Place('e')]],
    hint: "{W} {A} {S} {D} and the arrows move the hands   ·   Enter starts",
    pointing: Pointing::WholePicture,
    ..Scheme::TWO_HANDS
};

const HELP: Help = Help {
    title: "Cut-out",
    topics: &[
        (
            "Goal",
            "Forty walls come at you, faster and faster. Have a hand in each ring when the wall arrives. A miss costs a heart.",
        ),
        (
            "Hands",
            "Sit back and {verb} both hands. A ring lights up when your hand is in it. The holes spread out as you show more reach.",
        ),
        (
            "Twists",
            "Some walls want your head leaning to one side, or a fist or an open hand in a ring. Later, the holes move.",
        ),
        (
            "Keys",
            "{W}, {A}, {S} and {D} move the left hand, and {F} closes it. The arrows move the right, and Shift closes it. {Q} and {E} lean. Space serves, and then pauses.",
        ),
    ],
};
