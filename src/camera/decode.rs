//! Turns the bytes that a camera sends into a frame. It stays in YCbCr, since the contours need nothing else.

use glam::{IVec2, ivec2};
use opencv::core::Rect;
use opencv::imgproc::{COLOR_BGR2YCrCb, COLOR_RGB2YCrCb, cvt_color_def};
use opencv::prelude::*;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions};

use super::Fault;
use super::fault::MAX_SIDE;
use super::modes::PixelFormat;
use crate::plane::Plane;
use crate::vision::{Frame, NEUTRAL, Range};

/// A driver may round a buffer up to whole pages of memory.
const PAGE_BYTES: usize = if cfg!(all(target_os = "macos", target_arch = "aarch64")) { APPLE_PAGE_BYTES } else { 4096 };
const APPLE_PAGE_BYTES: usize = 16_384;
/// Drivers that pad rows do so to a multiple of this many bytes.
const ROW_ALIGNMENT: usize = 16;
const START_OF_JPEG: [u8; 2] = [0xff, 0xd8];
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

/// `range` is that of the raw YCbCr formats. JPEG and RGB always have the full one.
pub fn frame(bytes: &[u8], size: IVec2, format: PixelFormat, range: Range) -> Result<Frame, Fault> {
    match format {
        PixelFormat::Yuyv => packed(bytes, size, [0, 1, 3], range),
        PixelFormat::Uyvy => packed(bytes, size, [1, 0, 2], range),
        PixelFormat::Nv12 => nv12(bytes, size, range),
        PixelFormat::Yu12 => yu12(bytes, size, range),
        PixelFormat::Mjpeg => mjpeg(bytes),
        PixelFormat::RawRgb => rgb(bytes, size, COLOR_RGB2YCrCb),
        PixelFormat::RawBgr => rgb(bytes, size, COLOR_BGR2YCrCb),
    }
}

/// Two pixels share four bytes. The array says where the first Y, the Cb and the Cr are among them.
fn packed(bytes: &[u8], size: IVec2, [y, cb, cr]: [usize; 3], range: Range) -> Result<Frame, Fault> {
    let stride = stride(bytes.len(), size.x * 2, size.y, PAGE_BYTES)?;
    let chroma = |index| channel::<4>(bytes, size / ivec2(2, 1), stride, index);
    Ok(Frame { planes: [channel::<2>(bytes, size, stride, y)?, chroma(cb)?, chroma(cr)?], range })
}

fn nv12(bytes: &[u8], size: IVec2, range: Range) -> Result<Frame, Fault> {
    let stride = stride(bytes.len(), size.x, size.y + size.y / 2, PAGE_BYTES)?;
    let (luma, rest) = bytes.split_at(stride * size.y as usize);
    let chroma = |index| channel::<2>(rest, size / 2, stride, index);
    Ok(Frame { planes: [channel::<1>(luma, size, stride, 0)?, chroma(0)?, chroma(1)?], range })
}

fn yu12(bytes: &[u8], size: IVec2, range: Range) -> Result<Frame, Fault> {
    let stride = stride(bytes.len(), size.x, size.y + size.y / 2, PAGE_BYTES)?;
    let (luma, rest) = bytes.split_at(stride * size.y as usize);
    let (cb, cr) = rest.split_at(stride / 2 * (size.y / 2) as usize);
    let chroma = |bytes| channel::<1>(bytes, size / 2, stride / 2, 0);
    Ok(Frame { planes: [channel::<1>(luma, size, stride, 0)?, chroma(cb)?, chroma(cr)?], range })
}

/// `conversion` is OpenCV's code for going from the frame's order of colours to YCrCb.
fn rgb(bytes: &[u8], size: IVec2, conversion: i32) -> Result<Frame, Fault> {
    let stride = stride(bytes.len(), size.x * 3, size.y, PAGE_BYTES)?;
    let rows = Mat::new_rows_cols_with_data(size.y, stride as i32, &bytes[..stride * size.y as usize])?;
    let mut converted = Mat::default();
    cvt_color_def(&rows.roi(Rect::new(0, 0, size.x * 3, size.y))?.reshape(3, 0)?, &mut converted, conversion)?;
    let plane = |index| channel::<3>(converted.data_bytes()?, size, size.x as usize * 3, index);
    Ok(Frame { planes: [plane(0)?, plane(2)?, plane(1)?], range: Range::Full })
}

