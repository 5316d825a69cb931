//! A boss in the field: the pieces of its body, and its health.

use glam::{Vec2, vec2};

use super::gloom::Gloom;
use crate::game::{Fight, Part, Piece, PieceShape};
use crate::level::Boss;
use crate::rect::Rect;
use crate::render::{Ink, Painter};

const HEALTH_BAR: Rect = Rect::new(280.0, 8.0, 400.0, 8.0);
/// A piece is drawn at sizes that are this many field units apart, since each size is a picture that is kept.
const SIZE_STEP: f32 = 3.0;
/// Field units of gold round a weak point.
const WEAK_RIM: f32 = 18.0;

pub fn ink(boss: Boss) -> Ink {
    Ink::hex(match boss {
        Boss::Puffer => 0xf2b84c,
        Boss::Crab => 0xf0603c,
        Boss::Eel => 0x4fbf6a,
        Boss::Octopus => 0xb06cf0,
        Boss::Angler => 0x5a6fb0,
    })
}

/// The whole body, in full light.
pub fn figure(painter: &mut Painter, fight: &Fight) {
    draw(painter, fight, &Gloom::default());
}

pub(super) fn draw(painter: &mut Painter, fight: &Fight, gloom: &Gloom) {
    for piece in &fight.pieces {
        if piece.part == Part::WeakPoint && gloom.at(piece.centre, piece.radius) < 0.5 {
            painter.dot(piece.centre, drawn_radius(piece) + WEAK_RIM, Ink::GOLD);
        }
        draw_arm(painter, piece, fight.boss, gloom);
    }
    let mut back_to_front = Vec::from_iter(fight.pieces.iter().rev());
    back_to_front.sort_by_key(|piece| piece.part == Part::WeakPoint);
    for piece in back_to_front {
        let darkness = gloom.at(piece.centre, piece.radius);
        let side = drawn_radius(piece) * span(piece.shape);
        painter.turned_art(piece.shape, piece.centre, side, piece.facing, None);
        if darkness > 0.0 {
            painter.turned_art(piece.shape, piece.centre, side, piece.facing, Some(gloom.ink.faded(darkness)));
        } else if fight.is_flinching() {
            painter.turned_art(piece.shape, piece.centre, side, piece.facing, Some(Ink::DANGER.faded(0.3)));
        }
    }
}

pub(super) fn draw_health(painter: &mut Painter, fight: &Fight) {
    painter.slab(HEALTH_BAR, 4.0, Ink::EDGE);
    painter.slab(Rect { max: HEALTH_BAR.at(vec2(fight.health(), 1.0)), ..HEALTH_BAR }, 4.0, Ink::DANGER);
    for phase in 1..Boss::PHASES {
        let notch = HEALTH_BAR.at(vec2(phase as f32 / Boss::PHASES as f32, 0.5));
        painter.slab(Rect::around(notch, vec2(4.0, 8.0)), 0.0, Ink::NIGHT);
    }
}

/// The boss's head or trunk alone, `width` units wide.
pub fn portrait(painter: &mut Painter, centre: Vec2, width: f32, boss: Boss) {
    let shape = match boss {
        Boss::Puffer => PieceShape::Puffer,
        Boss::Crab => PieceShape::Crab,
        Boss::Eel => PieceShape::Eel,
        Boss::Octopus => PieceShape::Octopus,
        Boss::Angler => PieceShape::Angler,
    };
    painter.art(shape, centre, 1.25 * width);
}

fn drawn_radius(piece: &Piece) -> f32 {
    (piece.radius / SIZE_STEP).round() * SIZE_STEP
}

/// The side of a piece's picture, in radii of its disc. Legs and fins reach beyond the disc.
fn span(shape: PieceShape) -> f32 {
    match shape {
        PieceShape::Puffer | PieceShape::PufferBlowing => 2.5,
        _ => 3.0,
    }
}

/// A row of beads that bows outwards, from the root to the piece.
fn draw_arm(painter: &mut Painter, piece: &Piece, boss: Boss, gloom: &Gloom) {
    let Some(root) = piece.root else { return };
    let (thickest, thinnest, bend) = match boss {
        Boss::Crab => (15.0, 11.0, vec2(piece.centre.x, root.y)),
        Boss::Angler => (4.0, 3.0, vec2(piece.centre.x, root.y - 90.0)),
        _ => (14.0, 7.0, vec2(root.x, piece.centre.y + 20.0)),
    };
    let beads = ((root.distance(bend) + bend.distance(piece.centre)) / (1.5 * thinnest)).min(40.0) as u8;
    for bead in 0..beads {
        let along = f32::from(bead) / f32::from(beads);
        let at = root.lerp(bend, along).lerp(bend.lerp(piece.centre, along), along);
        let shade = if bead.is_multiple_of(2) { 0.1 } else { 0.25 };
        let lit = ink(boss).mixed(Ink::NIGHT, shade);
        painter.dot(at, thickest + (thinnest - thickest) * along, lit.faded(1.0 - gloom.at(at, 0.0)));
    }
}
