//! Pixels, and the few loops that cover large areas of them. tiny-skia is ten times slower on large areas.

use glam::{IVec2, ivec2};
use tiny_skia::PixmapMut;

use super::Ink;
use crate::plane::Plane;

const OPAQUE: u32 = 0xff00_0000;
const ALTERNATE_BYTES: u32 = 0x00ff_00ff;

/// Each pixel is `0xAARRGGBB`, premultiplied, which minifb shows as it is.
pub type Surface = Plane<u32>;
/// How much of each pixel a shape covers.
pub type Stamp = Plane<u8>;

impl Surface {
    /// tiny-skia takes the bytes for RGBA, so colours given to it must have red and blue swapped.
    pub(super) fn pixmap(&mut self) -> Option<PixmapMut<'_>> {
        PixmapMut::from_bytes(bytemuck::cast_slice_mut(&mut self.pixels), self.size.x as u32, self.size.y as u32)
    }

    pub(super) fn fill(&mut self, corner: IVec2, size: IVec2, ink: Ink) {
        let (colour, weight) = (ink.rgb | OPAQUE, (ink.alpha * 256.0) as u32);
        self.rows(corner, size, |row, _| match weight {
            256.. => row.fill(colour),
            _ => row.iter_mut().for_each(|pixel| *pixel = mix(*pixel, colour, weight)),
        });
    }

    pub(super) fn stamp(&mut self, corner: IVec2, stamp: &Stamp, ink: Ink) {
        let (colour, weight) = (ink.rgb | OPAQUE, (ink.alpha * 258.0) as u32);
        self.rows(corner, stamp.size, |row, from| {
            let covers = stamp.run(from, row.len() as i32);
            row.iter_mut()
                .zip(covers)
                .for_each(|(pixel, &cover)| *pixel = mix(*pixel, colour, (u32::from(cover) * weight) >> 8));
        });
    }

    pub(super) fn paste(&mut self, corner: IVec2, sprite: &Surface) {
        self.rows(corner, sprite.size, |row, from| {
            let tops = sprite.run(from, row.len() as i32);
            row.iter_mut()
                .zip(tops)
                .for_each(|(pixel, &top)| *pixel = top.wrapping_add(mix(*pixel, 0, (top >> 24) + (top >> 31))));
        });
    }

    /// Copies a rectangle from `original`, which must have the same size as this surface.
    pub(super) fn restore(&mut self, corner: IVec2, size: IVec2, original: &Surface) {
        self.rows(corner, size, |row, from| row.copy_from_slice(original.run(corner + from, row.len() as i32)));
    }

    /// Clips a rectangle to the surface, and calls `paint` with each row and that row's start within the rectangle.
    pub(super) fn rows(&mut self, corner: IVec2, size: IVec2, mut paint: impl FnMut(&mut [u32], IVec2)) {
        let (start, end) = (corner.max(IVec2::ZERO), (corner + size).min(self.size));
        for y in (start.y..end.y).filter(|_| start.x < end.x) {
            let row = (y * self.size.x) as usize;
            paint(&mut self.pixels[row + start.x as usize..row + end.x as usize], ivec2(start.x, y) - corner);
        }
    }
}

/// Mixes two pixels. `weight` runs from 0 for all `under` to 256 for all `over`.
/// Two channels share each multiplication.
#[inline]
pub fn mix(under: u32, over: u32, weight: u32) -> u32 {
    let pair = |shift: u32| {
        let (under, over) = ((under >> shift) & ALTERNATE_BYTES, (over >> shift) & ALTERNATE_BYTES);
        under.wrapping_mul(256_u32.wrapping_sub(weight)).wrapping_add(over.wrapping_mul(weight))
    };
    (pair(0) >> 8) & ALTERNATE_BYTES | pair(8) & !ALTERNATE_BYTES
}
