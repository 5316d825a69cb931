//! The video devices that the system lists, before any of them is tried.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError, mpsc};

use nokhwa::utils::{ApiBackend, CameraIndex, CameraInfo};

use super::Fault;
#[cfg(target_os = "linux")]
use super::{gstreamer::Service, pipewire::PipeWireCamera};
use crate::text::printable;

pub const NAME_CHARS: usize = 60;
/// How the drivers of bare sensors start their names: Intel's, and those of the Raspberry Pi 4 and 5.
const RAW_DRIVERS: [&str; 4] = ["ipu", "intel-ipu", "unicam", "rp1-cfe"];
/// Every Raspberry Pi has video nodes of these drivers, with or without a camera.
const PI_PROCESSORS: [&str; 5] = ["bcm2835-codec", "bcm2835-isp", "pispbe", "rpivid", "rpi-hevc-dec"];

#[derive(Clone)]
pub struct Node {
    pub index: CameraIndex,
    model: String,
    /// The model, with a number behind it for the second camera of that model. Settings are kept by this.
    pub name: String,
    /// Where the camera is plugged in. Unlike the index, this is the same after a restart.
    port: String,
    pub kind: NodeKind,
}

#[derive(Clone, PartialEq)]
pub enum NodeKind {
    Camera,
    #[cfg(target_os = "linux")]
    Piped(Service),
    /// A node of Intel's IPU or of a Raspberry Pi's camera port. None gives a picture without libcamera, and each is slow
    /// to say so.
    RawSensor,
}

/// Every video device, in the order of their numbers, with infrared cameras last.
pub fn nodes() -> Result<Vec<Node>, Fault> {
    #[cfg(windows)]
    start_com();
    // macOS asks the player, and answers later. Elsewhere the answer is yes, at once.
    let (answer, answered) = mpsc::channel();
    if !nokhwa::nokhwa_check() {
        nokhwa::nokhwa_initialize(move |allowed| _ = answer.send(allowed));
        if answered.recv() != Ok(true) {
            return Err(Fault::Forbidden);
        }
    }
    let mut nodes: Vec<_> = nokhwa::query(ApiBackend::Auto)?.iter().filter_map(Node::new).collect();
    #[cfg(target_os = "linux")]
    nodes.extend(piped_nodes(nodes.iter().any(Node::is_raw_sensor)));
    let infrared =
        |node: &Node| node.name.split([' ', ':']).any(|word| word == "IR" || word.eq_ignore_ascii_case("infrared"));
    nodes.sort_by_key(|node| (infrared(node), node.index.as_index().ok()));
    static TWINS: Mutex<BTreeSet<(String, String)>> = Mutex::new(BTreeSet::new());
    number_twins(&mut nodes, &mut TWINS.lock().unwrap_or_else(PoisonError::into_inner));
    Ok(nodes)
}

/// PipeWire's cameras. If it has none and there is a bare sensor, libcamera is asked directly.
#[cfg(target_os = "linux")]
fn piped_nodes(has_raw_sensor: bool) -> Vec<Node> {
    /// Linux numbers its video devices from 0 to 255.
    const FIRST_NUMBER: u32 = 300;
    let describe =
        |camera: PipeWireCamera| (camera.description, camera.target.clone(), Service::PipeWire(camera.target));
    let mut cameras: Vec<_> = super::pipewire::cameras().into_iter().map(describe).collect();
    if cameras.is_empty() && has_raw_sensor {
        cameras.push(("libcamera".into(), String::new(), Service::Libcamera));
    }
    let node = |(number, (description, port, service)): (u32, (String, _, _))| {
        let model = printable(description.trim(), NAME_CHARS);
        Node { index: CameraIndex::Index(number), name: model.clone(), model, port, kind: NodeKind::Piped(service) }
    };
    (FIRST_NUMBER..).zip(cameras).map(node).collect()
}

/// nokhwa starts COM only on the first thread that asks it for a camera, and each try has a new thread. This lends COM
/// to every thread, for as long as the process lives.
#[cfg(windows)]
fn start_com() {
    static STARTED: std::sync::Once = std::sync::Once::new();
    // SAFETY: the call only writes a token to the place that it is given. Windows' API has no safe binding.
    STARTED
        .call_once(|| _ = unsafe { windows_sys::Win32::System::Com::CoIncrementMTAUsage(&mut std::ptr::null_mut()) });
}

