//! Real cameras: choosing one, and finding a mode in which it works.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use super::capture::{Capture, Delivery};
use super::modes::ladder;
use super::node::{NAME_CHARS, Node, nodes};
use super::open_camera::{OpenCamera, listed_modes};
use super::{CrashGuard, Fault, Origin, Source};
use crate::text::printable;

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
        nodes.sort_by_key(|node| node.is_raw_sensor);
        Ok(nodes)
    }

    fn open_node(&self, node: &Node, modes_to_skip: usize) -> Result<OpenCamera, Fault> {
        if node.is_raw_sensor {
            return Err(Fault::RawSensor);
        }
        let mut first_fault = None;
        let mut modes = ladder(listed_modes(node, &self.guard)?);
        let skipped = modes_to_skip % modes.len();
        modes.rotate_left(skipped);
        for mode in modes {
            match OpenCamera::start(node, mode, &self.guard) {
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
        // Raw sensors come last, and never hang, since they are never streamed.
        let count = nodes.iter().filter(|node| !node.is_raw_sensor).count();
        if count > 0 {
            nodes[..count].rotate_left(hangs % count);
        }
        let mut faults = Vec::new();
        for node in &nodes {
            match self.open_node(node, hangs / count.max(1)) {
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
        // Metadata nodes and raw sensors are always there, and would hide the fault of a real camera.
        let rank = |fault: &Fault| match fault {
            Fault::NotColour => 2,
            Fault::RawSensor => 1,
            _ => 0,
        };
        if let Some(fault) = faults.into_iter().min_by_key(rank) {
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

/// The cameras' names, each given once although a camera and its metadata node have the same name.
pub fn camera_names() -> Vec<String> {
    let mut names: Vec<_> =
        nodes().unwrap_or_default().into_iter().filter(|node| !node.is_raw_sensor).map(|node| node.name).collect();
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
    Ok(nodes()?.into_iter().map(|Node { index, name, .. }| {
        let capture = Capture::start(Arc::new(Devices::new(Wanted::Only(index.as_string()), guard.clone())));
        let next = || next_good(&capture);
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

/// Passes over damaged frames, such as many cameras begin with, for as long as the survey's patience lasts.
fn next_good(capture: &Capture) -> Delivery {
    let started = Instant::now();
    loop {
        match capture.next(SURVEY_PATIENCE).unwrap_or(Err(Fault::Stalled)) {
            Err(fault) if fault.may_pass() && started.elapsed() < SURVEY_PATIENCE => {}
            delivery => return delivery,
        }
    }
}