/// Cameras put zeros between the headers, leave out the end marker, and leave old bytes behind a frame. So the headers
/// are read leniently, and a frame is good if each of its rows decodes strictly, whatever follows them.
fn mjpeg(bytes: &[u8]) -> Result<Frame, Fault> {
    let ended = [to_end_of_scan(from_last_start(bytes))?, &END_OF_JPEG].concat();
    let mut decoder = read_headers(&ended)?;
    decoder.set_options(decoder.options().set_strict_mode(true));
    let ((width, height), length) = decoder.dimensions().zip(decoder.output_buffer_size()).ok_or(Fault::Damaged)?;
    let mut pixels = vec![0; length];
    if decoder.decode_into(&mut pixels).is_err() && decoder.decoded_scanlines() != Some(height) {
        return Err(Fault::Damaged);
    }
    let plane = |index| channel::<3>(&pixels, ivec2(width as i32, height as i32), width * 3, index);
    Ok(Frame { planes: [plane(0)?, plane(1)?, plane(2)?], range: Range::Full })
}

fn read_headers(jpeg: &[u8]) -> Result<JpegDecoder<ZCursor<&[u8]>>, Fault> {
    let options = DecoderOptions::default().set_strict_mode(false).set_max_width(MAX_SIDE).set_max_height(MAX_SIDE);
    let mut decoder =
        JpegDecoder::new_with_options(ZCursor::new(jpeg), options.jpeg_set_out_colorspace(ColorSpace::YCbCr));
    decoder.decode_headers().map_err(|_| Fault::Damaged)?;
    Ok(decoder)
}

/// A camera's frame has one scan, which ends at the first marker that is not a restart. The decoder reads ahead, and
/// would lose the last rows to a marker among old bytes.
fn to_end_of_scan(jpeg: &[u8]) -> Result<&[u8], Fault> {
    let start = read_headers(jpeg)?.inner_reader().position().map_err(|_| Fault::Damaged)? as usize;
    let ends_scan = |pair: &[u8]| pair[0] == 0xff && !matches!(pair[1], 0 | 0xd0..=0xd7 | 0xff);
    Ok(jpeg.windows(2).skip(start).position(ends_scan).map_or(jpeg, |length| &jpeg[..start + length]))
}

/// Some cameras send the start marker twice, and the decoder takes the second for a header with a length.
fn from_last_start(mut jpeg: &[u8]) -> &[u8] {
    while let Some(rest) = jpeg.strip_prefix(&START_OF_JPEG)
        && let Some(zeros) = rest.iter().position(|&byte| byte != 0)
        && rest[zeros..].starts_with(&START_OF_JPEG)
    {
        jpeg = &rest[zeros..];
    }
    jpeg
}

/// One of `N` interleaved channels, from rows that start `stride` bytes apart.
fn channel<const N: usize>(bytes: &[u8], size: IVec2, stride: usize, index: usize) -> Result<Plane, Fault> {
    let width = size.x as usize;
    let height = size.y as usize;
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
fn stride(length: usize, row_bytes: i32, rows: i32, page_bytes: usize) -> Result<usize, Fault> {
    let row_bytes = row_bytes as usize;
    let rows = rows as usize;
    let tight = row_bytes * rows;
    if tight == 0 || length < tight {
        Err(Fault::Damaged)
    } else if length == tight.next_multiple_of(page_bytes) {
        Ok(row_bytes)
    } else if length.is_multiple_of(rows) {
        Ok(length / rows)
    } else {
        Ok((length / rows / ROW_ALIGNMENT * ROW_ALIGNMENT).max(row_bytes))
    }
}

#[test]
fn a_frame_that_is_rounded_up_to_apples_pages_is_not_sheared() {
    let length = (640_usize * 240).next_multiple_of(APPLE_PAGE_BYTES);
    assert_eq!(stride(length, 640, 240, APPLE_PAGE_BYTES), Ok(640));
}
