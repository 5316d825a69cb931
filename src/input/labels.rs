//! What this keyboard prints on the keys that steer, for the hints that name them.

use super::{Input, PadMaker};
use crate::key::Key;
use crate::locale::{Message, named, tr};

const LETTERS: usize = 26;

/// By each key's place, from A to Z of a US keyboard. A key with no label has the US one.
#[derive(Clone, Copy, Default)]
pub struct KeyLabels([Option<char>; LETTERS]);

impl KeyLabels {
    /// The key at `place` types `symbol`.
    #[cfg_attr(all(target_os = "macos", not(test)), expect(dead_code, reason = "a Mac is not asked for its layout"))]
    pub fn set(&mut self, place: char, symbol: char) {
        if let Some(index) = index_of(place) {
            self.0[index] = symbol.to_uppercase().next();
        }
    }

    pub(super) fn name(&self, key: Key, maker: PadMaker) -> Message {
        match key {
            Key::Pad(_, button) => Message::verbatim(maker.label(button)),
            Key::Other(digit @ 0..=9) => Message::number(digit),
            Key::Other(number) => tr!("key-numbered", number = number),
            Key::Left => Message::verbatim("←"),
            Key::Right => Message::verbatim("→"),
            Key::Up => Message::verbatim("↑"),
            Key::Down => Message::verbatim("↓"),
            Key::Function(number) => Message::verbatim(format!("F{number}")),
            Key::Character(letter) => Message::verbatim(letter.to_uppercase().to_string()),
            Key::Place(place) => {
                match index_of(place).and_then(|index| self.0[index]).unwrap_or(place.to_ascii_uppercase()) {
                    // These would read as the punctuation of the hint.
                    ',' => tr!("key-comma"),
                    '.' => tr!("key-full-stop"),
                    ';' => tr!("key-semicolon"),
                    '\'' => tr!("key-quote"),
                    // The left-to-right marks keep two Hebrew or Arabic labels from changing places.
                    label @ '\u{590}'..='\u{8ff}' => Message::verbatim(format!("\u{200e}{label}\u{200e}")),
                    label => Message::verbatim(label.to_string()),
                }
            }
            key => named("key", key),
        }
    }
}

impl Input {
    pub fn name_of(&self, key: Key) -> Message {
        let gamepad = self.keyboard.latest_gamepad.map_or(self.gamepads[0], |number| self.gamepads[number]);
        self.keyboard.labels.name(key, gamepad.unwrap_or_default().maker)
    }
}

fn index_of(place: char) -> Option<usize> {
    ('a'..='z').position(|letter| letter == place)
}
