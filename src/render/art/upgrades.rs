//! Upgrades: the card that offers one, and the list of those that are held.

use glam::{Vec2, vec2};

use crate::game::{Build, Element, Upgrade};
use crate::level::Colour;
use crate::rect::Rect;
use crate::render::{Ink, Painter, Style};

/// Field units.
const LARGEST_BADGE: f32 = 64.0;

/// Fills a button that has its own label along its bottom.
pub fn card(painter: &mut Painter, rect: Rect, upgrade: Upgrade, build: &Build) {
    let about = upgrade.about();
    let (middle, width) = (rect.centre().x, rect.size().x - 32.0);
    badge(painter, vec2(middle, rect.min.y + 66.0), 108.0, upgrade, 1.0);
    painter.text(about.title, vec2(middle, rect.min.y + 142.0), Style::bold(27.0).ink(ink(upgrade)).centred());
    let mut notes = Vec::from_iter(about.price.map(|price| (format!("Price: {}", price.words()), Ink::DANGER)));
    if build.has(upgrade) {
        notes.push((format!("You have {}. Again: {}", build.copies(upgrade), about.again.to_lowercase()), Ink::GOLD));
    }
    let partners: Vec<_> = build
        .held()
        .filter(|(held, _)| held.combines_with(upgrade))
        .map(|(held, _)| held.about().title)
        .take(2)
        .collect();
    if !partners.is_empty() {
        notes.push((format!("Combines with {}", partners.join(" and ")), Ink::GRAB));
    }
    // A card has room for large text or for several notes, and not for both.
    let enlarges_text = painter.enlarges_text;
    painter.enlarges_text &= notes.len() < 2;
    let mut at =
        painter.paragraph(about.effect, vec2(middle, rect.min.y + 180.0), Style::plain(19.0).centred().within(width));
    for (words, ink) in notes {
        at = painter.paragraph(&words, at + Vec2::Y * 2.0, Style::bold(16.0).ink(ink).centred().within(width));
    }
    painter.enlarges_text = enlarges_text;
}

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

fn ink(upgrade: Upgrade) -> Ink {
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
