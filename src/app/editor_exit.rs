//! The editor needs keys or a pointer. This lets a player who has only a gamepad or a switch out of it again.

use crate::input::{Input, InputAction};
use crate::key::Key;

/// With one switch, waiting this long leaves the editor, as it opens the menu in a game.
const UNPRESSED_SECONDS: f32 = 12.0;

#[derive(Default)]
pub struct EditorExit {
    unpressed_seconds: f32,
    /// Someone who can use the mouse is editing.
    has_helper: bool,
}

impl EditorExit {
    /// Call in each frame of the editor. It presses the editor's own key for leaving.
    pub fn update(&mut self, has_switch: bool, input: &mut Input) {
        self.has_helper |= input.mouse.moved;
        self.unpressed_seconds = if input.is_touched() { 0.0 } else { self.unpressed_seconds + input.seconds() };
        let has_waited = has_switch && !self.has_helper && self.unpressed_seconds > UNPRESSED_SECONDS;
        if has_waited || input.asks(InputAction::Back) && input.keyboard.latest_gamepad.is_some() {
            input.keyboard.press(Key::Escape, input.now);
            input.keyboard.release(Key::Escape, input.now);
        }
    }
}
