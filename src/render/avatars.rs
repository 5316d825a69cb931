//! The creature that stands for each player. Each has a shape as well as a colour of its own.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::{Ink, Painter};
use crate::rect::Rect;
use crate::store::Creature;

pub fn ink(creature: Creature) -> Ink {
    Ink::hex(match creature {
        Creature::Fish => 0xff9a3d,
        Creature::Crab => 0xf0566a,
        Creature::Turtle => 0x55c97f,
        Creature::Octopus => 0xa47cf5,
        Creature::Whale => 0x4d9cf5,
        Creature::Starfish => 0xf2d24c,
        Creature::Jelly => 0xf590d0,
        Creature::Penguin => 0x5f7391,
    })
}

/// A guest, who has no creature, is a bubble with a face.
pub fn draw(painter: &mut Painter, centre: Vec2, size: f32, creature: Option<Creature>) {
    painter.sprite(("avatar", creature), Rect::around(centre, Vec2::splat(size)), |painter, rect| {
        let mut pen = Pen { painter, centre: rect.centre(), unit: size / 21.0 };
        let skin = creature.map_or(Ink::QUIET, ink);
        let (dark, pale) = (skin.mixed(Ink::NIGHT, 0.3), skin.mixed(Ink::WHITE, 0.55));
        match creature {
            None => {
                pen.disc((0.0, 0.0), 7.5, skin);
                pen.disc((-3.8, -4.2), 1.2, pale);
                pen.face((0.0, -0.5), 2.6);
            }
            Some(Creature::Fish) => {
                pen.fill(&[(-3.0, 0.0), (-10.0, -5.0), (-8.5, 0.0), (-10.0, 5.0)], dark);
                pen.fill(&[(-2.0, -4.0), (-1.0, -8.5), (5.0, -5.0)], dark);
                pen.line(&[(0.5, 0.0), (3.5, 0.0)], 12.0, skin);
                pen.line(&[(-0.5, -4.8), (-1.5, 0.0), (-0.5, 4.8)], 2.0, Ink::TEXT);
                pen.face((4.6, -1.0), 1.9);
            }
            Some(Creature::Crab) => {
                for side in [-1.0, 1.0] {
                    for leg in [2.0, 4.0] {
                        pen.line(&[(5.0 * side, leg), (8.5 * side, leg + 0.6), (9.4 * side, leg + 3.4)], 1.1, dark);
                    }
                    pen.line(&[(5.0 * side, 0.0), (7.4 * side, -3.0)], 1.5, dark);
                    let claw = [(7.4, -2.2), (4.8, -5.0), (5.8, -9.0), (7.4, -5.6), (9.0, -9.0), (10.0, -5.0)];
                    pen.fill(&claw.map(|(x, y)| (x * side, y)), skin);
                }
                pen.line(&[(-2.5, 2.5), (2.5, 2.5)], 9.0, skin);
                pen.face((0.0, 1.0), 2.4);
            }
            Some(Creature::Turtle) => {
                for foot in [-6.0, 1.0] {
                    pen.line(&[(foot, 3.0), (foot - 1.2, 6.4)], 3.0, pale);
                }
                pen.dome((-2.8, 3.4), 7.2, 9.6, skin);
                for spot in [(-6.2, 0.6), (-2.8, -2.6), (-1.0, 1.0)] {
                    pen.disc(spot, 1.5, dark);
                }
                pen.disc((5.8, -0.6), 4.2, pale);
                pen.face((6.0, -1.6), 1.7);
            }
            Some(Creature::Octopus) => {
                for arm in [-2.0, -1.0, 0.0, 1.0, 2.0] {
                    pen.line(&[(2.0 * arm, 1.0), (2.8 * arm, 6.5), (4.4 * arm, 8.4 - 0.6 * arm * arm)], 2.2, dark);
                }
                pen.disc((0.0, -2.6), 6.8, skin);
                pen.face((0.0, -2.4), 2.6);
            }
            Some(Creature::Whale) => {
                pen.fill(
                    &[(-4.0, 6.0), (-8.0, -1.0), (-10.0, -5.0), (-7.2, -3.4), (-4.6, -5.4), (-5.6, -1.0), (0.0, 0.0)],
                    dark,
                );
                for side in [-1.0, 1.0] {
                    pen.line(&[(3.0, -4.0), (3.0 + 0.6 * side, -8.0), (3.0 + 2.8 * side, -8.4)], 1.0, pale);
                }
                pen.line(&[(-0.5, 2.6), (4.2, 2.6)], 11.0, skin);
                pen.line(&[(-1.0, 6.9), (5.0, 6.9)], 2.2, pale);
                pen.face((4.0, 1.0), 2.2);
            }
            Some(Creature::Starfish) => {
                let tip = |step: u8| {
                    let out = if step.is_multiple_of(2) { 8.8 } else { 4.2 };
                    let tip = Vec2::from_angle(f32::from(step) * TAU / 10.0).rotate(Vec2::NEG_Y) * out;
                    (tip.x, tip.y + 0.8)
                };
                let outline = Vec::from_iter((0..=10).map(tip));
                pen.fill(&outline, skin);
                pen.line(&outline, 2.4, skin);
                pen.face((0.0, 0.0), 2.1);
            }
            Some(Creature::Jelly) => {
                for root in [-5.0, -1.7, 1.7, 5.0] {
                    let point = |step: u8| (root + 0.9 * (1.2 * f32::from(step) + root).sin(), 1.0 + f32::from(step));
                    pen.line(&Vec::from_iter((0..=8).map(point)), 1.2, pale);
                }
                pen.dome((0.0, 1.5), 8.0, 10.5, skin);
                pen.face((0.0, -3.6), 2.6);
            }
            Some(Creature::Penguin) => {
                for side in [-1.0, 1.0] {
                    pen.line(&[(5.0 * side, -1.0), (8.4 * side, 4.0)], 2.4, dark);
                    pen.line(&[(1.8 * side, 9.0), (4.0 * side, 9.0)], 1.8, Ink::FIRE);
                }
                pen.line(&[(0.0, -3.4), (0.0, 2.6)], 12.0, skin);
                pen.line(&[(0.0, 2.6), (0.0, 4.0)], 8.0, Ink::TEXT);
                pen.face((0.0, -4.6), 2.3);
                pen.fill(&[(-1.9, -2.9), (1.9, -2.9), (0.0, -0.4)], Ink::FIRE);
            }
        }
    });
}

