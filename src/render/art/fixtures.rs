//! The things in a wall that are no bricks: currents, gates and portals. Each has a shape of its own.

use glam::{Vec2, vec2};

use crate::locale::Message;
use crate::rect::Rect;
use crate::render::{Ink, Painter, Style};

const PORTAL_INKS: [Ink; 3] = [Ink::hex(0xc79bff), Ink::hex(0xffb066), Ink::hex(0x7df0b4)];

/// Chevrons that point `way`: -1 for left, or 1 for right.
pub fn current(painter: &mut Painter, cell: Rect, way: f32, ink: Ink) {
    painter.sprite(("current", way < 0.0), cell, |painter, rect| {
        let unit = rect.size().min_element();
        painter.slab(rect, 0.0, ink.faded(0.22));
        for across in [0.25, 0.75] {
            let barb = |side: f32| rect.at(vec2(across, 0.5)) + vec2(-way * 0.14, side * 0.24) * unit;
            let tip = rect.at(vec2(across, 0.5)) + Vec2::X * way * 0.14 * unit;
            painter.line([barb(-1.0), tip, barb(1.0)], 0.09 * unit, ink.mixed(Ink::FOAM, 0.6).faded(0.8));
        }
    });
}

pub fn gate(painter: &mut Painter, cell: Rect, ink: Ink) {
    painter.sprite("gate", cell, |painter, rect| {
        let unit = rect.size().min_element();
        let bars = (rect.size().x / unit * 2.5).round();
        painter.slab(rect, 0.0, Ink::NIGHT.faded(0.7));
        for bar in 0..bars as usize {
            let centre = rect.at(vec2((bar as f32 + 0.5) / bars, 0.5));
            painter.slab(Rect::around(centre, vec2(0.14 * unit, rect.size().y)), 0.0, ink);
        }
        for down in [0.14, 0.86] {
            let rail = Rect::around(rect.at(vec2(0.5, down)), vec2(rect.size().x, 0.16 * unit));
            painter.slab(rail, 0.0, ink.mixed(Ink::GOLD, 0.5));
        }
    });
}

/// The two portals of a `pair` share a letter. One with no pair that works is dark.
pub fn portal(painter: &mut Painter, cell: Rect, pair: Option<usize>) {
    painter.sprite(("portal", pair), cell, |painter, rect| {
        let unit = rect.size().min_element();
        let ink = pair.map_or(Ink::EDGE, |pair| PORTAL_INKS[pair % PORTAL_INKS.len()]);
        painter.card(rect, unit, (0.1 * unit, ink), ink.mixed(Ink::NIGHT, 0.65));
        painter.slab(rect.grown(-0.2 * unit), unit, Ink::NIGHT);
        if let Some(letter) = pair.and_then(|pair| ('A'..='Z').cycle().nth(pair)) {
            painter.text(
                &Message::verbatim(letter.to_string()),
                rect.centre(),
                Style::bold((0.55 * unit).round()).ink(ink).centred(),
            );
        }
    });
}
