//! What can go wrong with a camera. Each message says what happened, and then what to do.

use crate::locale::{Message, tr};
use crate::task::Panicked;

/// Pixels a side. A larger frame is refused before memory is set aside for it.
pub const MAX_SIDE: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum Fault {
    NoCamera,
    NoSuchCamera(String),
    NotColour,
    RawSensor,
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux reads cameras through GStreamer"))]
    MissingPackages(String),
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux has libcamera"))]
    NoLibcameraPicture,
    Busy,
    Forbidden,
    Unplugged,
    Driver(String),
    Stalled,
    Frozen,
    Covered,
    Damaged,
    Crashed,
    Shunned,
    Unreadable(String),
    Ended,
    CutShort,
    Garbage,
    PixelFormat,
    TooLarge,
}

impl Fault {
    pub fn message(&self) -> Message {
        match self {
            Self::NoCamera => tr!("camera-no-camera"),
            Self::NoSuchCamera(detail) => tr!("camera-no-such-camera", detail = detail.as_str()),
            Self::NotColour => tr!("camera-not-colour"),
            Self::RawSensor => tr!("camera-raw-sensor"),
            Self::MissingPackages(detail) => tr!("camera-missing-packages", detail = detail.as_str()),
            Self::NoLibcameraPicture => tr!("camera-no-libcamera-picture"),
            Self::Busy => tr!("camera-busy"),
            Self::Forbidden if cfg!(target_os = "linux") => tr!("camera-forbidden-linux"),
            Self::Forbidden if cfg!(windows) => tr!("camera-forbidden-windows"),
            Self::Forbidden => tr!("camera-forbidden"),
            Self::Unplugged => tr!("camera-unplugged"),
            Self::Driver(detail) => tr!("camera-driver", detail = detail.as_str()),
            Self::Stalled => tr!("camera-stalled"),
            Self::Frozen => tr!("camera-frozen"),
            Self::Covered => tr!("camera-covered"),
            Self::Damaged => tr!("camera-damaged"),
            Self::Crashed => tr!("camera-crashed"),
            Self::Shunned => tr!("camera-shunned"),
            Self::Unreadable(detail) => tr!("camera-unreadable", detail = detail.as_str()),
            Self::Ended => tr!("camera-ended"),
            Self::CutShort => tr!("camera-cut-short"),
            Self::Garbage => tr!("camera-garbage"),
            Self::PixelFormat => tr!("camera-pixel-format"),
            Self::TooLarge => tr!("camera-too-large", side = MAX_SIDE.to_string()),
        }
    }

    /// Whether the same stream may yet give good frames.
    pub fn may_pass(&self) -> bool {
        matches!(self, Self::Damaged | Self::Garbage | Self::PixelFormat | Self::TooLarge)
    }
}

impl From<Panicked> for Fault {
    fn from(_: Panicked) -> Self {
        Self::Crashed
    }
}
