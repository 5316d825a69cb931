//! The minifb window: it shows a picture, and turns keys, the mouse and signals into `Input`.
//!
//! `x11` and `win32` ask the window system itself for what minifb lacks. The game runs without them.

mod awake;
pub mod clipboard;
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
use devices::{Devices, MissedInput};
use glam::{IVec2, ivec2};
use minifb::{Scale, ScaleMode, WindowOptions};
pub use pacing::{CameraBeat, Pacer};
pub use signals::QuitSignals;

use crate::input::Input;
use crate::render::Painter;
use crate::render::layout::WINDOW;

const TITLE: &str = "Wavebreaker";

pub struct Window {
    /// Before `window`, so that it is dropped while there is still a window to draw in.
    #[cfg(target_os = "linux")]
    blitter: Option<x11::Blitter>,
    #[cfg(target_os = "linux")]
    x11: Option<x11::Server>,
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
}

impl Window {
    pub fn open() -> anyhow::Result<Self> {
        Self::open_sized(false)
    }

    fn open_sized(fills_screen: bool) -> anyhow::Result<Self> {
        let (size, scale) = opening_size(fills_screen);
        // The picture is always the window's size, so the scale mode only shows during a resize.
        let options = WindowOptions {
            resize: !fills_screen,
            borderless: fills_screen,
            title: !fills_screen,
            scale,
            scale_mode: ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        let mut window = minifb::Window::new(TITLE, size.x as usize, size.y as usize, options)
            .context("cannot open a window: there is no display. On Linux, set DISPLAY; Wayland needs XWayland")?;
        window.set_target_fps(0);
        if fills_screen && cfg!(windows) {
            window.set_position(0, 0);
        }
        Ok(Self {
            devices: Devices::listen(&mut window),
            #[cfg(target_os = "linux")]
            x11: x11::Server::connect(&window).ok(),
            #[cfg(target_os = "linux")]
            blitter: x11::Blitter::connect(&window).ok(),
            window,
            fills_screen,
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
        // These come first, so that the mouse's place is never older than a tap, nor typed text later than its key.
        #[cfg(target_os = "linux")]
        if let Some(x11) = &mut self.x11 {
            self.missed = x11.poll();
        }
        // minifb panics if an input method hands it over 31 bytes at once. That text is lost, but the game goes on.
        let _ = catch_unwind(AssertUnwindSafe(|| self.window.update()));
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
            if let Some(x11) = &self.x11 {
                x11.reset_screensaver();
            }
        }
    }

    /// minifb has no call for this. X11 can be asked directly, and elsewhere a borderless window is opened.
    pub fn fill_screen(&mut self, fill: bool) -> anyhow::Result<()> {
        if std::mem::replace(&mut self.fills_screen, fill) != fill {
            #[cfg(target_os = "linux")]
            if let Some(x11) = &self.x11 {
                // If the server refuses, the game goes on at the size that it has.
                let _ = x11.fill_screen(fill);
            }
            #[cfg(not(target_os = "linux"))]
            {
                *self = Self::open_sized(fill)?;
            }
        }
        Ok(())
    }
}

#[cfg(windows)]
fn opening_size(fills_screen: bool) -> (IVec2, Scale) {
    let screen = win32::screen();
    // Room is left for the title bar and the taskbar.
    let scale = screen.scale.min((0.85 * screen.size.as_vec2() / WINDOW.size()).min_element());
    (if fills_screen { screen.size } else { (WINDOW.size() * scale).as_ivec2() }, Scale::X1)
}

#[cfg(not(windows))]
fn opening_size(fills_screen: bool) -> (IVec2, Scale) {
    // minifb takes the largest whole multiple that fits, so a small size comes nearer than a large one.
    if fills_screen { (WINDOW.size().as_ivec2() / 4, Scale::FitScreen) } else { (WINDOW.size().as_ivec2(), Scale::X1) }
}
