//! A channel that holds one value, the newest. A sender never waits, and a slow receiver is never behind.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// Each clone is another end of the same channel.
pub struct Newest<T>(Arc<(Mutex<Option<T>>, Condvar)>);

impl<T> Newest<T> {
    pub fn send(&self, value: T) {
        *self.slot() = Some(value);
        self.0.1.notify_all();
    }

    pub fn take(&self) -> Option<T> {
        self.slot().take()
    }

    /// Returns as soon as there is a value, or after `limit`. The result is whether there is a value.
    pub fn wait(&self, limit: Duration) -> bool {
        let waited = self.0.1.wait_timeout_while(self.slot(), limit, |slot| slot.is_none());
        waited.unwrap_or_else(PoisonError::into_inner).0.is_some()
    }

    fn slot(&self) -> MutexGuard<'_, Option<T>> {
        // The slot is only ever replaced whole, so a panic cannot leave it half written.
        self.0.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T> Default for Newest<T> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<T> Clone for Newest<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

#[test]
fn a_slow_receiver_gets_only_the_newest() {
    let channel = Newest::default();
    for value in 1..=5 {
        channel.send(value);
    }
    assert!(channel.wait(Duration::ZERO));
    assert_eq!((channel.take(), channel.take()), (Some(5), None));
}
