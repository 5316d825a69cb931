//! What each world looks like. All of it is dark and faint, so that nothing here can be taken for a brick or a ball.

use glam::{Vec2, vec2};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::layout::FIELD;
use super::{Ink, Painter};
use crate::level::World;

/// Field units between the points of a curve.
const CURVE_STEP: usize = 12;
const FLOOR: f32 = FIELD.max.y;

pub struct Palette {
    pub top: Ink,
    pub bottom: Ink,
    /// For the world's name, and faintly for its scenery.
    pub accent: Ink,
}

pub fn palette(world: Option<World>) -> Palette {
    let [top, bottom, accent] = match world {
        None => [Ink::SEA_TOP.rgb, Ink::SEA_BOTTOM.rgb, 0x2a7fb0],
        Some(World::Shallows) => [0x0b3850, 0x0a2a3a, 0x7fe3f0],
        Some(World::Reef) => [0x14204c, 0x2c1738, 0xff8fa8],
        Some(World::Kelp) => [0x0b2e2c, 0x06191a, 0x7fdc8c],
        Some(World::Wreck) => [0x161d28, 0x241b14, 0xe0b070],
        Some(World::Abyss) => [0x0e0822, 0x030208, 0xb79bff],
    }
    .map(Ink::hex);
    Palette { top, bottom, accent }
}

pub(super) fn draw(painter: &mut Painter, world: Option<World>) {
    let (ink, rng) = (palette(world).accent, &mut Pcg32::seed_from_u64(5));
    match world {
        None => swells(painter, 470.0, 4, ink.faded(0.04)),
        Some(World::Shallows) => shallows(painter, ink),
        Some(World::Reef) => reef(painter, ink, rng),
        Some(World::Kelp) => kelp(painter, ink, rng),
        Some(World::Wreck) => wreck(painter, ink),
        Some(World::Abyss) => abyss(painter, ink, rng),
    }
}

fn swells(painter: &mut Painter, top: f32, count: usize, ink: Ink) {
    for swell in (0..count).map(|swell| swell as f32) {
        let crest =
            |x: f32| vec2(x, top + 52.0 * swell + (14.0 - swell) * (x / (95.0 + 17.0 * swell) + 2.1 * swell).sin());
        let curve = (0..=FIELD.max.x as usize).step_by(CURVE_STEP).map(|x| crest(x as f32));
        painter.polygon(curve.chain([FIELD.max, FIELD.max.with_x(0.0)]), ink);
    }
}

/// Sunbeams, over sand.
fn shallows(painter: &mut Painter, ink: Ink) {
    for (x, width) in [(40.0, 50.0), (190.0, 90.0), (400.0, 40.0), (520.0, 110.0), (760.0, 60.0)] {
        let foot = vec2(x * 1.15 + 130.0, FLOOR);
        painter.polygon([vec2(x, 0.0), vec2(x + width, 0.0), foot + Vec2::X * width * 1.8, foot], ink.faded(0.03));
    }
    swells(painter, 560.0, 2, Ink::GOLD.faded(0.05));
}

fn reef(painter: &mut Painter, ink: Ink, rng: &mut Pcg32) {
    for (x, height) in [(50.0, 80.0), (190.0, 52.0), (340.0, 34.0), (610.0, 38.0), (770.0, 62.0), (910.0, 86.0)] {
        let solid = palette(Some(World::Reef)).bottom.mixed(ink, 0.1);
        coral(painter, vec2(x, FLOOR), Vec2::NEG_Y * height, 4, solid, rng);
    }
    swells(painter, 610.0, 1, ink.faded(0.05));
}

/// A branch that forks `forks` more times.
fn coral(painter: &mut Painter, root: Vec2, branch: Vec2, forks: u8, ink: Ink, rng: &mut Pcg32) {
    painter.line([root, root + branch], 4.0 + branch.length() / 6.0, ink);
    if forks > 0 {
        for side in [-1.0, 1.0] {
            let twig =
                Vec2::from_angle(side * rng.random_range(0.25..0.6)).rotate(branch) * rng.random_range(0.62..0.82);
            coral(painter, root + branch, twig, forks - 1, ink, rng);
        }
    }
}

fn kelp(painter: &mut Painter, ink: Ink, rng: &mut Pcg32) {
    for x in [30.0, 95.0, 200.0, 350.0, 590.0, 730.0, 850.0, 925.0] {
        let (leaves, sway) = (rng.random_range(9..19), rng.random_range(0.0..6.0));
        let joint = |leaf: u8| vec2(x + 16.0 * (f32::from(leaf) * 0.55 + sway).sin(), FLOOR - 36.0 * f32::from(leaf));
        painter.line((0..=leaves).map(joint), 5.0, ink.faded(0.06));
        for leaf in 1..=leaves {
            let side = if leaf % 2 == 0 { 1.0 } else { -1.0 };
            let outline = [(0.0, 0.0), (26.0, -8.0), (44.0, -42.0), (14.0, -26.0)];
            painter.polygon(outline.map(|(x, y)| joint(leaf) + vec2(side * x, y)), ink.faded(0.05));
        }
    }
}

/// A ship that lies tilted on the bottom.
fn wreck(painter: &mut Painter, ink: Ink) {
    let at = |(x, y): (f32, f32)| vec2(470.0, 600.0) + Vec2::from_angle(-0.13).rotate(vec2(x, y));
    let hull = [
        (-340.0, -90.0),
        (-220.0, -90.0),
        (-210.0, -40.0),
        (40.0, -40.0),
        (62.0, -6.0),
        (90.0, -40.0),
        (250.0, -44.0),
        (380.0, -96.0),
        (270.0, 120.0),
        (-290.0, 120.0),
    ];
    painter.polygon(hull.map(at), ink.faded(0.07));
    for (x, height) in [(-110.0, 380.0), (160.0, 250.0)] {
        painter.line([(x, -48.0), (x, -height)].map(at), 11.0, ink.faded(0.06));
        painter.line([(x - 90.0, 70.0 - height), (x + 90.0, 56.0 - height)].map(at), 6.0, ink.faded(0.05));
        painter.line([(x - 190.0, -60.0), (x, -height), (x + 200.0, -60.0)].map(at), 2.0, ink.faded(0.05));
    }
    for port in 0..6 {
        painter.disc(at((-230.0 + 88.0 * port as f32, 16.0)), 13.0, Ink::NIGHT.faded(0.3));
    }
    swells(painter, 640.0, 1, Ink::NIGHT.faded(0.35));
}

/// Specks of living light, between the walls of a trench.
fn abyss(painter: &mut Painter, ink: Ink, rng: &mut Pcg32) {
    for (edge, inwards) in [(0.0, 1.0), (FIELD.max.x, -1.0)] {
        let ledges: Vec<_> = (0..=12_u8)
            .map(f32::from)
            .map(|ledge| vec2(edge + inwards * (ledge * ledge + rng.random_range(5.0..45.0)), FLOOR * ledge / 12.0))
            .collect();
        painter.polygon(ledges.into_iter().chain([vec2(edge, FLOOR), vec2(edge, 0.0)]), ink.faded(0.06));
    }
    for _ in 0..70 {
        let (at, tint) = (FIELD.at(vec2(rng.random(), rng.random())), ink.mixed(Ink::FOAM, rng.random()));
        painter.glow(at, rng.random_range(5.0..16.0), tint.faded(0.14));
    }
}
