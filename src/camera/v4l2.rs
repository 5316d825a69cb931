//! Asks Linux's video driver directly, where nokhwa goes wrong.
//!
//! nokhwa counts frames a second in whole numbers. It lists 30000/1001 as 30000, and refuses a device that is set to
//! any such rate, or that another program has left in a format that nokhwa does not know. It reads neither
//! UYVY nor YU12, and does not pass on a source's range of levels.

use std::io;

use glam::uvec2;
use v4l::buffer::Type;
use v4l::format::{Colorspace, Quantization};
use v4l::frameinterval::FrameIntervalEnum;
use v4l::framesize::FrameSizeEnum;
use v4l::io::traits::CaptureStream;
use v4l::prelude::MmapStream;
use v4l::video::Capture;
use v4l::video::capture::Parameters;
use v4l::{Device, Format, FourCC, Fraction};

use super::Fault;
use super::modes::{CameraMode, GOOD_RATE, PixelFormat};
use crate::vision::Range;

const CODES: [(PixelFormat, &[u8; 4]); 7] = [
    (PixelFormat::Yuyv, b"YUYV"),
    (PixelFormat::Nv12, b"NV12"),
    (PixelFormat::Uyvy, b"UYVY"),
    (PixelFormat::Yu12, b"YU12"),
    (PixelFormat::Mjpeg, b"MJPG"),
    (PixelFormat::RawRgb, b"RGB3"),
    (PixelFormat::RawBgr, b"BGR3"),
];
/// What is asked of a driver that takes any size in a range.
const USUAL_SIZE: (u32, u32) = (640, 480);

/// The name of the device's driver and its place on its bus, if the device can be opened.
pub fn driver_and_port(number: u32) -> Option<(String, String)> {
    let about = Device::new(number as usize).ok()?.query_caps().ok()?;
    Some((about.driver, about.bus))
}

/// The range of levels in the mode that the device is set to.
pub fn range(device: &Device) -> Range {
    device.format().map_or(Range::Limited, |format| range_of(format.quantization, format.colorspace))
}

/// Unless the driver says, only JPEG's colours have the full range.
fn range_of(quantization: Quantization, colours: Colorspace) -> Range {
    match (quantization, colours) {
        (Quantization::FullRange, _) | (Quantization::Default, Colorspace::JPEG) => Range::Full,
        _ => Range::Limited,
    }
}

/// The colour modes that the driver lists, with their rates rounded. It changes nothing on the device.
pub fn modes(number: u32) -> Result<Vec<CameraMode>, Fault> {
    let device = Device::new(number as usize)?;
    let codes: Vec<_> = device.enum_formats().unwrap_or_default().into_iter().map(|format| format.fourcc).collect();
    let formats: Vec<_> = codes.into_iter().filter_map(|code| Some((format_of(code)?, code))).collect();
    if formats.is_empty() {
        return Err(Fault::NotColour);
    }
    let mut modes = Vec::new();
    for (format, code) in formats {
        for size in device.enum_framesizes(code).unwrap_or_default() {
            let (width, height) = match size.size {
                FrameSizeEnum::Discrete(size) => (size.width, size.height),
                FrameSizeEnum::Stepwise(range) => (
                    USUAL_SIZE.0.max(range.min_width).min(range.max_width),
                    USUAL_SIZE.1.max(range.min_height).min(range.max_height),
                ),
            };
            for interval in device.enum_frameintervals(code, width, height).unwrap_or_default() {
                let rate = match interval.interval {
                    FrameIntervalEnum::Discrete(seconds) => rate_of(seconds),
                    FrameIntervalEnum::Stepwise(_) => GOOD_RATE,
                };
                modes.push(CameraMode { size: uvec2(width, height).as_ivec2(), format, rate });
            }
        }
    }
    Ok(modes)
}

/// A camera that is read without nokhwa.
pub struct DirectCamera {
    stream: MmapStream<'static>,
    pub mode: CameraMode,
}

impl DirectCamera {
    /// Takes whatever mode the driver finds nearest to `wanted`.
    pub fn open(number: u32, wanted: CameraMode) -> Result<Self, Fault> {
        let device = Device::new(number as usize)?;
        let (_, code) = CODES.into_iter().find(|(format, _)| *format == wanted.format).ok_or(Fault::NotColour)?;
        let given = device.set_format(&Format::new(wanted.size.x as u32, wanted.size.y as u32, FourCC::new(code)))?;
        let format = format_of(given.fourcc).ok_or(Fault::NotColour)?;
        // A driver with only one rate may refuse to be asked for any.
        let _ = device.set_params(&Parameters::with_fps(wanted.rate));
        let rate = device.params().map_or(wanted.rate, |parameters| rate_of(parameters.interval));
        let mode = CameraMode { size: uvec2(given.width, given.height).as_ivec2(), format, rate };
        Ok(Self { stream: MmapStream::new(&device, Type::VideoCapture)?, mode })
    }

    /// Waits for the next frame, and returns its bytes.
    pub fn frame(&mut self) -> io::Result<&[u8]> {
        let (buffer, about) = self.stream.next()?;
        Ok(buffer.get(..about.bytesused as usize).unwrap_or(buffer))
    }
}

fn format_of(code: FourCC) -> Option<PixelFormat> {
    CODES.into_iter().find(|(_, known)| code.repr == **known).map(|(format, _)| format)
}

/// Frames a second, to the nearest whole number, for a frame that lasts `seconds`.
fn rate_of(seconds: Fraction) -> u32 {
    (f64::from(seconds.denominator) / f64::from(seconds.numerator.max(1))).round() as u32
}

#[test]
fn fractional_rates_are_rounded() {
    let rates = [(1001, 30_000), (83_263, 10_000_000), (2, 15), (1, 60), (0, 0)];
    assert_eq!(
        rates.map(|(numerator, denominator)| rate_of(Fraction::new(numerator, denominator))),
        [30, 120, 8, 60, 0]
    );
}

#[test]
fn a_source_has_the_range_that_its_driver_states_or_that_its_colours_imply() {
    assert_eq!(range_of(Quantization::FullRange, Colorspace::SRGB), Range::Full);
    assert_eq!(range_of(Quantization::Default, Colorspace::JPEG), Range::Full);
    assert_eq!(range_of(Quantization::Default, Colorspace::SRGB), Range::Limited);
    assert_eq!(range_of(Quantization::LimitedRange, Colorspace::JPEG), Range::Limited);
}
