//! The bosses' bodies. Each fills the rectangle that the ball bounces off, and only thin parts reach beyond it.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::pieces;
use crate::level::Boss;
use crate::rect::Rect;
use crate::render::{Ink, Painter};

/// Field units around a body, for its fins, legs and spines.
const MARGIN: f32 = 48.0;

#[derive(Clone, Copy, Hash)]
pub struct CreaturePose {
    pub faces_left: bool,
    /// From 0. The creature frowns more in each.
    pub phase: usize,
    pub mood: Mood,
}

#[derive(Clone, Copy, Hash, PartialEq)]
pub enum Mood {
    Calm,
    Attacking,
    Hurt,
}

pub fn draw(painter: &mut Painter, boss: Boss, body: Rect, pose: CreaturePose) {
    painter.sprite((boss, pose), body.grown(MARGIN), |painter, rect| {
        let mut sketch = Sketch { painter, body: rect.grown(-MARGIN), pose };
        match boss {
            Boss::Puffer => sketch.puffer(),
            Boss::Crab => sketch.crab(),
            Boss::Eel => sketch.eel(),
            Boss::Octopus => sketch.octopus(),
            Boss::Angler => sketch.angler(),
        }
    });
}

/// Points are shares of the body, as it looks when it faces right.
struct Sketch<'a> {
    painter: &'a mut Painter,
    body: Rect,
    pose: CreaturePose,
}

