//! The terminal that started the game, if any did. `wavebreaker.exe` is a windowed program, and gets none by itself.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::ptr;
use std::sync::{Mutex, PoisonError};

use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};
use windows_sys::w;

/// A box with more would be taller than a laptop's screen.
const LINES_IN_BOX: usize = 15;

static UNPRINTED: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// Lets a command print in the terminal that it was typed in. Output that is redirected stays so.
pub fn attach() {
    // SAFETY: this takes and gives only numbers. It fails, harmlessly, if there is no such terminal or one is attached.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// Keeps `text` for `show_unprinted`, if the game was started by a click and so has nowhere to print.
pub fn keep_if_unprinted(text: &str) {
    if io::stderr().as_raw_handle().is_null() {
        UNPRINTED.lock().unwrap_or_else(PoisonError::into_inner).extend(text.lines().map(String::from));
    }
}

/// Shows the end of what has been kept in a box, and waits.
pub fn show_unprinted() {
    let lines = std::mem::take(&mut *UNPRINTED.lock().unwrap_or_else(PoisonError::into_inner));
    if !lines.is_empty() {
        let text = lines[lines.len().saturating_sub(LINES_IN_BOX)..].join("\n");
        let text: Vec<u16> = text.encode_utf16().chain([0]).collect();
        // SAFETY: both strings end in a zero, and outlive the call.
        unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), w!("Wavebreaker"), MB_ICONERROR) };
    }
}
