//! Lists the cameras that only PipeWire offers, such as those that it gets from libcamera.

use std::io::Read;
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::task::Task;

/// A PipeWire that hangs must not keep the game from the other cameras.
const ANSWER_TIMEOUT: Duration = Duration::from_millis(1500);
/// While there is no camera, the list is asked for twice a second. Running `pw-dump` that often would cost too much.
const LIST_LIFETIME: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, PartialEq)]
pub struct PipeWireCamera {
    /// PipeWire's name for the node. It stays the same when PipeWire restarts.
    pub target: String,
    pub description: String,
}

/// Empty if PipeWire is not running.
pub fn cameras() -> Vec<PipeWireCamera> {
    static LAST: Mutex<Option<(Instant, Vec<PipeWireCamera>)>> = Mutex::new(None);
    let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
    last.take_if(|(listed_at, _)| listed_at.elapsed() > LIST_LIFETIME);
    let list = || (Instant::now(), cameras_in(&dump().unwrap_or_default()));
    last.get_or_insert_with(list).1.clone()
}

/// Every object that PipeWire has.
fn dump() -> Option<Vec<Value>> {
    let has_socket = directories::BaseDirs::new()?.runtime_dir()?.join("pipewire-0").exists();
    if !has_socket {
        return None;
    }
    let mut child =
        Command::new("pw-dump").stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().ok()?;
    let mut output = child.stdout.take()?;
    let reading = Task::start(move || {
        let mut json = Vec::new();
        output.read_to_end(&mut json).map(|_| json)
    });
    let json = reading.wait(ANSWER_TIMEOUT);
    let _ = child.kill();
    let _ = child.wait();
    // If an object changes meanwhile, a second list follows the first.
    serde_json::Deserializer::from_slice(&json?.ok()?).into_iter().next()?.ok()
}

fn cameras_in(objects: &[Value]) -> Vec<PipeWireCamera> {
    let camera = |object: &Value| {
        let property = |name: &str| object["info"]["props"][name].as_str();
        let is_camera =
            property("media.class")? == "Video/Source" && property("media.role").is_none_or(|role| role == "Camera");
        // The game opens V4L2 devices itself.
        let is_v4l2 = property("device.api") == Some("v4l2") || property("api.v4l2.path").is_some();
        let target = property("node.name")?;
        let description = property("node.description").unwrap_or(target);
        (is_camera && !is_v4l2).then(|| PipeWireCamera { target: target.into(), description: description.into() })
    };
    objects.iter().filter_map(camera).collect()
}

#[test]
fn only_cameras_that_are_not_v4l2_devices_are_listed() {
    let objects = [
        serde_json::json!({"node.name": "usb", "media.class": "Video/Source", "media.role": "Camera", "device.api": "v4l2"}),
        serde_json::json!({"node.name": "imx708", "media.class": "Video/Source", "media.role": "Camera"}),
        serde_json::json!({"node.name": "cast", "media.class": "Video/Source", "media.role": "Screen"}),
        serde_json::json!({"node.name": "microphone", "media.class": "Audio/Source"}),
    ];
    let found = cameras_in(&objects.map(|props| serde_json::json!({"info": {"props": props}})));
    assert_eq!(found, [PipeWireCamera { target: "imx708".into(), description: "imx708".into() }]);
}
