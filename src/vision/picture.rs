//! The small picture that the tracker works on, whatever the camera's size and format.

use glam::{IVec2, Vec2, ivec2};
use opencv::core::{self, Mat, Size};
use opencv::prelude::*;

use super::{Result, cv};
use crate::plane::{Plane, Window};

/// Square pixels: 160x120, or the same area in another shape. Fingers still show, and noise is averaged away.
const AREA: f32 = 19_200.0;
/// Pixels: the shortest and longest side. This keeps a picture of absurd shape wide and high enough to filter.
const SIDES: (i32, i32) = (16, 1200);
/// The level of chroma that has no colour.
pub const NEUTRAL: u8 = 128;
/// Statistics of the whole picture sample one pixel in this many. It is a prime, so the samples form no columns.
pub const SPARSE: usize = 47;

/// Y, Cb and Cr, each from 0 to 255 and all of one size.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub planes: [Plane; 3],
}

/// Which values a source uses for black and white.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Range {
    /// 16 to 235, as most video does.
    Limited,
    Full,
}

impl Picture {
    /// The size that a source of `size` is shrunk to.
    pub fn size_for(size: IVec2) -> IVec2 {
        let scale = (AREA / size.as_vec2().element_product()).sqrt();
        (size.as_vec2() * scale).round().as_ivec2().clamp(IVec2::splat(SIDES.0), IVec2::splat(SIDES.1))
    }

