//! Holds the screensaver off while a hand is in use. To the desktop, a player who touches nothing looks idle.

use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

/// The desktop is reminded this often. It is shorter than any screensaver's timeout.
const REMIND_EVERY: Duration = Duration::from_millis(900);
/// The screensaver is allowed again after this long without a hand, so that a rest between levels does not blank it.
const RELEASE_AFTER: Duration = Duration::from_secs(60);

/// Dropping it allows the screensaver again.
#[derive(Default)]
pub struct Wakefulness {
    reminded_at: Option<Duration>,
    /// To the thread that talks to the desktop, which can be slow to answer.
    reminders: Option<Sender<()>>,
}

impl Wakefulness {
    /// Call in each frame in which a hand is in use. Returns whether a reminder was due.
    pub fn remind(&mut self, now: Duration) -> bool {
        if self.reminded_at.is_some_and(|then| now < then + REMIND_EVERY) {
            return false;
        }
        self.reminded_at = Some(now);
        let _ = self.reminders.get_or_insert_with(start_inhibitor).send(());
        true
    }
}

fn start_inhibitor() -> Sender<()> {
    let (sender, reminders) = mpsc::channel();
    thread::spawn(move || {
        while reminders.recv().is_ok() {
            let mut request = keepawake::Builder::default();
            request.display(true).reason("A game is being played by hand").app_name("Wavebreaker");
            // A bare X server has no desktop to ask. `Window::keep_awake` resets its idle timer.
            let _inhibition = request.app_reverse_domain("wavebreaker").create();
            while reminders.recv_timeout(RELEASE_AFTER).is_ok() {}
        }
    });
    sender
}
