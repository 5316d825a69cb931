//! What can go wrong with a camera. Each message says what happened, and then what to do.

use crate::task::Panicked;

/// Pixels a side. A larger frame is refused before memory is set aside for it.
pub const MAX_SIDE: usize = 4096;

const PERMISSION_ADVICE: &str = if cfg!(target_os = "linux") {
    "Add yourself to the video group, and log in again."
} else if cfg!(windows) {
    "In Windows' Settings, under Privacy and Camera, let desktop apps use it."
} else {
    "Allow it in the system's privacy settings."
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("No camera found. Plug one in.")]
    NoCamera,
    #[error("No camera matches \"{0}\". Plug it in, or see `wavebreaker cameras`.")]
    NoSuchCamera(String),
    #[error("This device gives no colour picture. Plug in a webcam.")]
    NotColour,
    #[error("This is a bare sensor, which gives pictures only through libcamera. Use the libcamera camera.")]
    RawSensor,
    #[error("This camera is read through GStreamer. Install {0}, as Debian and Ubuntu name them.")]
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux reads cameras through GStreamer"))]
    MissingPackages(String),
    #[error("libcamera gives no picture from the built-in camera. Update the system, or plug in a USB webcam.")]
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux has libcamera"))]
    NoLibcameraPicture,
    #[error("Another program is using the camera. Close that program.")]
    Busy,
    #[error("No permission to use the camera. {PERMISSION_ADVICE}")]
    Forbidden,
    #[error("The camera was disconnected. Plug it in again.")]
    Unplugged,
    #[error("The camera failed. Unplug it and plug it in again. ({0})")]
    Driver(String),
    #[error("Pictures have stopped coming. Check the camera's cable, or the video's source.")]
    Stalled,
    #[error("The picture is frozen. Check the camera's privacy switch, or replug it.")]
    Frozen,
    #[error("The picture is black. Uncover the lens, or turn on a light.")]
    Covered,
    #[error("The camera is sending damaged pictures. Try another USB port.")]
    Damaged,
    #[error("The camera crashed. Wait a moment while it restarts.")]
    Crashed,
    #[error(
        "Opening this camera closed the game last time. Use another, or pass it through ffmpeg to --video, as docs/camera.md shows. \"Next camera\" tries it again."
    )]
    Shunned,
    #[error("The video cannot be read: {0}. Check the path after --video.")]
    Unreadable(String),
    #[error("The video has ended. Start it again to steer by hand.")]
    Ended,
    #[error("The video ended in the middle of a frame. Check the program that wrote it.")]
    CutShort,
    #[error("The video is not a Y4M stream. Convert it with ffmpeg's -f yuv4mpegpipe.")]
    Garbage,
    #[error("The video's pixel format is not supported. Convert it with ffmpeg's -pix_fmt yuv420p.")]
    PixelFormat,
    #[error("The video is over the limit of {MAX_SIDE} x {MAX_SIDE} pixels. Scale it down.")]
    TooLarge,
}

impl From<Panicked> for Fault {
    fn from(_: Panicked) -> Self {
        Self::Crashed
    }
}

impl Fault {
    /// Whether the same stream may yet give good frames.
    pub fn may_pass(&self) -> bool {
        matches!(self, Self::Damaged | Self::Garbage | Self::PixelFormat | Self::TooLarge)
    }
}
