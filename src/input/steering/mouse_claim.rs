//! Keeps the paddle with the mouse while the player's other hand moves in view.

use std::time::Duration;

use glam::Vec2;

use crate::game::field;
use crate::input::Input;

/// The fraction of the field that a controller must cross to show that the player means to use it.
pub const ON_PURPOSE: f32 = 0.1;
/// A hand that is gone for this long was lowered, and not just lost for a moment.
const LOWERED_AFTER: Duration = Duration::from_millis(500);

#[derive(Clone, Default)]
pub struct MouseClaim {
    /// Where the mouse was before it took over. A mouse that stays near there has only been knocked.
    lay_at: Vec2,
    is_in_earnest: bool,
    /// A hand that is up while the mouse is used is barred until it has been lowered. This is when it was last seen.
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
