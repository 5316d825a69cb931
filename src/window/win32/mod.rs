//! What minifb cannot do, asked of Windows. Its API has no safe binding.

pub mod console;
mod messages;

use std::ptr;

use glam::{IVec2, Vec2, ivec2};
use windows_sys::Win32::Foundation::{HWND, LPARAM, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    EnumDisplayMonitors, GetMonitorInfoW, HDC, HMONITOR, MONITOR_DEFAULTTONEAREST, MONITORINFO, MapWindowPoints,
    MonitorFromWindow,
};
use windows_sys::Win32::Media::timeBeginPeriod;
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::UI::HiDpi::GetDpiForSystem;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    ClipCursor, GWL_STYLE, GetClientRect, GetSystemMetrics, GetWindowLongW, GetWindowRect, ICON_BIG, LoadIconW,
    SM_CXSCREEN, SM_CYSCREEN, SWP_FRAMECHANGED, SWP_NOZORDER, SendMessageW, SetProcessDPIAware, SetWindowLongW,
    SetWindowPos, WM_SETICON, WS_MAXIMIZE, WS_OVERLAPPEDWINDOW, WS_POPUP,
};

use super::devices::MissedInput;
use super::scale_for;
use crate::rect::Rect;

/// Its number in `assets/windows.rc`.
const ICON: usize = 1;

/// Has Windows give the game real pixels, which it does not stretch and blur, and time its waits to the millisecond.
/// They otherwise go by a tick of 15.6 ms, and the ball judders. Both end with the process.
pub fn prepare() {
    // SAFETY: these take and give only numbers.
    unsafe {
        SetProcessDPIAware();
        timeBeginPeriod(1);
    }
}

pub struct Native {
    /// Windows checks a handle in each call, so one whose window has been closed does no harm.
    window: HWND,
    /// The window's style and place from before it filled the screen.
    framed: Option<(u32, RECT)>,
    has_pointer: bool,
}

impl Native {
    pub fn opening_scale() -> f32 {
        // SAFETY: these take and give only numbers.
        unsafe {
            scale_for(GetDpiForSystem() as f32, ivec2(GetSystemMetrics(SM_CXSCREEN), GetSystemMetrics(SM_CYSCREEN)))
        }
    }

    pub fn attach(window: &minifb::Window) -> anyhow::Result<Self> {
        let native = Self { window: window.get_window_handle(), framed: None, has_pointer: false };
        messages::listen(native.window)?;
        // SAFETY: a small number in place of a name is how a resource is asked for. A build with no icon gets null.
        unsafe {
            let icon = LoadIconW(GetModuleHandleW(ptr::null()), ptr::without_provenance(ICON));
            SendMessageW(native.window, WM_SETICON, ICON_BIG as usize, icon as isize);
        }
        // Windows puts each new window lower than the last, and this one's foot would soon be under the taskbar.
        let ((style, frame), free) = (native.frame(), native.monitor().rcWork);
        let size = size_of_rect(frame);
        let corner = ivec2(free.left, free.top);
        native.set_frame(style, corner + (size_of_rect(free) - size).max(IVec2::ZERO) / 2, size);
        Ok(native)
    }

    /// minifb's `update` is what hands the messages out.
    pub fn poll(&mut self, update: impl FnOnce()) -> MissedInput {
        update();
        messages::take()
    }

    pub fn monitors(&self) -> Vec<Rect> {
        unsafe extern "system" fn add(_: HMONITOR, _: HDC, area: *mut RECT, list: LPARAM) -> i32 {
            // SAFETY: Windows gives a valid rectangle, and passes on the address of `monitors`.
            unsafe { (*(list as *mut Vec<Rect>)).push(to_rect(*area)) };
            1
        }
        let mut monitors = Vec::<Rect>::new();
        // SAFETY: `add` is only called before this call returns, while `monitors` lives.
        unsafe { EnumDisplayMonitors(ptr::null_mut(), ptr::null(), Some(add), &raw mut monitors as LPARAM) };
        monitors
    }

    /// The window's place on the desktop.
    pub fn area(&self) -> Option<Rect> {
        Some(to_rect(self.frame().1))
    }

    pub fn move_to(&mut self, corner: Vec2) {
        let (style, frame) = self.frame();
        self.set_frame(style, corner.as_ivec2(), size_of_rect(frame));
    }

    /// Windows hides the taskbar behind a window with no frame that covers its monitor.
    pub fn fill_screen(&mut self, fill: bool) {
        let wanted = if fill {
            let (style, _) = *self.framed.insert(self.frame());
            Some((style & !(WS_OVERLAPPEDWINDOW | WS_MAXIMIZE) | WS_POPUP, self.monitor().rcMonitor))
        } else {
            self.framed.take()
        };
        if let Some((style, place)) = wanted {
            self.set_frame(style, ivec2(place.left, place.top), size_of_rect(place));
        }
    }

    /// It is asked anew in each frame, since the window may move, and any program may lift the limit.
    pub fn confine_pointer(&mut self, confine: bool) {
        let had_pointer = std::mem::replace(&mut self.has_pointer, confine);
        let mut inside = RECT::default();
        // SAFETY: `inside` outlives the calls, and a `RECT` is laid out as its two corner points.
        unsafe {
            if confine {
                GetClientRect(self.window, &mut inside);
                MapWindowPoints(self.window, ptr::null_mut(), (&raw mut inside).cast(), 2);
                ClipCursor(&inside);
            } else if had_pointer {
                ClipCursor(ptr::null());
            }
        }
    }

    /// The window's style, and its place on the desktop.
    fn frame(&self) -> (u32, RECT) {
        let mut place = RECT::default();
        // SAFETY: `place` outlives the call that fills it.
        unsafe {
            GetWindowRect(self.window, &mut place);
            (GetWindowLongW(self.window, GWL_STYLE) as u32, place)
        }
    }

    fn set_frame(&self, style: u32, corner: IVec2, size: IVec2) {
        // SAFETY: these take only numbers and the handle.
        unsafe {
            SetWindowLongW(self.window, GWL_STYLE, style as i32);
            SetWindowPos(
                self.window,
                ptr::null_mut(),
                corner.x,
                corner.y,
                size.x,
                size.y,
                SWP_FRAMECHANGED | SWP_NOZORDER,
            );
        }
    }

    /// The monitor that has most of the window.
    fn monitor(&self) -> MONITORINFO {
        let mut monitor = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..MONITORINFO::default() };
        // SAFETY: `monitor` states its own size, and outlives the call that fills it.
        unsafe { GetMonitorInfoW(MonitorFromWindow(self.window, MONITOR_DEFAULTTONEAREST), &mut monitor) };
        monitor
    }
}

impl Drop for Native {
    /// The limit on the pointer is the whole desktop's, and would outlast the game.
    fn drop(&mut self) {
        self.confine_pointer(false);
    }
}

fn size_of_rect(rect: RECT) -> IVec2 {
    ivec2(rect.right - rect.left, rect.bottom - rect.top)
}

fn to_rect(rect: RECT) -> Rect {
    Rect { min: ivec2(rect.left, rect.top).as_vec2(), max: ivec2(rect.right, rect.bottom).as_vec2() }
}
