//! Upgrades: the card that offers one, and the list of those that are held.

use glam::{Vec2, vec2};

use super::{Ink, Painter, Style, pieces};
use crate::game::{Build, Element, Upgrade};
use crate::level::Colour;
use crate::rect::Rect;

/// Field units between two chips, and beside the words in one.
const CHIP_GAP: f32 = 5.0;
const CHIP_PADDING: f32 = 8.0;
const SMALLEST_TYPE: f32 = 9.0;

/// Fills a button that has its own label along its bottom.
pub fn card(painter: &mut Painter, rect: Rect, upgrade: Upgrade, build: &Build) {
    let about = upgrade.about();
    let (middle, width) = (rect.centre().x, rect.size().x - 32.0);
    icon(painter, vec2(middle, rect.min.y + 52.0), upgrade);
    painter.text(about.title, vec2(middle, rect.min.y + 112.0), Style::bold(27.0).ink(ink(upgrade)).centred());
    let mut at =
        painter.paragraph(about.effect, vec2(middle, rect.min.y + 150.0), Style::plain(19.0).centred().within(width));
    let mut note = |words: String, ink: Ink| {
        at = painter.paragraph(&words, at + Vec2::Y * 6.0, Style::bold(16.0).ink(ink).centred().within(width));
    };
    if let Some(price) = about.price {
        note(format!("Price: {}", price.words()), Ink::DANGER);
    }
    if build.has(upgrade) {
        note(format!("You have {}. Again: {}", build.copies(upgrade), about.again.to_lowercase()), Ink::GOLD);
    }
    let partners: Vec<_> = build
        .held()
        .filter(|(held, _)| held.combines_with(upgrade))
        .map(|(held, _)| held.about().title)
        .take(2)
        .collect();
    if !partners.is_empty() {
        note(format!("Combines with {}", partners.join(" and ")), Ink::GRAB);
    }
}

/// A chip for each upgrade that is held, in centred rows. The type shrinks from `size` until they all fit in `area`.
pub fn held(painter: &mut Painter, area: Rect, build: &Build, mut size: f32) {
    let mut rows = chip_rows(painter, area.size().x, build, size);
    while size > SMALLEST_TYPE && rows.len() as f32 * row_height(size) > area.size().y {
        size -= 1.0;
        rows = chip_rows(painter, area.size().x, build, size);
    }
    let mut y = area.centre().y - row_height(size) * (rows.len() as f32 - 1.0) / 2.0;
    for row in rows {
        let mut x = area.centre().x - row.iter().map(|chip| chip.width + CHIP_GAP).sum::<f32>() / 2.0;
        for Chip { words, ink, width } in row {
            let rect = Rect::around(vec2(x + width / 2.0, y), vec2(width, row_height(size) - 2.0));
            painter.slab(rect, size, ink.faded(0.14));
            painter.text(&words, rect.centre(), Style::bold(size).ink(ink).centred());
            x += width + CHIP_GAP;
        }
        y += row_height(size);
    }
}

struct Chip {
    words: String,
    ink: Ink,
    width: f32,
}

fn chip_rows(painter: &mut Painter, most_width: f32, build: &Build, size: f32) -> Vec<Vec<Chip>> {
    let (mut rows, mut used): (Vec<Vec<Chip>>, f32) = (Vec::new(), 0.0);
    for (upgrade, copies) in build.held() {
        let title = upgrade.about().title;
        let words = if copies > 1 { format!("{title} ×{copies}") } else { title.into() };
        let chip = Chip {
            width: painter.text_width(&words, Style::bold(size)) + 2.0 * CHIP_PADDING,
            words,
            ink: ink(upgrade),
        };
        used += chip.width + CHIP_GAP;
        match rows.last_mut() {
            Some(row) if used <= most_width => row.push(chip),
            _ => {
                used = chip.width + CHIP_GAP;
                rows.push(vec![chip]);
            }
        }
    }
    rows
}

fn row_height(size: f32) -> f32 {
    size * 1.9 - 4.0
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

fn icon(painter: &mut Painter, at: Vec2, upgrade: Upgrade) {
    let ink = ink(upgrade);
    painter.dot(at, 36.0, ink.faded(0.12));
    match element(upgrade) {
        Some(Element::Balls) => {
            for offset in [vec2(0.0, -13.0), vec2(-14.0, 10.0), vec2(14.0, 10.0)] {
                painter.disc(at + offset, 9.0, ink);
            }
        }
        Some(Element::Smashes) => {
            painter.polygon(
                [vec2(-11.0, -8.0), vec2(0.0, 28.0), vec2(11.0, -8.0)].map(|corner| at + corner),
                ink.faded(0.5),
            );
            painter.disc(at - Vec2::Y * 10.0, 12.0, ink);
        }
        Some(Element::Blasts) => {
            let corner = |step: u8| {
                Vec2::from_angle(f32::from(step) * std::f32::consts::TAU / 16.0)
                    * if step % 2 == 1 { 13.0 } else { 27.0 }
            };
            painter.polygon((0..16).map(|step| at + corner(step)), ink);
        }
        Some(Element::Shots) => {
            for offset in [vec2(-14.0, 6.0), vec2(0.0, -6.0), vec2(14.0, 6.0)] {
                painter.slab(Rect::around(at + offset, vec2(6.0, 30.0)), 3.0, ink);
            }
        }
        Some(Element::Lightning) => pieces::bolt(painter, at, 52.0, ink),
        Some(Element::Capsules) => painter.card(Rect::around(at, vec2(48.0, 22.0)), 11.0, (4.0, ink), Ink::CARD),
        None => {
            painter.slab(Rect::around(at + Vec2::Y * 14.0, vec2(46.0, 9.0)), 5.0, ink);
            painter.disc(at + vec2(6.0, -10.0), 8.0, Ink::TEXT);
        }
    }
}
