//! The minifb window: it shows a picture, and turns keys, the mouse and signals into `Input`.

mod devices;
mod pacing;
mod signals;
#[cfg(target_os = "linux")]
mod x11;

use anyhow::Context;
use devices::{Devices, Taps};
use glam::{IVec2, ivec2};
use minifb::{ScaleMode, WindowOptions};
pub use pacing::{CameraBeat, Pacer};
pub use signals::QuitSignals;

use crate::input::Input;
use crate::render::Painter;
use crate::render::layout::WINDOW;

const TITLE: &str = "Wavebreaker";

pub struct Window {
    window: minifb::Window,
    devices: Devices,
    fills_screen: bool,
    /// The taps that `poll` has found, for `read`.
    taps: Taps,
    #[cfg(target_os = "linux")]
    x11: Option<x11::Extras>,
}

impl Window {
    pub fn open() -> anyhow::Result<Self> {
        Self::open_sized(false)
    }

    fn open_sized(fills_screen: bool) -> anyhow::Result<Self> {
        let scale = if fills_screen { minifb::Scale::FitScreen } else { minifb::Scale::X1 };
        // The picture is always the window's size, so the scale mode only shows during a resize.
        let options = WindowOptions {
            resize: true,
            borderless: fills_screen,
            scale,
            scale_mode: ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        let size = WINDOW.size().as_usizevec2() / if fills_screen { 4 } else { 1 };
        let mut window = minifb::Window::new(TITLE, size.x, size.y, options)
            .context("cannot open a window: there is no display. On Linux, set DISPLAY; Wayland needs XWayland")?;
        window.set_target_fps(0);
        Ok(Self {
            devices: Devices::listen(&mut window),
            #[cfg(target_os = "linux")]
            x11: x11::Extras::connect(&window),
            window,
            fills_screen,
            taps: Taps::default(),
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
        // Taps are fetched first, so that the mouse's place is never older than they are.
        #[cfg(target_os = "linux")]
        if let Some(x11) = &self.x11 {
            self.taps = x11.taps();
        }
        self.window.update();
    }

    /// Brings the keys, the mouse and the focus into `input`. Returns whether the player did anything.
    pub fn read(&mut self, painter: &Painter, input: &mut Input) -> bool {
        self.devices.read(&mut self.window, self.taps, painter, input)
    }

    pub fn show(&mut self, painter: &mut Painter) -> anyhow::Result<()> {
        let size = painter.size().as_usizevec2();
        self.window.update_with_buffer(&painter.picture().pixels, size.x, size.y).context("cannot draw in the window")
    }

    /// minifb has no call for this. X11 can be asked directly, and elsewhere a borderless window comes nearest.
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