impl Sketch<'_> {
    fn puffer(&mut self) {
        let skin = self.skin(0xf2b84c);
        let length = 0.6 + 0.04 * self.pose.phase as f32 + if self.pose.mood == Mood::Attacking { 0.07 } else { 0.0 };
        for spine in 0..22 {
            let point = |turn: f32, out: f32| {
                let way = Vec2::from_angle((spine as f32 + turn) * TAU / 22.0);
                (0.5 + way.x * out, 0.5 + way.y * (0.45 + (out - 0.45) * 1.9))
            };
            self.shape(&[point(-0.35, 0.45), point(0.0, length), point(0.35, 0.45)], skin.mixed(Ink::WHITE, 0.45));
        }
        self.shape(&[(0.1, 0.5), (-0.24, 0.12), (-0.17, 0.5), (-0.24, 0.88)], skin.mixed(Ink::DANGER, 0.5));
        self.trunk(skin, 42.0);
        self.spots(&[(0.2, 0.3), (0.33, 0.18), (0.42, 0.36), (0.53, 0.2)], 5.0, skin.mixed(Ink::NIGHT, 0.3));
        self.shape(&[(0.5, 0.6), (0.3, 0.5), (0.32, 0.78)], skin.mixed(Ink::DANGER, 0.5));
        self.eye((0.74, 0.38), 16.0, 1.0);
        self.spots(&[(0.9, 0.64)], if self.pose.mood == Mood::Calm { 5.0 } else { 9.0 }, Ink::NIGHT);
    }

    fn crab(&mut self) {
        let skin = self.skin(0xf0566a);
        let gape = if self.pose.mood == Mood::Attacking { 0.05 } else { 0.0 };
        for (end, out) in [(0.0, -1.0), (1.0, 1.0)] {
            let x = |fraction: f32| end + out * fraction;
            for leg in [0.5, 0.68, 0.86] {
                self.stroke(
                    &[(x(-0.05), leg), (x(0.1), leg + 0.02), (x(0.17), leg + 0.28)],
                    5.0,
                    skin.mixed(Ink::NIGHT, 0.3),
                );
            }
            self.stroke(&[(x(-0.05), 0.35), (x(0.08), 0.25), (x(0.1), 0.0)], 9.0, skin);
            let claw =
                [(0.1, 0.12), (0.02, -0.12), (0.06 - gape, -0.48), (0.1, -0.14), (0.14 + gape, -0.48), (0.18, -0.12)];
            self.shape(&claw.map(|(fraction, y)| (x(fraction), y)), skin);
        }
        self.trunk(skin, 26.0);
        pieces::plate(self.painter, Rect { min: self.body.at(vec2(0.02, 0.76)), max: self.body.at(vec2(0.98, 1.0)) });
        self.eye((0.36, 0.32), 15.0, 1.0);
        self.eye((0.64, 0.32), 15.0, -1.0);
        self.stroke(&[(0.45, 0.63), (0.5, 0.57), (0.55, 0.63)], 4.0, Ink::NIGHT);
    }

    fn eel(&mut self) {
        let skin = self.skin(0x55c97f);
        for fin in (0..9).map(|fin| 0.05 + 0.085 * fin as f32) {
            self.shape(&[(fin, 0.2), (fin - 0.01, -0.34), (fin + 0.1, 0.2)], skin.mixed(Ink::GOLD, 0.5));
        }
        self.shape(&[(0.08, 0.1), (-0.13, -0.1), (-0.07, 0.5), (-0.13, 1.1), (0.08, 0.9)], skin.mixed(Ink::GOLD, 0.5));
        self.trunk(skin, 22.0);
        let zigzag: Vec<_> =
            (0..14).map(|step| (0.07 + 0.05 * step as f32, if step % 2 == 0 { 0.32 } else { 0.62 })).collect();
        self.stroke(
            &zigzag,
            4.0,
            if self.pose.mood == Mood::Attacking { Ink::WHITE } else { skin.mixed(Ink::NIGHT, 0.4) },
        );
        self.stroke(&[(0.86, 0.74), (0.93, 0.72), (0.99, 0.62)], 3.5, Ink::NIGHT);
        self.eye((0.88, 0.36), 11.0, 1.0);
    }

    fn octopus(&mut self) {
        let skin = self.skin(0xa47cf5);
        for arm in 0..6 {
            let root = 0.12 + 0.152 * arm as f32;
            let out = arm as f32 / 2.5 - 1.0;
            let point = |step: u8| {
                let along = f32::from(step) / 10.0;
                (root + 0.26 * out * along * along + 0.035 * (7.0 * along + arm as f32).sin(), 0.85 + 0.52 * along)
            };
            self.stroke(&Vec::from_iter((0..=10).map(point)), 9.0, skin.mixed(Ink::NIGHT, 0.35));
        }
        self.trunk(skin, 42.0);
        self.spots(&[(0.26, 0.2), (0.42, 0.13), (0.62, 0.17), (0.77, 0.25)], 6.0, skin.mixed(Ink::WHITE, 0.35));
        self.eye((0.34, 0.56), 17.0, 1.0);
        self.eye((0.66, 0.56), 17.0, -1.0);
    }

    fn angler(&mut self) {
        let skin = self.skin(0x5d6fb8);
        self.shape(&[(0.1, 0.5), (-0.22, 0.05), (-0.13, 0.5), (-0.22, 0.95)], skin.mixed(Ink::NIGHT, 0.3));
        for fin in [0.16, 0.29, 0.42] {
            self.shape(&[(fin, 0.15), (fin - 0.03, -0.24), (fin + 0.13, 0.1)], skin.mixed(Ink::NIGHT, 0.3));
        }
        self.stroke(&[(0.68, 0.05), (0.76, -0.18), (0.92, -0.24), (1.06, -0.15), (1.1, 0.02)], 3.5, skin);
        self.spots(&[(1.1, 0.08)], 8.0, Ink::FOAM);
        self.trunk(skin, 40.0);
        let jaw = if self.pose.mood == Mood::Attacking { 0.88 } else { 0.8 };
        self.shape(&[(0.42, 0.62), (0.995, 0.44), (0.96, jaw), (0.6, jaw)], Ink::NIGHT);
        for tooth in (0..5).map(|tooth| 0.56 + 0.085 * tooth as f32) {
            let gum = 0.62 - (tooth - 0.42) * 0.31;
            self.shape(&[(tooth - 0.03, gum), (tooth, gum + 0.17), (tooth + 0.03, gum - 0.02)], Ink::TEXT);
            self.shape(&[(tooth + 0.02, jaw), (tooth + 0.04, jaw - 0.14), (tooth + 0.06, jaw)], Ink::TEXT);
        }
        self.spots(&[(0.14, 0.5), (0.22, 0.46), (0.3, 0.46), (0.38, 0.42)], 3.0, Ink::FOAM);
        self.eye((0.66, 0.27), 14.0, 1.0);
    }

    /// The creature glows hotter from phase to phase.
    fn skin(&self, rgb: u32) -> Ink {
        Ink::hex(rgb).mixed(Ink::hex(0xff7a2e), 0.22 * self.pose.phase as f32)
    }

    fn trunk(&mut self, skin: Ink, rounding: f32) {
        self.painter.slab(self.body, rounding, skin.mixed(Ink::NIGHT, 0.3));
        self.painter.slab(Rect { max: self.body.max - Vec2::Y * 7.0, ..self.body }, rounding, skin);
    }

    /// `nose` is 1 if the middle of the face is to the right of the eye, and -1 if it is to the left.
    fn eye(&mut self, place: (f32, f32), radius: f32, nose: f32) {
        let at = self.at(place);
        let nose = if self.pose.faces_left { -nose } else { nose };
        self.painter.disc(at, radius, Ink::TEXT);
        if self.pose.mood == Mood::Hurt {
            for arm in [vec2(0.5, 0.5) * radius, vec2(0.5, -0.5) * radius] {
                self.painter.line([at - arm, at + arm], 3.5, Ink::NIGHT);
            }
            return;
        }
        self.painter.disc(at + vec2(0.15 * nose, 0.3) * radius, 0.48 * radius, Ink::NIGHT);
        let frown = 0.22 * (self.pose.phase + usize::from(self.pose.mood == Mood::Attacking)) as f32;
        self.painter.line([at + vec2(-nose, -1.15) * radius, at + vec2(nose, frown - 1.15) * radius], 5.0, Ink::NIGHT);
    }

    fn shape(&mut self, points: &[(f32, f32)], ink: Ink) {
        let points: Vec<_> = points.iter().map(|&point| self.at(point)).collect();
        self.painter.polygon(points, ink);
    }

    fn stroke(&mut self, points: &[(f32, f32)], width: f32, ink: Ink) {
        let points: Vec<_> = points.iter().map(|&point| self.at(point)).collect();
        self.painter.line(points, width, ink);
    }

    fn spots(&mut self, points: &[(f32, f32)], radius: f32, ink: Ink) {
        for &point in points {
            let at = self.at(point);
            self.painter.disc(at, radius, ink);
        }
    }

    fn at(&self, (x, y): (f32, f32)) -> Vec2 {
        self.body.at(vec2(if self.pose.faces_left { 1.0 - x } else { x }, y))
    }
}
