//! How capsules look. Good ones are round, and bad ones have spikes.

use glam::{Vec2, vec2};

use super::{Ink, Painter, looks, pieces};
use crate::level::Capsule;
use crate::rect::Rect;

const SIZE: Vec2 = vec2(84.0, 34.0);
const ICON_WIDTH: f32 = 52.0;

pub fn ink(capsule: Capsule) -> Ink {
    Ink::of(looks::of_capsule(capsule).1)
}

pub fn label(capsule: Capsule) -> &'static str {
    looks::of_capsule(capsule).0
}

pub fn draw(painter: &mut Painter, centre: Vec2, capsule: Capsule) {
    painter.sprite(capsule, Rect::around(centre, SIZE), |painter, rect| {
        let ink = ink(capsule);
        let icon_ink = if capsule.about().is_good {
            painter.card(
                Rect::around(rect.centre(), SIZE - vec2(10.0, 2.0)),
                SIZE.y,
                (2.0, ink),
                ink.mixed(Ink::NIGHT, 0.75),
            );
            Ink::TEXT
        } else {
            let left = [(0.02, 0.0), (0.11, 0.27), (0.0, 0.5), (0.11, 0.73), (0.02, 1.0)].map(Vec2::from);
            painter.polygon(left.into_iter().chain(left.map(|corner| 1.0 - corner)).map(|corner| rect.at(corner)), ink);
            Ink::NIGHT
        };
        icon(painter, rect.centre(), capsule, icon_ink);
    });
}

/// The capsule's icon alone, `width` units wide.
pub fn sign(painter: &mut Painter, centre: Vec2, width: f32, capsule: Capsule) {
    painter.sprite(("sign", capsule), Rect::around(centre, Vec2::splat(width)), |painter, rect| {
        painter.zoomed(rect.centre(), width / ICON_WIDTH, |painter| icon(painter, Vec2::ZERO, capsule, ink(capsule)));
    });
}

/// Each icon differs in shape, so that none needs its colour or a word.
fn icon(painter: &mut Painter, centre: Vec2, capsule: Capsule, ink: Ink) {
    let at = |&(x, y): &(f32, f32)| centre + vec2(x, y);
    let stroke = |painter: &mut Painter, points: &[(f32, f32)]| painter.line(points.iter().map(at), 3.5, ink);
    let fill = |painter: &mut Painter, points: &[(f32, f32)]| painter.polygon(points.iter().map(at), ink);
    match capsule {
        Capsule::Wide | Capsule::Narrow => {
            let (bar, tail, tip) = if capsule == Capsule::Wide { (11.0, 15.0, 25.0) } else { (4.0, 22.0, 11.0) };
            painter.slab(Rect::around(centre, vec2(2.0 * bar, 7.0)), 3.0, ink);
            for way in [-1.0, 1.0] {
                fill(painter, &[(way * tail, -8.0), (way * tip, 0.0), (way * tail, 8.0)]);
            }
        }
        Capsule::Multiball => {
            for place in [(-14.0, 3.0), (0.0, -3.0), (14.0, 3.0)] {
                painter.disc(at(&place), 5.5, ink);
            }
        }
        // A snail.
        Capsule::Slow => {
            painter.ring(at(&(-3.0, -1.0)), 6.5, 1.0, 3.5, ink);
            stroke(painter, &[(-18.0, 8.0), (9.0, 8.0), (13.0, -2.0), (18.0, -7.0)]);
        }
        Capsule::Fast => {
            for x in [-15.0, -4.0, 7.0] {
                stroke(painter, &[(x, -8.0), (x + 8.0, 0.0), (x, 8.0)]);
            }
        }
        // A ball in a cup.
        Capsule::Catch => {
            stroke(painter, &[(-14.0, -6.0), (-12.0, 4.0), (-5.0, 9.0), (5.0, 9.0), (12.0, 4.0), (14.0, -6.0)]);
            painter.disc(at(&(0.0, -2.0)), 6.0, ink);
        }
        Capsule::Laser => {
            stroke(painter, &[(-12.0, 2.0), (-12.0, 9.0), (12.0, 9.0), (12.0, 2.0)]);
            for x in [-12.0, 12.0] {
                fill(painter, &[(x - 3.0, -2.0), (x, -12.0), (x + 3.0, -2.0)]);
            }
        }
        // A comet.
        Capsule::Fireball => {
            painter.disc(at(&(11.0, 0.0)), 9.0, ink);
            fill(
                painter,
                &[(11.0, -9.0), (-13.0, -9.0), (-4.0, -4.0), (-23.0, 0.0), (-4.0, 4.0), (-13.0, 9.0), (11.0, 9.0)],
            );
        }
        Capsule::Shield => {
            fill(painter, &[(0.0, -12.0), (10.0, -8.0), (9.0, 4.0), (0.0, 12.0), (-9.0, 4.0), (-10.0, -8.0)])
        }
        Capsule::Life => pieces::heart(painter, centre, 23.0, ink),
    }
}
