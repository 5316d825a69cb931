//! How bricks look, in play and in a level's small picture.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::layout::FIELD;
use super::{Ink, Painter, Style};
use crate::game::{Placed, Wall};
use crate::level::{Breakable, Brick, Colour, Level};
use crate::rect::Rect;

/// Bricks with no colour of their own: one hit by the row, and more by how many.
const ROW_COLOURS: [Colour; 4] = [Colour::Cyan, Colour::Green, Colour::Cyan, Colour::Blue];
const TOUGH_COLOURS: [Colour; 5] = [Colour::Purple, Colour::Pink, Colour::Orange, Colour::Red, Colour::Yellow];
/// As shares of the brick's size. More of them show as it weakens.
const CRACKS: [[(f32, f32); 4]; 4] = [
    [(0.24, 0.04), (0.19, 0.38), (0.28, 0.55), (0.22, 0.9)],
    [(0.74, 0.96), (0.8, 0.62), (0.71, 0.42), (0.77, 0.12)],
    [(0.03, 0.62), (0.11, 0.52), (0.19, 0.38), (0.34, 0.25)],
    [(0.97, 0.3), (0.89, 0.48), (0.8, 0.62), (0.64, 0.8)],
];

pub fn ink(brick: Brick, row: i32) -> Ink {
    match brick {
        Brick::Steel => Ink::STEEL,
        Brick::Breakable(Breakable { colour: Some(colour), .. }) => Ink::of(colour),
        Brick::Breakable(Breakable { bomb: true, .. }) => Ink::hex(0x6e2230),
        Brick::Breakable(Breakable { hits: ..=1, .. }) => Ink::of(ROW_COLOURS[row as usize % ROW_COLOURS.len()]),
        Brick::Breakable(Breakable { hits, .. }) => Ink::of(TOUGH_COLOURS[usize::from(hits - 2) % TOUGH_COLOURS.len()]),
    }
}

pub fn wall(painter: &mut Painter, wall: &Wall) {
    wall.bricks().for_each(|(cell, placed)| brick(painter, wall.rect(cell), placed, cell.y));
}

/// `cell` includes the gap around the brick.
pub fn brick(painter: &mut Painter, cell: Rect, placed: Placed, row: i32) {
    let own = ink(placed.brick, row);
    // A brick that is shut in need not be broken, and should not look as if it did.
    let ink = if placed.needed || placed.brick == Brick::Steel { own } else { own.mixed(Ink::SEA_TOP, 0.55) };
    painter.sprite(
        (placed.brick, placed.damage, ink.rgb),
        cell.grown(-0.05 * cell.size().min_element()),
        |painter, rect| {
            let unit = rect.size().min_element();
            let rounding = unit * if placed.brick == Brick::Steel { 0.06 } else { 0.18 };
            painter.slab(rect, rounding, ink.mixed(Ink::NIGHT, 0.4));
            let face = Rect { max: rect.max - Vec2::Y * unit * 0.1, ..rect };
            painter.slab(face, rounding, ink.mixed(Ink::WHITE, 0.3));
            painter.slab(Rect { min: face.min + Vec2::Y * unit * 0.06, ..face }, rounding, ink);
            match placed.brick {
                Brick::Steel => rivets(painter, face),
                Brick::Breakable(kind) => markings(painter, face, kind, placed.damage),
            }
        },
    );
}

fn rivets(painter: &mut Painter, face: Rect) {
    let unit = face.size().min_element();
    let inner = face.grown(-0.24 * unit);
    painter.line([inner.min, inner.max], 0.05 * unit, Ink::NIGHT.faded(0.3));
    painter.line([inner.at(Vec2::X), inner.at(Vec2::Y)], 0.05 * unit, Ink::NIGHT.faded(0.3));
    for corner in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE] {
        painter.disc(inner.at(corner), 0.075 * unit, Ink::hex(0xa9b7cc));
    }
}

/// Cracks, and side by side: a bomb, the hits left and a capsule. None depends on colour.
fn markings(painter: &mut Painter, face: Rect, kind: Breakable, damage: u8) {
    let (unit, left) = (face.size().min_element(), kind.hits.saturating_sub(damage));
    let cracks = (CRACKS.len() * usize::from(damage)).div_ceil(kind.hits.max(1).into());
    for crack in CRACKS.iter().take(cracks) {
        painter.line(crack.map(|share| face.at(share.into())), 0.06 * unit, Ink::NIGHT.faded(0.6));
    }
    let count = f32::from(u8::from(kind.bomb) + u8::from(left > 1) + u8::from(kind.capsule.is_some()));
    let gap = unit.min(face.size().x / count.max(1.0));
    let mut places = (0..).map(|place| face.centre() + Vec2::X * gap * (place as f32 - (count - 1.0) / 2.0));
    let mut place = |wanted: bool| wanted.then(|| places.next())?;
    if let Some(at) = place(kind.bomb) {
        let spike = |step: u8| {
            at + Vec2::from_angle(f32::from(step) * TAU / 16.0) * gap * if step.is_multiple_of(2) { 0.44 } else { 0.24 }
        };
        painter.polygon((0..16).map(spike), if kind.colour.is_some() { Ink::NIGHT } else { Ink::FIRE });
        painter.disc(at, 0.15 * gap, Ink::GOLD);
    }
    if let Some(at) = place(left > 1) {
        let ink = if kind.bomb && kind.colour.is_none() { Ink::TEXT } else { Ink::NIGHT };
        painter.text(
            &left.to_string(),
            at,
            Style::bold((0.72 * unit).max(11.0).min(1.05 * unit).round()).ink(ink).centred(),
        );
    }
    if let (Some(at), Some(capsule)) = (place(kind.capsule.is_some()), kind.capsule) {
        let size = vec2(0.42, 0.22) * gap;
        if capsule.is_good() {
            painter.card(Rect::around(at, size * 2.0), unit, (0.08 * gap, Ink::NIGHT.faded(0.7)), Ink::TEXT);
        } else {
            painter.polygon(
                [vec2(-0.8, -1.0), vec2(0.8, -1.0), vec2(0.0, 1.3)].map(|corner| at + corner * size),
                Ink::NIGHT.faded(0.7),
            );
        }
    }
}

/// The upper part of the field in small, with no markings.
pub fn thumbnail(painter: &mut Painter, rect: Rect, level: &Level) {
    painter.sprite((level.columns, &level.cells), rect, |painter, rect| {
        let wall = Wall::new(level);
        let used = wall.bounds();
        let scale = (rect.size() / used.size().with_x(FIELD.size().x)).min_element();
        let shrunk = |point: Vec2| rect.centre() + (point - used.centre()) * scale;
        for (cell, placed) in wall.bricks() {
            let Rect { min, max } = wall.rect(cell);
            painter.slab(Rect { min: shrunk(min), max: shrunk(max) - 1.0 }, 1.0, ink(placed.brick, cell.y));
        }
    });
}
