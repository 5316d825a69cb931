//! Real cameras: choosing one, and finding a mode in which it works.

use super::modes::ladder;
use super::node::{NAME_CHARS, Node, nodes};
use super::open_camera::{OpenCamera, listed_modes};
use super::trials::Trials;
use super::{CrashGuard, Fault, Origin, Source};
use crate::text::printable;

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
    trials: Trials,
}

impl Devices {
    pub fn new(wanted: Wanted, guard: CrashGuard) -> Self {
        Self { wanted, guard, trials: Trials::default() }
    }

    fn choices(&self) -> Result<Vec<Node>, Fault> {
        let mut nodes = nodes()?;
        match &self.wanted {
            Wanted::Any { favourite } => nodes.sort_by_key(|node| Some(&node.name) != favourite.as_ref()),
            Wanted::Only(text) => {
                let (is_number, proven) = (text.parse::<u32>().is_ok(), self.trials.proven());
                let named = |node: &Node| !is_number && node.name.to_lowercase().contains(&text.to_lowercase());
                nodes.sort_by_key(|node| node.index.as_string() != *text && node.name != *text);
                nodes.retain(|node| match &proven {
                    Some(proven) => node.name == proven.name,
                    None => node.index.as_string() == *text || named(node),
                });
            }
        }
        self.trials.sort_cameras(&mut nodes);
        nodes.sort_by_key(Node::is_raw_sensor);
        Ok(nodes)
    }

    fn open_node(&self, node: &Node) -> Result<Box<dyn Source>, Fault> {
        #[cfg(target_os = "linux")]
        if let super::node::NodeKind::Piped(service) = &node.kind {
            return Ok(Box::new(super::gstreamer::PipedCamera::start(&node.name, service)?));
        }
        let mut first_fault = None;
        let mut modes = ladder(listed_modes(node, &self.guard)?);
        self.trials.sort_modes(node, &mut modes);
        for mode in modes {
            match OpenCamera::start(node, mode, &self.guard, self.trials.begin(node, mode)) {
                Ok(device) => return Ok(Box::new(device)),
                Err(fault @ (Fault::Driver(_) | Fault::NotColour)) => _ = first_fault.get_or_insert(fault),
                Err(whatever_the_mode) => return Err(whatever_the_mode),
            }
        }
        Err(first_fault.unwrap_or(Fault::NotColour))
    }
}

impl Origin for Devices {
    fn open(&self) -> Result<Box<dyn Source>, Fault> {
        let mut faults = Vec::new();
        for node in &self.choices()? {
            match self.open_node(node) {
                Ok(source) => return Ok(source),
                // The capture has given up on this try.
                Err(Fault::Stalled) => return Err(Fault::Stalled),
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
        if self.trials.proven().is_some() {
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
        nodes().unwrap_or_default().into_iter().filter(|node| !node.is_raw_sensor()).map(|node| node.name).collect();
    names.dedup();
    names
}
