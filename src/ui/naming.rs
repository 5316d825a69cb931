//! A name while it is being typed.

use crate::input::{Input, InputAction};
use crate::locale::Message;
use crate::render::{Painter, Style};

const MOST_CHARS: usize = 60;

pub struct Naming {
    pub text: String,
    /// Until the first key, `text` is the old name, and typing replaces it.
    is_untouched: bool,
    /// The letter that began the naming has yet to arrive as text. An input method can hold text back for a frame or two.
    awaits_echo: bool,
}

impl Naming {
    pub fn of(old_name: &str) -> Self {
        Self { text: old_name.into(), is_untouched: true, awaits_echo: false }
    }

    /// For a naming that a letter key has begun in this frame.
    pub fn after_letter(old_name: &str, input: &Input) -> Self {
        let awaits_echo = input.keyboard.typed.is_empty();
        Self { awaits_echo, ..Self::of(old_name) }
    }

    /// The text with a cursor. Of a long one the end is shown, since that is where the typing goes.
    pub fn shown(&self, painter: &mut Painter, style: Style, width: f32) -> Message {
        let mut shown = format!("{}|", self.text);
        while shown.len() > 1 && painter.text_width(&Message::verbatim(&shown), style) > width {
            shown.remove(0);
        }
        Message::verbatim(shown)
    }

    /// Takes this frame's letters and backspaces.
    pub fn take_keys(&mut self, input: &Input) {
        if self.awaits_echo && input.keyboard.presses.is_empty() {
            self.awaits_echo = input.keyboard.typed.is_empty();
            return;
        }
        self.awaits_echo = false;
        for action in input.repeating_actions() {
            if action == InputAction::Erase {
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
