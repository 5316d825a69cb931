//! The frame being drawn, its scale, and the pictures that are kept from frame to frame.
//!
//! `Painter::new` is in `backdrop`, and the methods that draw are in `shapes` and `text`.

use std::hash::Hash;
use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::cache::Cache;
use super::surface::Surface;
use super::tiles::{Canvas, Image, Paint, hash_of};
use crate::plane::Window;
use crate::rect::Rect;
use crate::render::text::typesetter::Typesetter;
use crate::sight::Sight;

/// Dots and sprites come back after a pause, as a ball's sparks do, so they are kept for a few seconds.
const FRAMES_KEPT: u32 = 300;

pub struct Painter {
    /// Small text is drawn larger, for a player who is far from the screen.
    pub enlarges_text: bool,
    pub sight: Sight,
    /// Something has been drawn in the scoreboard's place in this frame.
    pub hides_the_score: bool,
    /// The lines of text that can be read in this frame.
    #[cfg(test)]
    pub drawn_texts: Vec<crate::render::text::typesetter::DrawnText>,
    pub(in crate::render) canvas: Canvas,
    /// Pixels per field unit.
    pub(in crate::render) scale: f32,
    /// The pixel at the field's top left.
    pub(in crate::render) origin: Vec2,
    pub(in crate::render) masks: Cache<Arc<Image<u8>>>,
    /// The outlines of shapes. One that moves is new in each frame, so these are not kept once they are unused.
    pub(in crate::render) outlines: Cache<Arc<Image<u8>>>,
    pub(in crate::render) typesetter: Typesetter,
    /// The hash of the backdrop that the canvas keeps.
    pub(in crate::render) backdrop: Option<u64>,
    pub(in crate::render) sprites: Cache<Arc<Image<u32>>>,
}

impl Painter {
    /// A painter with a transparent picture and no backdrop. The point (0, 0) is drawn at the pixel `origin`.
    pub fn blank(size: IVec2, scale: f32, origin: Vec2) -> Self {
        Self {
            enlarges_text: false,
            sight: Sight::default(),
            hides_the_score: false,
            #[cfg(test)]
            drawn_texts: Vec::new(),
            canvas: Canvas::new(size),
            scale,
            origin,
            masks: Cache::new(FRAMES_KEPT),
            outlines: Cache::new(1),
            typesetter: Typesetter::new(FRAMES_KEPT),
            backdrop: None,
            sprites: Cache::new(FRAMES_KEPT),
        }
    }

    pub fn size(&self) -> IVec2 {
        self.canvas.size()
    }

    /// The frame, with all that has been drawn so far.
    pub fn picture(&mut self) -> &Surface {
        self.canvas.picture()
    }

    /// The parts of `picture` that may differ from when this was last called.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only X11 can be sent part of a frame"))]
    pub fn take_changes(&mut self) -> Vec<Window> {
        self.canvas.take_changes()
    }

    pub fn start_frame(&mut self) {
        self.hides_the_score = false;
        #[cfg(test)]
        self.drawn_texts.clear();
        self.canvas.clear();
        self.masks.next_frame();
        self.outlines.next_frame();
        self.sprites.next_frame();
        self.typesetter.next_frame();
    }

    /// All that the frame shows, in field units.
    pub fn bounds(&self) -> Rect {
        Rect { min: self.to_units(Vec2::ZERO), max: self.to_units(self.size().as_vec2()) }
    }

    /// Draws with everything moved by `offset`.
    pub fn shifted(&mut self, offset: Vec2, draw: impl FnOnce(&mut Self)) {
        let origin = self.origin;
        self.origin += (offset * self.scale).round();
        draw(self);
        self.origin = origin;
    }

    /// Draws at `zoom` times the size, with the point (0, 0) at `corner`.
    pub fn zoomed(&mut self, corner: Vec2, zoom: f32, draw: impl FnOnce(&mut Self)) {
        let scale = self.scale;
        self.shifted(corner, |painter| {
            painter.scale *= zoom;
            draw(painter);
        });
        self.scale = scale;
    }

    /// Draws a picture of `size` as large as fits in `rect`. The point (0, 0) is its middle.
    pub fn fitted(&mut self, rect: Rect, size: Vec2, draw: impl FnOnce(&mut Self)) {
        self.zoomed(rect.centre(), (rect.size() / size).min_element().max(0.01), draw);
    }

    /// Copies the picture called `key` into `rect`. The first time, `draw` makes it in the rectangle that it is given.
    pub fn sprite(&mut self, key: impl Hash, rect: Rect, draw: impl FnOnce(&mut Self, Rect)) {
        let corner = self.to_pixels(rect.min).round().as_ivec2();
        let size = (rect.size() * self.scale).round().as_ivec2().max(IVec2::ONE);
        let id = hash_of((key, size));
        let sprite = match self.sprites.get(id) {
            Some(sprite) => Arc::clone(sprite),
            None => {
                let frame = std::mem::replace(&mut self.canvas, Canvas::new(size));
                let origin = std::mem::take(&mut self.origin);
                let enlarges_text = std::mem::take(&mut self.enlarges_text);
                #[cfg(test)]
                let texts_before = self.drawn_texts.len();
                draw(self, Rect { min: Vec2::ZERO, max: size.as_vec2() / self.scale });
                #[cfg(test)]
                self.drawn_texts.truncate(texts_before);
                self.origin = origin;
                self.enlarges_text = enlarges_text;
                let plane = std::mem::replace(&mut self.canvas, frame).into_picture();
                Arc::clone(self.sprites.get_or_make(id, || Image { id, plane }.into()))
            }
        };
        self.canvas.add(corner, size, Paint::Sprite(sprite));
    }

    pub fn to_units(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) / self.scale
    }

    pub fn to_pixels(&self, point: Vec2) -> Vec2 {
        self.origin + point * self.scale
    }

    /// The corner and size of `rect` in whole pixels.
    pub fn snapped(&self, rect: Rect) -> (IVec2, IVec2) {
        let [corner, end] = [rect.min, rect.max].map(|point| self.to_pixels(point).round().as_ivec2());
        (corner, end - corner)
    }
}
