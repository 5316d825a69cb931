//! The thread that tracks hands in what a capture sends, and starts another capture when one fails.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError, TryRecvError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::{Checker, HeadTracker, HeadWatch};
use crate::camera::{Capture, Diagnosis, Fault, Health, Orientation, Orientations, Origin, Shot};
use crate::inference::{ModelFault, Models};
use crate::newest::Newest;
use crate::vision::{self, Hand, Light, Options, Sighting, Tracker};

/// The wait before a failed source is opened again: soon enough that a replugged camera seems to come back at once, and
/// seldom enough to cost nothing.
const RETRY_AFTER: Duration = Duration::from_millis(500);
/// The longest wait for a frame before the thread checks its orders and the stream's health.
const PATROL: Duration = Duration::from_millis(50);

/// What the camera sees now, or why it sees nothing.
pub type Report = Result<View, Fault>;

#[derive(Clone, Debug)]
pub struct View {
    pub sighting: Sighting,
    /// The player's head as a pointer, if the orders ask for it, or else why it cannot be followed.
    pub head: Result<Option<Hand>, ModelFault>,
    /// Why the networks are not running, if they are not.
    pub model_fault: Option<ModelFault>,
    /// Why no body is seen. Hands are followed all the same.
    pub pose_fault: Option<ModelFault>,
    /// When the frame reached this process.
    pub arrived: Instant,
    pub source: String,
    /// Frames a second, once two frames have arrived.
    pub rate: Option<f32>,
}

/// What the player and the game ask of the feed.
#[derive(Clone, Default, PartialEq)]
pub struct Orders {
    pub tracking: Options,
    pub head: HeadWatch,
    pub orientations: Orientations,
}

/// Dropping a feed stops the threads and releases the device, within half a second.
pub struct Feed {
    pub reports: Newest<Report>,
    /// Closing this channel is what stops the thread.
    orders: Option<mpsc::Sender<Orders>>,
    thread: Option<JoinHandle<()>>,
}

struct Worker {
    origin: Arc<dyn Origin>,
    reports: Newest<Report>,
    new_orders: mpsc::Receiver<Orders>,
    orientations: Orientations,
    /// The orientation of the pictures that the tracker has seen.
    orientation: Orientation,
    tracker: Tracker,
    checker: Checker,
    head: HeadTracker,
    /// The last fault that was reported, unless a good frame has come since.
    fault: Option<Fault>,
}

impl Feed {
    pub fn start(origin: Arc<dyn Origin>, orders: Orders, models: Models) -> Self {
        let (reports, (sender, new_orders)) = (Newest::default(), mpsc::channel());
        let thread = thread::spawn({
            let reports = reports.clone();
            move || {
                let capture = Capture::start(Arc::clone(&origin));
                let tracker = Tracker::new(orders.tracking);
                let mut head = HeadTracker::new(models.clone());
                head.set_watch(orders.head);
                let checker = Checker::start(models, origin.pace());
                let orientations = orders.orientations;
                let orientation = Orientation::default();
                Worker { origin, reports, new_orders, orientations, orientation, tracker, checker, head, fault: None }
                    .run(capture);
            }
        });
        Self { reports, orders: Some(sender), thread: Some(thread) }
    }

    pub fn set_orders(&self, orders: Orders) {
        if let Some(sender) = &self.orders {
            // Sending fails only once the source has ended for good, and orders no longer matter.
            let _ = sender.send(orders);
        }
    }
}

impl Drop for Feed {
    fn drop(&mut self) {
        self.orders = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

impl Worker {
    fn run(mut self, mut capture: Capture) {
        while let Some(fault) = self.watch(capture) {
            self.report(Err(fault.clone()));
            if !self.origin.reopens_after(&fault) {
                return;
            }
            match self.new_orders.recv_timeout(RETRY_AFTER) {
                Ok(orders) => self.obey(orders),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            capture = Capture::start(Arc::clone(&self.origin));
        }
    }

    /// Tracks the frames of `capture`. Returns the fault that ended the capture, or `None` if the feed was dropped.
    fn watch(&mut self, capture: Capture) -> Option<Fault> {
        let mut health = Health::new(Instant::now());
        loop {
            match self.new_orders.try_recv() {
                Ok(orders) => self.obey(orders),
                Err(TryRecvError::Empty) => {}
                Err(TryRecvError::Disconnected) => return None,
            }
            let mut report = None;
            match capture.next(PATROL) {
                Some(Ok((source, shot))) => {
                    let shot = self.orient(shot, &source);
                    health.good_frame(&shot);
                    // A camera that has been opened afresh may still be frozen on the same picture.
                    let still_frozen = self.fault == Some(Fault::Frozen) && self.tracker.has_just_seen(&shot.frame);
                    if !still_frozen {
                        report = Some(self.track(shot, source, health.rate()));
                    }
                }
                Some(Err(fault)) if fault.may_pass() => health.bad_frame(fault),
                // If a video ends on bad frames, their fault is more useful to report than the end.
                Some(Err(Fault::Ended)) if !self.origin.reopens_after(&Fault::Ended) => {
                    return Some(health.damage().cloned().unwrap_or(Fault::Ended));
                }
                Some(Err(fault)) => return Some(fault),
                None => {}
            }
            match health.fault(Instant::now()) {
                // A covered lens may well give the same black every time.
                Diagnosis::Recent(Fault::Frozen) | Diagnosis::Lasting(Fault::Frozen)
                    if self.fault == Some(Fault::Covered) => {}
                Diagnosis::Lasting(fault) if self.origin.reopens_after(&fault) => return Some(fault),
                Diagnosis::Recent(fault) | Diagnosis::Lasting(fault) => report = Some(Err(fault)),
                Diagnosis::Healthy => {}
            }
            if let Some(report) = report {
                self.report(report);
            }
            self.checker.ask(&mut self.tracker);
        }
    }

    fn obey(&mut self, orders: Orders) {
        self.tracker.set_options(orders.tracking);
        self.head.set_watch(orders.head);
        self.orientations = orders.orientations;
    }

    fn orient(&mut self, shot: Shot, source: &str) -> Shot {
        let orientation = self.orientations.of(source);
        if orientation != self.orientation {
            // To the tracker, the whole room has moved.
            self.tracker.reset();
            self.orientation = orientation;
        }
        Shot { frame: orientation.undo(shot.frame), ..shot }
    }

    fn track(&mut self, shot: Shot, source: String, rate: Option<f32>) -> Report {
        let see = || -> vision::Result<_> {
            self.checker.deliver(&mut self.tracker, shot.time)?;
            let sighting = self.tracker.see(Arc::clone(&shot.frame), shot.time)?;
            Ok((self.head.see(&shot.frame, shot.time, &sighting), sighting))
        };
        let Ok(Ok((head, sighting))) = catch_unwind(AssertUnwindSafe(see)) else {
            self.tracker.reset();
            return Err(Fault::Crashed);
        };
        if sighting.light == Light::Covered {
            Err(Fault::Covered)
        } else {
            let model_fault = self.checker.fault().cloned();
            let pose_fault = self.checker.pose_fault().cloned();
            let head = self.head.fault().cloned().map_or(Ok(head), Err);
            Ok(View { sighting, head, model_fault, pose_fault, arrived: shot.arrived, source, rate })
        }
    }

    /// Sends `report`, unless it repeats the fault that was last sent.
    fn report(&mut self, report: Report) {
        let fault = report.as_ref().err().cloned();
        if fault.is_none() || fault != self.fault {
            self.reports.send(report);
        }
        self.fault = fault;
    }
}
