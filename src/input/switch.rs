//! One switch. Any key or button is the switch, since that is how switches are wired to a computer.

use std::time::Duration;

use super::{Input, Press, SteerBy};
use crate::key::Key;

/// A press this soon after another is a bounce or a tremor.
const DEBOUNCE: Duration = Duration::from_millis(300);
/// A mouse that has moved within this long is a helper's, and clicks as usual. One that lies still is a switch.
const MOUSE_AT_REST: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Switch {
    /// It has gone down in this frame.
    pub is_pressed: bool,
    pressed_at: Option<Duration>,
    mouse_moved_at: Option<Duration>,
}

impl Input {
    /// Call once a frame. For a player who has one switch, it takes the frame's presses as presses of that.
    pub fn read_switch(&mut self) {
        let now = self.now;
        let is_within = |then: Option<Duration>, span| then.is_some_and(|then| now < then + span);
        self.switch.is_pressed = false;
        if self.mouse.moved {
            self.switch.mouse_moved_at = Some(now);
        }
        if self.steer_by() != SteerBy::Switch {
            return;
        }
        let is_for_a_helper = |press: &Press| press.key == Key::Escape || press.control && press.shift;
        let is_keyed = self.keyboard.presses.iter().any(|press| !press.repeat && !is_for_a_helper(press));
        self.keyboard.presses.retain(is_for_a_helper);
        self.keyboard.typed.clear();
        let is_clicked =
            !is_within(self.switch.mouse_moved_at, MOUSE_AT_REST) && std::mem::take(&mut self.mouse.clicked);
        if (is_keyed || is_clicked) && !is_within(self.switch.pressed_at, DEBOUNCE) {
            self.switch.is_pressed = true;
            self.switch.pressed_at = Some(now);
        }
    }
}
