//! Keeps the paddle for a mouse that rests, while a hand goes on moving in view.

use std::time::Duration;

use glam::Vec2;

use super::ON_PURPOSE;
use crate::game::field;
use crate::input::Input;

/// A hand that is gone for this long was lowered, and not just lost for a moment.
const LOWERED_AFTER: Duration = Duration::from_millis(500);

#[derive(Clone, Default)]
pub struct MouseClaim {
    /// Where the mouse lay before it took over. One that stays near there was only knocked, and claims nothing.
    lay_at: Vec2,
    is_in_earnest: bool,
    /// When a hand that was up while the mouse was used was last seen, until it has been lowered.
    barred_at: Option<Duration>,
}

impl MouseClaim {
    /// Call once a frame.
    pub fn update(&mut self, mouse_steers: bool, sees_hand: bool, Input { mouse, now, .. }: &Input) {
        if !mouse_steers {
            *self = Self { lay_at: mouse.at, ..Self::default() };
            return;
        }
        self.is_in_earnest |= mouse.clicked || mouse.at.distance(self.lay_at) >= ON_PURPOSE * field::WIDTH;
        if sees_hand && (self.bars_the_hand() || self.is_in_earnest && (mouse.moved || mouse.clicked)) {
            self.barred_at = Some(*now);
        }
        self.barred_at.take_if(|then| *now >= *then + LOWERED_AFTER);
    }

    pub fn lift(&mut self) {
        self.barred_at = None;
    }

    pub fn bars_the_hand(&self) -> bool {
        self.barred_at.is_some()
    }
}
