//! The frame's pixels, redrawn only where they have changed.
//!
//! Screens describe the whole frame every time, but most of it is the same as in the last. So drawing only adds
//! marks to a list. The frame is cut into tiles, each tile gets a hash of the marks that touch it, and only a tile
//! whose hash has changed is painted again, and sent to the window.

use std::hash::{BuildHasher, Hash};
use std::sync::Arc;

use glam::{IVec2, ivec2};

use super::surface::Surface;
use crate::plane::{Plane, Window};
use crate::render::Ink;

/// Pixels. Smaller tiles repaint less, and cost more to keep track of.
const SMALLEST_TILE: i32 = 24;

/// One bit for each tile of a row.
type TileRow = u128;

/// Pixels that never change, with a hash of what they show.
pub struct Image<T> {
    pub id: u64,
    pub plane: Plane<T>,
}

pub enum Paint {
    Fill(Ink),
    Mask(Arc<Image<u8>>, Ink),
    /// A picture that may be transparent in places.
    Sprite(Arc<Image<u32>>),
    /// A picture that hides all that is under it.
    Photo(Arc<Image<u32>>),
}

struct Mark {
    paint: Paint,
    /// Where the top left of its image is.
    corner: IVec2,
    /// The pixels that it may touch.
    area: Window,
}

pub struct Canvas {
    surface: Surface,
    /// What lies under the marks. With none, the canvas is transparent there.
    backdrop: Option<Surface>,
    marks: Vec<Mark>,
    /// Whether `surface` shows `marks`.
    is_painted: bool,
    tile_side: i32,
    /// For each tile, the hash of the marks that `surface` shows there.
    painted_hashes: Plane<u64>,
    /// The tiles that have been painted since `take_changes`.
    changed: Vec<TileRow>,
}

impl Canvas {
    pub fn new(size: IVec2) -> Self {
        let tile_side = SMALLEST_TILE.max(size.x / TileRow::BITS as i32 + 1);
        let tiles = (size + tile_side - 1) / tile_side;
        Self {
            surface: Surface::new(size),
            backdrop: None,
            marks: Vec::new(),
            is_painted: false,
            tile_side,
            painted_hashes: Plane::new(tiles),
            changed: vec![0; tiles.y as usize],
        }
    }

    pub fn size(&self) -> IVec2 {
        self.surface.size
    }

    pub fn add(&mut self, corner: IVec2, size: IVec2, paint: Paint) {
        let area = Window { corner, size }.within(self.size());
        if area.size.x > 0 {
            self.marks.push(Mark { paint, corner, area });
            self.is_painted = false;
        }
    }

    /// Takes every mark away.
    pub fn clear(&mut self) {
        self.marks.clear();
        self.is_painted = false;
    }

    /// Makes what has been drawn so far the picture that lies under all later marks.
    pub fn keep_as_backdrop(&mut self) {
        self.backdrop = Some(self.picture().clone());
        self.clear();
    }

    pub fn picture(&mut self) -> &Surface {
        if !self.is_painted {
            self.paint_changed_tiles();
        }
        &self.surface
    }

    pub fn into_picture(mut self) -> Surface {
        self.picture();
        self.surface
    }

    /// The parts of `picture` that may differ from when this was last called.
    pub fn take_changes(&mut self) -> Vec<Window> {
        self.picture();
        let mut areas = Vec::new();
        for row in 0..self.changed.len() {
            let tiles = std::mem::take(&mut self.changed[row]);
            areas.extend(self.runs(tiles, row as i32));
        }
        areas
    }

    fn paint_changed_tiles(&mut self) {
        let hashes = self.tile_hashes();
        let mut stale: Vec<TileRow> = vec![0; self.changed.len()];
        for tile in (Window { corner: IVec2::ZERO, size: hashes.size }).grid(1) {
            if hashes[tile] != self.painted_hashes[tile] {
                stale[tile.y as usize] |= 1 << tile.x;
            }
        }
        for (row, &tiles) in stale.iter().enumerate() {
            self.changed[row] |= tiles;
            for area in self.runs(tiles, row as i32) {
                match &self.backdrop {
                    Some(backdrop) => self.surface.copy(area, backdrop, IVec2::ZERO),
                    None => self.surface.erase(area),
                }
            }
        }
        for mark in &self.marks {
            let (first, last) = self.tiles_under(mark.area);
            let columns = (TileRow::MAX >> (TileRow::BITS as i32 - 1 - last.x)) & (TileRow::MAX << first.x);
            for row in first.y..=last.y {
                for run in self.runs(stale[row as usize] & columns, row) {
                    mark.paint_within(run, &mut self.surface);
                }
            }
        }
        self.painted_hashes = hashes;
        self.is_painted = true;
    }

    fn tile_hashes(&self) -> Plane<u64> {
        // Not 0, which is what a tile that has never been painted has.
        let mut hashes = Plane::filled(self.painted_hashes.size, 1_u64);
        for mark in &self.marks {
            let (id, (first, last)) = (mark.id(), self.tiles_under(mark.area));
            for tile in Window::between(first, last + 1).grid(1) {
                hashes[tile] = hash_of((hashes[tile], id));
            }
        }
        hashes
    }

    /// The first and the last tile that `area` touches.
    fn tiles_under(&self, area: Window) -> (IVec2, IVec2) {
        (area.corner / self.tile_side, (area.corner + area.size - 1) / self.tile_side)
    }

    /// The pixels of each unbroken run of `tiles` in a row.
    fn runs(&self, mut tiles: TileRow, row: i32) -> impl Iterator<Item = Window> + use<> {
        let side = self.tile_side;
        let size = self.size();
        std::iter::from_fn(move || {
            if tiles == 0 {
                return None;
            }
            let first = tiles.trailing_zeros();
            let length = (tiles >> first).trailing_ones();
            tiles &= TileRow::MAX.unbounded_shl(first + length);
            Some(Window { corner: ivec2(first as i32, row) * side, size: ivec2(length as i32, 1) * side }.within(size))
        })
    }
}

impl Mark {
    fn id(&self) -> u64 {
        let (image, ink) = match &self.paint {
            Paint::Fill(ink) => (0, *ink),
            Paint::Mask(mask, ink) => (mask.id, *ink),
            Paint::Sprite(picture) | Paint::Photo(picture) => (picture.id, Ink::WHITE),
        };
        hash_of((image, ink.rgb, ink.alpha.to_bits(), self.corner, self.area.corner, self.area.size))
    }

    fn paint_within(&self, clip: Window, surface: &mut Surface) {
        let area = self.area.shared_with(clip);
        match &self.paint {
            Paint::Fill(ink) => surface.fill(area, *ink),
            Paint::Mask(mask, ink) => surface.paint_mask(area, &mask.plane, self.corner, *ink),
            Paint::Sprite(sprite) => surface.paste(area, &sprite.plane, self.corner),
            Paint::Photo(photo) => surface.copy(area, &photo.plane, self.corner),
        }
    }
}

pub fn hash_of(value: impl Hash) -> u64 {
    foldhash::quality::FixedState::default().hash_one(value)
}
