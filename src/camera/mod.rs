//! Sources of frames: cameras and videos.
//!
//! A driver can block for ever or panic, so each source is read on a thread of its own, which is a [`Capture`].

mod capture;
#[cfg(target_os = "linux")]
mod controls;
mod crash_guard;
mod decode;
mod device;
mod fault;
#[cfg(target_os = "linux")]
mod gstreamer;
mod health;
mod modes;
mod node;
mod open_camera;
mod orientation;
#[cfg(target_os = "linux")]
mod pipewire;
mod survey;
#[cfg(test)]
mod tests;
mod trials;
#[cfg(target_os = "linux")]
mod v4l2;
mod video;

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

pub use capture::Capture;
pub use crash_guard::CrashGuard;
pub use device::{Devices, Wanted, camera_names};
pub use fault::Fault;
pub use health::{Diagnosis, Health};
pub use modes::CameraMode;
pub use orientation::{Orientation, Orientations, camera_name};
pub use survey::{Sample, Surveyed, survey};
pub use video::Video;

use crate::vision::Frame;

/// Frames a second. Below this the paddle feels late. Most cameras fall to 15 in a dim room.
pub const SLOW_RATE: f32 = 18.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// An answer is used when it is ready, and nothing is asked until then.
    Live,
    /// An answer is used at a fixed time of the video, and is waited for. So every run gives the same pointers.
    Replay,
}

/// One decoded frame.
pub struct Shot {
    pub frame: Arc<Frame>,
    /// When the frame was taken, by the source's own clock.
    pub time: Duration,
    /// When the frame reached this process.
    pub arrived: Instant,
}

/// The clock of all live cameras. It runs on when a camera is opened again.
fn since_first_frame(arrived: Instant) -> Duration {
    static FIRST: OnceLock<Instant> = OnceLock::new();
    arrived - *FIRST.get_or_init(|| arrived)
}

/// An open stream. It stays on the thread that opened it, as nokhwa demands.
pub trait Source {
    /// The camera's name, a comma and a space, and then its mode.
    fn name(&self) -> String;

    /// Reads the next frame. This may block for any length of time.
    fn next(&mut self) -> Result<Shot, Fault>;
}

/// Where streams come from: the cameras, a video, or a script in a test.
pub trait Origin: Send + Sync {
    fn open(&self) -> Result<Box<dyn Source>, Fault>;

    /// Whether opening the stream again may fix `fault`.
    fn reopens_after(&self, fault: &Fault) -> bool;

    fn pace(&self) -> Pace {
        Pace::Live
    }
}
