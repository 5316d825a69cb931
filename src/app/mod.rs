//! The screens, on a stack, and the loop that runs them.
//!
//! [`App`] has no window or clock of its own: it takes an `Input` and paints a frame, so that tests
//! can drive the real screens. `main_loop` is the thin loop around it. `screen` says how to add a screen.

mod main_loop;
mod page;
mod panel;
mod playing;
mod reload;
mod screen;
mod screens;
mod shared;
#[cfg(test)]
mod tests;
mod trace;
mod webcam;

use std::path::PathBuf;

pub use main_loop::run;
use screen::{Next, Screen};
use shared::Shared;
pub use trace::Trace;
pub use webcam::{CameraSetup, Pictures};

use crate::audio::Audio;
use crate::game::{Mode, Phase};
use crate::input::Input;
use crate::key::Key;
use crate::level::Level;
use crate::render::{Painter, backdrop};
use crate::sensor::Port;
use crate::store::Folders;

/// A new screen comes up out of the sea in this long.
const TRANSITION_SECONDS: f32 = 0.18;

/// How the program was asked to start.
pub struct Launch {
    pub start: Start,
    pub camera: CameraSetup,
    pub sensor: Option<Port>,
    pub seed: Option<u64>,
    pub folders: Folders,
    pub audio: Audio,
}

pub enum Start {
    Title,
    /// Straight to the serve, on the mode's levels or the player's own.
    Play(Mode, Option<(PathBuf, Vec<Level>)>),
    /// A level file, or a folder of them.
    Edit(PathBuf),
}

struct App {
    shared: Shared,
    /// Empty once the player has quit.
    screens: Vec<Box<dyn Screen>>,
    panel: panel::Panel,
    transition_seconds: f32,
}

impl App {
    fn new(Launch { start, camera, sensor, seed, folders, audio }: Launch) -> Self {
        let mut shared = Shared::new(folders, camera, sensor, seed, audio);
        let first = match start {
            Start::Title => Next::Stay,
            Start::Edit(path) => Next::Push(screens::edit(path, &mut shared)),
            Start::Play(mode, own_levels) => shared.start(mode, 0, own_levels),
        };
        let mut app = Self {
            shared,
            screens: vec![screens::title(matches!(first, Next::Stay))],
            panel: panel::Panel::default(),
            transition_seconds: 0.0,
        };
        app.go(first);
        app
    }

    fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    /// Whether another frame would look the same, if there were no input, or nobody is looking.
    fn is_still(&self, unfocused: bool) -> bool {
        let Some(screen) = self.screens.last() else { return true };
        let in_play = self.shared.playing.as_ref().is_some_and(|playing| playing.phase() == Phase::Play);
        self.transition_seconds <= 0.0
            && self.shared.webcam.view().is_none()
            && (screen.is_still() || unfocused && !in_play)
    }

    fn update(&mut self, input: &mut Input) {
        self.shared.next_frame(input);
        self.transition_seconds -= input.seconds();
        let Some(screen) = self.screens.last_mut() else { return };
        if input.keyboard.pressed(&[Key::Function(11)]) {
            self.shared.toggle(|settings| &mut settings.fill_screen);
        }
        if input.keyboard.pressed(&[Key::Character('m')]) && !screen.takes_letters() {
            self.shared.toggle(|settings| &mut settings.muted);
            self.shared.notify(if self.shared.store.settings.muted { "Sound off" } else { "Sound on" });
        }
        let next = screen.update(&mut self.shared, input);
        self.go(next);
    }

    fn go(&mut self, next: Next) {
        match next {
            Next::Stay => return,
            Next::Push(screen) => self.screens.push(screen),
            Next::Pop => _ = self.screens.pop(),
            Next::Replace(screen) => {
                self.screens.pop();
                self.screens.push(screen);
            }
            Next::Home(screen) => {
                self.screens = vec![screens::title(false)];
                self.screens.extend(screen);
            }
            Next::Quit => self.close(),
        }
        self.transition_seconds = TRANSITION_SECONDS;
        self.screens.last_mut().into_iter().for_each(|screen| screen.shown(&mut self.shared));
    }

    fn draw(&mut self, input: &Input, painter: &mut Painter) {
        let Some(screen) = self.screens.last_mut() else { return };
        painter.start_frame();
        screen.draw(&self.shared, input, painter);
        if self.transition_seconds > 0.0 {
            backdrop::dim(painter, 0.8 * self.transition_seconds / TRANSITION_SECONDS);
        }
        if screen.has_panel() {
            painter.crop_to_field();
            self.panel.draw(&self.shared, input, painter);
        }
        self.shared.draw_notices(painter);
    }

    /// Keeps whatever is under way.
    fn close(&mut self) {
        self.shared.save_run();
        self.screens.drain(..).for_each(|mut screen| screen.closing(&mut self.shared));
    }
}
