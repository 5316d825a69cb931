//! Real cameras, through nokhwa: finding one, opening it, and reading it.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock, mpsc};
use std::time::{Duration, Instant};

use glam::ivec2;
use nokhwa::utils::{ApiBackend, CameraFormat, CameraIndex, FrameFormat, RequestedFormat, RequestedFormatType};
use nokhwa::{Camera, NokhwaError};

use super::capture::Capture;
use super::modes::{COLOUR_FORMATS, ladder};
use super::{CrashGuard, Fault, Origin, Shot, Source, decode};
use crate::text::printable;

const NAME_CHARS: usize = 60;
/// How many frames a driver keeps for a reader that is late.
const QUEUED_FRAMES: u32 = 4;
/// How long `survey` waits for a first frame, and how long it then counts frames.
const SURVEY_PATIENCE: Duration = Duration::from_secs(4);
const SURVEY_TIME: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, PartialEq)]
pub enum Wanted {
    /// The first camera that works. The camera named `favourite` is tried first.
    Any { favourite: Option<String> },
    /// Only the camera with this number, or with this text in its name.
    Only(String),
}

pub struct Devices {
    wanted: Wanted,
    guard: CrashGuard,
    /// The name of the camera that has worked. It may come back under another number.
    proven: OnceLock<String>,
    /// How many tries have hung before a first frame. After each hang, `open` starts from another camera or mode.
    hangs: AtomicUsize,
}

struct Node {
    index: CameraIndex,
    name: String,
}

struct Device {
    camera: Camera,
    name: String,
    last_read: Instant,
}

impl Devices {
    pub fn new(wanted: Wanted, guard: CrashGuard) -> Self {
        Self { wanted, guard, proven: OnceLock::new(), hangs: AtomicUsize::new(0) }
    }

    fn choices(&self) -> Result<Vec<Node>, Fault> {
        let mut nodes = nodes()?;
        let proven = self.proven.get();
        match &self.wanted {
            Wanted::Any { favourite } => nodes.sort_by_key(|node| Some(&node.name) != proven.or(favourite.as_ref())),
            Wanted::Only(text) => {
                let is_number = text.parse::<u32>().is_ok();
                let named = |node: &Node| !is_number && node.name.to_lowercase().contains(&text.to_lowercase());
                nodes.sort_by_key(|node| node.index.as_string() != *text);
                nodes.retain(|node| match proven {
                    Some(name) => node.name == *name,
                    None => node.index.as_string() == *text || named(node),
                });
            }
        }
        Ok(nodes)
    }

    fn open_node(&self, node: &Node, modes_to_skip: usize) -> Result<Device, Fault> {
        let open = |request| {
            let request = RequestedFormat::with_formats(request, COLOUR_FORMATS);
            self.guard.around(&node.name, || Ok(Camera::new(node.index.clone(), request)?))
        };
        let listed = open(RequestedFormatType::None).and_then(|mut camera| Ok(camera.compatible_camera_formats()?));
        let mut first_fault = listed.as_ref().err().cloned();
        let mut modes = ladder(listed.unwrap_or_default());
        let skipped = modes_to_skip % modes.len();
        modes.rotate_left(skipped);
        for mode in modes {
            match open(RequestedFormatType::Exact(mode)).and_then(|camera| Device::start(camera, &node.name)) {
                Ok(device) => return Ok(device),
                Err(fault @ (Fault::Driver(_) | Fault::NotColour)) => _ = first_fault.get_or_insert(fault),
                Err(whatever_the_mode) => return Err(whatever_the_mode),
            }
        }
        Err(first_fault.unwrap_or(Fault::NotColour))
    }
}

impl Origin for Devices {
    fn open(&self) -> Result<Box<dyn Source>, Fault> {
        let mut nodes = self.choices()?;
        let hangs = if self.proven.get().is_some() { 0 } else { self.hangs.load(Ordering::Relaxed) };
        let count = nodes.len().max(1);
        nodes.rotate_left(hangs % count);
        let mut faults = Vec::new();
        for node in &nodes {
            match self.open_node(node, hangs / count) {
                Ok(device) => {
                    self.proven.get_or_init(|| node.name.clone());
                    return Ok(Box::new(device));
                }
                Err(Fault::Stalled) => {
                    self.hangs.fetch_add(1, Ordering::Relaxed);
                    return Err(Fault::Stalled);
                }
                Err(fault) => faults.push(fault),
            }
        }
        // `NotColour` is reported last, since a camera's metadata node always gives it and would hide the real fault.
        if let Some(fault) = faults.into_iter().min_by_key(|fault| *fault == Fault::NotColour) {
            return Err(fault);
        }
        if self.proven.get().is_some() {
            return Err(Fault::Unplugged);
        }
        Err(match &self.wanted {
            Wanted::Only(text) => Fault::NoSuchCamera(printable(text, NAME_CHARS)),
            Wanted::Any { .. } => Fault::NoCamera,
        })
    }

    fn reopens_after(&self, _: &Fault) -> bool {
        true
    }
}

