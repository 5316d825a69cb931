//! What each world looks like. Within the field it is dark and faint, so that nothing can be taken for a brick or a ball.

use glam::{Vec2, vec2};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::level::World;
use crate::rect::Rect;
use crate::render::layout::{FIELD, SEABED, WINDOW};
use crate::render::{Ink, Painter};

/// Field units between the points of a curve.
const CURVE_STEP: usize = 12;
const FLOOR: f32 = FIELD.max.y;

pub struct Palette {
    pub top: Ink,
    pub bottom: Ink,
    /// For the world's name, and faintly for its scenery.
    pub accent: Ink,
    /// For what grows beside the field.
    pub growth: [Ink; 2],
    /// The opacity of the light that comes down from the surface.
    daylight: f32,
}

pub fn palette(world: World) -> Palette {
    let (colours, daylight) = match world {
        World::Shallows => ([0x0c566e, 0x083049, 0x7fe3f0, 0x2fae7c, 0xe8a04a], 0.022),
        World::Reef => ([0x1a3878, 0x2c1544, 0xff8fa8, 0xe0567f, 0xa86be0], 0.018),
        World::Kelp => ([0x14523f, 0x051c1c, 0x7fdc8c, 0x3f9a4a, 0x9aa832], 0.02),
        World::Wreck => ([0x263c52, 0x211710, 0xe0b070, 0x6b7a44, 0xb0623a], 0.012),
        World::Abyss => ([0x1c1044, 0x030208, 0xb79bff, 0x6a4ae0, 0x2fc8d0], 0.005),
    };
    let [top, bottom, accent, plant, coral] = colours.map(Ink::hex);
    Palette { top, bottom, accent, growth: [plant, coral], daylight }
}

/// From the furthest layer to the nearest.
pub fn draw(painter: &mut Painter, world: World) {
    let palette = palette(world);
    let rng = &mut Pcg32::seed_from_u64(5);
    let ink = palette.accent;
    let shadow = palette.bottom.mixed(Ink::NIGHT, 0.55);
    sunbeams(painter, ink.faded(palette.daylight));
    for (top, height) in [(400.0, 60.0), (490.0, 40.0), (570.0, 22.0)] {
        ridge(painter, top + 9.0 * world as u8 as f32, height, shadow.faded(0.3));
    }
    match world {
        World::Shallows => shallows(painter, ink),
        World::Reef => reef(painter, ink, rng),
        World::Kelp => kelp(painter, ink, rng),
        World::Wreck => wreck(painter, ink),
        World::Abyss => abyss(painter, ink, rng),
    }
    for (edge, outwards) in [(0.0, -1.0), (FIELD.max.x, 1.0)] {
        outcrop(painter, vec2(edge, outwards), &palette, rng);
        // The ball bounces here.
        for (width, opacity) in [(14.0, 0.03), (7.0, 0.05), (2.0, 0.4)] {
            let line = Rect::around(vec2(edge + outwards * width / 2.0, FLOOR / 2.0), vec2(width, FLOOR));
            painter.slab(line, 0.0, ink.faded(opacity));
        }
    }
    painter.slab(Rect::new(-2.0, -2.0, FIELD.max.x + 4.0, 2.0), 0.0, ink.faded(0.4));
    ridge(painter, SEABED.min.y - 6.0, 4.0, shadow);
}

/// Each beam is three, one within another, which softens its edges.
fn sunbeams(painter: &mut Painter, ink: Ink) {
    let top = painter.bounds().min.y;
    for (x, width) in
        [(-130.0, 30.0), (30.0, 22.0), (210.0, 50.0), (420.0, 18.0), (570.0, 56.0), (800.0, 28.0), (990.0, 40.0)]
    {
        for (spread, depth) in [(0.5, 330.0), (1.0, 480.0), (1.6, 640.0)] {
            let half = Vec2::X * width * spread;
            let foot = vec2(x + depth * (0.16 + x / 6000.0), depth);
            painter.polygon([vec2(x, top) - half, vec2(x, top) + half, foot + half * 0.6, foot - half * 0.2], ink);
        }
    }
}

