//! The order in which to try a camera's modes.

use nokhwa::utils::{CameraFormat, FrameFormat};

/// The usable formats, with the cheapest to decode first. Grey is left out, since that is what infrared cameras give.
pub const COLOUR_FORMATS: &[FrameFormat] =
    &[FrameFormat::YUYV, FrameFormat::NV12, FrameFormat::MJPEG, FrameFormat::RAWRGB, FrameFormat::RAWBGR];
const IDEAL_PIXELS: f32 = 640.0 * 480.0;
/// Frames a second. The game draws at `IDEAL_RATE`, and `GOOD_RATE` is the lowest that still feels immediate.
const IDEAL_RATE: f32 = 60.0;
const GOOD_RATE: f32 = 30.0;
/// At most this many of a camera's listed modes are tried, since each try can take a good part of a second.
const MOST_LISTED: usize = 8;

/// The modes to try, in order: the best of `listed`, and the modes that most cameras have, since some drivers list
/// theirs wrongly.
pub fn ladder(mut listed: Vec<CameraFormat>) -> Vec<CameraFormat> {
    listed.retain(|mode| COLOUR_FORMATS.contains(&mode.format()) && mode.frame_rate() > 0);
    listed.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
    listed.dedup();
    let mut usual = Vec::new();
    if let Some(best) = listed.first() {
        usual.push(CameraFormat::new_from(best.width(), best.height(), best.format(), GOOD_RATE as u32));
    }
    for (width, height) in [(640, 480), (1280, 720)] {
        for &format in &COLOUR_FORMATS[..3] {
            usual.push(CameraFormat::new_from(width, height, format, GOOD_RATE as u32));
        }
    }
    // A rate below 10 is too slow to play by, or else a driver's mistake, so such modes go after the usual ones.
    let (quick, slow): (Vec<_>, Vec<_>) =
        listed.into_iter().take(MOST_LISTED).partition(|mode| mode.frame_rate() >= 10);
    let mut modes = Vec::new();
    for mode in quick.into_iter().chain(usual).chain(slow) {
        if !modes.contains(&mode) {
            modes.push(mode);
        }
    }
    modes
}

fn cost(mode: &CameraFormat) -> f32 {
    let off_size = (mode.width() as f32 * mode.height() as f32 / IDEAL_PIXELS).ln().abs();
    let short_of = |rate: f32| (rate / mode.frame_rate() as f32).ln().max(0.0);
    let decoding = COLOUR_FORMATS.iter().position(|&format| format == mode.format()).unwrap_or(0);
    off_size + short_of(IDEAL_RATE) + 2.0 * short_of(GOOD_RATE) + decoding as f32 / 100.0
}
