//! Turns the bytes of a frame into the tracker's small picture.
//!
//! Each format is shrunk first and stays in YCbCr, so no time goes on pixels or colours that the
//! tracker would throw away.

use glam::{IVec2, ivec2};
use opencv::imgproc::{COLOR_RGB2YCrCb, cvt_color_def};
use opencv::prelude::*;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions};

use super::Fault;
use super::fault::MAX_SIDE;
use crate::plane::Plane;
use crate::vision::{NEUTRAL, Picture, Range, shrink};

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
pub fn planar(luma: &[u8], size: IVec2, chroma: Option<([&[u8]; 2], IVec2)>, range: Range) -> Result<Picture, Fault> {
    let small = Picture::size_for(size);
    let plane = |bytes, size: IVec2| shrink(bytes, size, size.x as usize, small).map(|[plane]| plane);
    let [cb, cr] = match chroma {
        Some(([cb, cr], size)) => [plane(cb, size)?, plane(cr, size)?],
        None => [Plane::filled(small, NEUTRAL), Plane::filled(small, NEUTRAL)],
    };
    Ok(Picture::new([plane(luma, size)?, cb, cr], range))
}

pub fn yuyv(bytes: &[u8], size: IVec2) -> Result<Picture, Fault> {
    let stride = stride(bytes.len(), size.x * 2, size.y)?;
    let [mut y, cb, other_y, cr] = shrink(bytes, size / ivec2(2, 1), stride, Picture::size_for(size))?;
    for (y, other) in y.pixels.iter_mut().zip(other_y.pixels) {
        *y = y.midpoint(other);
    }
    Ok(Picture::new([y, cb, cr], Range::Limited))
}

pub fn nv12(bytes: &[u8], size: IVec2) -> Result<Picture, Fault> {
    let stride = stride(bytes.len(), size.x, size.y + size.y / 2)?;
    let (luma, chroma) = bytes.split_at(stride * size.y as usize);
    let small = Picture::size_for(size);
    let ([y], [cb, cr]) = (shrink(luma, size, stride, small)?, shrink(chroma, size / 2, stride, small)?);
    Ok(Picture::new([y, cb, cr], Range::Limited))
}

/// `order` gives the places of red, green and blue in a pixel.
pub fn rgb(bytes: &[u8], size: IVec2, order: [usize; 3]) -> Result<Picture, Fault> {
    let small = Picture::size_for(size);
    let planes: [Plane; 3] = shrink(bytes, size, stride(bytes.len(), size.x * 3, size.y)?, small)?;
    let pixels = (0..planes[0].pixels.len()).map(|at| opencv::core::VecN(order.map(|place| planes[place].pixels[at])));
    let mut converted = Mat::default();
    cvt_color_def(&Mat::from_slice(&pixels.collect::<Vec<_>>())?, &mut converted, COLOR_RGB2YCrCb)?;
    let [y, cr, cb] = shrink(converted.data_bytes()?, small, small.x as usize * 3, small)?;
    Ok(Picture::new([y, cb, cr], Range::Full))
}

pub fn mjpeg(bytes: &[u8]) -> Result<Picture, Fault> {
    // Strict mode catches a frame that is cut short, but wants an end marker that some cameras omit.
    let ended = [bytes, &END_OF_JPEG].concat();
    let options = DecoderOptions::default().set_strict_mode(true).set_max_width(MAX_SIDE).set_max_height(MAX_SIDE);
    let mut decoder =
        JpegDecoder::new_with_options(ZCursor::new(&ended), options.jpeg_set_out_colorspace(ColorSpace::YCbCr));
    let pixels = decoder.decode().map_err(|_| Fault::Damaged)?;
    let (width, height) = decoder.dimensions().ok_or(Fault::Damaged)?;
    let size = ivec2(width as i32, height as i32);
    Ok(Picture::new(shrink(&pixels, size, width * 3, Picture::size_for(size))?, Range::Full))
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
