//! The video devices that the system lists, before any of them is tried.

use std::sync::mpsc;

use nokhwa::utils::{ApiBackend, CameraIndex, CameraInfo};

use super::Fault;
use crate::text::printable;

pub const NAME_CHARS: usize = 60;

pub struct Node {
    pub index: CameraIndex,
    pub name: String,
    /// One of the dozens of nodes of Intel's IPU. None gives a picture without libcamera, and each is slow to say so.
    pub is_raw_sensor: bool,
}

/// Every video device, in the order of their numbers, with infrared cameras last.
pub fn nodes() -> Result<Vec<Node>, Fault> {
    // macOS asks the player, and answers later. Elsewhere the answer is yes, at once.
    let (answer, answered) = mpsc::channel();
    if !nokhwa::nokhwa_check() {
        nokhwa::nokhwa_initialize(move |allowed| _ = answer.send(allowed));
        if answered.recv() != Ok(true) {
            return Err(Fault::Forbidden);
        }
    }
    let mut nodes: Vec<_> = nokhwa::query(ApiBackend::Auto)?.iter().map(Node::new).collect();
    let infrared =
        |node: &Node| node.name.split([' ', ':']).any(|word| word == "IR" || word.eq_ignore_ascii_case("infrared"));
    nodes.sort_by_key(|node| (infrared(node), node.index.as_index().ok()));
    Ok(nodes)
}

impl Node {
    fn new(info: &CameraInfo) -> Self {
        let name = printable(info.human_name().trim(), NAME_CHARS);
        // Asking for the driver opens the node, which is slow, so the name is tried first.
        let is_raw = is_raw_sensor(&name, "") || driver_of(info).is_some_and(|driver| is_raw_sensor(&name, &driver));
        Self { index: info.index().clone(), is_raw_sensor: is_raw, name }
    }
}

#[cfg(target_os = "linux")]
fn driver_of(info: &CameraInfo) -> Option<String> {
    super::v4l2::driver(info.index().as_index().ok()?)
}

#[cfg(not(target_os = "linux"))]
fn driver_of(_: &CameraInfo) -> Option<String> {
    None
}

/// A relay that makes a real camera of the IPU may have "IPU6" in its name too, so that word is not enough.
fn is_raw_sensor(name: &str, driver: &str) -> bool {
    let (name, driver) = (name.to_lowercase(), driver.to_lowercase());
    let named_so = name.contains("ipu") && ["isys", "capture", "cio2"].iter().any(|word| name.contains(word));
    named_so || driver.contains("isys") || driver.starts_with("ipu") || driver.starts_with("intel-ipu")
}

#[test]
fn the_nodes_of_an_ipu_are_told_from_cameras() {
    let raw =
        [("Intel IPU6 ISYS Capture 17", ""), ("Intel IPU6 BE SOC capture 0", ""), ("ipu3-cio2 0", ""), ("x", "isys")];
    let real =
        [("Intel MIPI Camera", "v4l2 loopback"), ("IPU6 Camera", "v4l2 loopback"), ("USB Video Capture", "uvcvideo")];
    assert!(raw.iter().all(|(name, driver)| is_raw_sensor(name, driver)));
    assert!(!real.iter().any(|(name, driver)| is_raw_sensor(name, driver)));
}
