//! Classic: one paddle, through the campaign.

use super::{About, Help, Mode, Walls};
use crate::game::scheme::NO_KEYS;
use crate::game::{Breaker, Game, Scheme};
use crate::key::Key::{Character, Enter, Escape, Left, Place, Right, Space, Up};
use crate::level::campaign;

impl Mode {
    pub const CLASSIC: Self = Self(&ABOUT);
}

pub(super) const ABOUT: About = About {
    word: "classic",
    title: "Classic",
    pitch: "Thirty levels to clear",
    help: HELP,
    walls: Walls::Designed(campaign),
    line_ups: &[],
    scheme: |_| SCHEME,
    start: |setup, level| Some(Game::Bricks(Breaker::new(level?, setup.difficulty, setup.seed))),
};

const SCHEME: Scheme = Scheme {
    sides: &[[[&[Left, Place('a')], &[Right, Place('d')]], NO_KEYS]],
    sides_needed: 1,
    launch: &[Space, Enter, Up, Place('w')],
    pause: &[Escape, Character('p')],
    hint: "← → steer   ·   Space serves",
    whole_picture: false,
};

const HELP: Help = Help {
    title: "Classic and Endless",
    topics: &[
        (
            "Hand",
            "Rest your elbow on the desk and {verb} a hand. A small sweep covers the whole field. Lower it to pause. If it is missed, make three quick sideways strokes.",
        ),
        (
            "Keys",
            "The arrows or {A} and {D} steer, and Space serves. Esc or P pauses. The mouse steers too, and a click serves.",
        ),
        ("Aim", "The further from its middle the ball meets the paddle, the wider it flies."),
        ("Combo", "Hit a brick with every shot, and your points multiply. A shot that hits nothing ends the combo."),
        (
            "Lightning",
            "It charges when bricks are few or hard to reach. Once the paddle has a gold rim, your next return strikes them for double points.",
        ),
    ],
};
