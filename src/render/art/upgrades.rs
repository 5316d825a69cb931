//! The badge of an upgrade, and the list of those that are held.

use glam::{Vec2, vec2};

use crate::game::{Build, Element, Upgrade};
use crate::level::Colour;
use crate::rect::Rect;
use crate::render::{Ink, Painter};

/// Field units.
const LARGEST_BADGE: f32 = 64.0;

/// A badge for each upgrade that is held, in centred rows, as large as fits in `area`.
pub fn held(painter: &mut Painter, area: Rect, build: &Build) {
    let held: Vec<_> = build.held().collect();
    let side_for =
        |across: usize| (area.size() / vec2(across as f32, held.len().div_ceil(across) as f32)).min_element();
    let side = (1..=held.len()).map(side_for).fold(1.0, f32::max).min(LARGEST_BADGE).floor();
    for (row, some) in held.chunks((area.size().x / side) as usize).enumerate() {
        for (column, &(upgrade, copies)) in some.iter().enumerate() {
            let across = column as f32 - (some.len() - 1) as f32 / 2.0;
            let at = area.at(vec2(0.5, 0.0)) + vec2(across, row as f32 + 0.5) * side;
            badge(painter, at, 0.9 * side, upgrade, 1.0);
            for copy in (0..copies).filter(|_| copies > 1) {
                let pip = vec2(0.17 * (copy as f32 - (copies - 1) as f32 / 2.0), 0.42);
                painter.dot(at + pip * side, 0.065 * side, Ink::TEXT);
            }
        }
    }
}

/// An upgrade's icon on a dark disc.
pub fn badge(painter: &mut Painter, at: Vec2, size: f32, upgrade: Upgrade, opacity: f32) {
    let ink = ink(upgrade);
    painter.dot(at, size / 2.0, Ink::NIGHT.mixed(ink, 0.16).faded(0.85 * opacity));
    painter.icon(upgrade, at, 0.7 * size, ink.faded(opacity));
}

/// What an upgrade is about, for its colour and its sign.
fn element(upgrade: Upgrade) -> Option<Element> {
    upgrade.about().makes.or(upgrade.about().uses)
}

pub fn ink(upgrade: Upgrade) -> Ink {
    match element(upgrade) {
        Some(Element::Balls) => Ink::TEXT,
        Some(Element::Smashes) => Ink::FIRE,
        Some(Element::Blasts) => Ink::of(Colour::Pink),
        Some(Element::Shots) => Ink::of(Colour::Blue).mixed(Ink::WHITE, 0.3),
        Some(Element::Lightning) => Ink::GOLD,
        Some(Element::Capsules) => Ink::GRAB,
        None => Ink::FOAM,
    }
}