/// Fills the window below a line of hills.
fn ridge(painter: &mut Painter, top: f32, height: f32, ink: Ink) {
    let bounds = painter.bounds().grown(CURVE_STEP as f32);
    let crest = |x: f32| vec2(x, top + height * (0.7 * (x / 150.0 + top).sin() + 0.3 * (x / 47.0 + 2.0 * top).sin()));
    let curve = (bounds.min.x as i32..=bounds.max.x as i32).step_by(CURVE_STEP).map(|x| crest(x as f32));
    painter.polygon(curve.chain([bounds.max, bounds.at(Vec2::Y)]), ink);
}

/// Boulders and coral beside the field, where they may be bright. `side` is that edge's x, and the way out from it.
fn outcrop(painter: &mut Painter, side: Vec2, palette: &Palette, rng: &mut Pcg32) {
    let at = |out: f32, up: f32| vec2(side.x + side.y * out, FLOOR - up);
    let rock = palette.bottom.mixed(palette.accent, 0.16);
    coral(painter, at(104.0, 70.0), Vec2::NEG_Y * 40.0, 3, palette.growth[1].mixed(palette.bottom, 0.25), rng);
    for (out, up, radius) in [(190.0, 60.0, 92.0), (112.0, 22.0, 60.0), (46.0, 4.0, 38.0)] {
        painter.disc(at(out, up), radius, rock);
        painter.disc(at(out, up - 0.12 * radius), radius * 0.96, rock.mixed(Ink::NIGHT, 0.5));
    }
    for _ in 0..9 {
        let spot = at(rng.random_range(70.0..150.0), rng.random_range(14.0..62.0));
        painter.disc(spot, rng.random_range(2.0..5.0), palette.growth[1].faded(0.7));
    }
}

/// The surface, seen from below, and ripples of light on the sand.
fn shallows(painter: &mut Painter, ink: Ink) {
    for row in [10.0, 24.0, 42.0, 590.0, 614.0, 642.0] {
        let ripple = |x: f32| vec2(x, row + 4.0 * (x / 31.0 + row).sin() + 3.0 * (x / 83.0).sin());
        let line = (WINDOW.min.x as i32..=WINDOW.max.x as i32 + 12).step_by(CURVE_STEP).map(|x| ripple(x as f32));
        painter.line(line, 3.0, ink.faded(0.06));
    }
    ridge(painter, 600.0, 14.0, Ink::GOLD.faded(0.09));
}

fn reef(painter: &mut Painter, ink: Ink, rng: &mut Pcg32) {
    for (x, height) in [
        (-90.0, 120.0),
        (50.0, 80.0),
        (190.0, 52.0),
        (340.0, 34.0),
        (610.0, 38.0),
        (770.0, 62.0),
        (910.0, 86.0),
        (1060.0, 110.0),
    ] {
        let solid = palette(World::Reef).bottom.mixed(ink, 0.1);
        coral(painter, vec2(x, FLOOR), Vec2::NEG_Y * height, 4, solid, rng);
    }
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
    for x in [-130.0, -55.0, 30.0, 95.0, 200.0, 350.0, 590.0, 730.0, 850.0, 925.0, 1010.0, 1085.0] {
        let leaves = rng.random_range(9..19);
        let sway = rng.random_range(0.0..6.0);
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
}

/// Specks of living light, between the walls of a trench.
fn abyss(painter: &mut Painter, ink: Ink, rng: &mut Pcg32) {
    for (edge, inwards) in [(WINDOW.min.x, 1.0), (WINDOW.max.x, -1.0)] {
        let ledges: Vec<_> = (0..=12_u8)
            .map(f32::from)
            .map(|ledge| {
                vec2(edge + inwards * (60.0 + 1.5 * ledge * ledge + rng.random_range(5.0..45.0)), FLOOR * ledge / 12.0)
            })
            .collect();
        painter.polygon(ledges.into_iter().chain([vec2(edge, FLOOR), vec2(edge, 0.0)]), ink.faded(0.06));
    }
    for _ in 0..110 {
        let at = WINDOW.at(vec2(rng.random(), rng.random()));
        let tint = ink.mixed(Ink::FOAM, rng.random());
        painter.glow(at, rng.random_range(5.0..16.0), tint.faded(0.2));
    }
}
