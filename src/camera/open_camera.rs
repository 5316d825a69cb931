//! One camera in one mode, read through nokhwa. On Linux, a mode that nokhwa refuses is read through `v4l2`.

use std::io;
use std::time::Instant;

use glam::{IVec2, uvec2};
use nokhwa::utils::{RequestedFormat, RequestedFormatType, color_frame_formats};
use nokhwa::{Camera, NokhwaError};

use super::modes::{ANY_RATE, CameraMode, GOOD_RATE, PixelFormat};
use super::node::{Node, NodeKind};
use super::trials::Trial;
use super::{CrashGuard, Fault, Shot, Source, decode};
#[cfg(target_os = "linux")]
use super::{controls::SteadyRate, v4l2};
use crate::text::printable;
use crate::vision::Range;

/// How many frames a driver keeps for a reader that is late.
const QUEUED_FRAMES: u32 = 4;
/// A mode works once it has given this many good frames. Some give one, and then hang.
const PROOF_FRAMES: u32 = 3;

pub struct OpenCamera {
    /// First, so that it is put back even if closing the reader panics.
    #[cfg(target_os = "linux")]
    _steady_rate: Option<SteadyRate<v4l::Device>>,
    reader: Reader,
    name: String,
    mode: CameraMode,
    range: Range,
    last_read: Instant,
    /// `None` until a frame is asked for.
    good_frames: Option<u32>,
    /// Until there have been `PROOF_FRAMES`.
    trial: Option<Trial>,
}

enum Reader {
    Nokhwa(Camera),
    #[cfg(target_os = "linux")]
    Direct(v4l2::DirectCamera),
}

/// The modes that the camera claims to have. An error means that no mode is worth trying.
pub fn listed_modes(node: &Node, guard: &CrashGuard) -> Result<Vec<CameraMode>, Fault> {
    match node.kind {
        NodeKind::Camera => ask_for_modes(node, guard),
        NodeKind::RawSensor => Err(Fault::RawSensor),
        // GStreamer chooses the mode.
        #[cfg(target_os = "linux")]
        NodeKind::Piped(_) => Ok(Vec::new()),
    }
}

#[cfg(target_os = "linux")]
fn ask_for_modes(node: &Node, _: &CrashGuard) -> Result<Vec<CameraMode>, Fault> {
    v4l2::modes(node.index.as_index()?)
}

/// The usual modes are worth trying even if the camera cannot say.
#[cfg(windows)]
fn ask_for_modes(node: &Node, guard: &CrashGuard) -> Result<Vec<CameraMode>, Fault> {
    let camera = open_with_nokhwa(node, RequestedFormatType::None, guard);
    let listed = camera.and_then(|mut camera| Ok(camera.compatible_camera_formats()?));
    Ok(listed.into_iter().flatten().filter_map(CameraMode::of_nokhwa).collect())
}

/// `Camera::new` would set a mode, and could fail or abort in doing so. The bindings only list the modes.
#[cfg(target_os = "macos")]
fn ask_for_modes(node: &Node, _: &CrashGuard) -> Result<Vec<CameraMode>, Fault> {
    let formats = nokhwa_bindings_macos::AVCaptureDevice::new(&node.index)?.supported_formats()?;
    Ok(super::modes::safe_on_macos(&formats))
}

fn open_with_nokhwa(node: &Node, request: RequestedFormatType, guard: &CrashGuard) -> Result<Camera, Fault> {
    let request = RequestedFormat::with_formats(request, color_frame_formats());
    guard.around(&node.name, || Ok(Camera::new(node.index.clone(), request)?))
}

impl OpenCamera {
    pub fn start(node: &Node, wanted: CameraMode, guard: &CrashGuard, trial: Trial) -> Result<Self, Fault> {
        let (mode, reader) = match Reader::start(node, wanted, guard) {
            Ok(started) => started,
            Err(fault @ (Fault::Stalled | Fault::Driver(_) | Fault::NotColour)) => return Err(fault),
            Err(whatever_the_mode) => {
                trial.told_nothing();
                return Err(whatever_the_mode);
            }
        };
        #[cfg(target_os = "linux")]
        let device = v4l::Device::new(node.index.as_index()? as usize)?;
        Ok(Self {
            #[cfg(target_os = "linux")]
            range: v4l2::range(&device),
            #[cfg(not(target_os = "linux"))]
            range: Range::Limited,
            #[cfg(target_os = "linux")]
            _steady_rate: SteadyRate::ask(device),
            reader,
            name: node.name.clone(),
            mode,
            last_read: Instant::now(),
            good_frames: None,
            trial: Some(trial),
        })
    }
}

impl Drop for OpenCamera {
    /// Trying every camera mode can take longer than the feed's timeout. The mode that it ended on is then the first to be tried again.
    fn drop(&mut self) {
        if let Some(trial) = self.trial.take_if(|_| self.good_frames.is_none()) {
            trial.told_nothing();
        }
    }
}

