//! A camera's modes, and the order in which to try them.

use std::fmt;

use glam::{IVec2, ivec2};
use nokhwa::utils::{CameraFormat, FrameFormat};
use strum::{Display, VariantArray};

const IDEAL_PIXELS: f32 = 640.0 * 480.0;
/// Frames a second. The game draws at `IDEAL_RATE`, and `GOOD_RATE` is the lowest that still feels immediate.
const IDEAL_RATE: u32 = 60;
pub const GOOD_RATE: u32 = 30;
/// At most this many of a camera's listed modes are tried, since each try can take a good part of a second.
const MOST_LISTED: usize = 8;
const USUAL_SIZES: [IVec2; 2] = [ivec2(640, 480), ivec2(1280, 720)];
const USUAL_FORMATS: [PixelFormat; 3] = [PixelFormat::Yuyv, PixelFormat::Nv12, PixelFormat::Mjpeg];
/// On Windows, nokhwa neither lists nor opens a mode with a fractional rate, such as 29.97, unless it is asked for 0.
pub const ANY_RATE: u32 = 0;
/// The only size of many a capture card.
const FULL_HD: IVec2 = ivec2(1920, 1080);

/// With the cheapest to decode first. Grey is left out, since that is what infrared cameras give.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Hash, VariantArray)]
#[strum(serialize_all = "UPPERCASE")]
pub enum PixelFormat {
    Yuyv,
    Nv12,
    Uyvy,
    Yu12,
    Mjpeg,
    RawRgb,
    RawBgr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CameraMode {
    pub size: IVec2,
    pub format: PixelFormat,
    /// Frames a second, rounded.
    pub rate: u32,
}

impl PixelFormat {
    pub fn of_nokhwa(format: FrameFormat) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|ours| ours.for_nokhwa() == Some(format))
    }

    pub fn for_nokhwa(self) -> Option<FrameFormat> {
        match self {
            Self::Yuyv => Some(FrameFormat::YUYV),
            Self::Nv12 => Some(FrameFormat::NV12),
            Self::Mjpeg => Some(FrameFormat::MJPEG),
            Self::RawRgb => Some(FrameFormat::RAWRGB),
            Self::RawBgr => Some(FrameFormat::RAWBGR),
            Self::Uyvy | Self::Yu12 => None,
        }
    }
}

impl CameraMode {
    pub fn of_nokhwa(mode: CameraFormat) -> Option<Self> {
        let size = ivec2(mode.width() as i32, mode.height() as i32);
        Some(Self { size, format: PixelFormat::of_nokhwa(mode.format())?, rate: mode.frame_rate() })
    }

    pub fn for_nokhwa(self) -> Option<CameraFormat> {
        Some(CameraFormat::new_from(self.size.x as u32, self.size.y as u32, self.format.for_nokhwa()?, self.rate))
    }

    fn cost(&self) -> f32 {
        let off_size = (self.size.as_vec2().element_product() / IDEAL_PIXELS).ln().abs();
        let short_of = |rate: u32| (rate as f32 / self.rate as f32).ln().max(0.0);
        off_size + short_of(IDEAL_RATE) + 2.0 * short_of(GOOD_RATE) + f32::from(self.format as u8) / 100.0
    }
}

/// The rate is left out, since a camera seldom keeps to it.
impl fmt::Display for CameraMode {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}x{} {}", self.size.x, self.size.y, self.format)
    }
}

/// The modes to try, in order: the best of `listed`, and the modes that most cameras have, since some drivers list
/// theirs wrongly.
pub fn ladder(mut listed: Vec<CameraMode>) -> Vec<CameraMode> {
    listed.retain(|mode| mode.rate > 0);
    listed.sort_by(|a, b| a.cost().total_cmp(&b.cost()));
    listed.dedup();
    if cfg!(target_os = "macos") {
        // Any other mode could abort the process. See `safe_on_macos`.
        return listed;
    }
    let mut usual = Vec::from_iter(listed.first().map(|&best| CameraMode { rate: GOOD_RATE, ..best }));
    let in_usual_formats = |size, rate| USUAL_FORMATS.map(|format| CameraMode { size, format, rate });
    usual.extend(USUAL_SIZES.into_iter().flat_map(|size| in_usual_formats(size, GOOD_RATE)));
    if cfg!(windows) {
        usual.extend(USUAL_SIZES.into_iter().chain([FULL_HD]).flat_map(|size| in_usual_formats(size, ANY_RATE)));
    }
    // A rate below 10 is too slow to play by, or else a driver's mistake, so such modes go after the usual ones.
    let (quick, slow): (Vec<_>, Vec<_>) = listed.into_iter().take(MOST_LISTED).partition(|mode| mode.rate >= 10);
    let mut modes = Vec::new();
    for mode in quick.into_iter().chain(usual).chain(slow) {
        // On Windows, a camera that lists only 15 frames a second may well have 29.97.
        let unlisted = (cfg!(windows) && mode.rate < GOOD_RATE).then_some(CameraMode { rate: ANY_RATE, ..mode });
        for mode in unlisted.into_iter().chain([mode]) {
            if !modes.contains(&mode) {
                modes.push(mode);
            }
        }
    }
    modes
}

/// The modes that nokhwa can set on macOS, of those that it lists there.
///
/// For a size, nokhwa sets the last format that has that size, and a rate from any such format. If the two do not belong
/// together, the process aborts (its issue 247). The last entry for each size is the top rate of that last format.
#[cfg(any(target_os = "macos", test))]
pub fn safe_on_macos(formats: &[CameraFormat]) -> Vec<CameraMode> {
    let mut modes: Vec<CameraMode> = Vec::new();
    for format in formats.iter().rev() {
        let size = ivec2(format.width() as i32, format.height() as i32);
        if modes.iter().all(|mode| mode.size != size) {
            // macOS converts any format to YUYV. For NV12, nokhwa would ask for ten bits.
            modes.push(CameraMode { size, format: PixelFormat::Yuyv, rate: format.frame_rate() });
        }
    }
    modes
}

#[test]
fn on_macos_each_size_is_asked_for_at_the_top_rate_of_its_last_format() {
    let listed = [(640, 480, 15), (640, 480, 30), (1280, 720, 30), (1280, 720, 5), (1280, 720, 10)];
    let formats = listed.map(|(width, height, rate)| CameraFormat::new_from(width, height, FrameFormat::NV12, rate));
    let safe = Vec::from_iter(safe_on_macos(&formats).iter().map(|mode| (mode.size.x, mode.rate)));
    assert_eq!(safe, [(1280, 10), (640, 30)]);
}

#[cfg(windows)]
#[test]
fn a_rate_that_windows_does_not_list_is_tried_before_a_slow_one() {
    let slow = CameraMode { size: ivec2(640, 480), format: PixelFormat::Yuyv, rate: 15 };
    assert_eq!(ladder(vec![slow])[..2], [CameraMode { rate: ANY_RATE, ..slow }, slow]);
}
