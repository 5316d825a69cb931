//! One camera in one mode, read through nokhwa. On Linux, a mode that nokhwa refuses is read through `v4l2`.

use std::io;
use std::sync::OnceLock;
use std::time::Instant;

use glam::ivec2;
use nokhwa::utils::{CameraFormat, FrameFormat, RequestedFormat, RequestedFormatType, Resolution};
use nokhwa::{Camera, NokhwaError};
use opencv::imgproc::{COLOR_BGR2YCrCb, COLOR_RGB2YCrCb};

use super::modes::COLOUR_FORMATS;
use super::node::Node;
#[cfg(target_os = "linux")]
use super::v4l2;
use super::{CrashGuard, Fault, Shot, Source, decode};
use crate::text::printable;

/// How many frames a driver keeps for a reader that is late.
const QUEUED_FRAMES: u32 = 4;

pub struct OpenCamera {
    reader: Reader,
    name: String,
    mode: CameraFormat,
    last_read: Instant,
}

enum Reader {
    Nokhwa(Camera),
    #[cfg(target_os = "linux")]
    Direct(v4l2::DirectCamera),
}

/// The modes that the camera claims to have. An error means that no mode is worth trying.
#[cfg(target_os = "linux")]
pub fn listed_modes(node: &Node, _: &CrashGuard) -> Result<Vec<CameraFormat>, Fault> {
    v4l2::modes(node.index.as_index()?)
}

/// The modes that the camera claims to have. The usual ones are worth trying even if it cannot say.
#[cfg(not(target_os = "linux"))]
pub fn listed_modes(node: &Node, guard: &CrashGuard) -> Result<Vec<CameraFormat>, Fault> {
    let camera = open_with_nokhwa(node, RequestedFormatType::None, guard);
    Ok(camera.ok().and_then(|mut camera| camera.compatible_camera_formats().ok()).unwrap_or_default())
}

fn open_with_nokhwa(node: &Node, request: RequestedFormatType, guard: &CrashGuard) -> Result<Camera, Fault> {
    let request = RequestedFormat::with_formats(request, COLOUR_FORMATS);
    guard.around(&node.name, || Ok(Camera::new(node.index.clone(), request)?))
}

impl OpenCamera {
    /// A mode can be accepted and still give no frames, so this waits for the first.
    pub fn start(node: &Node, wanted: CameraFormat, guard: &CrashGuard) -> Result<Self, Fault> {
        let (mode, mut reader) = match open_with_nokhwa(node, RequestedFormatType::Exact(wanted), guard) {
            Ok(mut camera) => {
                camera.open_stream()?;
                (camera.camera_format(), Reader::Nokhwa(camera))
            }
            #[cfg(target_os = "linux")]
            Err(Fault::Driver(_) | Fault::NotColour) => {
                let camera = v4l2::DirectCamera::open(node.index.as_index()?, wanted)?;
                (camera.mode, Reader::Direct(camera))
            }
            Err(fault) => return Err(fault),
        };
        reader.skip_frame()?;
        Ok(Self { reader, name: node.name.clone(), mode, last_read: Instant::now() })
    }
}

impl Reader {
    /// Waits for the next frame, and gives `take` its bytes, size and format.
    fn read<T>(&mut self, take: impl FnOnce(&[u8], Resolution, FrameFormat) -> T) -> Result<T, Fault> {
        match self {
            Self::Nokhwa(camera) => {
                let frame = camera.frame()?;
                Ok(take(frame.buffer(), frame.resolution(), frame.source_frame_format()))
            }
            #[cfg(target_os = "linux")]
            Self::Direct(camera) => {
                let mode = camera.mode;
                Ok(take(camera.frame()?, mode.resolution(), mode.format()))
            }
        }
    }

    fn skip_frame(&mut self) -> Result<(), Fault> {
        self.read(|_, _, _| ())
    }
}

impl Source for OpenCamera {
    fn name(&self) -> String {
        format!("{}, {}x{} {}", self.name, self.mode.width(), self.mode.height(), self.mode.format())
    }

    fn next(&mut self) -> Result<Shot, Fault> {
        static EPOCH: OnceLock<Instant> = OnceLock::new();
        // Frames that queued up since the last read are old, so all but the newest are skipped.
        let missed = (self.last_read.elapsed().as_secs_f32() * self.mode.frame_rate() as f32) as u32;
        for _ in 1..missed.min(QUEUED_FRAMES) {
            self.reader.skip_frame()?;
        }
        let frame = self.reader.read(|bytes, size, format| {
            self.last_read = Instant::now();
            let size = ivec2(size.width() as i32, size.height() as i32);
            match format {
                FrameFormat::YUYV => decode::yuyv(bytes, size),
                FrameFormat::NV12 => decode::nv12(bytes, size),
                FrameFormat::MJPEG => decode::mjpeg(bytes),
                FrameFormat::RAWRGB => decode::rgb(bytes, size, COLOR_RGB2YCrCb),
                FrameFormat::RAWBGR => decode::rgb(bytes, size, COLOR_BGR2YCrCb),
                FrameFormat::GRAY => Err(Fault::NotColour),
            }
        })??;
        Ok(Shot {
            frame: frame.into(),
            time: self.last_read - *EPOCH.get_or_init(|| self.last_read),
            arrived: self.last_read,
        })
    }
}

impl From<NokhwaError> for Fault {
    /// nokhwa passes on the system's error only as text.
    fn from(error: NokhwaError) -> Self {
        fault_in(&error.to_string())
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        fault_in(&error.to_string())
    }
}

fn fault_in(message: &str) -> Fault {
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| message.contains(phrase));
    if says(&["os error 16)", "0xC00D3704", "in use"]) {
        Fault::Busy
    } else if says(&["os error 13)", "os error 1)", "0x80070005"]) {
        Fault::Forbidden
    } else if says(&["os error 19)", "os error 2)", "os error 6)"]) {
        Fault::Unplugged
    } else if says(&["os error 4)"]) {
        // EINTR: `Capture` has sent its signal to free a blocked read.
        Fault::Stalled
    } else if says(&["Failed to Fufill"]) {
        Fault::NotColour
    } else {
        Fault::Driver(printable(message, 160))
    }
}
