//! Printing for the commands.

use std::io::{self, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

#[cfg(windows)]
use crate::window::console;

const SILENT_TIMEOUT: Duration = Duration::from_secs(3);

/// `eprint!` would panic on a closed pipe.
pub fn warn(message: impl std::fmt::Display) {
    let _ = write!(io::stderr(), "{message}");
    #[cfg(windows)]
    console::keep_if_unprinted(&message.to_string());
}

/// Says why the program ends. After a double click on Windows there is no terminal, and a box says it.
pub fn fail(message: impl std::fmt::Display) {
    warn(message);
    #[cfg(windows)]
    console::show_unprinted();
}

/// As `fail`, for what clap has to say of the arguments. It ends the program.
pub fn refuse(mistake: &clap::Error) -> ! {
    #[cfg(windows)]
    {
        console::keep_if_unprinted(&mistake.to_string());
        console::show_unprinted();
    }
    mistake.exit()
}

/// Does `work`, and prints `why` if it takes long, so that a command never hangs in silence.
pub fn explaining_delay<T>(why: &str, work: impl FnOnce() -> T) -> T {
    let (finished, unfinished) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            if unfinished.recv_timeout(SILENT_TIMEOUT) == Err(RecvTimeoutError::Timeout) {
                warn(format_args!("{why}\n"));
            }
        });
        let result = work();
        drop(finished);
        result
    })
}

pub fn print_json(value: &impl serde::Serialize) -> anyhow::Result<()> {
    // JSON escapes the low control characters, but not the high ones, which terminals also obey.
    let escape = |c: char| {
        if c.is_control() && c != '\n' { format!("\\u{:04x}", c as u32) } else { c.into() }
    };
    let json: String = serde_json::to_string_pretty(value)?.chars().map(escape).collect();
    Ok(writeln!(io::stdout(), "{json}")?)
}
