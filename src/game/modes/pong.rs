//! Pong, against the computer or another person. The rules are in `game::pong`.

use super::{About, Help, LineUp, Mode, Walls};
use crate::game::{Game, Pointing, Pong, Rival, Scheme, SideKeys};
use crate::key::Key::{Down, Left, Place, Right, Up};

impl Mode {
    pub const PONG: Self = Self(&About {
        word: "pong",
        title: "Pong",
        pitch: "One player or two",
        help: |_| HELP,
        walls: Walls::NoBricks,
        line_ups: &[
            LineUp { rival: Rival::Computer, title: "One player", detail: "Against the computer, on {difficulty}" },
            LineUp { rival: Rival::Person, title: "Two players", detail: "A hand each, or both of yours" },
        ],
        scheme: |rival| match rival {
            Rival::Computer => ONE_PLAYER,
            Rival::Person => TWO_PLAYERS,
            Rival::Either => Scheme { sides_needed: 1, ..TWO_PLAYERS },
        },
        start: |setup, _| {
            let pong = Pong::new(setup.difficulty, setup.seed);
            Some(Game::Pong(if setup.rival == Rival::Person { pong.without_computer() } else { pong }))
        },
    });
}

const ONE_PLAYER: Scheme = Scheme {
    sides: &[SideKeys {
        y: [&[Place('w'), Up], &[Place('s'), Down]],
        smash: &[Place('d'), Right],
        steering_words: "↑ or ↓",
        smash_words: "→",
        ..SideKeys::NONE
    }],
    sides_needed: 1,
    hint: "↑ ↓ steer   ·   Enter serves",
    ..TWO_PLAYERS
};

const TWO_PLAYERS: Scheme = Scheme {
    sides: &[
        SideKeys {
            y: [&[Place('w')], &[Place('s')]],
            smash: &[Place('d')],
            steering_words: "{W} or {S}",
            smash_words: "{D}",
            ..SideKeys::NONE
        },
        SideKeys {
            y: [&[Up], &[Down]], smash: &[Left], steering_words: "↑ or ↓", smash_words: "←", ..SideKeys::NONE
        },
    ],
    hint: "{W} and {S} on the left   ·   ↑ ↓ on the right   ·   Enter serves",
    pointing: Pointing::UpAndDown,
    ..Scheme::TWO_HANDS
};

const HELP: Help = Help {
    title: "Pong",
    topics: &[
        ("Goal", "Get the ball past the other paddle. First to seven wins."),
        ("Hands", "{Verb} a hand, and move it up and down. Two players {verb} a hand each."),
        ("Keys", "{W} and {S} move the left paddle, and the up and down arrows the right. Space pauses."),
        ("Pace", "The ball speeds up with every return. Hit it with a moving paddle to send it faster still."),
    ],
};
