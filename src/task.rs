//! One piece of work on another thread, for whatever could keep a frame waiting: a file, a device or a long sum.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc;
use std::time::Duration;
use std::{io, thread};

use crate::locale::{Message, tr};

/// Dropping a task does not stop its work, but throws the result away.
pub struct Task<T>(mpsc::Receiver<T>);

/// The result of a task. Work that panics gives a result too, so that nobody waits for it without end.
pub trait Outcome: Send + 'static {
    fn after_panic() -> Self;
}

#[derive(Debug, thiserror::Error)]
#[error("{}", Message::from(Self))]
pub struct Panicked;

impl From<Panicked> for Message {
    fn from(_: Panicked) -> Self {
        tr!("panicked")
    }
}

impl<T: Outcome> Task<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, result) = mpsc::channel();
        thread::spawn(move || {
            let outcome = catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| T::after_panic());
            let _ = sender.send(outcome);
        });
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

impl Outcome for () {
    fn after_panic() {}
}

impl<T: Send + 'static> Outcome for Option<T> {
    fn after_panic() -> Self {
        None
    }
}

impl<T: Send + 'static> Outcome for Vec<T> {
    fn after_panic() -> Self {
        Self::new()
    }
}

impl<T: Send + 'static, E: From<Panicked> + Send + 'static> Outcome for Result<T, E> {
    fn after_panic() -> Self {
        Err(Panicked.into())
    }
}

impl From<Panicked> for String {
    fn from(panicked: Panicked) -> Self {
        panicked.to_string()
    }
}

impl From<Panicked> for io::Error {
    fn from(panicked: Panicked) -> Self {
        Self::other(panicked)
    }
}

#[test]
fn work_that_panics_gives_an_error() {
    let task: Task<Result<u8, String>> = Task::start(|| panic!("on purpose"));
    assert_eq!(task.wait(Duration::MAX), Some(Err(Panicked.to_string())));
}
