//! Turns keys and gamepad buttons into actions. No screen names a key: it asks for an action, and its hints come from here.

use strum::VariantArray;

use super::Direction::{Down, Left, Right, Up};
use super::InputAction::{self, *};
use super::default_keys::{self, Table};
use super::{Bindings, Input, SteerBy};
use crate::key::Key;
use crate::locale::{Message, tr};
use crate::modes::KeyLayout;

/// With Ctrl and Shift, this is the one way to quit a kiosk.
const QUIT_KIOSK: Key = Key::Character('q');
/// These actions of the menus work during a game too.
const EVERYWHERE: [InputAction; 4] = [Help, Mute, FullScreen, MakeEasier];

impl Bindings {
    pub fn actions(self) -> impl Iterator<Item = InputAction> {
        self.table().iter().map(|&(action, _)| action)
    }

    /// Whether the game has this action at all.
    pub fn offers(self, action: InputAction) -> bool {
        self.actions().any(|offered| offered == action)
    }

    pub fn has_two_sides(self) -> bool {
        self.actions().any(|action| action.side() == Some(1))
    }

    /// Whether `action` has begun in this frame.
    pub fn began(self, action: InputAction, input: &Input) -> bool {
        !input.keyboard.presses.is_empty() && input.keyboard.pressed(&self.keys(action, input))
    }

    /// The actions whose keys are down, the latest first.
    pub fn held(self, input: &Input) -> impl Iterator<Item = InputAction> {
        let keys = input.keyboard.down().filter(|_| input.steer_by() != SteerBy::Switch);
        keys.flat_map(move |key| self.actions_of(key, input))
    }

    /// The name of the first key for each of `actions`, on the device that was used last.
    pub fn key_names(self, actions: &[InputAction], input: &Input) -> Message {
        let is_elsewhere = |key: &Key| key.is_on_a_pad() != input.keyboard.latest_gamepad.is_some();
        let keys = actions.iter().filter_map(|&action| self.keys(action, input).into_iter().min_by_key(is_elsewhere));
        Message::list(keys.map(|key| input.name_of(key)), " ")
    }

    pub fn steering_key_names(self, side: usize, input: &Input) -> Message {
        match (input.keyboard.latest_gamepad, input.gamepads[side]) {
            (Some(_), None) if self.has_two_sides() => tr!("pad-right-stick"),
            (Some(_), _) => tr!("pad-stick"),
            (None, _) => self.key_names(&[Up, Left, Down, Right].map(|direction| Steer(side, direction)), input),
        }
    }

    /// The keyboard's come first.
    pub fn keys(self, action: InputAction, input: &Input) -> Vec<Key> {
        let own = input.setup.rebindings.iter().filter(|own| (own.bindings, own.action) == (self, action));
        let own = Vec::from_iter(own.map(|own| own.key));
        let is_replaced = |usual: &Key| own.iter().any(|own| own.is_on_a_pad() == usual.is_on_a_pad());
        let usual = self.usual_keys(action).filter(|usual| !is_replaced(usual));
        let mut keys = Vec::from_iter(usual.chain(own.iter().copied()).flat_map(|key| self.on_its_pads(key, action)));
        keys.sort_by_key(|key| key.is_on_a_pad());
        keys
    }

    /// The other action that `key` would also trigger, if it were bound to `action`.
    pub fn clash(self, action: InputAction, key: Key, input: &Input) -> Option<InputAction> {
        let key = self.on_its_pads(key, action)[0];
        let mut others = Vec::from_iter(self.actions_of(key, input));
        others.extend(Self::Menus.actions_of(key, input).filter(|other| EVERYWHERE.contains(other)));
        if EVERYWHERE.contains(&action) {
            others.extend(KeyLayout::VARIANTS.iter().flat_map(|&layout| Self::Game(layout).actions_of(key, input)));
        }
        // Some actions are meant to share a key, such as Serve and Smash.
        let has_by_default =
            |action| self.usual_keys(action).any(|usual| self.on_its_pads(usual, action).contains(&key));
        others.into_iter().find(|&other| other != action && !(has_by_default(action) && has_by_default(other)))
    }

    pub(super) fn actions_of(self, key: Key, input: &Input) -> impl Iterator<Item = InputAction> {
        self.actions().filter(move |&action| self.keys(action, input).contains(&key))
    }

    fn usual_keys(self, action: InputAction) -> impl Iterator<Item = Key> {
        self.table().iter().filter(move |&&(bound, _)| bound == action).flat_map(move |&(_, keys)| {
            keys.iter().copied().chain(default_keys::pad_buttons(action).iter().map(|&button| Key::Pad(0, button)))
        })
    }

    /// In a game for two, each side has its own gamepad. Anywhere else, both gamepads do the same.
    fn on_its_pads(self, key: Key, action: InputAction) -> Vec<Key> {
        match (key, action.side().filter(|_| self.has_two_sides())) {
            (Key::Pad(_, button), Some(side)) => vec![Key::Pad(side, button)],
            (Key::Pad(_, button), None) => vec![Key::Pad(0, button), Key::Pad(1, button)],
            _ => vec![key],
        }
    }

    fn table(self) -> Table {
        match self {
            Self::Menus => default_keys::MENUS,
            Self::Game(layout) => default_keys::of_game(layout),
        }
    }
}

impl Input {
    /// Whether the player has just asked for `action`, which is one of those that work outside a game.
    pub fn asks(&self, action: InputAction) -> bool {
        Bindings::Menus.began(action, self)
    }

    /// This frame's actions outside a game. They repeat while a key is held.
    pub fn repeating_actions(&self) -> impl Iterator<Item = InputAction> {
        self.keyboard.presses.iter().flat_map(|press| Bindings::Menus.actions_of(press.key, self))
    }

    pub fn holds_a_direction(&self) -> bool {
        Bindings::Menus.held(self).any(|action| matches!(action, MoveFocus(_)))
    }

    pub fn asks_to_quit_kiosk(&self) -> bool {
        self.keyboard.presses.iter().any(|press| press.key == QUIT_KIOSK && press.control && press.shift)
    }

    /// The name of the key for `action`, which is one of those that work outside a game.
    pub fn key_name(&self, action: InputAction) -> Message {
        Bindings::Menus.key_names(&[action], self)
    }

    /// The message `id`, with the names of a game's keys as its arguments.
    pub fn with_keys(&self, id: &'static str, layout: KeyLayout) -> Message {
        let bindings = Bindings::Game(layout);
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
