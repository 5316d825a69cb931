//! Pong, against the computer or another person. The rules are in `game::pong`.

use super::mode::{About, Door, Help, LineUp, Vignette};
use super::scheme::SideKeys;
use super::{Mode, Pointing, Rival, Scheme, Walls, classic};
use crate::game::{Game, Pong};
use crate::key::Key::{Down, Left, Place, Right, Up};

impl Mode {
    pub const PONG: Self = Self(&About {
        word: "pong",
        title: "Pong",
        pitch: "One player or two",
        door: Door::Company,
        vignette: Vignette::Pong,
        help: |rival| if rival == Rival::Computer { ONE_PLAYER_HELP } else { TWO_PLAYERS_HELP },
        walls: Walls::NoBricks,
        line_ups: &[
            LineUp { rival: Rival::Computer, title: "One player", detail: "Against the computer, on {difficulty}" },
            LineUp { rival: Rival::Person, title: "Two players", detail: "A hand each, or both of yours" },
        ],
        scheme: |rival| match rival {
            Rival::Computer => ONE_PLAYER,
            Rival::Person | Rival::Group(_) => TWO_PLAYERS,
            Rival::Either => Scheme {
                sides_needed: 1,
                hint: "{W} and {S} steer   ·   A second player joins with ↑ ↓   ·   Space serves",
                ..TWO_PLAYERS
            },
        },
        start: |setup, _| {
            let pong = Pong::new(setup.difficulty, setup.seed);
            Some(Game::Pong(if setup.rival == Rival::Person { pong.without_computer() } else { pong }))
        },
        ..classic::ABOUT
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
    hint: "↑ ↓ steer   ·   Space serves",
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
    hint: "{W} and {S} on the left   ·   ↑ ↓ on the right   ·   Space serves",
    pointing: Pointing::UpAndDown,
    ..Scheme::TWO_HANDS
};

const GOAL: (&str, &str) = (
    "Goal",
    "Get the ball past the other paddle. First to seven wins. With every return the ball speeds up, and the paddles shrink.",
);
const SPIN: (&str, &str) =
    ("Spin", "Sweep the paddle through the ball, and it curves that way. The paddle's ends give the widest angles.");

const ONE_PLAYER_HELP: Help = Help {
    title: "Pong",
    topics: &[
        GOAL,
        ("Hand", "You are the red paddle, on the left. {Verb} a hand, and move it up and down."),
        ("Keys", "The up and down arrows, {W} and {S}, or the mouse move your paddle. Space serves, and then pauses."),
        SPIN,
        ("Smash", "Flick your hand towards the net as the ball arrives, or press →, or click."),
    ],
};

const TWO_PLAYERS_HELP: Help = Help {
    title: "Pong",
    topics: &[
        GOAL,
        ("Hands", "{Verb} a hand, and move it up and down. A second hand takes the other paddle."),
        (
            "Keys",
            "{W} and {S}, or the mouse, move the left paddle. A second player takes the right with the up and down arrows. Space serves, and then pauses.",
        ),
        SPIN,
        (
            "Smash",
            "Flick your hand towards the net as the ball arrives. By keys, the left presses {D} and the right ←.",
        ),
    ],
};
