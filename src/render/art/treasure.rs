//! A treasure, as it lies on its shelf.

use glam::{Vec2, vec2};

use super::{skins, upgrades};
use crate::rect::Rect;
use crate::render::{Effects, Ink, Painter};
use crate::treasure::{Outfit, Treasure};

/// The room that any treasure needs.
pub const SIZE: Vec2 = vec2(164.0, 60.0);

pub fn draw(painter: &mut Painter, at: Vec2, treasure: Treasure) {
    match treasure {
        Treasure::Paddle(skin) => {
            let rect = Rect::around(at + Vec2::Y * 4.0, vec2(136.0, 18.0));
            painter.slab(rect, 9.0, skins::paddle_ink(skin).unwrap_or(Ink::FOAM));
            skins::paddle_trim(painter, rect, skin);
        }
        Treasure::Ball(skin) => skins::ball(painter, at - Vec2::Y * 4.0, 14.0, skin),
        Treasure::Trail(trail) => painter.sprite(("trail", trail as u8), Rect::around(at, SIZE), |painter, rect| {
            let mut effects = Effects::default();
            effects.outfit = Outfit::default().with(treasure);
            let ball = |frame: u8| rect.centre() + Vec2::X * (6.0 * f32::from(frame) - 68.0);
            (0..=20).for_each(|frame| effects.advance(1.0 / 60.0, &[(ball(frame), 8.0, Ink::WHITE)]));
            effects.draw(painter);
            skins::ball(painter, ball(20), 8.0, effects.outfit.ball);
        }),
        Treasure::Starter(starter) => {
            if let Some(upgrade) = starter.upgrade() {
                upgrades::badge(painter, at - Vec2::Y * 6.0, 52.0, upgrade, 1.0);
            }
        }
    }
}
