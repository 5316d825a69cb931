//! Classic: one paddle, through the campaign.

use super::mode::{About, Door, Help, Interlude, Ranking, Vignette};
use super::scheme::SideKeys;
use super::{Mode, Pointing, Scheme, Walls};
use crate::game::{Breaker, Game};
use crate::key::Key::{Character, Down, Enter, Escape, Left, Place, Right, Space, Up};

impl Mode {
    pub const CLASSIC: Self = Self(&ABOUT);
}

pub(super) const ABOUT: About = About {
    word: "classic",
    title: "Classic",
    pitch: "Five worlds, five bosses",
    door: Door::Adventure,
    vignette: Vignette::Adventure,
    help: |_| HELP,
    walls: Walls::Campaign,
    stage_title: |number| format!("Level {number}"),
    ranking: Ranking::TopTen,
    interlude: Interlude::Results,
    line_ups: &[],
    scheme: |_| SCHEME,
    start: |setup, level| Some(Game::Bricks(Breaker::new(level?, setup.difficulty, setup.seed))),
};

pub(super) const SCHEME: Scheme = Scheme {
    sides: &[SideKeys {
        x: [&[Left, Place('a')], &[Right, Place('d')]],
        smash: &[Up, Place('w')],
        grab: &[Down, Place('s')],
        steering_words: "← or →",
        smash_words: "↑",
        grab_words: "↓",
        ..SideKeys::NONE
    }],
    sides_needed: 1,
    lean: [&[], &[]],
    launch: &[Space, Enter, Up, Place('w')],
    pause: &[Escape, Character('p')],
    hint: "← → steer   ·   Space serves",
    pointing: Pointing::Sideways,
};

const HELP: Help = Help {
    title: "Classic",
    topics: &[
        ("Hand", "{Posture} and {verb} a hand. A small sweep covers the whole field. Lower it to pause."),
        ("Keys", "The arrows, {A} and {D}, or the mouse steer. Space or a click serves, and Esc pauses."),
        (
            "Smash",
            "Flick your hand up as the ball arrives, or press ↑, or click. The ball burns through several bricks.",
        ),
        (
            "Grab",
            "Close your hand, or hold ↓ or the right button, to catch the ball. Move to aim, and let go to throw.",
        ),
        ("Combo", "Hit a brick with every shot, and your points multiply."),
        ("Lightning", "When the paddle has a gold rim, your next return strikes bricks that are hard to reach."),
        ("Bosses", "Aim for the gold target. When a red zone appears, sweep the middle of your paddle out of it."),
    ],
};
