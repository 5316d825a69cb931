//! Pixels, and the few loops that cover large areas of them. tiny-skia is ten times slower on large areas.

use glam::{IVec2, ivec2};

use crate::plane::{Plane, Window};
use crate::render::Ink;

pub const OPAQUE: u32 = 0xff00_0000;
const ALTERNATE_BYTES: u32 = 0x00ff_00ff;

/// Each pixel is `0xAARRGGBB`, premultiplied, which minifb shows as it is.
pub type Surface = Plane<u32>;
/// How much of each pixel a shape covers.
pub type AlphaMask = Plane<u8>;

/// Each method paints `area`, which must lie within the surface, and within the image that is put at `corner`.
impl Surface {
    pub fn fill(&mut self, area: Window, ink: Ink) {
        let (colour, weight) = (ink.rgb | OPAQUE, (ink.alpha * 256.0) as u32);
        self.rows(area, |row, _| match weight {
            256.. => row.fill(colour),
            _ => row.iter_mut().for_each(|pixel| *pixel = mix(*pixel, colour, weight)),
        });
    }

    pub fn paint_mask(&mut self, area: Window, mask: &AlphaMask, corner: IVec2, ink: Ink) {
        let (colour, weight) = (ink.rgb | OPAQUE, (ink.alpha * 258.0) as u32);
        self.rows(area, |row, start| {
            for (pixel, &cover) in row.iter_mut().zip(mask.run(start - corner, area.size.x)) {
                *pixel = mix(*pixel, colour, (u32::from(cover) * weight) >> 8);
            }
        });
    }

    pub fn paste(&mut self, area: Window, sprite: &Surface, corner: IVec2) {
        self.rows(area, |row, start| {
            for (pixel, &top) in row.iter_mut().zip(sprite.run(start - corner, area.size.x)) {
                *pixel = top.wrapping_add(mix(*pixel, 0, (top >> 24) + (top >> 31)));
            }
        });
    }

    pub fn copy(&mut self, area: Window, original: &Surface, corner: IVec2) {
        self.rows(area, |row, start| row.copy_from_slice(original.run(start - corner, area.size.x)));
    }

    /// Calls `paint` with each row of `area`, and the place of that row's first pixel.
    fn rows(&mut self, area: Window, mut paint: impl FnMut(&mut [u32], IVec2)) {
        for y in area.corner.y..area.corner.y + area.size.y {
            let start = (y * self.size.x + area.corner.x) as usize;
            paint(&mut self.pixels[start..][..area.size.x as usize], ivec2(area.corner.x, y));
        }
    }
}

/// Mixes two pixels. `weight` runs from 0 for all `under` to 256 for all `over`.
/// Two channels share each multiplication.
#[inline]
pub fn mix(under: u32, over: u32, weight: u32) -> u32 {
    let pair = |shift: u32| {
        let under = (under >> shift) & ALTERNATE_BYTES;
        let over = (over >> shift) & ALTERNATE_BYTES;
        under.wrapping_mul(256_u32.wrapping_sub(weight)).wrapping_add(over.wrapping_mul(weight))
    };
    (pair(0) >> 8) & ALTERNATE_BYTES | pair(8) & !ALTERNATE_BYTES
}
