//! The tables that turn keys into actions. No screen names a key: it asks for an action, and its hints come from here.

use super::Input;
use crate::key::Key::{
    self, Backspace, Character, Enter, Escape, Function, PageDown, PageUp, Place, Shift, Space, Tab,
};
use crate::locale::Message;
use crate::modes::KeyLayout;
use Direction::{Down, Left, Right, Up};
use InputAction::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Up,
    Left,
    Down,
    Right,
}

/// What the player asks for, with whatever device. A number is the side that the action is for, from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputAction {
    MoveFocus(Direction),
    NextButton,
    Confirm,
    Back,
    PreviousPage,
    NextPage,
    Erase,
    FinishTyping,
    Help,
    Mute,
    FullScreen,
    PlayAgain,
    MakeEasier,
    EndPractice,
    Pause,
    Serve,
    Steer(usize, Direction),
    Smash(usize),
    Grab(usize),
    Lean(Direction),
}

/// Each action with its keys. A hint names the first key.
#[derive(Clone, Copy)]
pub struct Bindings(&'static [(InputAction, &'static [Key])]);

const MENUS: Bindings = Bindings(&[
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
]);

/// With Ctrl and Shift, this is the one way to quit a kiosk.
const QUIT_KIOSK: Key = Character('q');
const PAUSE: (InputAction, &[Key]) = (Pause, &[Escape, Character('p')]);
/// Two players who share a keyboard can both reach Space. It serves first, and pauses once the ball is in play.
const PAUSE_FOR_TWO: (InputAction, &[Key]) = (Pause, &[Escape, Space, Character('p')]);
const SERVE: (InputAction, &[Key]) = (Serve, &[Space, Enter]);

impl Bindings {
    pub fn of(layout: KeyLayout) -> Self {
        Self(match layout {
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
        })
    }

    /// Whether the game has this action at all.
    pub fn offers(self, action: InputAction) -> bool {
        !self.keys(action).is_empty()
    }

    /// Whether `action` has begun in this frame.
    pub fn began(self, action: InputAction, input: &Input) -> bool {
        input.keyboard.pressed(self.keys(action))
    }

    /// The actions whose keys are down, the latest first.
    pub fn held(self, input: &Input) -> impl Iterator<Item = InputAction> {
        input.keyboard.down().flat_map(move |key| self.actions_of(key))
    }

    /// The name of the first key for each of `actions`.
    pub fn key_names(self, actions: &[InputAction], input: &Input) -> Message {
        let keys = actions.iter().filter_map(|&action| self.keys(action).first());
        Message::list(keys.map(|&key| input.keyboard.labels.name(key)), " ")
    }

    pub fn steering_key_names(self, side: usize, input: &Input) -> Message {
        self.key_names(&[Up, Left, Down, Right].map(|direction| Steer(side, direction)), input)
    }

    fn keys(self, action: InputAction) -> &'static [Key] {
        self.0.iter().find(|(bound, _)| *bound == action).map_or(&[], |(_, keys)| keys)
    }

    fn actions_of(self, key: Key) -> impl Iterator<Item = InputAction> {
        self.0.iter().filter(move |(_, keys)| keys.contains(&key)).map(|&(action, _)| action)
    }
}

impl Input {
    /// Whether the player has just asked for `action`, which is one of those that work outside a game.
    pub fn asks(&self, action: InputAction) -> bool {
        MENUS.began(action, self)
    }

    /// This frame's actions outside a game. They repeat while a key is held.
    pub fn repeating_actions(&self) -> impl Iterator<Item = InputAction> {
        self.keyboard.presses.iter().flat_map(|press| MENUS.actions_of(press.key))
    }

    pub fn holds_a_direction(&self) -> bool {
        MENUS.held(self).any(|action| matches!(action, MoveFocus(_)))
    }

    pub fn asks_to_quit_kiosk(&self) -> bool {
        self.keyboard.presses.iter().any(|press| press.key == QUIT_KIOSK && press.control && press.shift)
    }

    /// The name of the key for `action`, which is one of those that work outside a game.
    pub fn key_name(&self, action: InputAction) -> Message {
        MENUS.key_names(&[action], self)
    }

    /// The message `id`, with the names of a game's keys as its arguments.
    pub fn with_keys(&self, id: &'static str, layout: KeyLayout) -> Message {
        let bindings = Bindings::of(layout);
        let names = |actions: &[InputAction]| bindings.key_names(actions, self);
        Message::new(id)
            .with("steer1", bindings.steering_key_names(0, self))
            .with("steer2", bindings.steering_key_names(1, self))
            .with("smash1", names(&[Smash(0)]))
            .with("smash2", names(&[Smash(1)]))
            .with("grab1", names(&[Grab(0)]))
            .with("grab2", names(&[Grab(1)]))
            .with("lean", names(&[Lean(Left), Lean(Right)]))
            .with("serve", names(&[Serve]))
            .with("pause", names(&[Pause]))
    }
}

#[test]
fn hints_name_the_keys_as_this_keyboard_prints_them() {
    let mut azerty = Input::default();
    azerty.keyboard.labels.set('w', 'z');
    azerty.keyboard.labels.set('a', 'q');
    azerty.keyboard.labels.set('d', ',');
    let hint = azerty.with_keys("keys-cutout", KeyLayout::Cutout).to_string();
    assert!(hint.starts_with("Z Q S Comma and ↑ ← ↓ → move") && hint.ends_with("Space starts"), "{hint}");
}
