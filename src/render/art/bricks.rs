//! How bricks look, in play and in a level's small picture.

use glam::{IVec2, Vec2, vec2};

use super::appearance::{self, Emblem, Finish};
use super::{fixtures, materials, pieces};
use crate::game::{Fight, Placed, Wall};
use crate::level::{Brick, Capsule, Colour, Kind, Level};
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Ink, Painter, boss};

/// A one-hit brick with no colour of its own is coloured by its row.
const ROW_COLOURS: [Colour; 4] = [Colour::Cyan, Colour::Green, Colour::Cyan, Colour::Blue];
/// A tougher brick with no colour of its own is coloured by its hits, from two upwards.
const TOUGH_COLOURS: [Colour; 5] = [Colour::Purple, Colour::Pink, Colour::Orange, Colour::Red, Colour::Yellow];
/// A small picture of a level with a boss shows at least this many field units from the top.
const BOSS_ROOM: f32 = 200.0;
/// A picture of a level at this fraction of its size, or more, shows the bricks as they are in play.
const DETAILED_SCALE: f32 = 0.4;
/// In a small picture, bricks that are lower than this many units have no gap between them.
const SMALLEST_GAPPED_BRICK: f32 = 3.0;
/// On a face that is less bright than this, markings are light.
const DARK_FACE: f32 = 0.45;
/// A faint line joins this many pairs of portals. More lines would be a tangle.
const LINKED_PORTALS: usize = 3;

pub fn ink(brick: Brick, row: i32) -> Ink {
    match (brick.colour, appearance::of_kind(brick.kind).rgb) {
        (Some(colour), _) => Ink::of(colour),
        (None, Some(rgb)) => Ink::hex(rgb),
        (None, None) if brick.hits <= 1 => Ink::of(ROW_COLOURS[row as usize % ROW_COLOURS.len()]),
        (None, None) => Ink::of(TOUGH_COLOURS[usize::from(brick.hits - 2) % TOUGH_COLOURS.len()]),
    }
}

pub fn wall(painter: &mut Painter, wall: &Wall) {
    for ends in wall.open_portals().take(LINKED_PORTALS) {
        pieces::dotted(painter, &ends.map(|end| wall.rect(end).centre()), Ink::QUIET.faded(0.16));
    }
    for (cell, _) in wall.bricks() {
        cell_of(painter, wall, cell);
    }
}

/// Draws whatever stands in one cell of `wall`.
pub fn cell_of(painter: &mut Painter, wall: &Wall, cell: IVec2) {
    match wall.get(cell) {
        Some(placed) if placed.brick.kind == Kind::Portal => {
            fixtures::portal(painter, wall.rect(cell), wall.portal_pair(cell))
        }
        Some(placed) => brick(painter, wall.rect(cell), placed, cell.y),
        None => {}
    }
}

/// `cell` includes the gap around the brick.
pub fn brick(painter: &mut Painter, cell: Rect, placed: Placed, row: i32) {
    let own = ink(placed.brick, row);
    let kind = placed.brick.kind.about();
    match appearance::of_kind(placed.brick.kind).finish {
        Finish::Flowing => fixtures::current(painter, cell, kind.current, own),
        Finish::Ring => fixtures::portal(painter, cell, Some(0)),
        Finish::Barred => fixtures::gate(painter, cell, own),
        // A brick that steel shuts in need not be broken, so it is drawn dimmer.
        _ if placed.brick.breaks() && !placed.needed => block(painter, cell, placed, own.mixed(Ink::SEA_TOP, 0.55)),
        _ => block(painter, cell, placed, own),
    }
}

fn block(painter: &mut Painter, cell: Rect, placed: Placed, ink: Ink) {
    painter.sprite(
        (placed.brick, placed.damage, ink.rgb),
        cell.grown(-0.05 * cell.size().min_element()),
        |painter, rect| {
            let face = materials::draw(painter, rect, placed, ink);
            markings(painter, face, placed);
        },
    );
}