/// Numbers the cameras of one model in the order of their ports. `twins` keeps the model and port of each, so that one
/// does not take the other's name when that is unplugged.
fn number_twins(nodes: &mut [Node], twins: &mut BTreeSet<(String, String)>) {
    let has_twin = |node: &&Node| nodes.iter().any(|other| other.model == node.model && other.port != node.port);
    twins.extend(nodes.iter().filter(has_twin).map(|node| (node.model.clone(), node.port.clone())));
    for node in nodes {
        let mut ports = twins.iter().filter(|(model, _)| *model == node.model).map(|(_, port)| port);
        if let Some(before @ 1..) = ports.position(|port| *port == node.port) {
            node.name = format!("{} ({})", node.model, before + 1);
        }
    }
}

impl Node {
    /// `None` for a node that only processes pictures.
    fn new(info: &CameraInfo) -> Option<Self> {
        let model = printable(info.human_name().trim(), NAME_CHARS);
        // Asking for the driver opens the node, which is slow, so the name is tried first.
        let (driver, port) = if is_raw_sensor(&model, "") { Default::default() } else { driver_and_port(info) };
        if PI_PROCESSORS.iter().any(|name| driver.starts_with(name)) {
            return None;
        }
        let kind = if is_raw_sensor(&model, &driver) { NodeKind::RawSensor } else { NodeKind::Camera };
        Some(Self { index: info.index().clone(), name: model.clone(), model, port, kind })
    }

    pub fn is_raw_sensor(&self) -> bool {
        self.kind == NodeKind::RawSensor
    }

    #[cfg(test)]
    pub fn called(model: &str, port: &str) -> Self {
        Self {
            index: CameraIndex::Index(0),
            model: model.into(),
            name: model.into(),
            port: port.into(),
            kind: NodeKind::Camera,
        }
    }
}

#[cfg(target_os = "linux")]
fn driver_and_port(info: &CameraInfo) -> (String, String) {
    info.index().as_index().ok().and_then(super::v4l2::driver_and_port).unwrap_or_default()
}

/// `misc` is the device's path on Windows, and its lasting identifier on macOS.
#[cfg(not(target_os = "linux"))]
fn driver_and_port(info: &CameraInfo) -> (String, String) {
    (String::new(), info.misc())
}

/// A relay that makes a real camera of the IPU may have "IPU6" in its name too, so that word is not enough.
fn is_raw_sensor(name: &str, driver: &str) -> bool {
    let name = name.to_lowercase();
    let driver = driver.to_lowercase();
    let named_so = name.contains("ipu") && ["isys", "capture", "cio2"].iter().any(|word| name.contains(word));
    named_so || driver.contains("isys") || RAW_DRIVERS.iter().any(|name| driver.starts_with(name))
}

#[test]
fn bare_sensors_are_told_from_cameras() {
    let raw = [
        ("Intel IPU6 ISYS Capture 17", ""),
        ("Intel IPU6 BE SOC capture 0", ""),
        ("ipu3-cio2 0", ""),
        ("x", "isys"),
        ("x", "unicam"),
    ];
    let real =
        [("Intel MIPI Camera", "v4l2 loopback"), ("IPU6 Camera", "v4l2 loopback"), ("USB Video Capture", "uvcvideo")];
    assert!(raw.iter().all(|(name, driver)| is_raw_sensor(name, driver)));
    assert!(!real.iter().any(|(name, driver)| is_raw_sensor(name, driver)));
}

#[test]
fn two_cameras_of_one_model_keep_a_name_each() {
    let mut twins = BTreeSet::new();
    let mut names = |ports: &[&str]| {
        let mut nodes = Vec::from_iter(ports.iter().map(|port| Node::called("Cam", port)));
        number_twins(&mut nodes, &mut twins);
        Vec::from_iter(nodes.into_iter().map(|node| node.name))
    };
    assert_eq!(names(&["usb-3", "usb-3"]), ["Cam", "Cam"], "a camera and its metadata node");
    assert_eq!(names(&["usb-2", "usb-1"]), ["Cam (2)", "Cam"]);
    assert_eq!(names(&["usb-1", "usb-2"]), ["Cam", "Cam (2)"]);
    assert_eq!(names(&["usb-2"]), ["Cam (2)"]);
}
