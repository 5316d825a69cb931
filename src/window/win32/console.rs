//! The terminal that started the game, if any did. `wavebreaker.exe` is a windowed program, and gets none by itself.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::ptr;

use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};
use windows_sys::w;

/// Lets a command print in the terminal that it was typed in. Output that is redirected stays so.
pub fn attach() {
    // SAFETY: this takes and gives only numbers. It fails, harmlessly, if there is no such terminal or one is attached.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// Shows `text` in a box and waits, if the game was started by a click and so has nowhere to print.
pub fn show_if_unprinted(text: &str) {
    if io::stderr().as_raw_handle().is_null() {
        let text: Vec<u16> = text.encode_utf16().chain([0]).collect();
        // SAFETY: both strings end in a zero, and outlive the call.
        unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), w!("Wavebreaker"), MB_ICONERROR) };
    }
}
