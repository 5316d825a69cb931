//! The signs of a boss's attack.

use glam::{Vec2, vec2};

use crate::game::{Danger, Threat, Wall, field};
use crate::rect::Rect;
use crate::render::{Ink, Painter, Thing, pieces};

/// The signs of an attack reach from the paddle up to this height.
const THREAT_TOP: f32 = 500.0;
/// Field units between a surge's chevrons, and how many they move in a second.
const CHEVRON_SPACING: f32 = 120.0;
const CHEVRON_SPEED: f32 = 220.0;

/// `source` is where the attack comes from.
pub fn draw(painter: &mut Painter, threat: &Threat, source: Vec2, wall: &Wall) {
    match &threat.danger {
        Danger::Sting(stretches) => {
            for stretch in stretches {
                let zone = Rect {
                    min: vec2(stretch.start.max(0.0), THREAT_TOP),
                    max: vec2(stretch.end, field::HEIGHT).min(field::SIZE),
                };
                draw_sting(painter, threat, zone, source);
            }
        }
        Danger::Hail(places) => {
            for &x in places {
                warning_sign(painter, source.with_x(x));
                pieces::dotted(
                    painter,
                    &[vec2(x, source.y + 20.0), vec2(x, field::PADDLE_TOP)],
                    Ink::DANGER.faded(0.5),
                );
            }
        }
        &Danger::Surge(way) => {
            let flowed = if threat.is_made() { threat.age_seconds() * CHEVRON_SPEED % CHEVRON_SPACING } else { 0.0 };
            draw_current(painter, way, flowed, if threat.is_made() { Ink::FOAM } else { Ink::DANGER });
        }
        Danger::Barricade(cells) => {
            for &cell in cells {
                painter.slab(wall.rect(cell).grown(-2.0), 5.0, Ink::DANGER.faded(0.25));
                warning_sign(painter, wall.rect(cell).centre());
            }
        }
    }
}

/// Chevrons that point `way`, which is -1 or 1. They have moved `flowed` field units.
pub fn draw_current(painter: &mut Painter, way: f32, flowed: f32, ink: Ink) {
    for (row, y) in [440.0, 530.0].into_iter().enumerate() {
        for column in 0..(field::WIDTH / CHEVRON_SPACING) as i32 {
            let x =
                ((column as f32 + 0.25 + row as f32 / 2.0) * CHEVRON_SPACING + way * flowed).rem_euclid(field::WIDTH);
            painter.sprite(
                ("current", way < 0.0, ink.rgb),
                Rect::around(vec2(x, y), vec2(28.0, 44.0)),
                |painter, rect| {
                    let points = [(-0.3, 0.1), (0.3, 0.5), (-0.3, 0.9)].map(|(x, y)| rect.at(vec2(0.5 + way * x, y)));
                    painter.line(points, 5.0, ink.faded(0.45));
                },
            );
        }
    }
}

/// Teeth sink through the zone, and reach the paddle as the sting is made.
fn draw_sting(painter: &mut Painter, threat: &Threat, zone: Rect, source: Vec2) {
    const TOOTH: Vec2 = vec2(28.0, 30.0);
    painter.slab(zone, 0.0, Ink::DANGER.faded(if threat.is_made() { 0.3 } else { 0.16 }));
    pieces::dotted(painter, &[source, zone.at(vec2(0.5, 0.0))], Ink::DANGER.faded(0.6));
    warning_sign(painter, zone.at(vec2(0.5, 0.0)) - Vec2::Y * 18.0);
    let tips = THREAT_TOP + TOOTH.y + (field::PADDLE_TOP - THREAT_TOP - TOOTH.y) * threat.ripeness().powi(3);
    let teeth = (zone.size().x / TOOTH.x).floor();
    for tooth in 0..teeth as usize {
        let centre = vec2(zone.at(Vec2::X * (tooth as f32 + 0.5) / teeth).x, tips - TOOTH.y / 2.0);
        painter.sprite("tooth", Rect::around(centre, TOOTH), |painter, rect| {
            painter.polygon([Vec2::ZERO, Vec2::X, vec2(0.5, 1.0)].map(|corner| rect.at(corner)), Ink::DANGER);
        });
    }
}

fn warning_sign(painter: &mut Painter, at: Vec2) {
    painter.art(Thing::Warning, at, 30.0);
}
