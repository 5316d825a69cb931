//! Turns the bytes that a camera sends into a frame. It stays in YCbCr, since the contours need nothing else.

use glam::{IVec2, ivec2};
use opencv::core::Rect;
use opencv::imgproc::cvt_color_def;
use opencv::prelude::*;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions};

use super::Fault;
use super::fault::MAX_SIDE;
use crate::plane::Plane;
use crate::vision::{Frame, NEUTRAL, Range};

/// A driver may round a buffer up to whole pages of memory.
const PAGE_BYTES: usize = 4096;
/// Drivers that pad rows do so to a multiple of this many bytes.
const ROW_ALIGNMENT: usize = 16;
const END_OF_JPEG: [u8; 2] = [0xff, 0xd9];

impl From<opencv::Error> for Fault {
    /// OpenCV only objects to a buffer that is too short for its size.
    fn from(_: opencv::Error) -> Self {
        Self::Damaged
    }
}

/// Decodes a frame that comes as separate planes. `chroma` has Cb and Cr with their size, unless the picture is grey.
pub fn planar(luma: &[u8], size: IVec2, chroma: Option<([&[u8]; 2], IVec2)>, range: Range) -> Result<Frame, Fault> {
    let plane = |bytes, size: IVec2| channel::<1>(bytes, size, size.x as usize, 0);
    let [cb, cr] = match chroma {
        Some(([cb, cr], size)) => [plane(cb, size)?, plane(cr, size)?],
        None => [Plane::filled(IVec2::ONE, NEUTRAL), Plane::filled(IVec2::ONE, NEUTRAL)],
    };
    Ok(Frame { planes: [plane(luma, size)?, cb, cr], range })
}

pub fn yuyv(bytes: &[u8], size: IVec2) -> Result<Frame, Fault> {
    let stride = stride(bytes.len(), size.x * 2, size.y)?;
    let chroma = |index| channel::<4>(bytes, size / ivec2(2, 1), stride, index);
    Ok(Frame { planes: [channel::<2>(bytes, size, stride, 0)?, chroma(1)?, chroma(3)?], range: Range::Limited })
}

pub fn nv12(bytes: &[u8], size: IVec2) -> Result<Frame, Fault> {
    let stride = stride(bytes.len(), size.x, size.y + size.y / 2)?;
    let (luma, rest) = bytes.split_at(stride * size.y as usize);
    let chroma = |index| channel::<2>(rest, size / 2, stride, index);
    Ok(Frame { planes: [channel::<1>(luma, size, stride, 0)?, chroma(0)?, chroma(1)?], range: Range::Limited })
}

/// `conversion` is OpenCV's code for going from the frame's order of colours to YCrCb.
pub fn rgb(bytes: &[u8], size: IVec2, conversion: i32) -> Result<Frame, Fault> {
    let stride = stride(bytes.len(), size.x * 3, size.y)?;
    let rows = Mat::new_rows_cols_with_data(size.y, stride as i32, &bytes[..stride * size.y as usize])?;
    let mut converted = Mat::default();
    cvt_color_def(&rows.roi(Rect::new(0, 0, size.x * 3, size.y))?.reshape(3, 0)?, &mut converted, conversion)?;
    let plane = |index| channel::<3>(converted.data_bytes()?, size, size.x as usize * 3, index);
    Ok(Frame { planes: [plane(0)?, plane(2)?, plane(1)?], range: Range::Full })
}

pub fn mjpeg(bytes: &[u8]) -> Result<Frame, Fault> {
    // Strict mode catches a frame that is cut short, but wants an end marker that some cameras omit.
    let ended = [bytes, &END_OF_JPEG].concat();
    let options = DecoderOptions::default().set_strict_mode(true).set_max_width(MAX_SIDE).set_max_height(MAX_SIDE);
    let mut decoder =
        JpegDecoder::new_with_options(ZCursor::new(&ended), options.jpeg_set_out_colorspace(ColorSpace::YCbCr));
    let pixels = decoder.decode().map_err(|_| Fault::Damaged)?;
    let (width, height) = decoder.dimensions().ok_or(Fault::Damaged)?;
    let size = ivec2(width as i32, height as i32);
    let plane = |index| channel::<3>(&pixels, size, width * 3, index);
    Ok(Frame { planes: [plane(0)?, plane(1)?, plane(2)?], range: Range::Full })
}

/// One of `N` interleaved channels, from rows that start `stride` bytes apart.
fn channel<const N: usize>(bytes: &[u8], size: IVec2, stride: usize, index: usize) -> Result<Plane, Fault> {
    let (width, height) = (size.x as usize, size.y as usize);
    if width * height == 0 || stride < width * N || bytes.len() < stride * height {
        return Err(Fault::Damaged);
    }
    let mut pixels = Vec::with_capacity(width * height);
    for row in bytes.chunks_exact(stride).take(height) {
        pixels.extend(row.as_chunks::<N>().0[..width].iter().map(|pixel| pixel[index]));
    }
    Ok(Plane { size, pixels })
}

/// The bytes from one row to the next. nokhwa does not pass this on, so it is worked out from the buffer's length.
fn stride(length: usize, row_bytes: i32, rows: i32) -> Result<usize, Fault> {
    let (row_bytes, rows) = (row_bytes as usize, rows as usize);
    let tight = row_bytes * rows;
    if tight == 0 || length < tight {
        Err(Fault::Damaged)
    } else if length == tight.next_multiple_of(PAGE_BYTES) {
        Ok(row_bytes)
    } else if length.is_multiple_of(rows) {
        Ok(length / rows)
    } else {
        Ok((length / rows / ROW_ALIGNMENT * ROW_ALIGNMENT).max(row_bytes))
    }
}
