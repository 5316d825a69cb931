//! One piece of work on another thread, for whatever could keep a frame waiting: a file, a device or a long sum.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// Dropping a task does not stop its work, but throws the result away.
pub struct Task<T>(mpsc::Receiver<T>);

impl<T: Send + 'static> Task<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, result) = mpsc::channel();
        thread::spawn(move || _ = sender.send(work()));
        Self(result)
    }

    /// The result, once, if the work has finished.
    pub fn poll(&self) -> Option<T> {
        self.0.try_recv().ok()
    }

    /// The result, if the work finishes within `limit`.
    pub fn wait(&self, limit: Duration) -> Option<T> {
        self.0.recv_timeout(limit).ok()
    }
}
