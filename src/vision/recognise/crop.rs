//! The square of a frame that a network is shown.

use std::borrow::Cow;

use glam::{Affine2, IVec2, Mat2, Vec2};
use opencv::core::{BORDER_CONSTANT, BORDER_REPLICATE, Mat, Scalar, Size};

use crate::plane::Plane;
use crate::vision::contour::rescaled;
use crate::vision::frame::{Frame, NEUTRAL};
use crate::vision::{Picture, Result, cv};

/// A plane is halved until it has at most this many pixels for each that is cut from it. That averages away the noise of a
/// dim room, and the networks are blinded by noise in colour most of all.
const FINEST_LUMA: f32 = 1.8;
const FINEST_CHROMA: f32 = 0.9;

/// The network's pixels. Less blur than this does nothing, and more would hide the fingers.
const BLURS: std::ops::RangeInclusive<f32> = 0.6..=4.0;

/// In the pixels of the shrunk picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crop {
    pub centre: Vec2,
    pub side: f32,
    /// The direction that becomes up, of unit length.
    pub up: Vec2,
}

/// What a network takes, as MediaPipe's graph files give it.
#[derive(Clone, Copy)]
pub(super) struct InputFormat {
    /// Pixels along each side.
    pub side: i32,
    /// The value for black. White is 1.
    pub black: f32,
    pub border: Border,
}

/// What fills a crop beyond the frame's edge.
#[derive(Clone, Copy)]
pub(super) enum Border {
    Black,
    Repeated,
}

impl Crop {
    /// An upright square of about `side` round `centre`, with as much of a picture of `size` in it as can be.
    pub fn within(size: Vec2, centre: Vec2, side: f32) -> Self {
        let side = side.min(size.max_element());
        let slack = (size - side).max(Vec2::ZERO) / 2.0;
        Self { centre: centre.clamp(size / 2.0 - slack, size / 2.0 + slack), side, up: Vec2::NEG_Y }
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self { centre: rescaled(self.centre, factor), side: self.side * factor, ..self }
    }

    /// Takes a place in the crop, from 0 to 1 each way, to its place in the picture.
    pub(super) fn to_picture(self) -> Affine2 {
        let axes = Mat2::from_cols(self.up.perp(), -self.up) * self.side;
        Affine2::from_mat2_translation(axes, self.centre - axes * Vec2::splat(0.5))
    }

    /// The crop at the network's size, cut from the full frame. Its brightness is blurred by `blur` of the frame's pixels.
    pub(super) fn cut(self, frame: &Frame, picture_size: IVec2, format: InputFormat, blur: f32) -> Result<Picture> {
        let [y, cb, cr] = &frame.planes;
        let blur = blur * picture_size.x as f32 / y.size.x as f32 * format.side as f32 / self.side;
        let mut y = self.cut_plane(y, picture_size, format, 0, FINEST_LUMA)?;
        if blur > *BLURS.start() {
            y = y.blurred_by(blur.min(*BLURS.end()))?;
        }
        // Warping is slow, and chroma has little detail. So it is cut at half of the size, and then enlarged.
        let half = InputFormat { side: format.side / 2, ..format };
        let chroma = |plane| {
            self.cut_plane(plane, picture_size, half, NEUTRAL, FINEST_CHROMA)?.resized(y.size, cv::INTER_LINEAR)
        };
        let cb = chroma(cb)?;
        let cr = chroma(cr)?;
        Ok(Picture::new([y, cb, cr], frame.range))
    }

    /// `black` is this plane's level for black.
    fn cut_plane(
        self,
        full: &Plane,
        picture_size: IVec2,
        format: InputFormat,
        black: u8,
        finest: f32,
    ) -> Result<Plane> {
        let side = format.side;
        let per_input_pixel = |source: &Plane| source.size.x as f32 / picture_size.x as f32 * self.side / side as f32;
        let mut source = Cow::Borrowed(full);
        while per_input_pixel(&source) > finest && source.size.min_element() > 1 {
            source = Cow::Owned(source.resized(source.size / 2, cv::INTER_AREA)?);
        }
        let half_pixel = Affine2::from_translation(Vec2::splat(0.5));
        let to_source = half_pixel.inverse()
            * Affine2::from_scale(source.size.as_vec2() / picture_size.as_vec2())
            * half_pixel
            * self.to_picture()
            * Affine2::from_scale(Vec2::splat(1.0 / side as f32))
            * half_pixel;
        let outside = match format.border {
            Border::Black => Some(black),
            Border::Repeated => None,
        };
        warp(&source, to_source, IVec2::splat(side), outside)
    }
}

/// A plane of `size`, each pixel of which is taken from its place in `source`. Beyond the edge of `source` the level
/// is `outside`, or else that of the edge.
fn warp(source: &Plane, to_source: Affine2, size: IVec2, outside: Option<u8>) -> Result<Plane> {
    let [a, d, b, e, c, f] = to_source.to_cols_array();
    let matrix = Mat::from_slice_2d(&[[a, b, c], [d, e, f]])?;
    let flags = cv::INTER_LINEAR | cv::WARP_INVERSE_MAP;
    let border = if outside.is_some() { BORDER_CONSTANT } else { BORDER_REPLICATE };
    let level = Scalar::all(outside.unwrap_or_default().into());
    let mut plane = Plane::new(size);
    let size = Size::new(size.x, size.y);
    opencv::opencv_branch_5! {{
        let hint = opencv::core::AlgorithmHint::ALGO_HINT_DEFAULT;
        cv::warp_affine(&source.mat()?, &mut plane.mat_mut()?, &matrix, size, flags, border, level, hint)?;
    } else {
        cv::warp_affine(&source.mat()?, &mut plane.mat_mut()?, &matrix, size, flags, border, level)?;
    }}
    Ok(plane)
}