/// A sign on a brick's face. Every sign can be read without seeing colour.
enum Marking {
    Emblem(&'static Emblem),
    Capsule(Capsule),
}

/// Draws the brick's markings side by side, centred on its face.
fn markings(painter: &mut Painter, face: Rect, placed: Placed) {
    let brick = placed.brick;
    let appearance = appearance::of_kind(placed.brick.kind);
    let mut markings = Vec::new();
    if let Some(emblem) = &appearance.emblem {
        markings.push(Marking::Emblem(emblem));
    }
    if let Some(capsule) = brick.capsule {
        markings.push(Marking::Capsule(capsule));
    }
    let unit = face.size().min_element();
    let count = markings.len() as f32;
    let room = unit.min(face.size().x / count.max(1.0));
    let face_is_dark = match brick.colour {
        Some(colour) => Ink::of(colour).brightness() < DARK_FACE,
        None => appearance.rgb.is_some(),
    };
    for (place, marking) in markings.into_iter().enumerate() {
        let at = face.centre() + Vec2::X * room * (place as f32 - (count - 1.0) / 2.0);
        match marking {
            Marking::Emblem(emblem) => {
                let ink = if face_is_dark { Ink::hex(emblem.rgb) } else { Ink::NIGHT };
                painter.polygon(emblem.outline.iter().map(|&corner| at + Vec2::from(corner) * room), ink);
                if let Some(dot_rgb) = emblem.dot_rgb {
                    painter.disc(at, 0.15 * room, Ink::hex(dot_rgb));
                }
            }
            Marking::Capsule(capsule) => capsule_sign(painter, at, room, capsule),
        }
    }
}

/// A pill for a good capsule, and a spike for a bad one.
fn capsule_sign(painter: &mut Painter, at: Vec2, room: f32, capsule: Capsule) {
    let half = vec2(0.42, 0.22) * room;
    let dark = Ink::NIGHT.faded(0.7);
    if capsule.about().is_good {
        painter.card(Rect::around(at, half * 2.0), room, (0.08 * room, dark), Ink::TEXT);
    } else {
        painter.polygon([vec2(-0.8, -1.0), vec2(0.8, -1.0), vec2(0.0, 1.3)].map(|corner| at + corner * half), dark);
    }
}

/// Draws a level small enough to fit `rect`. A very small one has no markings on its bricks.
pub fn thumbnail(painter: &mut Painter, rect: Rect, level: &Level) {
    painter.sprite((level.columns, &level.cells, level.boss, level.shape), rect, |painter, rect| {
        let wall = Wall::new(level);
        let mut used = wall.bounds();
        if level.boss.is_some() {
            (used.min.y, used.max.y) = (0.0, used.max.y.max(BOSS_ROOM));
        }
        // A wall of squares is a picture, and is shown as large as it fits.
        let width = if level.shape.is_usual() || level.boss.is_some() { FIELD.size().x } else { used.size().x };
        let scale = (rect.size() / used.size().with_x(width)).min_element().min(1.0);
        let shrunk = |point: Vec2| rect.centre() + (point - used.centre()) * scale;
        for (cell, placed) in wall.bricks() {
            let Rect { min, max } = wall.rect(cell);
            if scale >= DETAILED_SCALE {
                painter.zoomed(shrunk(Vec2::ZERO), scale, |painter| cell_of(painter, &wall, cell));
            } else {
                let gap = if (max.y - min.y) * scale > SMALLEST_GAPPED_BRICK { 1.0 } else { 0.0 };
                let ink = ink(placed.brick, cell.y).faded(if placed.brick.is_solid() { 1.0 } else { 0.5 });
                painter.slab(Rect { min: shrunk(min), max: shrunk(max) - gap }, gap, ink);
            }
        }
        if let Some(kind) = level.boss {
            painter.zoomed(shrunk(Vec2::ZERO), scale, |painter| boss::figure(painter, &Fight::new(kind, 0)));
        }
    });
}
