//! Brings the distance sensor's readings into `Input`, smoothed.

use super::Input;
use crate::locale::Message;
use crate::sensor::{Port, Report, Sensor, SensorFault};

/// The smoothing's time constant. It hides that readings come in whole centimetres, and a few times slower than frames.
const EASING_SECONDS: f32 = 0.04;

pub struct Rangefinder {
    sensor: Sensor,
    report: Report,
}

impl Rangefinder {
    pub fn start(port: Port) -> Self {
        Self { sensor: Sensor::start(port), report: Ok([None; 2]) }
    }

    /// Call once a frame.
    pub fn update(&mut self, input: &mut Input) {
        if let Some(report) = self.sensor.reports.take() {
            self.report = report;
        }
        let lag = (-input.seconds() / EASING_SECONDS).exp();
        for (shown, latest) in input.distances.iter_mut().zip(self.report.clone().unwrap_or_default()) {
            *shown = latest.map(|latest| latest + (shown.unwrap_or(latest) - latest) * lag);
        }
    }

    pub fn trouble(&self) -> Option<Message> {
        self.report.as_ref().err().map(SensorFault::message)
    }
}
