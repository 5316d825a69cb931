//! A camera behind PipeWire or libcamera. The system's GStreamer runs as a child, and sends its pictures as Y4M.

use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use super::video::Stream;
use super::{Fault, Shot, Source};

/// A read ends after this long, so that a child that hangs is stopped.
const READ_TIMEOUT: Duration = Duration::from_secs(5);
/// What follows the source. The queue drops frames that are late. Y4M cannot describe padded rows, and GStreamer pads
/// them unless the width is a multiple of 8.
const TO_Y4M: &str = "! video/x-raw,width=640,height=480;video/x-raw ! queue leaky=downstream max-size-buffers=1 \
    ! videoscale ! videoconvert ! video/x-raw,format=I420,width=[8,640,8],height=[2,1280,2],pixel-aspect-ratio=1/1 \
    ! y4menc ! fdsink sync=false";
const TOOLS_PACKAGE: &str = "gstreamer1.0-tools";
/// Elements of `TO_Y4M`, each with the Debian package that has it.
const CONVERTERS: [(&str, &str); 2] =
    [("videoconvert", "gstreamer1.0-plugins-base"), ("y4menc", "gstreamer1.0-plugins-good")];

#[derive(Clone, Debug, PartialEq)]
pub enum Service {
    /// With PipeWire's name for the camera.
    PipeWire(String),
    /// Its first camera.
    Libcamera,
}

pub struct PipedCamera {
    name: String,
    child: Child,
    stream: Stream,
}

impl Service {
    /// The GStreamer element that reads it, and the Debian package that has that element.
    fn element(&self) -> (&'static str, &'static str) {
        match self {
            Self::PipeWire(_) => ("pipewiresrc", "gstreamer1.0-pipewire"),
            Self::Libcamera => ("libcamerasrc", "gstreamer1.0-libcamera"),
        }
    }

    /// The first use of GStreamer scans its plugins, which can take longer than a camera may. This lets the scan finish.
    fn check_packages(&self) -> Result<(), Fault> {
        let mut missing = Vec::new();
        for (element, package) in [self.element()].into_iter().chain(CONVERTERS) {
            // `--exists` would also demand GStreamer's own version number, which these plugins do not have.
            match quiet_command("gst-inspect-1.0").arg(element).status() {
                Ok(status) if status.success() => {}
                Ok(_) => missing.push(package),
                Err(_) if missing.is_empty() => missing.extend([TOOLS_PACKAGE, package]),
                Err(_) => missing.push(package),
            }
        }
        if missing.is_empty() { Ok(()) } else { Err(Fault::MissingPackages(missing.join(", "))) }
    }
}

fn quiet_command(program: &str) -> Command {
    let mut command = Command::new(program);
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

impl PipedCamera {
    pub fn start(name: &str, service: &Service) -> Result<Self, Fault> {
        service.check_packages()?;
        // A socket, since a read from a pipe can have no time limit.
        let (ours, theirs) = UnixStream::pair()?;
        ours.set_read_timeout(Some(READ_TIMEOUT))?;
        let mut command = quiet_command("gst-launch-1.0");
        command.args(["--quiet", "--no-fault", service.element().0]);
        if let Service::PipeWire(target) = service {
            // Within quotes, no sign in the name can be a part of the pipeline.
            let escaped = target.replace('\\', r"\\").replace('"', r#"\""#);
            command.arg(format!("target-object=\"{escaped}\""));
            // PipeWire would otherwise switch to another camera when this one goes.
            command.args(["stream-properties=props,node.dont-reconnect=true", "always-copy=true"]);
        }
        let child = command.args(TO_Y4M.split_whitespace()).stdout(OwnedFd::from(theirs)).spawn()?;
        let stream = Stream::new(Box::new(ours), false);
        let mut camera = Self { name: name.into(), child, stream };
        // GStreamer starts even if it cannot open the camera, and only the first frame tells.
        match camera.next() {
            Err(Fault::Unplugged) if *service == Service::Libcamera => Err(Fault::NoLibcameraPicture),
            first_frame => first_frame.map(|_| camera),
        }
    }
}

impl Source for PipedCamera {
    fn name(&self) -> String {
        let size = self.stream.size().unwrap_or_default();
        format!("{}, {}x{} YU12", self.name, size.x, size.y)
    }

    fn next(&mut self) -> Result<Shot, Fault> {
        let shot = self.stream.next().map_err(|fault| match fault {
            Fault::Unreadable(_) => Fault::Stalled,
            _ => Fault::Unplugged,
        })?;
        // The stream's own clock does not count the frames that were dropped.
        Ok(Shot { time: super::since_first_frame(shot.arrived), ..shot })
    }
}

impl Drop for PipedCamera {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
