//! The sea behind everything. It is drawn once, and again only when the world changes.

use glam::{IVec2, ivec2};

use super::canvas::{Canvas, Paint};
use super::layout::{FIELD, WINDOW};
use super::{Ink, Painter, scenery};
use crate::level::World;

impl Painter {
    /// A painter for a window of `size` pixels, on the open sea.
    pub fn new(size: IVec2) -> Self {
        let size = size.max(IVec2::ONE);
        let scale = (size.as_vec2() / WINDOW.size()).min_element();
        let origin = (size.as_vec2() / 2.0 - WINDOW.centre() * scale).round();
        let mut painter = Self::blank(size, scale, origin);
        painter.draw_backdrop();
        painter
    }

    /// Call before anything is drawn in a frame. `None` is the open sea.
    pub fn set_world(&mut self, world: Option<World>) {
        if self.world != world {
            (self.world, self.canvas) = (world, Canvas::new(self.size()));
            self.draw_backdrop();
        }
    }

    fn draw_backdrop(&mut self) {
        self.canvas.add(IVec2::ZERO, self.size(), Paint::Fill(Ink::NIGHT));
        self.slab(FIELD.grown(2.0), 3.0, Ink::EDGE);
        self.canvas.keep_as_backdrop();
        let ((corner, size), palette) = (self.snapped(FIELD), scenery::palette(self.world));
        for y in 0..size.y {
            let ink = palette.top.mixed(palette.bottom, y as f32 / size.y as f32);
            self.canvas.add(corner + ivec2(0, y), size.with_y(1), Paint::Fill(ink));
        }
        scenery::draw(self, self.world);
        self.crop_to_field();
        self.canvas.keep_as_backdrop();
    }
}

/// Veils the field, so that what is drawn next stands out from it.
pub fn dim(painter: &mut Painter, share: f32) {
    painter.slab(FIELD, 0.0, Ink::SEA_TOP.faded(share));
}
