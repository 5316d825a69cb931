//! The minifb window: it shows a picture, and turns keys, the mouse and signals into `Input`.
//!
//! `x11`, `win32` and `cocoa` ask the window system itself for what minifb lacks. Each has a `Native` with the same calls.

mod awake;
pub mod clipboard;
#[cfg(target_os = "macos")]
mod cocoa;
mod devices;
pub mod file_dialog;
mod gamepads;
mod monitors;
mod pacing;
mod signals;
#[cfg(windows)]
mod win32;
#[cfg(target_os = "linux")]
mod x11;

use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use anyhow::Context;
use awake::Wakefulness;
#[cfg(target_os = "macos")]
use cocoa::Native;
use devices::{Devices, MissedInput};
pub use gamepads::Gamepads;
use glam::{IVec2, Vec2, vec2};
use minifb::{ScaleMode, WindowOptions};
use monitors::Monitors;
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
/// How often a full screen is asked which monitor it is on. A window manager also needs this long to place it.
const MONITOR_INTERVAL: Duration = Duration::from_secs(1);

pub struct Window {
    /// These two come before `window`, so that they are dropped while it is still there.
    #[cfg(target_os = "linux")]
    blitter: Option<x11::Blitter>,
    /// The game runs without it.
    native: Option<Native>,
    window: minifb::Window,
    devices: Devices,
    fills_screen: bool,
    /// The monitor that the window was last seen to fill, and when to look again.
    filled_monitor: Option<NonZeroUsize>,
    next_monitor_check: Duration,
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
        // macOS counts that size in points, and must fit a Retina picture into them.
        let scale_mode = if cfg!(target_os = "macos") { ScaleMode::Stretch } else { ScaleMode::UpperLeft };
        let options = WindowOptions { resize: true, scale_mode, ..WindowOptions::default() };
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
            filled_monitor: None,
            next_monitor_check: MONITOR_INTERVAL,
            missed: MissedInput::default(),
            wakefulness: Wakefulness::default(),
        })
    }

    /// In pixels.
    pub fn size(&self) -> IVec2 {
        let (width, height) = self.window.get_size();
        (vec2(width as f32, height as f32) * self.pixels_per_point()).as_ivec2().max(IVec2::ONE)
    }

    /// minifb counts in points. They differ from pixels only on a Mac with a Retina screen.
    fn pixels_per_point(&self) -> f32 {
        #[cfg(target_os = "macos")]
        if let Some(native) = &self.native {
            return native.pixels_per_point();
        }
        1.0
    }

    pub fn count_monitors(&self) -> usize {
        self.monitors().count().max(1)
    }

    /// Centres the window on that monitor, if there is one.
    pub fn move_to_monitor(&mut self, number: NonZeroUsize) {
        if let Some(monitor) = self.monitors().area(number)
            && let Some(native) = &mut self.native
            && let Some(window) = native.area()
        {
            let margin = (monitor.size() - window.size()).max(Vec2::ZERO) / 2.0;
            native.move_to(monitor.min + margin);
        }
    }

    /// The monitor that the window fills, if that is news and there are several. Call it in each frame.
    pub fn newly_filled_monitor(&mut self, now: Duration) -> Option<NonZeroUsize> {
        if !self.fills_screen || now < self.next_monitor_check {
            return None;
        }
        self.next_monitor_check = now + MONITOR_INTERVAL;
        let monitors = self.monitors();
        let number = monitors.number_of(self.native.as_ref()?.area()?)?;
        let is_news = self.filled_monitor.replace(number) != Some(number);
        // While a projector is unplugged, the game should not forget it.
        (is_news && monitors.count() > 1).then_some(number)
    }

    fn monitors(&self) -> Monitors {
        Monitors::new(self.native.as_ref().map(Native::monitors).unwrap_or_default())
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
        let pixels_per_point = self.pixels_per_point();
        self.devices.read(&mut self.window, std::mem::take(&mut self.missed), pixels_per_point, painter, input)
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
        let size = painter.size().as_usizevec2();
        let pixels = &painter.picture().pixels;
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