impl Device {
    /// A mode can be accepted and still give no frames, so this waits for the first.
    fn start(mut camera: Camera, name: &str) -> Result<Self, Fault> {
        camera.open_stream()?;
        camera.frame_raw()?;
        Ok(Self { camera, name: name.into(), last_read: Instant::now() })
    }
}

impl Source for Device {
    fn name(&self) -> String {
        let mode: CameraFormat = self.camera.camera_format();
        format!("{}, {}x{} {}", self.name, mode.width(), mode.height(), mode.format())
    }

    fn next(&mut self) -> Result<Shot, Fault> {
        static EPOCH: OnceLock<Instant> = OnceLock::new();
        // Frames that queued up since the last read are old, so all but the newest are skipped.
        let missed = (self.last_read.elapsed().as_secs_f32() * self.camera.frame_rate() as f32) as u32;
        for _ in 1..missed.min(QUEUED_FRAMES) {
            self.camera.frame_raw()?;
        }
        let frame = self.camera.frame()?;
        self.last_read = Instant::now();
        let (bytes, size) = (frame.buffer(), ivec2(frame.resolution().x() as i32, frame.resolution().y() as i32));
        let picture = match frame.source_frame_format() {
            FrameFormat::YUYV => decode::yuyv(bytes, size),
            FrameFormat::NV12 => decode::nv12(bytes, size),
            FrameFormat::MJPEG => decode::mjpeg(bytes),
            FrameFormat::RAWRGB => decode::rgb(bytes, size, [0, 1, 2]),
            FrameFormat::RAWBGR => decode::rgb(bytes, size, [2, 1, 0]),
            FrameFormat::GRAY => Err(Fault::NotColour),
        }?;
        Ok(Shot { picture, time: self.last_read - *EPOCH.get_or_init(|| self.last_read), arrived: self.last_read })
    }
}

impl From<NokhwaError> for Fault {
    /// nokhwa passes on the system's error only as text.
    fn from(error: NokhwaError) -> Self {
        let text = error.to_string();
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| text.contains(phrase));
        if says(&["os error 16)", "0xC00D3704", "in use"]) {
            Self::Busy
        } else if says(&["os error 13)", "os error 1)", "0x80070005"]) {
            Self::Forbidden
        } else if says(&["os error 19)", "os error 2)", "os error 6)"]) {
            Self::Unplugged
        } else if says(&["os error 4)"]) {
            // EINTR: `Capture` has sent its signal to free a blocked read.
            Self::Stalled
        } else if says(&["Failed to Fufill"]) {
            Self::NotColour
        } else {
            Self::Driver(printable(&text, 160))
        }
    }
}

/// Every video device, in the order of their numbers, with infrared cameras last.
fn nodes() -> Result<Vec<Node>, Fault> {
    // macOS asks the player, and answers later. Elsewhere the answer is yes, at once.
    let (answer, answered) = mpsc::channel();
    if !nokhwa::nokhwa_check() {
        nokhwa::nokhwa_initialize(move |allowed| _ = answer.send(allowed));
        if answered.recv() != Ok(true) {
            return Err(Fault::Forbidden);
        }
    }
    let node = |info: nokhwa::utils::CameraInfo| Node {
        index: info.index().clone(),
        name: printable(info.human_name().trim(), NAME_CHARS),
    };
    let mut nodes: Vec<_> = nokhwa::query(ApiBackend::Auto)?.into_iter().map(node).collect();
    let infrared =
        |node: &Node| node.name.split([' ', ':']).any(|word| word == "IR" || word.eq_ignore_ascii_case("infrared"));
    nodes.sort_by_key(|node| (infrared(node), node.index.as_index().ok()));
    Ok(nodes)
}

/// The cameras' names, each given once although a camera and its metadata node have the same name.
pub fn camera_names() -> Vec<String> {
    let mut names: Vec<_> = nodes().unwrap_or_default().into_iter().map(|node| node.name).collect();
    names.dedup();
    names
}

/// What trying one device showed.
pub struct Surveyed {
    pub number: String,
    pub name: String,
    /// The device's name with its mode, and the frames a second that really arrived.
    pub outcome: Result<(String, f32), Fault>,
}

/// Tries every device in turn.
pub fn survey(guard: &CrashGuard) -> Result<impl Iterator<Item = Surveyed>, Fault> {
    Ok(nodes()?.into_iter().map(|Node { index, name }| {
        let capture = Capture::start(Arc::new(Devices::new(Wanted::Only(index.as_string()), guard.clone())));
        let next = || capture.next(SURVEY_PATIENCE).unwrap_or(Err(Fault::Stalled));
        let outcome = next().and_then(|(description, first)| {
            let (mut frames, mut taken) = (0_u16, Duration::ZERO);
            while taken < SURVEY_TIME {
                (frames, taken) = (frames + 1, next()?.1.arrived - first.arrived);
            }
            Ok((description, f32::from(frames) / taken.as_secs_f32()))
        });
        Surveyed { number: index.as_string(), name, outcome }
    }))
}
