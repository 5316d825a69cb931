//! Keeps 60 frames a second, and lines them up with the camera's.
//!
//! A loop that sleeps for a fixed time leaves a new pointer waiting for half a frame on average. So a
//! frame may start a little early for a pointer that has come, or a little late for one that is about to.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::newest::Newest;
use crate::tracking::Report;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
const EARLY: Duration = Duration::from_millis(6);
const LATE: Duration = Duration::from_millis(4);
/// Frames that start early are paid back by later ones, up to this much, so the rate stays at 60.
const MOST_OWED: Duration = Duration::from_millis(5);

/// What the pacer needs to know of a camera that is sending pictures.
pub struct CameraBeat<'a> {
    pub reports: &'a Newest<Report>,
    pub frames_per_second: f32,
    /// Whether the frame that is now ending took in a new report.
    pub just_reported: bool,
}

pub struct Pacer {
    /// When the frame now ending started, and when it would have at an even 60.
    started: Instant,
    scheduled: Instant,
    last_pointer: Instant,
}

impl Pacer {
    pub fn new() -> Self {
        let now = Instant::now();
        Self { started: now, scheduled: now, last_pointer: now }
    }

    /// Sleeps until the next frame should start.
    pub fn wait(&mut self, camera: Option<CameraBeat>) {
        let until = |moment: Instant| moment.saturating_duration_since(Instant::now());
        let due = self.scheduled + FRAME;
        match camera {
            Some(camera) => {
                if camera.just_reported {
                    self.last_pointer = self.started;
                }
                let expected = self.last_pointer + Duration::from_secs_f32(camera.frames_per_second.max(1.0).recip());
                sleep(until(self.started + FRAME - EARLY));
                camera.reports.wait(until(if expected < due + LATE { due + LATE } else { due }));
            }
            None => sleep(until(due)),
        }
        self.started = Instant::now();
        self.scheduled = due.clamp(self.started - MOST_OWED, self.started + MOST_OWED);
    }
}
