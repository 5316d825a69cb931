//! What a brick is made of says how tough it is, and its cracks say how hurt. Neither needs colour to be seen.

use glam::{Vec2, vec2};

use super::appearance::{self, Finish};
use super::pieces;
use crate::game::Placed;
use crate::rect::Rect;
use crate::render::{Ink, Painter};

/// The points of each crack, as shares of the brick's size. The last hit that a brick can take shows them all.
const CRACKS: [[(f32, f32); 4]; 8] = [
    [(0.3, 0.04), (0.24, 0.38), (0.35, 0.55), (0.28, 0.92)],
    [(0.72, 0.96), (0.79, 0.62), (0.68, 0.42), (0.75, 0.08)],
    [(0.03, 0.66), (0.13, 0.55), (0.24, 0.38), (0.42, 0.25)],
    [(0.97, 0.3), (0.89, 0.48), (0.79, 0.62), (0.6, 0.8)],
    [(0.35, 0.55), (0.46, 0.66), (0.55, 0.4), (0.68, 0.42)],
    [(0.52, 0.04), (0.49, 0.2), (0.42, 0.25), (0.55, 0.4)],
    [(0.1, 0.08), (0.15, 0.3), (0.13, 0.55), (0.16, 0.92)],
    [(0.86, 0.06), (0.85, 0.3), (0.89, 0.48), (0.92, 0.9)],
];

/// Fills `rect`, and returns the face that markings can go on.
pub fn draw(painter: &mut Painter, rect: Rect, placed: Placed, ink: Ink) -> Rect {
    let finish = appearance::of_kind(placed.brick.kind).finish;
    let unit = rect.size().min_element();
    let rounding = match (finish, placed.brick.hits) {
        (Finish::Floating, _) => 0.46 * unit,
        (Finish::Riveted, _) | (_, 2..) => 0.07 * unit,
        _ => 0.22 * unit,
    };
    let mut face = Rect { max: rect.max - Vec2::Y * unit * 0.1, ..rect };
    painter.slab(rect, rounding, ink.mixed(Ink::NIGHT, 0.45));
    painter.slab(face, rounding, ink.mixed(Ink::WHITE, 0.35));
    painter.slab(Rect { min: face.min + Vec2::Y * unit * 0.06, ..face }, rounding, ink);
    let inner = Rect { min: face.min + Vec2::X * 0.6 * rounding, max: face.max - Vec2::X * 0.6 * rounding };
    let mut surface = Surface { painter, face: inner, unit };
    match (finish, placed.brick.hits) {
        (Finish::Riveted, _) => surface.steel(),
        (Finish::Floating, ..=1) => surface.scales(),
        (_, ..=1) => surface.glass(),
        (_, 2) => surface.wood(),
        (_, 3 | 4) => surface.stone(),
        _ => surface.crystal(),
    }
    if finish == Finish::Plated {
        face.max.y -= unit * 0.2;
        pieces::plate(painter, Rect { min: rect.at(vec2(0.0, 0.62)), ..rect });
    }
    let cracks = CRACKS.len() * usize::from(placed.damage) / usize::from(placed.brick.hits.max(2) - 1);
    // A brick of few hits has few cracks, or its first hit would leave nothing else to see.
    for crack in CRACKS.iter().take(cracks.min(2 * usize::from(placed.damage))) {
        painter.line(crack.map(|fraction| face.at(fraction.into()) + 0.04 * unit), 0.06 * unit, Ink::WHITE.faded(0.5));
        painter.line(crack.map(|fraction| face.at(fraction.into())), 0.085 * unit, Ink::NIGHT.faded(0.85));
    }
    face
}

/// Points are shares of the face.
struct Surface<'a> {
    painter: &'a mut Painter,
    face: Rect,
    /// The brick's shorter side.
    unit: f32,
}

impl Surface<'_> {
    fn line(&mut self, points: &[(f32, f32)], width: f32, ink: Ink) {
        self.painter.line(points.iter().map(|&fraction| self.face.at(fraction.into())), width * self.unit, ink);
    }

    fn fill(&mut self, points: &[(f32, f32)], ink: Ink) {
        self.painter.polygon(points.iter().map(|&fraction| self.face.at(fraction.into())), ink);
    }

    fn spots(&mut self, points: &[(f32, f32)], radius: f32, ink: Ink) {
        points.iter().for_each(|&fraction| self.painter.disc(self.face.at(fraction.into()), radius * self.unit, ink));
    }

    fn glass(&mut self) {
        self.line(&[(0.08, 0.26), (0.4, 0.26)], 0.12, Ink::WHITE.faded(0.5));
        self.spots(&[(0.52, 0.26)], 0.06, Ink::WHITE.faded(0.5));
        self.line(&[(0.6, 0.84), (0.92, 0.84)], 0.07, Ink::WHITE.faded(0.2));
    }

    fn scales(&mut self) {
        for x in [0.2, 0.5, 0.8] {
            let arc = [(x + 0.05, 0.24), (x - 0.04, 0.38), (x - 0.07, 0.54), (x - 0.04, 0.7), (x + 0.05, 0.84)];
            self.line(&arc, 0.06, Ink::WHITE.faded(0.35));
        }
    }

    fn wood(&mut self) {
        let grain = Ink::NIGHT.faded(0.3);
        self.line(&[(0.0, 0.52), (1.0, 0.52)], 0.06, Ink::NIGHT.faded(0.45));
        self.line(&[(0.2, 0.3), (0.45, 0.24), (0.78, 0.32)], 0.035, grain);
        self.line(&[(0.25, 0.74), (0.55, 0.82), (0.8, 0.75)], 0.035, grain);
        self.spots(&[(0.08, 0.28), (0.92, 0.28), (0.08, 0.77), (0.92, 0.77)], 0.05, Ink::NIGHT.faded(0.5));
    }

    fn stone(&mut self) {
        self.fill(&[(0.0, 0.06), (1.0, 0.06), (1.0, 1.0), (0.0, 1.0)], Ink::NIGHT.faded(0.3));
        for (left, right, y) in [(0.14, 0.26, 0.3), (0.5, 0.86, 0.3), (0.14, 0.5, 0.75), (0.74, 0.86, 0.75)] {
            self.line(&[(left, y), (right, y)], 0.34, Ink::WHITE.faded(0.26));
        }
    }

    fn crystal(&mut self) {
        self.fill(&[(0.0, 0.0), (1.0, 0.0), (0.78, 0.34), (0.22, 0.34)], Ink::WHITE.faded(0.55));
        self.fill(&[(0.0, 0.0), (0.22, 0.34), (0.22, 0.68), (0.0, 1.0)], Ink::WHITE.faded(0.25));
        self.fill(&[(1.0, 0.0), (0.78, 0.34), (0.78, 0.68), (1.0, 1.0)], Ink::NIGHT.faded(0.2));
        self.fill(&[(0.0, 1.0), (1.0, 1.0), (0.78, 0.68), (0.22, 0.68)], Ink::NIGHT.faded(0.4));
    }

    fn steel(&mut self) {
        let inner = self.face.grown(-0.22 * self.unit);
        self.painter.line([inner.min, inner.max], 0.05 * self.unit, Ink::NIGHT.faded(0.3));
        self.painter.line([inner.at(Vec2::X), inner.at(Vec2::Y)], 0.05 * self.unit, Ink::NIGHT.faded(0.3));
        for corner in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE] {
            self.painter.disc(inner.at(corner), 0.075 * self.unit, Ink::hex(0xa9b7cc));
        }
    }
}