/// Draws on a grid from -10 to 10.
struct Pen<'a> {
    painter: &'a mut Painter,
    centre: Vec2,
    unit: f32,
}

impl Pen<'_> {
    /// The eyes are each `apart` from `x`.
    fn face(&mut self, (x, y): (f32, f32), apart: f32) {
        for eye in [x - apart, x + apart] {
            self.disc((eye, y), 0.72 * apart, Ink::WHITE);
            self.disc((eye + 0.1 * apart, y + 0.1 * apart), 0.4 * apart, Ink::NIGHT);
        }
        let smile = [(-0.55, 1.05), (-0.2, 1.28), (0.2, 1.28), (0.55, 1.05)];
        self.line(&smile.map(|(across, down)| (x + across * apart, y + down * apart)), 0.6, Ink::NIGHT);
    }

    fn dome(&mut self, (x, y): (f32, f32), half_width: f32, height: f32, ink: Ink) {
        let arc = (0..=24_u8).map(|step| Vec2::from_angle(f32::from(step) * TAU / 48.0));
        self.fill(&Vec::from_iter(arc.map(|way| (x + way.x * half_width, y - way.y * height))), ink);
    }

    fn disc(&mut self, at: (f32, f32), radius: f32, ink: Ink) {
        self.painter.disc(self.place(at), radius * self.unit, ink);
    }

    fn line(&mut self, points: &[(f32, f32)], width: f32, ink: Ink) {
        self.painter.line(self.places(points), width * self.unit, ink);
    }

    fn fill(&mut self, points: &[(f32, f32)], ink: Ink) {
        self.painter.polygon(self.places(points), ink);
    }

    fn places(&self, points: &[(f32, f32)]) -> Vec<Vec2> {
        points.iter().map(|&point| self.place(point)).collect()
    }

    fn place(&self, (x, y): (f32, f32)) -> Vec2 {
        self.centre + vec2(x, y) * self.unit
    }
}
