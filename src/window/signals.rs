//! Holds back the signals that ask a program to end, until work is saved and the camera's controls are put back.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag::register_usize;
#[cfg(windows)]
use windows_sys::Win32::System::Console::{CTRL_CLOSE_EVENT, SetConsoleCtrlHandler};

/// Time enough to count a working camera's frames and to close it.
const GRACE: Duration = Duration::from_secs(3);

/// The number of the signal that has arrived, or 0.
static ARRIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

pub struct QuitSignals(());

impl QuitSignals {
    pub fn listen() -> io::Result<Self> {
        let listen_for = |signal: i32| register_usize(signal, Arc::clone(&ARRIVED), signal as usize);
        listen_for(SIGTERM)?;
        listen_for(SIGINT)?;
        #[cfg(unix)]
        if !was_started_by_nohup()? {
            listen_for(signal_hook::consts::SIGHUP)?;
        }
        #[cfg(windows)]
        outlast_the_console()?;
        Ok(Self(()))
    }

    pub fn have_arrived(&self) -> bool {
        ARRIVED.load(Ordering::Relaxed) != 0
    }

    /// For a command that asks drivers, any of which may hang: a signal ends it soon, even if it never calls `obey`.
    pub fn listen_briefly() -> io::Result<Self> {
        std::thread::spawn(|| {
            let signals = Self(());
            while !signals.have_arrived() {
                std::thread::sleep(GRACE / 20);
            }
            std::thread::sleep(GRACE);
            signals.obey();
        });
        Self::listen()
    }

    /// If a signal has arrived, ends the process as that would have. A shell then knows that it was stopped.
    pub fn obey(&self) {
        if self.have_arrived() {
            let _ = signal_hook::low_level::emulate_default_handler(ARRIVED.load(Ordering::Relaxed) as i32);
        }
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

#[cfg(windows)]
fn outlast_the_console() -> io::Result<()> {
    // SAFETY: the handler has the signature that is asked for, and Windows runs it on a thread of its own.
    if unsafe { SetConsoleCtrlHandler(Some(hear_console), 1) } == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// When its console is closed, a process ends as soon as its handler returns, or after five seconds. So this one waits.
#[cfg(windows)]
extern "system" fn hear_console(event: u32) -> i32 {
    if event == CTRL_CLOSE_EVENT {
        ARRIVED.store(SIGTERM as usize, Ordering::Relaxed);
        std::thread::sleep(Duration::MAX);
    }
    // Any other event goes on to the next handler.
    0
}

/// Wine's console sends no such event, so the handler is called as Windows would call it.
#[cfg(windows)]
#[test]
fn a_closed_console_asks_the_game_to_quit_and_waits_for_it() {
    let signals = QuitSignals::listen().unwrap();
    let handler = std::thread::spawn(|| hear_console(CTRL_CLOSE_EVENT));
    while !signals.have_arrived() && !handler.is_finished() {
        std::thread::yield_now();
    }
    assert!(signals.have_arrived() && !handler.is_finished());
}
