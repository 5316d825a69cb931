//! The thread that reads distances from a serial port. `docs/sensor.md` gives the protocol.

mod distances;
mod lines;
#[cfg(test)]
mod tests;
mod track;

use std::io::{self, Read};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::{Duration, Instant};

use crate::locale::{Message, tr};
use crate::newest::Newest;
use crate::text::printable;
use lines::Lines;
pub use track::GONE_AFTER;
use track::Track;

const READ_TIMEOUT: Duration = Duration::from_millis(50);
const RETRY_AFTER: Duration = Duration::from_millis(500);
/// An Arduino restarts when its port is opened, and says nothing for a while.
const FIRST_LINE_TIMEOUT: Duration = Duration::from_secs(3);
const SILENT_AFTER: Duration = Duration::from_millis(600);

#[derive(Clone, Debug)]
pub struct Port {
    pub name: String,
    pub baud: u32,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", self.message())]
pub enum SensorFault {
    Closed(String),
    Unplugged,
    Silent,
    Unreadable(String),
}

impl SensorFault {
    pub fn message(&self) -> Message {
        match self {
            Self::Closed(detail) => tr!("sensor-closed", detail = detail.as_str()),
            Self::Unplugged => tr!("sensor-unplugged"),
            Self::Silent => tr!("sensor-silent"),
            Self::Unreadable(detail) => tr!("sensor-unreadable", detail = detail.as_str()),
        }
    }
}

/// The place of the hand over each of two sensors, from 0 at the near end of its sweep to 1. `None` is no hand.
pub type Report = Result<[Option<f32>; 2], SensorFault>;

/// Dropping a sensor ends the thread.
pub struct Sensor {
    pub reports: Newest<Report>,
    _wanted: Arc<()>,
}

impl Sensor {
    pub fn start(port: Port) -> Self {
        let reports = Newest::default();
        let wanted = Arc::new(());
        let sender = reports.clone();
        let still_wanted = Arc::downgrade(&wanted);
        thread::spawn(move || {
            // The tracks are made outside the loop, so that their learned ranges outlive a replug.
            let mut tracks = <[Track; 2]>::default();
            while let Err(fault) = listen(&port, &mut tracks, &sender, &still_wanted) {
                sender.send(Err(fault));
                thread::sleep(RETRY_AFTER);
                if still_wanted.strong_count() == 0 {
                    return;
                }
            }
        });
        Self { reports, _wanted: wanted }
    }
}

fn listen(
    port: &Port,
    tracks: &mut [Track; 2],
    reports: &Newest<Report>,
    wanted: &Weak<()>,
) -> Result<(), SensorFault> {
    // A Leonardo sends nothing until DTR is raised, and Windows does not raise it by itself.
    let open = serialport::new(&port.name, port.baud).timeout(READ_TIMEOUT).dtr_on_open(true).open();
    let mut stream = open.map_err(|error| SensorFault::Closed(printable(&error.description, 80)))?;
    let (mut lines, mut buffer) = (Lines::default(), [0; 256]);
    let mut silent_at = Instant::now() + FIRST_LINE_TIMEOUT;
    let mut has_given_distances = false;
    while wanted.strong_count() > 0 {
        let count = match stream.read(&mut buffer) {
            Err(error) if matches!(error.kind(), io::ErrorKind::TimedOut | io::ErrorKind::Interrupted) => 0,
            Ok(0) | Err(_) => return Err(SensorFault::Unplugged),
            Ok(count) => count,
        };
        let now = Instant::now();
        for distances in buffer[..count].iter().filter_map(|&byte| lines.push(byte)) {
            silent_at = now + SILENT_AFTER;
            has_given_distances = true;
            reports.send(Ok([0, 1].map(|side| tracks[side].update(distances[side], now))));
        }
        if now > silent_at {
            reports.send(match &lines.unreadable {
                // Many a sound sketch prints words, such as `Out of range`, when the hand has gone.
                Some(_) if has_given_distances => Ok([None; 2]),
                Some(line) => Err(SensorFault::Unreadable(line.clone())),
                None => Err(SensorFault::Silent),
            });
        }
    }
    Ok(())
}
