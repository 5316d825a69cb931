//! What lies behind everything. It is drawn once, and again only when it changes.

use glam::{IVec2, Vec2, ivec2, vec2};

use super::scenery;
use crate::level::World;
use crate::render::canvas::tiles::{Canvas, Paint};
use crate::render::layout::{EDITOR_WINDOW, FIELD, WINDOW};
use crate::render::{Ink, Painter};

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Backdrop {
    Sea(World),
    /// For a player who sees poorly.
    Black,
    /// The editor's, which is plain.
    Workbench,
}

impl Painter {
    /// A painter for a window of `size` pixels.
    pub fn new(size: IVec2) -> Self {
        let size = size.max(IVec2::ONE);
        let mut painter = Self::blank(size, (size.as_vec2() / WINDOW.size()).min_element(), Vec2::ZERO);
        painter.set_backdrop(Backdrop::Sea(World::Shallows));
        painter
    }

    /// Call before anything is drawn in a frame.
    pub fn set_backdrop(&mut self, backdrop: Backdrop) {
        let id = crate::render::canvas::tiles::hash_of(backdrop);
        if self.backdrop.replace(id) == Some(id) {
            return;
        }
        let size = self.size();
        let window = if backdrop == Backdrop::Workbench { EDITOR_WINDOW } else { WINDOW };
        self.origin = (size.as_vec2() / 2.0 - window.centre() * self.scale).round();
        self.canvas = Canvas::new(size);
        match backdrop {
            Backdrop::Sea(world) => {
                let palette = scenery::palette(world);
                for y in 0..size.y {
                    let ink = palette.top.mixed(palette.bottom, (y as f32 / size.y as f32).sqrt());
                    self.canvas.add(ivec2(0, y), size.with_y(1), Paint::Fill(ink));
                }
                scenery::draw(self, world);
            }
            Backdrop::Black => {
                self.canvas.add(IVec2::ZERO, size, Paint::Fill(Ink::BLACK));
                self.line(
                    [vec2(0.0, 1.0), Vec2::ZERO, Vec2::X, Vec2::ONE].map(|corner| FIELD.grown(2.0).at(corner)),
                    2.0,
                    Ink::QUIET,
                );
            }
            Backdrop::Workbench => {
                self.canvas.add(IVec2::ZERO, size, Paint::Fill(Ink::NIGHT));
                self.card(FIELD.grown(2.0), 3.0, (2.0, Ink::EDGE), Ink::SEA_TOP);
            }
        }
        self.canvas.keep_as_backdrop();
    }
}

/// Veils the window, so that what is drawn next stands out from it.
pub fn dim(painter: &mut Painter, fraction: f32) {
    #[cfg(test)]
    painter.drawn_texts.clear();
    painter.slab(painter.bounds(), 0.0, Ink::SEA_TOP.faded(fraction));
}
