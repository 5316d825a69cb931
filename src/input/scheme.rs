//! Which keys steer what in each game.

use super::Key::{self, Character, Down, Left, Right, Up};
use crate::game::{Mode, Rival, Setup};

/// The keys for back and for forward along one axis.
pub type Axis = [&'static [Key]; 2];
const UNUSED: Axis = [&[], &[]];

#[derive(Clone, Copy)]
pub struct Scheme {
    /// The x and y axes of each thing steered.
    pub sides: &'static [[Axis; 2]],
    /// How many of them must have someone steering before play starts by itself.
    pub sides_needed: usize,
    pub launch: &'static [Key],
    pub pause: &'static [Key],
    /// What to tell a player who waits to serve.
    pub hint: &'static str,
    /// Whether a hand points at its place in the whole picture, and not within its reach.
    pub whole_picture: bool,
}

impl Scheme {
    pub const ONE_PADDLE: Self = Self {
        sides: &[[[&[Left, Character('a')], &[Right, Character('d')]], UNUSED]],
        sides_needed: 1,
        launch: &[Key::Space, Key::Enter, Up, Character('w')],
        pause: &[Key::Escape, Character('p')],
        hint: "← → steer   ·   Space serves",
        whole_picture: false,
    };

    const DUO: Self = Self {
        sides: &[[[&[Character('s')], &[Character('f')]], UNUSED], [[&[Left], &[Right]], UNUSED]],
        sides_needed: 2,
        launch: &[Key::Enter],
        pause: &[Key::Escape, Key::Space, Character('p')],
        hint: "S and F steer red   ·   ← → steer blue   ·   F1 for help",
        whole_picture: false,
    };
    const PONG: Self = Self {
        sides: &[[UNUSED, [&[Character('w')], &[Character('s')]]], [UNUSED, [&[Up], &[Down]]]],
        hint: "W and S on the left   ·   ↑ ↓ on the right   ·   F1 for help",
        ..Self::DUO
    };
    const PONG_ALONE: Self = Self {
        sides: &[[UNUSED, [&[Character('w'), Up], &[Character('s'), Down]]]],
        sides_needed: 1,
        hint: "↑ ↓ steer   ·   Enter serves",
        ..Self::DUO
    };
    const CUTOUT: Self = Self {
        sides: &[
            [[&[Character('a')], &[Character('d')]], [&[Character('w')], &[Character('s')]]],
            [[&[Left], &[Right]], [&[Up], &[Down]]],
        ],
        hint: "W A S D and the arrows move the hands   ·   F1 for help",
        whole_picture: true,
        ..Self::DUO
    };

    pub fn of(setup: &Setup) -> Self {
        match setup.mode {
            Mode::Classic | Mode::Endless => Self::ONE_PADDLE,
            Mode::Duo => Self::DUO,
            Mode::Pong => match setup.rival {
                Rival::Computer => Self::PONG_ALONE,
                Rival::Person => Self::PONG,
                Rival::Either => Self { sides_needed: 1, ..Self::PONG },
            },
            Mode::Cutout => Self::CUTOUT,
        }
    }
}
