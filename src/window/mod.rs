//! The minifb window: it shows a picture, and turns keys, the mouse and signals into `Input`.
//!
//! `x11`, `win32` and `cocoa` ask the window system itself for what minifb lacks. Each has a `Native` with the same calls.

mod awake;
pub mod clipboard;
#[cfg(target_os = "macos")]
mod cocoa;
mod devices;
mod pacing;
mod signals;
#[cfg(windows)]
mod win32;
#[cfg(target_os = "linux")]
mod x11;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use anyhow::Context;
use awake::Wakefulness;
#[cfg(target_os = "macos")]
use cocoa::Native;
use devices::{Devices, MissedInput};
use glam::{IVec2, ivec2};
use minifb::{ScaleMode, WindowOptions};
pub use pacing::{CameraBeat, Pacer};
pub use signals::QuitSignals;
#[cfg(windows)]
use win32::Native;
#[cfg(windows)]
pub use win32::console;
#[cfg(target_os = "linux")]
use x11::Native;

use crate::input::Input;
use crate::render::Painter;
use crate::render::layout::WINDOW;

const TITLE: &str = "Wavebreaker";

pub struct Window {
    /// These two come before `window`, so that they are dropped while it is still there.
    #[cfg(target_os = "linux")]
    blitter: Option<x11::Blitter>,
    /// The game runs without it.
    native: Option<Native>,
    window: minifb::Window,
    devices: Devices,
    fills_screen: bool,
    /// What `poll` has found, for `read`.
    missed: MissedInput,
    wakefulness: Wakefulness,
}

/// Readies the process for a window. Call it before any thread is started.
pub fn prepare() {
    #[cfg(target_os = "linux")]
    x11::avoid_dead_input_method();
    #[cfg(windows)]
    win32::prepare();
}

impl Window {
    pub fn open() -> anyhow::Result<Self> {
        let size = (WINDOW.size() * Native::opening_scale()).as_usizevec2();
        // The picture is always the window's size, so the scale mode only shows during a resize.
        let options = WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..WindowOptions::default() };
        let mut window = minifb::Window::new(TITLE, size.x, size.y, options)
            .context("cannot open a window: there is no display. On Linux, set DISPLAY; Wayland needs XWayland")?;
        window.set_target_fps(0);
        Ok(Self {
            devices: Devices::listen(&mut window),
            native: Native::attach(&window).ok(),
            #[cfg(target_os = "linux")]
            blitter: x11::Blitter::connect(&window).ok(),
            window,
            fills_screen: false,
            missed: MissedInput::default(),
            wakefulness: Wakefulness::default(),
        })
    }

    pub fn size(&self) -> IVec2 {
        let (width, height) = self.window.get_size();
        ivec2(width as i32, height as i32).max(IVec2::ONE)
    }

    pub fn is_open(&self) -> bool {
        self.window.is_open()
    }

    /// Takes in the window system's events. Call it once a frame, before `size` and `read`.
    pub fn poll(&mut self) {
        // minifb panics if an input method hands it over 31 bytes at once. That text is lost, but the game goes on.
        let mut update = || _ = catch_unwind(AssertUnwindSafe(|| self.window.update()));
        match &mut self.native {
            Some(native) => self.missed = native.poll(update),
            None => update(),
        }
    }

    /// Brings the keys, the mouse and the focus into `input`. Returns whether the player did anything.
    pub fn read(&mut self, painter: &Painter, input: &mut Input) -> bool {
        self.devices.read(&mut self.window, std::mem::take(&mut self.missed), painter, input)
    }

    pub fn show(&mut self, painter: &mut Painter) -> anyhow::Result<()> {
        #[cfg(target_os = "linux")]
        if let Some(blitter) = &mut self.blitter {
            let changes = painter.take_changes();
            if blitter.show(painter.picture(), changes).is_ok() {
                return Ok(());
            }
            self.blitter = None;
        }
        let (size, pixels) = (painter.size().as_usizevec2(), &painter.picture().pixels);
        self.window.update_with_buffer(pixels, size.x, size.y).context("cannot draw in the window")
    }

    /// Holds the screensaver off. Call it in each frame in which the player is there but touches nothing.
    pub fn keep_awake(&mut self, now: Duration) {
        if self.wakefulness.remind(now) {
            #[cfg(target_os = "linux")]
            if let Some(native) = &self.native {
                native.reset_screensaver();
            }
        }
    }

    /// If the window system refuses, the game goes on at the size that it has.
    pub fn fill_screen(&mut self, fill: bool) {
        if std::mem::replace(&mut self.fills_screen, fill) != fill
            && let Some(native) = &mut self.native
        {
            native.fill_screen(fill);
        }
    }

    /// Keeps the mouse's pointer inside the window, or lets it go. Call it in each frame.
    pub fn confine_pointer(&mut self, confine: bool) {
        if let Some(native) = &mut self.native {
            native.confine_pointer(confine);
        }
    }
}

/// The scale that a desktop of `dpi` asks for, or less if the window would not fit on `screen` with a title bar and a
/// taskbar.
#[cfg(not(target_os = "macos"))]
fn scale_for(dpi: f32, screen: IVec2) -> f32 {
    /// Dots an inch at a scale of 100%.
    const PLAIN_DPI: f32 = 96.0;
    const MOST_OF_SCREEN: f32 = 0.85;
    (dpi / PLAIN_DPI).min((MOST_OF_SCREEN * screen.as_vec2() / WINDOW.size()).min_element())
}
