//! Frame sources, and the threads that feed them to the tracker and outlive their faults.
//!
//! A driver can block for ever or panic, so one thread (`capture`) does nothing but read a source. Another (`feed`)
//! tracks hands in the frames that the capture sends, notices when they stop, and starts another capture. A third
//! (`checker`) runs the networks. The game only looks for the newest [`Report`], and never waits.

mod capture;
mod checker;
#[cfg(target_os = "linux")]
mod controls;
mod crash_guard;
mod decode;
mod device;
mod fault;
mod feed;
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

pub use checker::{Checker, Pace};
pub use crash_guard::CrashGuard;
pub use device::{Devices, Wanted, camera_names};
pub use fault::Fault;
pub use feed::{Feed, Orders, Report, View};
pub use modes::CameraMode;
pub use orientation::{Orientation, Orientations, camera_name};
pub use survey::{Sample, Surveyed, survey};
pub use video::Video;

use crate::vision::Frame;

/// Frames a second. Below this the paddle feels late. Most cameras fall to 15 in a dim room.
pub const SLOW_RATE: f32 = 18.0;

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

    /// Whether opening the stream again may mend `fault`.
    fn reopens_after(&self, fault: &Fault) -> bool;

    fn pace(&self) -> Pace {
        Pace::Live
    }
}
