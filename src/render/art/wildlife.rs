//! What swims, rises and sways behind the game. In the field it is as faint as the scenery. It follows from the time alone.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::scenery;
use crate::level::World;
use crate::rect::Rect;
use crate::render::Painter;
use crate::render::layout::{FIELD, SEABED, WINDOW};

/// All of it is slow, and repainting it at every frame would cost as much as the game.
const MOVES_PER_SECOND: f64 = 30.0;
/// A stroke of a tail is drawn in this many pictures, each of which is kept.
const FRAMES: f64 = 8.0;
/// Field units that a shoal swims on past the edge, which leaves time with none of it in view.
const OFFSTAGE: f64 = 700.0;

/// It faces right, within -0.5 to 0.5 each way.
type Silhouette = &'static [(f32, f32)];

#[rustfmt::skip]
const FISH: Silhouette = &[
    (0.5, 0.0), (0.36, -0.26), (0.1, -0.38), (-0.16, -0.2), (-0.28, -0.04), (-0.5, -0.34), (-0.43, 0.0), (-0.5, 0.34),
    (-0.28, 0.04), (-0.16, 0.2), (0.1, 0.36), (0.36, 0.24),
];
#[rustfmt::skip]
const TURTLE: Silhouette = &[
    (0.5, -0.08), (0.45, -0.18), (0.34, -0.16), (0.26, -0.1), (0.14, -0.32), (-0.08, -0.38), (-0.26, -0.26), (-0.36, -0.04),
    (-0.5, 0.16), (-0.3, 0.1), (0.02, 0.12), (-0.1, 0.46), (0.1, 0.36), (0.22, 0.08), (0.36, 0.0), (0.47, 0.0),
];
#[rustfmt::skip]
const RAY: Silhouette = &[
    (0.5, -0.07), (0.4, -0.1), (0.3, -0.3), (0.06, -0.48), (0.1, -0.22), (-0.08, -0.04), (-0.5, 0.0), (-0.08, 0.03),
    (0.1, 0.22), (0.06, 0.48), (0.3, 0.3), (0.4, 0.1), (0.5, 0.07), (0.43, 0.0),
];
#[rustfmt::skip]
const SHARK: Silhouette = &[
    (0.5, 0.04), (0.38, -0.1), (0.14, -0.17), (0.0, -0.48), (-0.01, -0.16), (-0.34, -0.03), (-0.5, -0.36), (-0.43, 0.02),
    (-0.47, 0.26), (-0.34, 0.07), (-0.1, 0.16), (0.12, 0.2), (0.06, 0.44), (0.22, 0.2), (0.4, 0.15),
];
#[rustfmt::skip]
const WHALE: Silhouette = &[
    (0.5, -0.02), (0.47, -0.2), (0.36, -0.3), (0.1, -0.3), (-0.16, -0.18), (-0.36, -0.1), (-0.48, -0.32), (-0.44, -0.06),
    (-0.5, 0.14), (-0.36, 0.02), (-0.14, 0.18), (0.1, 0.26), (0.04, 0.46), (0.2, 0.28), (0.4, 0.22),
];

/// Some swimmers that cross the field together, one way and then the other.
struct Shoal {
    silhouette: Silhouette,
    count: u8,
    size: Vec2,
    depth: f32,
    /// Field units a second. What is further off is slower, smaller and fainter.
    speed: f64,
    opacity: f32,
}

fn shoals(world: World) -> [Shoal; 3] {
    let fish = |count, length: f32, depth, speed| Shoal {
        silhouette: FISH,
        count,
        size: vec2(length, length / 2.0),
        depth,
        speed,
        opacity: length / 190.0,
    };
    let giant = |silhouette, size, depth, speed| Shoal { silhouette, count: 1, size, depth, speed, opacity: 0.13 };
    match world {
        World::Shallows => {
            [fish(7, 22.0, 360.0, 26.0), giant(TURTLE, vec2(150.0, 96.0), 440.0, 34.0), fish(3, 38.0, 530.0, 58.0)]
        }
        World::Reef => {
            [fish(9, 20.0, 500.0, 30.0), giant(RAY, vec2(210.0, 130.0), 380.0, 40.0), fish(4, 36.0, 540.0, 64.0)]
        }
        World::Kelp => {
            [fish(9, 18.0, 330.0, 22.0), fish(6, 26.0, 430.0, 42.0), giant(FISH, vec2(130.0, 70.0), 510.0, 52.0)]
        }
        World::Wreck => {
            [fish(6, 20.0, 520.0, 24.0), giant(SHARK, vec2(250.0, 110.0), 370.0, 46.0), fish(2, 34.0, 450.0, 60.0)]
        }
        World::Abyss => {
            [giant(WHALE, vec2(420.0, 150.0), 400.0, 20.0), fish(5, 24.0, 520.0, 32.0), fish(2, 34.0, 300.0, 44.0)]
        }
    }
}

