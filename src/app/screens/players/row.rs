//! Creatures to choose among, side by side.

use glam::Vec2;

use crate::input::Input;
use crate::locale::Message;
use crate::render::avatars;
use crate::render::avatars::Avatar;
use crate::ui::theme::TILE;
use crate::ui::{Button, Node, button, grid, picture};

pub const CREATURES_PER_PAGE: usize = 8;
const COLUMNS: usize = 4;

pub fn creature_card<A>(title: Message, avatar: Avatar, action: A, input: &Input) -> Button<'_, A> {
    let portrait = picture(move |painter, rect| {
        let side = rect.size().min_element();
        let bob = Vec2::Y * 4.0 * (input.now.as_secs_f64() * 2.0 + f64::from(rect.min.x)).sin() as f32;
        if let Some(creature) = avatar.creature {
            painter.glow(rect.centre(), 0.6 * side, avatars::ink(creature).faded(0.35));
        }
        avatars::draw(painter, rect.centre() + bob, 0.8 * side, avatar);
    });
    button(title, action).under(portrait)
}

pub fn creature_grid<'a, A>(cards: Vec<Button<'a, A>>) -> Node<'a, A> {
    grid(COLUMNS, TILE, cards)
}
