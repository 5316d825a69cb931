//! The grid of cards on which levels and packs are listed.

use glam::vec2;

use crate::level::Level;
use crate::rect::Rect;
use crate::ui::{Button, Look, grid};

pub const PER_PAGE: usize = 12;

/// The button for the level at `index` of a list, and the place of its picture.
pub fn card(index: usize) -> (Rect, Rect) {
    let button = grid(4, 118.0, vec2(210.0, 136.0))(index % PER_PAGE);
    (button, Rect { min: button.min + 12.0, max: button.max - vec2(12.0, 42.0) })
}

pub fn level_button<A>(stage: usize, level: &Level, action: A) -> Button<A> {
    Button::new(card(stage).0, format!("{}  {}", stage + 1, level.name), action).look(Look::Caption)
}
