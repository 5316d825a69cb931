//! The keys and gamepad buttons that each action has until the player changes them.

use super::Direction::{Down, Left, Right, Up};
use super::InputAction::{self, *};
use crate::key::Key::{
    self, Backspace, Character, Enter, Escape, Function, PageDown, PageUp, Place, Shift, Space, Tab,
};
use crate::key::PadButton;
use crate::modes::KeyLayout;

/// Each action with its keys. A hint names the first key.
pub type Table = &'static [(InputAction, &'static [Key])];

pub const MENUS: Table = &[
    (MoveFocus(Up), &[Key::Up]),
    (MoveFocus(Left), &[Key::Left]),
    (MoveFocus(Down), &[Key::Down]),
    (MoveFocus(Right), &[Key::Right]),
    (NextButton, &[Tab]),
    (Confirm, &[Enter, Space]),
    (Back, &[Escape]),
    (PreviousPage, &[PageUp]),
    (NextPage, &[PageDown]),
    (Erase, &[Backspace]),
    (FinishTyping, &[Enter]),
    (Help, &[Function(1)]),
    (Mute, &[Character('m')]),
    (FullScreen, &[Function(11)]),
    (PlayAgain, &[Character('r')]),
    (MakeEasier, &[Character('h')]),
    (EndPractice, &[Escape, Function(5)]),
    (Pause, &[Escape, Character('p')]),
];

const PAUSE: (InputAction, &[Key]) = (Pause, &[Escape, Character('p')]);
/// Two players who share a keyboard can both reach Space. It serves first, and pauses once the ball is in play.
const PAUSE_FOR_TWO: (InputAction, &[Key]) = (Pause, &[Escape, Space, Character('p')]);
const SERVE: (InputAction, &[Key]) = (Serve, &[Space, Enter]);

pub fn of_game(layout: KeyLayout) -> Table {
    match layout {
        KeyLayout::OnePaddle => &[
            (Steer(0, Left), &[Key::Left, Place('a')]),
            (Steer(0, Right), &[Key::Right, Place('d')]),
            (Smash(0), &[Key::Up, Place('w')]),
            (Grab(0), &[Key::Down, Place('s')]),
            (Serve, &[Space, Enter, Key::Up, Place('w')]),
            PAUSE,
        ],
        KeyLayout::TwoPaddles => &[
            (Steer(0, Left), &[Place('s')]),
            (Steer(0, Right), &[Place('f')]),
            (Smash(0), &[Place('e')]),
            (Grab(0), &[Place('d')]),
            (Steer(1, Left), &[Key::Left]),
            (Steer(1, Right), &[Key::Right]),
            (Smash(1), &[Key::Up]),
            (Grab(1), &[Key::Down]),
            SERVE,
            PAUSE_FOR_TWO,
        ],
        KeyLayout::PongAlone => &[
            (Steer(0, Up), &[Key::Up, Place('w')]),
            (Steer(0, Down), &[Key::Down, Place('s')]),
            (Smash(0), &[Key::Right, Place('d')]),
            SERVE,
            PAUSE_FOR_TWO,
        ],
        KeyLayout::PongForTwo => &[
            (Steer(0, Up), &[Place('w')]),
            (Steer(0, Down), &[Place('s')]),
            (Smash(0), &[Place('d')]),
            (Steer(1, Up), &[Key::Up]),
            (Steer(1, Down), &[Key::Down]),
            (Smash(1), &[Key::Left]),
            SERVE,
            PAUSE_FOR_TWO,
        ],
        KeyLayout::Cutout => &[
            (Steer(0, Up), &[Place('w')]),
            (Steer(0, Left), &[Place('a')]),
            (Steer(0, Down), &[Place('s')]),
            (Steer(0, Right), &[Place('d')]),
            (Grab(0), &[Place('f')]),
            (Steer(1, Up), &[Key::Up]),
            (Steer(1, Left), &[Key::Left]),
            (Steer(1, Down), &[Key::Down]),
            (Steer(1, Right), &[Key::Right]),
            (Grab(1), &[Shift]),
            (Lean(Left), &[Place('q')]),
            (Lean(Right), &[Place('e')]),
            SERVE,
            PAUSE_FOR_TWO,
        ],
        KeyLayout::Splash => &[
            (Steer(0, Up), &[Key::Up, Place('w')]),
            (Steer(0, Left), &[Key::Left, Place('a')]),
            (Steer(0, Down), &[Key::Down, Place('s')]),
            (Steer(0, Right), &[Key::Right, Place('d')]),
            SERVE,
            PAUSE,
        ],
    }
}

/// These are the same in every game.
pub fn pad_buttons(action: InputAction) -> &'static [PadButton] {
    match action {
        MoveFocus(Up) => &[PadButton::Up, PadButton::StickUp],
        MoveFocus(Left) => &[PadButton::Left, PadButton::StickLeft],
        MoveFocus(Down) => &[PadButton::Down, PadButton::StickDown],
        MoveFocus(Right) => &[PadButton::Right, PadButton::StickRight],
        Steer(_, Up) => &[PadButton::Up],
        Steer(_, Left) => &[PadButton::Left],
        Steer(_, Down) => &[PadButton::Down],
        Steer(_, Right) => &[PadButton::Right],
        Confirm | Serve | Smash(_) => &[PadButton::South],
        Back => &[PadButton::East],
        Grab(_) => &[PadButton::East, PadButton::RightTrigger],
        Erase => &[PadButton::West],
        MakeEasier => &[PadButton::North],
        PreviousPage | Lean(Left) => &[PadButton::LeftShoulder],
        NextPage | Lean(_) => &[PadButton::RightShoulder],
        Pause => &[PadButton::Start],
        Help => &[PadButton::Select],
        NextButton | FinishTyping | Mute | FullScreen | PlayAgain | EndPractice => &[],
    }
}
