//! The small picture that the tracker works on, whatever the camera's size and format.

use glam::{IVec2, Vec2};

use super::frame::{Frame, NEUTRAL, Range};
use super::{Result, cv};
use crate::plane::{Plane, Window};

/// Square pixels: 160x120, or the same area in another shape. Fingers still show, and noise is averaged away.
const AREA: f32 = 19_200.0;
/// Pixels: the shortest and longest side. This keeps a picture of absurd shape wide and high enough to filter.
const SIDES: (i32, i32) = (16, 1200);
/// Statistics of the whole picture sample one pixel in this many. It is a prime, so the samples form no columns.
pub const SPARSE: usize = 47;

/// Y, Cb and Cr, each from 0 to 255 and all of one size.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub planes: [Plane; 3],
}

/// How many pixels a picture has along each side, against the usual number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Detail {
    Usual = 1,
    /// For a hand across the room.
    Fine = 2,
}

impl Picture {
    pub fn of(frame: &Frame, detail: Detail) -> Result<Self> {
        let full = frame.size().as_vec2();
        let usual = (full * (AREA / full.element_product()).sqrt()).round().as_ivec2();
        let size = usual.clamp(IVec2::splat(SIDES.0), IVec2::splat(SIDES.1)) * detail as i32;
        let [y, cb, cr] = frame.planes.each_ref().map(|plane| shrink(plane, size));
        Ok(Self::new([y?, cb?, cr?], frame.range))
    }

    pub(super) fn new(mut planes: [Plane; 3], range: Range) -> Self {
        if range == Range::Limited {
            // Each factor is in 128ths, which keeps the sums in 16 bits.
            for (plane, (from, to, factor)) in planes.iter_mut().zip([(16, 0, 149), (128, 128, 146), (128, 128, 146)]) {
                let stretch = |value: i16| {
                    (to + ((value - from).min(219).wrapping_mul(factor).wrapping_add(64) >> 7)).clamp(0, 255)
                };
                plane.pixels.iter_mut().for_each(|pixel| *pixel = stretch((*pixel).into()) as u8);
            }
        }
        Self { planes }
    }

    pub fn size(&self) -> IVec2 {
        self.planes[0].size
    }

    /// A place in pixels, as a fraction of the width and of the height.
    pub(super) fn fraction(&self, pixel: Vec2) -> Vec2 {
        ((pixel + 0.5) / self.size().as_vec2()).clamp(Vec2::ZERO, Vec2::ONE)
    }

    pub(super) fn contains(&self, pixel: Vec2) -> bool {
        pixel.cmpge(Vec2::ZERO).all() && pixel.cmplt(self.size().as_vec2()).all()
    }

    /// Each pixel as `0xAARRGGBB`, and opaque.
    pub fn to_rgb(&self) -> Plane<u32> {
        let convert = |[y, cb, cr]: [u8; 3]| {
            // BT.601's weights in 64ths, so that every product fits 16 bits and many pixels are done at once.
            let y = i16::from(y);
            let cb = i16::from(cb) - i16::from(NEUTRAL);
            let cr = i16::from(cr) - i16::from(NEUTRAL);
            let channel = |sixty_fourths: i16| (y + (sixty_fourths >> 6)).clamp(0, 255) as u32;
            0xff00_0000 | channel(90 * cr) << 16 | channel(-22 * cb - 46 * cr) << 8 | channel(113 * cb)
        };
        Plane { size: self.size(), pixels: self.colours().map(convert).collect() }
    }

    pub(super) fn colour(&self, at: IVec2) -> [u8; 3] {
        [self.planes[0][at], self.planes[1][at], self.planes[2][at]]
    }

    pub(super) fn cut(&self, window: Window) -> Self {
        Self { planes: self.planes.each_ref().map(|plane| plane.cut(window, NEUTRAL)) }
    }

    /// The `colour_distance` of each pixel from the same one of `other`.
    pub(super) fn distances(&self, other: &Self) -> Plane {
        let pixels = self.colours().zip(other.colours()).map(|(a, b)| colour_distance(a, b)).collect();
        Plane { size: self.size(), pixels }
    }

    pub(super) fn colours(&self) -> impl Iterator<Item = [u8; 3]> {
        let [y, cb, cr] = &self.planes;
        y.pixels.iter().zip(&cb.pixels).zip(&cr.pixels).map(|((y, cb), cr)| [*y, *cb, *cr])
    }
}

/// How far apart two colours are, in levels. Chroma counts double: it varies less than brightness does, and shadows leave
/// it alone.
#[inline]
pub(super) fn colour_distance(a: [u8; 3], b: [u8; 3]) -> u8 {
    let chroma = a[1].abs_diff(b[1]).saturating_add(a[2].abs_diff(b[2]));
    a[0].abs_diff(b[0]).saturating_add(chroma).saturating_add(chroma)
}

/// Halving is several times quicker than any other area average, so it goes as far as it can.
fn shrink(plane: &Plane, to: IVec2) -> Result<Plane> {
    if plane.size.cmpge(to * 2).all() && plane.size % 2 == IVec2::ZERO {
        let half = plane.resized(plane.size / 2, cv::INTER_AREA)?;
        return if half.size == to { Ok(half) } else { shrink(&half, to) };
    }
    plane.resized(to, if plane.size.cmplt(to * 2).all() { cv::INTER_LINEAR } else { cv::INTER_AREA })
}
