//! The thread that opens one source and reads it, until it fails or is no longer wanted.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::{Fault, Origin, Shot};
use crate::newest::Newest;

/// How long a thread gets to let go of its device. A thread that is stuck in a driver is left behind.
const RELEASE_TIMEOUT: Duration = Duration::from_millis(300);
const RELEASE_POLL: Duration = Duration::from_millis(5);

/// A shot with the name of its source.
pub type Delivery = Result<(String, Shot), Fault>;

pub struct Capture {
    deliveries: Newest<Delivery>,
    unwanted: Arc<AtomicBool>,
    thread: JoinHandle<()>,
}

impl Capture {
    pub fn start(origin: Arc<dyn Origin>) -> Self {
        let deliveries = Newest::default();
        let unwanted = Arc::new(AtomicBool::new(false));
        let thread = thread::spawn({
            let deliveries = deliveries.clone();
            let unwanted = Arc::clone(&unwanted);
            move || {
                let read = catch_unwind(AssertUnwindSafe(|| read(&*origin, &deliveries, &unwanted)));
                // The fault is sent only now that the source is closed: a camera cannot be opened again before that.
                if let Err(fault) = read.unwrap_or(Err(Fault::Crashed)) {
                    deliveries.send(Err(fault));
                }
            }
        });
        Self { deliveries, unwanted, thread }
    }

    /// The newest delivery, if one comes within `limit`. No delivery follows a fault for which `may_pass` is false.
    pub fn next(&self, limit: Duration) -> Option<Delivery> {
        self.deliveries.wait(limit);
        self.deliveries.take()
    }
}

impl Drop for Capture {
    fn drop(&mut self) {
        self.unwanted.store(true, Ordering::Relaxed);
        let asked = Instant::now();
        while !self.thread.is_finished() && asked.elapsed() < RELEASE_TIMEOUT {
            thread::sleep(RELEASE_POLL);
            interrupt(&self.thread);
        }
    }
}

fn read(origin: &dyn Origin, deliveries: &Newest<Delivery>, unwanted: &AtomicBool) -> Result<(), Fault> {
    let mut source = origin.open()?;
    while !unwanted.load(Ordering::Relaxed) {
        match source.next() {
            Err(fault) if !fault.may_pass() => {
                // v4l can panic as it closes a device that has gone. The first fault is the true one.
                let _ = catch_unwind(AssertUnwindSafe(|| drop(source)));
                return Err(fault);
            }
            shot => deliveries.send(shot.map(|shot| (source.name(), shot))),
        }
    }
    Ok(())
}

/// nokhwa waits for a frame with no time limit, and keeps the device busy. A signal ends that wait.
#[cfg(target_os = "linux")]
fn interrupt(thread: &JoinHandle<()>) {
    use std::os::unix::thread::JoinHandleExt;
    use std::sync::LazyLock;

    use nix::sys::{pthread::pthread_kill, signal::Signal};

    // A signal interrupts a wait only if it has a handler. Nothing else in the game uses SIGURG.
    static HANDLED: LazyLock<bool> =
        LazyLock::new(|| signal_hook::flag::register(Signal::SIGURG as i32, Arc::default()).is_ok());
    if *HANDLED {
        let _ = pthread_kill(thread.as_pthread_t(), Signal::SIGURG);
    }
}

#[cfg(not(target_os = "linux"))]
fn interrupt(_: &JoinHandle<()>) {}
