//! Sees the window's messages before minifb does, for the keys and taps that it drops or gets wrong.

use std::cell::{Cell, RefCell};
use std::io;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetKeyState, MAPVK_VSC_TO_VK, MapVirtualKeyW, VIRTUAL_KEY, VK_CONTROL, VK_F4, VK_MENU, VK_SHIFT,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CallWindowProcW, DefWindowProcW, GWLP_WNDPROC, SetWindowLongPtrW, WM_KEYDOWN, WM_KEYUP, WM_LBUTTONDOWN,
    WM_RBUTTONDOWN, WM_SYSKEYDOWN, WM_SYSKEYUP, WNDPROC,
};

use crate::input::{KeyLabels, Modifiers};
use crate::key::Key;
use crate::window::devices::{KeyEvent, MissedInput};

/// The three rows of letters on a US keyboard, each with the scan code of its first key.
const ROWS: [(u32, &str); 3] = [(0x10, "qwertyuiop"), (0x1e, "asdfghjkl"), (0x2c, "zxcvbnm")];
/// A key's scan code, with the bit that tells a media key from the letter of the same code.
const SCAN_CODE_BITS: u32 = 0x1ff;

thread_local! {
    static MINIFB_PROCEDURE: Cell<WNDPROC> = const { Cell::new(None) };
    static MISSED: RefCell<MissedInput> = RefCell::default();
}

/// Call once, on the window's thread.
pub fn listen(window: HWND) -> io::Result<()> {
    // SAFETY: `hear` is a window procedure. What comes back is the one before it or 0, which is how `WNDPROC` is laid out.
    let before = unsafe {
        std::mem::transmute::<isize, WNDPROC>(SetWindowLongPtrW(window, GWLP_WNDPROC, hear as *const () as isize))
    };
    MINIFB_PROCEDURE.set(Some(before.ok_or_else(io::Error::last_os_error)?));
    Ok(())
}

/// What has happened since the last call.
pub fn take() -> MissedInput {
    let mut labels = KeyLabels::default();
    for (scan_code, place) in places() {
        // SAFETY: this takes and gives only numbers.
        labels.set(place, letter_of(unsafe { MapVirtualKeyW(scan_code, MAPVK_VSC_TO_VK) }).unwrap_or(place));
    }
    MissedInput { labels: Some(labels), ..MISSED.take() }
}

unsafe extern "system" fn hear(window: HWND, message: u32, wparam: WPARAM, lparam: LPARAM) -> LRESULT {
    let keys = letter_keys(wparam as u32, lparam as u32 >> 16 & SCAN_CODE_BITS);
    MISSED.with_borrow_mut(|missed| match message {
        WM_LBUTTONDOWN => missed.left_down = true,
        WM_RBUTTONDOWN => missed.right_down = true,
        WM_KEYDOWN | WM_SYSKEYDOWN => missed.letters.extend(keys.map(|key| KeyEvent::Down(key, Some(modifiers())))),
        WM_KEYUP | WM_SYSKEYUP => missed.letters.extend(keys.map(KeyEvent::Up)),
        _ => {}
    });
    // SAFETY: the message is passed on just as Windows gave it.
    unsafe {
        // minifb swallows Alt+F4, which only the default procedure turns into a request to close.
        if message == WM_SYSKEYDOWN && wparam == WPARAM::from(VK_F4) {
            DefWindowProcW(window, message, wparam, lparam)
        } else {
            CallWindowProcW(MINIFB_PROCEDURE.get(), window, message, wparam, lparam)
        }
    }
}

/// AltGr arrives as Ctrl with Alt. It types letters, and makes no shortcut.
fn modifiers() -> Modifiers {
    // SAFETY: this takes and gives only numbers.
    let is_down = |key: VIRTUAL_KEY| unsafe { GetKeyState(key.into()) } < 0;
    Modifiers { control: is_down(VK_CONTROL) && !is_down(VK_MENU), shift: is_down(VK_SHIFT) }
}

/// A key as a place to steer by, and as a shortcut.
fn letter_keys(virtual_key: u32, scan_code: u32) -> impl Iterator<Item = Key> {
    let place = places().filter(move |(code, _)| *code == scan_code).map(|(_, place)| Key::Place(place));
    place.chain(letter_of(virtual_key).map(Key::Character))
}

/// Each letter of a US keyboard, after its scan code.
fn places() -> impl Iterator<Item = (u32, char)> {
    ROWS.into_iter().flat_map(|(first, letters)| (first..).zip(letters.chars()))
}

/// The virtual key of a letter is its capital. Layouts that are not Latin give the US one.
fn letter_of(virtual_key: u32) -> Option<char> {
    char::from_u32(virtual_key).filter(char::is_ascii_uppercase).map(|capital| capital.to_ascii_lowercase())
}

#[test]
fn a_french_keyboard_steers_by_place_and_has_its_m() {
    let keys = |virtual_key, scan_code| letter_keys(u32::from(virtual_key), scan_code).collect::<Vec<_>>();
    assert_eq!(keys('Q', 0x1e), [Key::Place('a'), Key::Character('q')]);
    assert_eq!(keys('M', 0x27), [Key::Character('m')]);
}
