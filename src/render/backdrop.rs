//! The sea behind everything.

use glam::{IVec2, ivec2, vec2};

use super::canvas::Paint;
use super::layout::{FIELD, WINDOW};
use super::{Ink, Painter};

const SWELLS: usize = 4;
/// Field units between the points of a swell's curve.
const SWELL_STEP: usize = 12;

impl Painter {
    /// A painter for a window of `size` pixels. The sea is drawn once, here, and lies under every frame.
    pub fn new(size: IVec2) -> Self {
        let size = size.max(IVec2::ONE);
        let scale = (size.as_vec2() / WINDOW.size()).min_element();
        let origin = (size.as_vec2() / 2.0 - WINDOW.centre() * scale).round();
        let mut painter = Self::blank(size, scale, origin);
        draw_sea(&mut painter);
        painter.canvas.keep_as_backdrop();
        painter
    }
}

fn draw_sea(painter: &mut Painter) {
    painter.canvas.add(IVec2::ZERO, painter.size(), Paint::Fill(Ink::NIGHT));
    painter.slab(FIELD.grown(2.0), 3.0, Ink::EDGE);
    let (corner, size) = painter.snapped(FIELD);
    for y in 0..size.y {
        let ink = Ink::SEA_TOP.mixed(Ink::SEA_BOTTOM, y as f32 / size.y as f32);
        painter.canvas.add(corner + ivec2(0, y), size.with_y(1), Paint::Fill(ink));
    }
    for swell in (0..SWELLS).map(|swell| swell as f32) {
        let crest =
            |x: f32| vec2(x, 470.0 + 52.0 * swell + (14.0 - swell) * (x / (95.0 + 17.0 * swell) + 2.1 * swell).sin());
        let curve = (0..=FIELD.max.x as usize).step_by(SWELL_STEP).map(|x| crest(x as f32));
        painter.polygon(curve.chain([FIELD.max, FIELD.max.with_x(0.0)]), Ink::hex(0x2a7fb0).faded(0.04));
    }
}

/// Veils the field, so that what is drawn next stands out from it.
pub fn dim(painter: &mut Painter, share: f32) {
    painter.slab(FIELD, 0.0, Ink::SEA_TOP.faded(share));
}
