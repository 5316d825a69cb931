//! Turns the signals that ask a program to end into a request to close the window, so that work is saved.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag::register;

pub struct QuitSignals(Arc<AtomicBool>);

impl QuitSignals {
    pub fn listen() -> io::Result<Self> {
        let arrived = Arc::default();
        register(SIGTERM, Arc::clone(&arrived))?;
        register(SIGINT, Arc::clone(&arrived))?;
        #[cfg(unix)]
        if !was_started_by_nohup()? {
            register(signal_hook::consts::SIGHUP, Arc::clone(&arrived))?;
        }
        Ok(Self(arrived))
    }

    pub fn have_arrived(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// `nohup` has SIGHUP ignored, so that the game outlives its terminal. A handler would undo that.
#[cfg(unix)]
fn was_started_by_nohup() -> io::Result<bool> {
    use nix::sys::signal::{SigHandler, Signal, signal};

    // SAFETY: this installs no handler, and the old one is only compared, never called. nix has no safe call
    // that reads a signal's disposition.
    let before = unsafe { signal(Signal::SIGHUP, SigHandler::SigIgn) }?;
    Ok(matches!(before, SigHandler::SigIgn))
}
