//! Small pictures in one ink, each a list of strokes on a grid from -10 to 10.

use glam::{Vec2, vec2};

use super::{Ink, Painter};
use crate::rect::Rect;
use Stroke::{Disc, Fill, Line, Ring};

/// In steps of the grid: the side of the picture, with room for the ends of lines, and the width of a line.
const SIDE: f32 = 23.0;
const PEN: f32 = 2.0;
/// An icon fades in this many steps, since each is kept.
const FADING_STEPS: f32 = 8.0;

pub type Icon = &'static [Stroke];

#[derive(Hash, PartialEq)]
pub enum Stroke {
    Line(&'static [(i8, i8)]),
    Fill(&'static [(i8, i8)]),
    /// The centre's x and y, and the radius.
    Disc(i8, i8, i8),
    Ring(i8, i8, i8),
}

pub const BOLT: Icon = &[Fill(&[(3, -10), (-6, 2), (-1, 2), (-3, 10), (6, -2), (1, -2)])];
pub const CLAWS: Icon = &[Line(&[(-5, -8), (-9, -1), (-6, 7), (6, 7), (9, -1), (5, -8)]), Disc(0, 0, 4)];
pub const CLAP: Icon =
    &[Fill(&[(-10, -6), (-2, 0), (-10, 6)]), Fill(&[(10, -6), (2, 0), (10, 6)]), Line(&[(0, -9), (0, -5)])];
pub const FLAME: Icon = &[Fill(&[(1, -10), (2, -3), (5, -5), (7, 3), (4, 9), (-4, 9), (-7, 3), (-4, -4), (-2, -1)])];
pub const LOCK: Icon =
    &[Line(&[(-4, -1), (-4, -6), (-2, -8), (2, -8), (4, -6), (4, -1)]), Fill(&[(-7, -1), (7, -1), (7, 9), (-7, 9)])];
pub const CHEST: Icon = &[
    Fill(&[(-10, -2), (-9, -6), (-6, -8), (6, -8), (9, -6), (10, -2)]),
    Fill(&[(-10, 0), (-3, 0), (-3, 4), (3, 4), (3, 0), (10, 0), (10, 8), (-10, 8)]),
    Disc(0, 1, 2),
];
pub const CLAM: Icon = &[
    Line(&[(-9, 1), (-8, -5), (-3, -9), (3, -9), (8, -5), (9, 1)]),
    Fill(&[(-10, 5), (10, 5), (6, 10), (-6, 10)]),
    Disc(0, 0, 4),
];
pub const BOAT: Icon = &[
    Fill(&[(-10, 4), (10, 4), (6, 9), (-6, 9)]),
    Fill(&[(1, -10), (8, 2), (1, 2)]),
    Fill(&[(-1, -6), (-1, 2), (-7, 2)]),
];
pub const CUP: Icon = &[
    Fill(&[(-6, -9), (6, -9), (5, -1), (1, 3), (1, 6), (5, 9), (-5, 9), (-1, 6), (-1, 3), (-5, -1)]),
    Line(&[(-6, -7), (-9, -7), (-8, -3), (-5, -1)]),
    Line(&[(6, -7), (9, -7), (8, -3), (5, -1)]),
];
pub const SLIDERS: Icon = &[
    Line(&[(-9, -6), (9, -6)]),
    Line(&[(-9, 0), (9, 0)]),
    Line(&[(-9, 6), (9, 6)]),
    Disc(4, -6, 3),
    Disc(-4, 0, 3),
    Disc(2, 6, 3),
];
pub const QUESTION: Icon = &[Line(&[(-5, -5), (-3, -8), (3, -8), (5, -5), (4, -2), (0, 1), (0, 3)]), Disc(0, 8, 2)];
pub const EXIT: Icon =
    &[Line(&[(1, -9), (-8, -9), (-8, 9), (1, 9)]), Line(&[(-2, 0), (6, 0)]), Fill(&[(4, -5), (10, 0), (4, 5)])];
#[rustfmt::skip]
pub const LIFEBUOY: Icon = &[
    Ring(0, 0, 9), Ring(0, 0, 4),
    Line(&[(-6, -6), (-3, -3)]), Line(&[(6, -6), (3, -3)]), Line(&[(-6, 6), (-3, 3)]), Line(&[(6, 6), (3, 3)]),
];
pub const SPAN: Icon =
    &[Fill(&[(-10, 0), (-4, -5), (-4, 5)]), Line(&[(-4, 0), (4, 0)]), Fill(&[(10, 0), (4, -5), (4, 5)])];
pub const UP: Icon = &[Fill(&[(0, -10), (8, 0), (3, 0), (3, 10), (-3, 10), (-3, 0), (-8, 0)])];
pub const PLAY: Icon = &[Fill(&[(-6, -9), (9, 0), (-6, 9)])];
pub const LIST: Icon = &[Line(&[(-8, -6), (8, -6)]), Line(&[(-8, 0), (8, 0)]), Line(&[(-8, 6), (8, 6)])];
pub const PENCIL: Icon = &[Fill(&[(-9, 9), (-8, 3), (-3, 8)]), Fill(&[(-6, 2), (5, -9), (9, -5), (-2, 6)])];
#[rustfmt::skip]
pub const SUN: Icon = &[
    Ring(0, 0, 4),
    Line(&[(0, -10), (0, -8)]), Line(&[(0, 10), (0, 8)]), Line(&[(-10, 0), (-8, 0)]), Line(&[(10, 0), (8, 0)]),
    Line(&[(-7, -7), (-6, -6)]), Line(&[(7, 7), (6, 6)]), Line(&[(-7, 7), (-6, 6)]), Line(&[(7, -7), (6, -6)]),
];

pub fn draw(painter: &mut Painter, icon: Icon, centre: Vec2, size: f32, ink: Ink) {
    let opacity = (ink.alpha * FADING_STEPS).ceil();
    let ink = Ink { alpha: opacity / FADING_STEPS, ..ink };
    painter.sprite((icon, ink.rgb, opacity as u8), Rect::around(centre, Vec2::splat(size)), |painter, rect| {
        let step = size / SIDE;
        let at = |&(x, y): &(i8, i8)| rect.centre() + vec2(x.into(), y.into()) * step;
        for stroke in icon {
            match *stroke {
                Line(points) => painter.line(points.iter().map(at), PEN * step, ink),
                Fill(points) => painter.polygon(points.iter().map(at), ink),
                Disc(x, y, radius) => painter.disc(at(&(x, y)), f32::from(radius) * step, ink),
                Ring(x, y, radius) => painter.ring(at(&(x, y)), f32::from(radius) * step, 1.0, PEN * step, ink),
            }
        }
    });
}
