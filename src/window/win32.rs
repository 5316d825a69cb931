//! What minifb cannot do, asked of Windows. This is type-checked, but has never been run.

use glam::{IVec2, ivec2};
use windows_sys::Win32::UI::HiDpi::GetDpiForSystem;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{MAPVK_VSC_TO_VK, MapVirtualKeyW};
use windows_sys::Win32::UI::WindowsAndMessaging::{GetSystemMetrics, SM_CXSCREEN, SM_CYSCREEN, SetProcessDPIAware};

/// Windows gives this many dots an inch at a scale of 100%.
const PLAIN_DPI: f32 = 96.0;
/// The three rows of letters on a US keyboard, each with the scan code of its first key.
const ROWS: [(u32, &str); 3] = [(0x10, "qwertyuiop"), (0x1e, "asdfghjkl"), (0x2c, "zxcvbnm")];

/// The main screen, in its own pixels.
pub struct Screen {
    pub size: IVec2,
    /// 1.5 for a scale of 150%.
    pub scale: f32,
}

/// Also tells Windows that the game draws in real pixels, so that it does not stretch and blur the window.
pub fn screen() -> Screen {
    // SAFETY: these take and give only numbers. Windows' API has no safe binding.
    unsafe {
        SetProcessDPIAware();
        let size = ivec2(GetSystemMetrics(SM_CXSCREEN), GetSystemMetrics(SM_CYSCREEN));
        Screen { size, scale: GetDpiForSystem() as f32 / PLAIN_DPI }
    }
}

/// The Latin letter that the layout in use has where a US keyboard has `place`. Non-Latin layouts give the US one.
pub fn letter_at(place: char) -> Option<char> {
    let scan_code = ROWS.into_iter().find_map(|(first, letters)| Some(first + letters.find(place)? as u32))?;
    // SAFETY: this takes and gives only numbers.
    let virtual_key = unsafe { MapVirtualKeyW(scan_code, MAPVK_VSC_TO_VK) };
    // The virtual key of a letter is its capital.
    char::from_u32(virtual_key).filter(char::is_ascii_uppercase).map(|capital| capital.to_ascii_lowercase())
}
