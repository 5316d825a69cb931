//! Pearls, and the paddles and balls that they buy.

use glam::{Vec2, vec2};

use super::pieces;
use crate::level::Colour;
use crate::locale::Message;
use crate::rect::Rect;
use crate::render::{Ink, Painter, Style, Thing};
use crate::treasure::{BallSkin, PaddleSkin};

/// The width of a pearl in play. It is smaller than a ball, and does not glow.
pub const FALLING_PEARL: f32 = 12.0;

/// A pearl at `at`, and a number right of it.
pub fn pearls(painter: &mut Painter, at: Vec2, count: u32, size: f32) {
    painter.art(Thing::Pearl, at, 0.9 * size);
    painter.text(&Message::number(count), at + Vec2::X * 0.7 * size, Style::bold(size).ink(Ink::PEARL));
}

/// `None` for the game's own colour.
pub fn paddle_ink(skin: PaddleSkin) -> Option<Ink> {
    Some(Ink::hex(match skin {
        PaddleSkin::Foam => return None,
        PaddleSkin::Clownfish => 0xff8a3c,
        PaddleSkin::Shark => 0x9fb6d0,
        PaddleSkin::Submarine => 0xffd84a,
        PaddleSkin::Royal => 0xb57bff,
    }))
}

/// What goes on top of a paddle at `rect`.
pub fn paddle_trim(painter: &mut Painter, rect: Rect, skin: PaddleSkin) {
    let Some(ink) = paddle_ink(skin) else { return };
    let (along, height) = (|fraction: f32| rect.at(vec2(fraction, 0.5)), rect.size().y);
    let fin = |painter: &mut Painter, fraction: f32, corners: [(f32, f32); 3], ink: Ink| {
        painter.polygon(corners.map(|corner| along(fraction).round() + Vec2::from(corner) * height), ink);
    };
    match skin {
        PaddleSkin::Foam => {}
        PaddleSkin::Clownfish => {
            for fraction in [0.2, 0.48, 0.74] {
                painter.card(Rect::around(along(fraction), vec2(15.0, height)), 4.0, (2.0, Ink::NIGHT), Ink::TEXT);
            }
            painter.dot(along(0.92), 3.0, Ink::NIGHT);
        }
        PaddleSkin::Shark => {
            fin(painter, 0.5, [(-0.6, -0.4), (-0.7, -1.3), (0.7, -0.4)], ink);
            for fraction in [0.72, 0.75, 0.78] {
                painter.slab(Rect::around(along(fraction), vec2(2.0, 0.55 * height)), 0.0, Ink::EDGE);
            }
            painter.dot(along(0.9), 3.0, Ink::NIGHT);
        }
        PaddleSkin::Submarine => {
            painter.slab(Rect::around(along(0.5) - Vec2::Y * 0.6 * height, vec2(30.0, height * 0.6)), 4.0, ink);
            for fraction in [0.18, 0.39, 0.61, 0.82] {
                painter.dot(along(fraction), 6.0, Ink::NIGHT);
                painter.dot(along(fraction), 4.0, Ink::of(Colour::Cyan));
            }
        }
        PaddleSkin::Royal => {
            for x in [-0.7, 0.0, 0.7] {
                fin(painter, 0.5, [(x - 0.45, -0.2), (x * 1.3, -1.15), (x + 0.45, -0.2)], Ink::GOLD);
            }
            for (fraction, colour) in
                [(0.12, Colour::Red), (0.3, Colour::Green), (0.7, Colour::Green), (0.88, Colour::Red)]
            {
                painter.dot(along(fraction), 6.5, Ink::GOLD);
                painter.dot(along(fraction), 4.5, Ink::of(colour));
            }
        }
    }
}

/// Every ball is bright and glows, whatever is painted on it.
pub fn ball(painter: &mut Painter, at: Vec2, radius: f32, skin: BallSkin) {
    pieces::ball(painter, at, radius, if skin == BallSkin::Sun { Ink::GOLD } else { Ink::WHITE });
    if skin != BallSkin::Moon {
        painter.art(skin, at, 3.6 * radius);
    }
}
