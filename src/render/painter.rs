//! The frame being drawn, its scale, and the pictures that are kept from frame to frame.
//!
//! `Painter::new` is in `backdrop`, and the methods that draw are in `shapes` and `text`.

use std::hash::{BuildHasher, Hash};

use fnv::{FnvBuildHasher, FnvHashMap};
use glam::{IVec2, Vec2, ivec2};

use super::layout::FIELD;
use super::shapes::StampKey;
use super::surface::{Stamp, Surface};
use super::text::Typesetter;
use crate::rect::Rect;

/// Sprites are forgotten when they hold more than this share of a frame's pixels, which bounds memory.
const SPRITE_BUDGET: f32 = 0.5;

pub struct Painter {
    pub(super) surface: Surface,
    /// Pixels per field unit.
    pub(super) scale: f32,
    /// The pixel at the field's top left.
    pub(super) origin: Vec2,
    pub(super) stamps: FnvHashMap<StampKey, Stamp>,
    pub(super) typesetter: Typesetter,
    backdrop: Surface,
    sprites: FnvHashMap<u64, Surface>,
}

impl Painter {
    /// A painter with a transparent picture and no backdrop. The point (0, 0) is drawn at the pixel `origin`.
    pub fn blank(size: IVec2, scale: f32, origin: Vec2) -> Self {
        Self {
            surface: Surface::new(size),
            scale,
            origin,
            stamps: FnvHashMap::default(),
            typesetter: Typesetter::new(),
            backdrop: Surface::new(IVec2::ZERO),
            sprites: FnvHashMap::default(),
        }
    }

    pub fn size(&self) -> IVec2 {
        self.surface.size
    }

    pub fn pixels(&self) -> &[u32] {
        &self.surface.pixels
    }

    pub fn png(&self) -> anyhow::Result<Vec<u8>> {
        let mut swapped = self.surface.map(|pixel| pixel.swap_bytes().rotate_right(8));
        let pixmap = swapped.pixmap().ok_or_else(|| anyhow::anyhow!("the picture is too large"))?;
        Ok(pixmap.as_ref().encode_png()?)
    }

    /// Makes what has been drawn so far the picture that every frame starts from.
    pub(super) fn keep_as_backdrop(&mut self) {
        self.backdrop = self.surface.clone();
    }

    pub fn start_frame(&mut self) {
        self.surface.pixels.copy_from_slice(&self.backdrop.pixels);
        let sprite_pixels: usize = self.sprites.values().map(|sprite| sprite.pixels.len()).sum();
        if sprite_pixels as f32 > SPRITE_BUDGET * self.pixels().len() as f32 {
            self.sprites.clear();
        }
    }

    /// Wipes whatever has been drawn outside the field. That costs far less than clipping each shape.
    pub fn crop_to_field(&mut self) {
        let (corner, size) = self.snapped(FIELD);
        let whole = self.size();
        let end = corner + size;
        let margins = [
            (IVec2::ZERO, whole.with_y(corner.y)),
            (ivec2(0, end.y), whole),
            (ivec2(0, corner.y), ivec2(corner.x, size.y)),
            (ivec2(end.x, corner.y), whole.with_y(size.y)),
        ];
        for (corner, size) in margins {
            self.surface.restore(corner, size, &self.backdrop);
        }
    }

    /// Draws with everything moved by `offset`.
    pub fn shifted(&mut self, offset: Vec2, draw: impl FnOnce(&mut Self)) {
        let origin = self.origin;
        self.origin += (offset * self.scale).round();
        draw(self);
        self.origin = origin;
    }

    /// Copies the picture called `key` into `rect`. The first time, `draw` makes it in the rectangle that it is given.
    pub fn sprite(&mut self, key: impl Hash, rect: Rect, draw: impl FnOnce(&mut Self, Rect)) {
        let corner = self.to_pixels(rect.min).round().as_ivec2();
        let size = (rect.size() * self.scale).round().as_ivec2().max(IVec2::ONE);
        let key = FnvBuildHasher::default().hash_one((key, size));
        if !self.sprites.contains_key(&key) {
            let frame = std::mem::replace(&mut self.surface, Surface::new(size));
            let origin = std::mem::take(&mut self.origin);
            draw(self, Rect { min: Vec2::ZERO, max: size.as_vec2() / self.scale });
            self.sprites.insert(key, std::mem::replace(&mut self.surface, frame));
            self.origin = origin;
        }
        self.surface.paste(corner, &self.sprites[&key]);
    }

    pub fn to_units(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) / self.scale
    }

    pub(super) fn to_pixels(&self, point: Vec2) -> Vec2 {
        self.origin + point * self.scale
    }

    /// The corner and size of `rect` in whole pixels.
    pub(super) fn snapped(&self, rect: Rect) -> (IVec2, IVec2) {
        let [corner, end] = [rect.min, rect.max].map(|point| self.to_pixels(point).round().as_ivec2());
        (corner, end - corner)
    }
}
