//! The minifb window, and the loop that runs the app in it.

mod devices;
mod pacing;
#[cfg(target_os = "linux")]
mod x11;

use std::time::{Duration, Instant};

use anyhow::Context;
use devices::Devices;
use glam::{IVec2, ivec2};
use minifb::{ScaleMode, Window, WindowOptions};
use pacing::Pacer;

use super::{App, Launch, Trace};
use crate::input::Input;
use crate::render::Painter;
use crate::render::layout::WINDOW;

const TITLE: &str = "Wavebreaker";
/// A picture that is not changing is drawn only this often, after this long without input.
const STILL_INTERVAL: Duration = Duration::from_millis(250);
const STILL_AFTER: Duration = Duration::from_millis(500);

pub fn run(launch: Launch, mut trace: Option<Trace>) -> anyhow::Result<()> {
    let mut frame = Frame::open(false)?;
    let (mut app, mut input) = (App::new(launch), Input::default());
    let (started, mut pacer) = (Instant::now(), Pacer::new());
    let mut painter = Painter::new(frame.size());
    let (mut last_stirred, mut last_drawn) = (Duration::ZERO, Duration::ZERO);
    while frame.window.is_open() && app.is_running() {
        let now = started.elapsed();
        (input.elapsed, input.now) = (now - input.now, now);
        frame.fill_screen(app.shared.store.settings.fill_screen)?;
        let taps = frame.poll();
        if frame.size() != painter.size() {
            (painter, last_stirred) = (Painter::new(frame.size()), now);
        }
        if frame.devices.read(&mut frame.window, taps, &painter, &mut input) || !app.is_still(input.unfocused) {
            last_stirred = now;
        }
        app.update(&mut input);
        if now < last_stirred + STILL_AFTER || now >= last_drawn + STILL_INTERVAL {
            last_drawn = now;
            app.draw(&input, &mut painter);
            let size = painter.size().as_usizevec2();
            frame.window.update_with_buffer(painter.pixels(), size.x, size.y).context("cannot draw in the window")?;
            let input_age = app.shared.webcam.fresh.map(|arrived| arrived.elapsed());
            if let Some(Err(error)) = trace.as_mut().map(|trace| trace.record(&app, &input, input_age)) {
                app.shared.notify(&format!("The trace has stopped: {error}"));
                trace = None;
            }
        }
        pacer.wait(&app.shared.webcam);
    }
    app.close();
    Ok(())
}

/// The window, with what it takes to read its devices and to fill the screen.
struct Frame {
    window: Window,
    devices: Devices,
    fills_screen: bool,
    #[cfg(target_os = "linux")]
    x11: Option<x11::Extras>,
}

impl Frame {
    fn open(fills_screen: bool) -> anyhow::Result<Self> {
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
        let mut window = Window::new(TITLE, size.x, size.y, options)
            .context("cannot open a window: there is no display. On Linux, set DISPLAY; Wayland needs XWayland")?;
        window.set_target_fps(0);
        Ok(Self {
            devices: Devices::listen(&mut window),
            #[cfg(target_os = "linux")]
            x11: x11::Extras::connect(&window),
            window,
            fills_screen,
        })
    }

    fn size(&self) -> IVec2 {
        let (width, height) = self.window.get_size();
        ivec2(width as i32, height as i32).max(IVec2::ONE)
    }

    /// Takes in the window's events, and returns which mouse buttons have been tapped. Taps come
    /// first, so that the mouse's place is never older than they are.
    fn poll(&mut self) -> [bool; 2] {
        #[cfg(target_os = "linux")]
        let taps = self.x11.as_ref().map_or([false; 2], x11::Extras::taps);
        #[cfg(not(target_os = "linux"))]
        let taps = [false; 2];
        self.window.update();
        taps
    }

    /// minifb has no call for this. X11 can be asked directly, and elsewhere a borderless window comes nearest.
    fn fill_screen(&mut self, fill: bool) -> anyhow::Result<()> {
        if std::mem::replace(&mut self.fills_screen, fill) != fill {
            #[cfg(target_os = "linux")]
            self.x11.iter().for_each(|x11| _ = x11.fill_screen(fill));
            #[cfg(not(target_os = "linux"))]
            {
                *self = Self::open(fill)?;
            }
        }
        Ok(())
    }
}
