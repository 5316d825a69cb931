//! A level's name while it is being typed.

use crate::input::Input;
use crate::key::Key;

const MOST_CHARS: usize = 60;

pub struct Naming {
    pub text: String,
    /// Until the first key, `text` is the old name, and typing replaces it.
    is_untouched: bool,
}

impl Naming {
    pub fn new(old_name: &str) -> Self {
        Self { text: old_name.into(), is_untouched: true }
    }

    /// Takes this frame's letters and backspaces.
    pub fn take_keys(&mut self, input: &Input) {
        for press in &input.keyboard.presses {
            if press.key == Key::Backspace {
                self.is_untouched = false;
                self.text.pop();
            }
        }
        if !input.keyboard.typed.is_empty() {
            if std::mem::take(&mut self.is_untouched) {
                self.text.clear();
            }
            self.text = self.text.chars().chain(input.keyboard.typed.chars()).take(MOST_CHARS).collect();
        }
    }
}
