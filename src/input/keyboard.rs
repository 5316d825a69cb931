//! Which keys and gamepad buttons are down, kept from events so that no quick tap is lost between frames.

use std::time::Duration;

use super::KeyLabels;
use crate::key::Key;

/// A tap counts as down for at least this long, so that it moves a paddle by a step that can be seen.
const SHORTEST_TAP: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct Keyboard {
    /// In the order in which they went down.
    down: Vec<KeyStroke>,
    /// This frame's presses, with those of auto-repeat.
    pub presses: Vec<Press>,
    /// This frame's text, as the keyboard's layout spells it.
    pub typed: String,
    pub labels: KeyLabels,
    /// The number of the gamepad that had the latest press, unless the keyboard had it. Hints name its buttons.
    pub latest_gamepad: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Press {
    pub key: Key,
    pub repeat: bool,
    pub control: bool,
    pub shift: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Modifiers {
    pub control: bool,
    pub shift: bool,
}

struct KeyStroke {
    key: Key,
    since: Duration,
    released: bool,
}

impl Keyboard {
    /// Call before each frame's events.
    pub fn next_frame(&mut self, now: Duration) {
        self.presses.clear();
        self.typed.clear();
        self.down.retain(|stroke| !stroke.released || now < stroke.since + SHORTEST_TAP);
    }

    pub fn press(&mut self, key: Key, now: Duration) {
        self.press_with(key, Modifiers { control: self.is_held(Key::Control), shift: self.is_held(Key::Shift) }, now);
    }

    pub fn press_with(&mut self, key: Key, Modifiers { control, shift }: Modifiers, now: Duration) {
        let repeat = self.is_held(key);
        self.latest_gamepad = if let Key::Pad(number, _) = key { Some(number) } else { None };
        self.presses.push(Press { key, repeat, control, shift });
        if !repeat {
            self.down.push(KeyStroke { key, since: now, released: false });
        }
    }

    pub fn release(&mut self, key: Key, now: Duration) {
        self.down.retain(|stroke| stroke.key != key || now < stroke.since + SHORTEST_TAP);
        for stroke in &mut self.down {
            if stroke.key == key {
                stroke.released = true;
            }
        }
    }

    /// A key that is let go while the window has no focus sends no event.
    pub fn release_all(&mut self) {
        for stroke in &mut self.down {
            stroke.released = true;
        }
    }

    pub(super) fn forget_gamepad(&mut self, number: usize) {
        self.down.retain(|stroke| !matches!(stroke.key, Key::Pad(own, _) if own == number));
        self.latest_gamepad.take_if(|latest| *latest == number);
    }

    /// With Num Lock on, a key of the keypad is both an arrow and a digit. Where text is typed, it is only the digit.
    pub fn drop_keypad_arrows(&mut self) {
        if self.typed.contains(['2', '4', '6', '8']) {
            self.presses.retain(|press| !matches!(press.key, Key::Left | Key::Right | Key::Up | Key::Down));
        }
    }

    /// Whether one of `keys` went down in this frame, other than by auto-repeat.
    pub fn pressed(&self, keys: &[Key]) -> bool {
        self.presses.iter().any(|press| !press.repeat && keys.contains(&press.key))
    }

    /// The keys that are down, the latest first.
    pub fn down(&self) -> impl Iterator<Item = Key> {
        self.down.iter().rev().map(|stroke| stroke.key)
    }

    /// Unlike `down`, this does not stretch a tap.
    pub fn is_held(&self, key: Key) -> bool {
        self.down.iter().any(|stroke| stroke.key == key && !stroke.released)
    }
}
