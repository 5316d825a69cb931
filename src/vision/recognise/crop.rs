//! The square of a frame that a network is shown.

use std::borrow::Cow;

use glam::{Affine2, IVec2, Mat2, Vec2};
use opencv::core::{BORDER_CONSTANT, Mat, Scalar, Size};

use crate::plane::Plane;
use crate::vision::frame::{Frame, NEUTRAL};
use crate::vision::{Picture, Result, cv};

/// A plane is halved until it has at most this many pixels for each of the network's. That averages away the noise of a
/// dim room, and the networks are blinded by noise in colour most of all.
const FINEST_LUMA: f32 = 1.8;
const FINEST_CHROMA: f32 = 0.45;
/// The Cb and Cr of skin, as shares of its brightness. They differ little between light skin and dark.
const SKIN_TINT: [f32; 2] = [-0.11, 0.14];

/// In the pixels of the shrunk picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crop {
    pub centre: Vec2,
    pub side: f32,
    /// The direction that becomes up, of unit length.
    pub up: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Colours {
    Natural,
    /// Everything is given the colour of skin. The networks then see gloves, but fewer bare hands, and those less well.
    Skin,
}

impl Crop {
    /// An upright square of about `side` round `centre`, with as much of a picture of `size` in it as can be.
    pub fn within(size: Vec2, centre: Vec2, side: f32) -> Self {
        let side = side.min(size.max_element());
        let slack = (size - side).max(Vec2::ZERO) / 2.0;
        Self { centre: centre.clamp(size / 2.0 - slack, size / 2.0 + slack), side, up: Vec2::NEG_Y }
    }

    /// Takes a place in the crop, from 0 to 1 each way, to its place in the picture.
    pub(super) fn to_picture(self) -> Affine2 {
        let axes = Mat2::from_cols(self.up.perp(), -self.up) * self.side;
        Affine2::from_mat2_translation(axes, self.centre - axes * Vec2::splat(0.5))
    }

    /// The crop as `side` by `side` pixels of `0xAARRGGBB`, cut from the full frame. It is black beyond the frame's edge.
    pub(super) fn cut(self, frame: &Frame, picture_size: IVec2, side: i32, colours: Colours) -> Result<Plane<u32>> {
        let half_pixel = Affine2::from_translation(Vec2::splat(0.5));
        let cut_plane = |source: &Plane, outside: u8, finest: f32| -> Result<Plane> {
            let mut source = Cow::Borrowed(source);
            let per_input_pixel =
                |source: &Plane| source.size.x as f32 / picture_size.x as f32 * self.side / side as f32;
            while per_input_pixel(&source) > finest && source.size.min_element() > 1 {
                source = Cow::Owned(source.resized(source.size / 2, cv::INTER_AREA)?);
            }
            let to_source = half_pixel.inverse()
                * Affine2::from_scale(source.size.as_vec2() / picture_size.as_vec2())
                * half_pixel
                * self.to_picture()
                * Affine2::from_scale(Vec2::splat(1.0 / side as f32))
                * half_pixel;
            let [a, d, b, e, c, f] = to_source.to_cols_array();
            let mut plane = Plane::new(IVec2::splat(side));
            {
                let (source, mut target) = (source.mat()?, plane.mat_mut()?);
                let (matrix, size) = (Mat::from_slice_2d(&[[a, b, c], [d, e, f]])?, Size::new(side, side));
                let (flags, border) = (cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, Scalar::all(outside.into()));
                opencv::opencv_branch_5! {{
                    let hint = opencv::core::AlgorithmHint::ALGO_HINT_DEFAULT;
                    cv::warp_affine(&source, &mut target, &matrix, size, flags, BORDER_CONSTANT, border, hint)?;
                } else {
                    cv::warp_affine(&source, &mut target, &matrix, size, flags, BORDER_CONSTANT, border)?;
                }}
            }
            Ok(plane)
        };
        let y = cut_plane(&frame.planes[0], 0, FINEST_LUMA)?;
        let [cb, cr] = match colours {
            Colours::Natural => {
                let chroma = |index: usize| cut_plane(&frame.planes[index], NEUTRAL, FINEST_CHROMA);
                [chroma(1)?, chroma(2)?]
            }
            Colours::Skin => SKIN_TINT.map(|tint| y.map(|y| (f32::from(NEUTRAL) + tint * f32::from(y)) as u8)),
        };
        Ok(Picture::new([y, cb, cr], frame.range).to_rgb())
    }
}

/// Writes `pixels` as the networks take them: red, green and blue in turn, from `black` to 1.
pub(super) fn fill_tensor(tensor: &mut [f32], pixels: &Plane<u32>, black: f32) {
    for (values, pixel) in tensor.as_chunks_mut::<3>().0.iter_mut().zip(&pixels.pixels) {
        let [_, rgb @ ..] = pixel.to_be_bytes();
        *values = rgb.map(|level| black + f32::from(level) * ((1.0 - black) / 255.0));
    }
}
