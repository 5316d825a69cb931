//! How capsules look. Good ones are round, and bad ones have spikes. Each has an icon of its own.

use glam::{Vec2, vec2};

use super::appearance;
use crate::level::Capsule;
use crate::locale::{Message, named};
use crate::rect::Rect;
use crate::render::{Ink, Painter};

const SIZE: Vec2 = vec2(84.0, 34.0);
const ICON_WIDTH: f32 = 52.0;

pub fn ink(capsule: Capsule) -> Ink {
    Ink::of(appearance::of_capsule(capsule))
}

pub fn label(capsule: Capsule) -> Message {
    named("capsule", capsule)
}

pub fn draw(painter: &mut Painter, centre: Vec2, capsule: Capsule) {
    painter.sprite(capsule, Rect::around(centre, SIZE), |painter, rect| {
        let ink = ink(capsule);
        let icon_ink = if capsule.about().is_good {
            painter.card(
                Rect::around(rect.centre(), SIZE - vec2(10.0, 2.0)),
                SIZE.y,
                (2.0, ink),
                ink.mixed(Ink::NIGHT, 0.75),
            );
            Ink::TEXT
        } else {
            let left = [(0.02, 0.0), (0.11, 0.27), (0.0, 0.5), (0.11, 0.73), (0.02, 1.0)].map(Vec2::from);
            painter.polygon(left.into_iter().chain(left.map(|corner| 1.0 - corner)).map(|corner| rect.at(corner)), ink);
            Ink::NIGHT
        };
        painter.icon(capsule, rect.centre(), ICON_WIDTH, icon_ink);
    });
}