    pub fn new(mut planes: [Plane; 3], range: Range) -> Self {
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

    /// A place in pixels, as a share of the width and of the height.
    pub(super) fn share(&self, pixel: Vec2) -> Vec2 {
        ((pixel + 0.5) / self.size().as_vec2()).clamp(Vec2::ZERO, Vec2::ONE)
    }

    /// Each pixel as `0xAARRGGBB`, and opaque.
    pub fn to_rgb(&self) -> Plane<u32> {
        let convert = |((&y, &cb), &cr): ((&u8, &u8), &u8)| {
            // BT.601's weights in 64ths, so that every product fits 16 bits and many pixels are done at once.
            let (y, cb, cr) = (i16::from(y), i16::from(cb) - i16::from(NEUTRAL), i16::from(cr) - i16::from(NEUTRAL));
            let channel = |sixty_fourths: i16| (y + (sixty_fourths >> 6)).clamp(0, 255) as u32;
            0xff00_0000 | channel(90 * cr) << 16 | channel(-22 * cb - 46 * cr) << 8 | channel(113 * cb)
        };
        let [y, cb, cr] = &self.planes;
        Plane { size: self.size(), pixels: y.pixels.iter().zip(&cb.pixels).zip(&cr.pixels).map(convert).collect() }
    }

    pub(super) fn colour(&self, at: IVec2) -> [u8; 3] {
        [self.planes[0][at], self.planes[1][at], self.planes[2][at]]
    }

    pub(super) fn cut(&self, window: Window) -> Self {
        Self { planes: self.planes.each_ref().map(|plane| plane.cut(window, NEUTRAL)) }
    }

    /// How unlike each pixel is to the same one of `other`.
    pub(super) fn unlikeness(&self, other: &Self) -> Plane {
        fn colours(picture: &Picture) -> impl Iterator<Item = [u8; 3]> {
            let [y, cb, cr] = &picture.planes;
            y.pixels.iter().zip(&cb.pixels).zip(&cr.pixels).map(|((y, cb), cr)| [*y, *cb, *cr])
        }
        Plane { size: self.size(), pixels: colours(self).zip(colours(other)).map(|(a, b)| unlikeness(a, b)).collect() }
    }
}

/// How unlike two colours are, in levels. Chroma counts double: it varies less than brightness does, and shadows leave
/// it alone.
#[inline]
pub(super) fn unlikeness(a: [u8; 3], b: [u8; 3]) -> u8 {
    let chroma = a[1].abs_diff(b[1]).saturating_add(a[2].abs_diff(b[2]));
    a[0].abs_diff(b[0]).saturating_add(chroma).saturating_add(chroma)
}

/// Shrinks rows of `N` interleaved channels, which start `stride` bytes apart, into a plane each.
pub fn shrink<const N: usize>(bytes: &[u8], from: IVec2, stride: usize, to: IVec2) -> Result<[Plane; N]> {
    let rows =
        Mat::new_rows_cols_with_data(from.y, stride as i32, &bytes[..bytes.len().min(stride * from.y as usize)])?;
    let used = rows.roi(core::Rect::new(0, 0, from.x * N as i32, from.y))?;
    let source = used.reshape(N as i32, 0)?;
    if N == 1
        && let Some(plane) = halved_to(bytes, from, stride, to)
    {
        return Ok(std::array::from_fn(|_| plane.clone()));
    }
    // Halving has a fast path in OpenCV. Any other area average is several times slower a pixel.
    let mut half: Option<Mat> = None;
    let mut size = from;
    while size.cmpge(to * 2).all() && size % 2 == IVec2::ZERO {
        size /= 2;
        half = Some(match half {
            Some(last) => resized(&last, size, cv::INTER_AREA)?,
            None => resized(&source, size, cv::INTER_AREA)?,
        });
    }
    let method = if size.cmplt(to * 2).all() { cv::INTER_LINEAR } else { cv::INTER_AREA };
    let small = match half {
        Some(last) => resized(&last, to, method)?,
        None => resized(&source, to, method)?,
    };
    let (pixels, _) = small.data_bytes()?.as_chunks::<N>();
    let size = ivec2(small.cols(), small.rows());
    Ok(std::array::from_fn(|channel| Plane { size, pixels: pixels.iter().map(|pixel| pixel[channel]).collect() }))
}

/// Shrinks one channel by halving it again and again, as suits the usual 640 x 480. `None` if halving cannot give the
/// size `to`. The result is the same as OpenCV's, with less copying.
fn halved_to(bytes: &[u8], from: IVec2, stride: usize, to: IVec2) -> Option<Plane> {
    let ratio = from.x / to.x;
    if ratio < 2 || from != to * ratio || !(ratio as u32).is_power_of_two() {
        return None;
    }
    let mut plane = halved(bytes, from, stride);
    while plane.size != to {
        plane = halved(&plane.pixels, plane.size, plane.size.x as usize);
    }
    Some(plane)
}

fn halved(bytes: &[u8], from: IVec2, stride: usize) -> Plane {
    let mut half = Plane::new(from / 2);
    for (row, two_rows) in half.pixels.chunks_exact_mut(from.x as usize / 2).zip(bytes.chunks_exact(2 * stride)) {
        let (upper, lower) = two_rows.split_at(stride);
        for (pixel, (&upper, &lower)) in row.iter_mut().zip(upper.as_chunks().0.iter().zip(lower.as_chunks().0)) {
            // Reading two pixels as one number lets the compiler add many pairs at once.
            let (upper, lower) = (u16::from_ne_bytes(upper), u16::from_ne_bytes(lower));
            *pixel = (((upper >> 8) + (upper & 0xff) + (lower >> 8) + (lower & 0xff) + 2) / 4) as u8;
        }
    }
    half
}

fn resized(source: &impl core::ToInputArray, to: IVec2, method: i32) -> Result<Mat> {
    let mut resized = Mat::default();
    cv::resize(source, &mut resized, Size::new(to.x, to.y), 0.0, 0.0, method)?;
    Ok(resized)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halving_agrees_with_opencv_and_leaves_out_the_padding_of_rows() {
        let (from, stride) = (ivec2(64, 48), 70);
        let bytes: Vec<u8> = (0..stride * 48).map(|index| (index * index / 7) as u8).collect();
        let padded = Plane { size: ivec2(stride as i32, 48), pixels: bytes.clone() };
        let exact = padded.cut(Window { corner: IVec2::ZERO, size: from }, 0);
        let half = resized(&exact.mat().unwrap(), from / 2, cv::INTER_AREA).unwrap();
        let quarter = resized(&half, from / 4, cv::INTER_AREA).unwrap();
        let [plane] = shrink(&bytes, from, stride, from / 4).unwrap();
        assert_eq!(plane.pixels, quarter.data_bytes().unwrap());
    }
}