impl Reader {
    /// A mode can be accepted and still give no frames, so this waits for the first. Returns the mode that was given.
    fn start(node: &Node, wanted: CameraMode, guard: &CrashGuard) -> Result<(CameraMode, Self), Fault> {
        let request = wanted.for_nokhwa().map(RequestedFormatType::Exact).ok_or(Fault::NotColour);
        let (mode, mut reader) = match request.and_then(|request| open_with_nokhwa(node, request, guard)) {
            Ok(mut camera) => {
                camera.open_stream()?;
                let given = CameraMode::of_nokhwa(camera.camera_format()).ok_or(Fault::NotColour)?;
                // On Windows, what nokhwa gives as the rate is its denominator.
                let rate = if wanted.rate == ANY_RATE { GOOD_RATE } else { wanted.rate };
                (CameraMode { rate, ..given }, Self::Nokhwa(camera))
            }
            #[cfg(target_os = "linux")]
            Err(Fault::Driver(_) | Fault::NotColour) => {
                let camera = v4l2::DirectCamera::open(node.index.as_index()?, wanted)?;
                (camera.mode, Self::Direct(camera))
            }
            Err(fault) => return Err(fault),
        };
        reader.skip_frame()?;
        Ok((mode, reader))
    }

    /// Waits for the next frame, and gives `take` its bytes, size and format.
    fn read<T>(&mut self, take: impl FnOnce(&[u8], IVec2, PixelFormat) -> T) -> Result<T, Fault> {
        match self {
            Self::Nokhwa(camera) => {
                let frame = camera.frame()?;
                let size = uvec2(frame.resolution().width(), frame.resolution().height()).as_ivec2();
                Ok(take(
                    frame.buffer(),
                    size,
                    PixelFormat::of_nokhwa(frame.source_frame_format()).ok_or(Fault::NotColour)?,
                ))
            }
            #[cfg(target_os = "linux")]
            Self::Direct(camera) => {
                let mode = camera.mode;
                Ok(take(camera.frame()?, mode.size, mode.format))
            }
        }
    }

    fn skip_frame(&mut self) -> Result<(), Fault> {
        self.read(|_, _, _| ())
    }
}

impl Source for OpenCamera {
    fn name(&self) -> String {
        format!("{}, {}", self.name, self.mode)
    }

    fn next(&mut self) -> Result<Shot, Fault> {
        let good_frames = self.good_frames.get_or_insert(0);
        // Frames that queued up since the last read are old, so all but the newest are skipped.
        let missed = (self.last_read.elapsed().as_secs_f32() * self.mode.rate as f32) as u32;
        for _ in 1..missed.min(QUEUED_FRAMES) {
            self.reader.skip_frame()?;
        }
        let frame = self.reader.read(|bytes, size, format| {
            self.last_read = Instant::now();
            decode::frame(bytes, size, format, self.range)
        })??;
        *good_frames = good_frames.saturating_add(1);
        if let Some(trial) = self.trial.take_if(|_| *good_frames >= PROOF_FRAMES) {
            trial.gave_pictures();
        }
        Ok(Shot { frame: frame.into(), time: super::since_first_frame(self.last_read), arrived: self.last_read })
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

/// The long numbers are Windows'.
fn fault_in(message: &str) -> Fault {
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| message.contains(phrase));
    if says(&["os error 16)", "0xC00D3704", "0xC00D3EA3", "0x80070020", "in use"]) {
        Fault::Busy
    } else if says(&["os error 13)", "os error 1)", "0x80070005"]) {
        Fault::Forbidden
    } else if says(&["os error 19)", "os error 2)", "os error 6)", "0xC00D3EA2", ": No device"]) {
        Fault::Unplugged
    } else if says(&["os error 4)"]) {
        // EINTR: `Capture` has sent its signal to free a blocked read.
        Fault::Stalled
    } else if says(&["Failed to Fufill", "Failed to fulfill", "Cannot fulfill"]) {
        Fault::NotColour
    } else {
        Fault::Driver(printable(message, 160))
    }
}

#[test]
fn the_faults_of_windows_are_named() {
    let backend = nokhwa::utils::ApiBackend::MediaFoundation;
    let errors = [
        NokhwaError::InitializeError { backend, error: "Failed to fulfill requested format".into() },
        NokhwaError::OpenDeviceError("0".into(), "Zugriff verweigert (0x80070005)".into()),
        NokhwaError::OpenDeviceError("0".into(), "No device".into()),
        NokhwaError::ReadFrameError("0xC00D3EA2".into()),
        NokhwaError::ReadFrameError("0xC00D3EA3".into()),
    ];
    assert_eq!(
        errors.map(Fault::from),
        [Fault::NotColour, Fault::Forbidden, Fault::Unplugged, Fault::Unplugged, Fault::Busy]
    );
}