/// If something will cover the field, nothing swims or rises.
pub fn draw(painter: &mut Painter, world: World, seconds: f64, is_field_covered: bool) {
    let seconds = (seconds * MOVES_PER_SECOND).floor() / MOVES_PER_SECOND;
    if !is_field_covered {
        swimmers(painter, world, seconds);
        bubbles(painter, world, seconds);
    }
    weed(painter, world, seconds);
}

fn bubbles(painter: &mut Painter, world: World, seconds: f64) {
    let ink = scenery::palette(world).accent;
    for (vent, x) in (0_u8..).zip([-70.0, 170.0, 820.0, 1040.0]) {
        for bubble in 0..4_u8 {
            let risen = (seconds / 14.0 + 0.29 * f64::from(vent) + 0.045 * f64::from(bubble * bubble)).fract() as f32;
            let at = vec2(x + 9.0 * (risen * 22.0 + f32::from(bubble)).sin(), FIELD.max.y * (1.0 - risen));
            let rect = Rect::around(at, Vec2::splat(14.0 - 2.0 * f32::from(bubble)));
            painter.sprite(("bubble", world), rect, |painter, rect| {
                painter.ring(rect.centre(), rect.size().x / 2.0 - 1.5, 1.0, 1.5, ink.faded(0.2));
            });
        }
    }
}

/// Fronds beside the field, each a chain of dots that thins towards its tip.
fn weed(painter: &mut Painter, world: World, seconds: f64) {
    const JOINT: f32 = 6.0;
    let palette = scenery::palette(world);
    for (root, joints) in [(-136.0, 24_u8), (-58.0, 22), (-34.0, 14), (996.0, 16), (1020.0, 25), (1100.0, 21)] {
        let phase = (seconds * 1.1 + f64::from(root)).rem_euclid(TAU.into()) as f32;
        for joint in (0..joints).map(f32::from) {
            let along = joint / f32::from(joints);
            let at = vec2(root + 15.0 * along * (0.3 * joint - phase).sin(), SEABED.min.y - 8.0 - JOINT * joint);
            painter.dot(at, (8.0 - 4.0 * along).round(), palette.bottom.mixed(palette.growth[0], 0.35 + 0.6 * along));
        }
    }
}

fn swimmers(painter: &mut Painter, world: World, seconds: f64) {
    for (number, shoal) in (0_u8..).zip(shoals(world)) {
        let ink = scenery::palette(world).accent.faded(shoal.opacity);
        let crossing = f64::from(WINDOW.size().x) + OFFSTAGE;
        let laps = (seconds * shoal.speed) / crossing + 0.35 + 0.77 * f64::from(number);
        let along = (laps.fract() * crossing - OFFSTAGE / 2.0) as f32 + WINDOW.min.x;
        let faces_left = laps % 2.0 >= 1.0;
        for member in 0..shoal.count {
            let place = f32::from(member);
            let behind = along - shoal.size.x * 0.8 * place;
            let wander = 14.0 * (behind / 130.0).sin() + shoal.size.y * 2.2 * (2.4 * place).sin();
            let rect = Rect::around(
                vec2(if faces_left { FIELD.max.x - behind } else { behind }, shoal.depth + wander),
                shoal.size,
            );
            if rect.max.x < painter.bounds().min.x || rect.min.x > painter.bounds().max.x {
                continue;
            }
            // A longer body beats more slowly.
            let strokes = seconds * 8.0 / f64::from(shoal.size.x).sqrt() + 0.3 * f64::from(member);
            let frame = (strokes.fract() * FRAMES) as u8;
            painter.sprite((world, number, faces_left, frame), rect, |painter, rect| {
                let beat = 0.45 * (TAU * f32::from(frame) / FRAMES as f32).sin();
                let bent = |&(x, y): &(f32, f32)| vec2(if faces_left { -x } else { x }, y + beat * x.min(0.0).powi(2));
                painter.polygon(shoal.silhouette.iter().map(|point| rect.at(bent(point) + 0.5)), ink);
            });
        }
    }
}
