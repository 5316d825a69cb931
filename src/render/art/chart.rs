//! The chart of the sea, on which the campaign's route winds down through the worlds.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use strum::VariantArray;

use super::{pieces, scenery};
use crate::level::World;
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Ink, Painter, Thing};

const FIRST_ROW_Y: f32 = 146.0;
const ROW_PITCH: f32 = 116.0;
/// Each world has seven places across. The middle one is its bonus level's, off the route.
const PLACE_PITCH: f32 = 133.0;
const BONUS_PLACE: usize = 3;
/// Field units between the points of a coast, and between the lines of the grid.
const COAST_STEP: usize = 10;
const GRID_PITCH: usize = 120;

pub fn row_y(world: World) -> f32 {
    FIRST_ROW_Y + ROW_PITCH * world as u8 as f32
}

/// Where the level at `stage` lies.
pub fn place(stage: usize) -> Vec2 {
    if let Some(world) = World::of_bonus(stage) {
        return vec2(FIELD.centre().x, row_y(world) + 14.0);
    }
    let row = stage / World::LEVELS;
    let step = stage % World::LEVELS;
    let across = (step + usize::from(step >= BONUS_PLACE)) as f32 - BONUS_PLACE as f32;
    let way = if row.is_multiple_of(2) { 1.0 } else { -1.0 };
    let bob = 13.0 * (2.3 * stage as f32).sin();
    vec2(FIELD.centre().x + way * across * PLACE_PITCH, FIRST_ROW_Y + ROW_PITCH * row as f32 + bob)
}

/// The waters, and the route, which is gold as far as the stage `reached`.
pub fn draw(painter: &mut Painter, reached: usize) {
    let bounds = painter.bounds();
    painter.sprite(("chart", reached), bounds, |painter, _| {
        painter.shifted(-bounds.min, |painter| {
            waters(painter, bounds);
            painter.art(Thing::Compass, vec2(1042.0, 604.0), 112.0);
            route(painter, reached);
        });
    });
}

fn waters(painter: &mut Painter, bounds: Rect) {
    let across =
        || (bounds.min.x as i32..bounds.max.x as i32 + COAST_STEP as i32).step_by(COAST_STEP).map(|x| x as f32);
    painter.slab(bounds, 0.0, Ink::hex(0x54452a));
    for &world in World::VARIANTS {
        let palette = scenery::palette(world);
        let top = row_y(world) - 0.52 * ROW_PITCH;
        for (deeper, darker) in [(0.0, 0.0), (34.0, 0.2), (76.0, 0.4)] {
            let y = top + deeper;
            let coast =
                || across().map(move |x| vec2(x, y + 9.0 * (x / 90.0 + y).sin() + 4.0 * (x / 29.0 + top).sin()));
            painter.polygon(coast().chain([bounds.max, bounds.at(Vec2::Y)]), palette.top.mixed(palette.bottom, darker));
            painter.line(coast(), if deeper == 0.0 { 2.5 } else { 1.0 }, palette.accent.faded(0.5 - darker));
        }
    }
    for line in (0..bounds.size().max_element() as usize).step_by(GRID_PITCH).map(|line| bounds.min + line as f32) {
        painter.line([line.with_y(bounds.min.y), line.with_y(bounds.max.y)], 1.0, Ink::TEXT.faded(0.06));
        painter.line([line.with_x(bounds.min.x), line.with_x(bounds.max.x)], 1.0, Ink::TEXT.faded(0.06));
    }
}

fn route(painter: &mut Painter, reached: usize) {
    for stage in 1..World::VARIANTS.len() * World::LEVELS {
        let from = place(stage - 1);
        let to = place(stage);
        let bulge = match stage % World::LEVELS {
            0 => Vec2::X * 62.0 * (to.x - FIELD.centre().x).signum(),
            BONUS_PLACE => Vec2::NEG_Y * 38.0,
            _ => Vec2::Y * 10.0,
        };
        let curve = Vec::from_iter(
            (0..=16_u8)
                .map(|step| f32::from(step) / 16.0)
                .map(|fraction| from.lerp(to, fraction) + bulge * (fraction * TAU / 2.0).sin()),
        );
        pieces::dotted(painter, &curve, if stage <= reached { Ink::GOLD } else { Ink::TEXT.faded(0.3) });
    }
}
