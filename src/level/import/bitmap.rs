//! The pixels of a PNG or a JPEG.

use std::io::{BufRead, Seek};

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::text::printable;

const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
const JPEG_SIGNATURE: &[u8] = b"\xff\xd8\xff";
/// A larger picture is refused by its header, before any of it is decoded.
const MAX_SIDE_PIXELS: usize = 4096;
/// The largest PNG with every byte of it, and room for its other data.
const MOST_DECODER_BYTES: usize = 80 << 20;
const LEAST_SOLID_ALPHA: u8 = 128;
/// JPEG's noise leaves paper a little off white or black. Within this much, it counts as exactly that.
const JPEG_NOISE: u8 = 24;

/// `None` is transparent.
pub type Pixel = Option<[u8; 3]>;

pub struct Picture {
    pub width: usize,
    pub height: usize,
    /// Row by row.
    pixels: Vec<Pixel>,
}

/// Whether a file that starts with `start` is a picture that can be imported.
pub fn starts_like_a_picture(start: &[u8]) -> bool {
    start.starts_with(PNG_SIGNATURE) || start.starts_with(JPEG_SIGNATURE)
}

impl Picture {
    pub fn decode(mut stream: impl BufRead + Seek) -> Result<Self, String> {
        if stream.fill_buf().map_err(damaged)?.starts_with(JPEG_SIGNATURE) { jpeg(stream) } else { png(stream) }
    }

    pub fn pixel(&self, x: usize, y: usize) -> Pixel {
        *self.pixels.get(y * self.width + x)?
    }

    /// Turned and mirrored as Exif's `orientation`, from 1 to 8, asks. Phones store a photograph as the sensor lay.
    fn upright(self, orientation: u32) -> Self {
        let (is_transposed, flips_x, flips_y) =
            (matches!(orientation, 5..=8), matches!(orientation, 2 | 3 | 7 | 8), matches!(orientation, 3 | 4 | 6 | 7));
        let (width, height) = if is_transposed { (self.height, self.width) } else { (self.width, self.height) };
        let pixel = |(x, y): (usize, usize)| {
            let (x, y) = if is_transposed { (y, x) } else { (x, y) };
            self.pixel(if flips_x { self.width - 1 - x } else { x }, if flips_y { self.height - 1 - y } else { y })
        };
        Self { width, height, pixels: (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).map(pixel).collect() }
    }
}

fn png(stream: impl BufRead + Seek) -> Result<Picture, String> {
    let mut decoder = png::Decoder::new_with_limits(stream, png::Limits { bytes: MOST_DECODER_BYTES });
    decoder.set_transformations(png::Transformations::normalize_to_color8() | png::Transformations::ALPHA);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    check_size(width as usize, height as usize)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut bytes).map_err(damaged)?;
    let pixel = |samples: &[u8]| match *samples {
        [grey, alpha] if alpha >= LEAST_SOLID_ALPHA => Some([grey; 3]),
        [red, green, blue, alpha] if alpha >= LEAST_SOLID_ALPHA => Some([red, green, blue]),
        _ => None,
    };
    let pixels = bytes.chunks(frame.color_type.samples()).map(pixel).collect();
    Ok(Picture { width: frame.width as usize, height: frame.height as usize, pixels })
}

fn jpeg(stream: impl BufRead + Seek) -> Result<Picture, String> {
    let options = DecoderOptions::default().set_strict_mode(true).set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(stream, options.jpeg_set_out_colorspace(ColorSpace::RGB));
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    check_size(width, height)?;
    let exif = decoder.exif().and_then(|bytes| exif::Reader::new().read_raw(bytes.clone()).ok());
    let orientation =
        exif.and_then(|exif| exif.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0));
    let cleaned = |&rgb: &[u8; 3]| {
        let is_near = |paper: &[u8; 3]| rgb.iter().all(|value| value.abs_diff(paper[0]) <= JPEG_NOISE);
        Some([[255; 3], [0; 3]].into_iter().find(is_near).unwrap_or(rgb))
    };
    let pixels = decoder.decode().map_err(damaged)?.as_chunks().0.iter().map(cleaned).collect();
    Ok(Picture { width, height, pixels }.upright(orientation.unwrap_or(1)))
}

fn check_size(width: usize, height: usize) -> Result<(), String> {
    if width.max(height) > MAX_SIDE_PIXELS {
        return Err(format!(
            "the picture is {width} by {height} pixels, over the limit of {MAX_SIDE_PIXELS} a side; scale it down"
        ));
    }
    Ok(())
}

fn damaged(error: impl ToString) -> String {
    format!("this picture is damaged: {}", printable(&error.to_string(), 100))
}
