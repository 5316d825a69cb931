//! What this keyboard prints on the keys that steer, for the hints that name them.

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

    pub fn name(&self, key: Key) -> Message {
        match key {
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

fn index_of(place: char) -> Option<usize> {
    ('a'..='z').position(|letter| letter == place)
}
