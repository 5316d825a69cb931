//! The screens, on a stack, and the loop that runs them.
//!
//! [`App`] has no window or clock of its own: it takes an `Input` and paints a frame, so that tests
//! can drive the real screens. `main_loop` is the thin loop around it. `screen` says how to add a screen.

mod coach;
mod fatigue;
mod main_loop;
mod page;
mod panel;
mod playing;
mod screen;
mod screens;
mod services;
#[cfg(test)]
mod tests;
mod trace;
mod webcam;

use std::path::PathBuf;

use crate::audio::Audio;
use crate::game::{Difficulty, Phase};
use crate::input::Input;
use crate::key::Key;
use crate::modes::{Mode, Ranking, Setup};
use crate::play::{Pack, Session};
use crate::render::{Painter, backdrop, layout};
use crate::sensor::Port;
use crate::store::Folders;
pub use main_loop::run;
use page::Page;
use playing::Playing;
use screen::{AnyScreen, HelpKey, NewRun, Next};
use screens::Help;
use services::{Seeds, Services};
pub use trace::Trace;
pub use webcam::{CameraSetup, Pictures};

/// A new screen fades in over this long.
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
    Play(Mode, Option<Pack>),
    EditFile(PathBuf),
    BrowseFolder(PathBuf),
}

struct App {
    services: Services,
    /// Empty once the player has quit.
    screens: Vec<Box<dyn AnyScreen>>,
    panel: panel::Panel,
    transition_seconds: f32,
}

impl App {
    fn new(Launch { start, camera, sensor, seed, folders, audio }: Launch) -> Self {
        let mut app = Self {
            services: Services::new(folders, camera, sensor, Seeds(seed), audio),
            screens: vec![screens::title(matches!(start, Start::Title))],
            panel: panel::Panel::default(),
            transition_seconds: 0.0,
        };
        app.go(match start {
            Start::Title => Next::Stay,
            Start::Play(mode, pack) => Next::Start(NewRun { pack, ..NewRun::of(mode) }),
            Start::EditFile(path) => Next::Push(screens::edit(path)),
            Start::BrowseFolder(path) => Next::Push(screens::browse(path)),
        });
        app
    }

    fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    /// Whether frames can be drawn less often: nothing moves by itself, or nobody is looking.
    fn is_still(&self, unfocused: bool) -> bool {
        let Some(screen) = self.screens.last() else { return true };
        let in_play = self.services.session().is_some_and(|session| session.phase() == Phase::Play);
        self.transition_seconds <= 0.0
            && self.services.webcam.view().is_none()
            && (screen.traits().is_still || unfocused && !in_play)
    }

    fn update(&mut self, input: &mut Input) {
        let Some(screen) = self.screens.last_mut() else { return };
        self.services.next_frame(screen.traits(), input);
        self.transition_seconds -= input.seconds();
        let settings = &mut self.services.store.settings;
        if input.keyboard.pressed(&[Key::Function(11)]) {
            settings.toggle(|settings| &mut settings.fill_screen);
        }
        if input.keyboard.pressed(&[Key::Character('m')]) && !screen.traits().takes_letters {
            settings.toggle(|settings| &mut settings.muted);
            self.services.notices.add_about("sound", if settings.muted { "Sound off" } else { "Sound on" });
        }
        let next = if input.keyboard.pressed(&[Key::Function(1)]) {
            let key = screen.traits().help;
            self.help(key)
        } else {
            screen.update_with(&mut self.services, input)
        };
        self.go(next);
    }

    fn help(&self, key: HelpKey) -> Next {
        match key {
            HelpKey::Close => Next::Pop,
            HelpKey::Legend => Next::Push(Help::legend().boxed()),
            HelpKey::Game if self.screens.len() == 1 => Next::Push(Help::with_lesson().boxed()),
            HelpKey::Game => Next::Push(Help::about(self.services.session()).boxed()),
        }
    }

    fn go(&mut self, next: Next) {
        match next {
            Next::Stay => return,
            Next::Quit => return self.close(),
            Next::Push(screen) => self.screens.push(screen),
            Next::Pop => _ = self.screens.pop(),
            Next::Replace(screen) => {
                self.screens.pop();
                self.screens.push(screen);
            }
            Next::Home(screen) => {
                self.screens = vec![screens::title(false)];
                if let Some(screen) = screen {
                    self.screens.push(screen);
                }
            }
            Next::Start(NewRun { mode, first_stage, rival, pack }) => {
                let difficulty = if mode.ranking == Ranking::ByDay {
                    Difficulty::Normal
                } else {
                    self.services.store.settings.difficulty
                };
                let seed = self.services.seeds.draw_for(mode);
                self.play(Session::start(Setup { mode, difficulty, seed, first_stage, rival }, pack));
            }
            Next::Continue(saved) => self.play(Session::continuing(&saved)),
            Next::Restart => self.restart(),
            Next::RestartHere => {
                if let Some(Playing { session, .. }) = &mut self.services.playing {
                    session.run.setup.first_stage = session.run.stage;
                }
                self.restart();
            }
        }
        self.services.save_run();
        self.transition_seconds = TRANSITION_SECONDS;
        if let Some(screen) = self.screens.last_mut() {
            screen.shown_with(&mut self.services);
        }
    }

    fn restart(&mut self) {
        let Services { playing, seeds, store, .. } = &mut self.services;
        let session = playing.take().map(|Playing { session, .. }| {
            let seed = seeds.draw_for(session.run.setup.mode);
            session.restarted(seed, store)
        });
        self.play(session);
    }

    /// Shows `session` over the title, or the title alone if there is none.
    fn play(&mut self, session: Option<Session>) {
        self.screens = vec![screens::title(false)];
        if session.is_some() {
            self.screens.push(screens::play());
        }
        self.services.playing = session.map(Playing::new);
    }

    fn draw(&mut self, input: &Input, painter: &mut Painter) {
        let Some(screen) = self.screens.last_mut() else { return };
        painter.start_frame();
        painter.set_world(self.services.session().and_then(Session::world));
        screen.draw_with(&mut self.services, input, painter);
        if self.transition_seconds > 0.0 {
            backdrop::dim(painter, 0.8 * self.transition_seconds / TRANSITION_SECONDS);
        }
        if screen.traits().has_panel {
            painter.crop_to_field();
            self.panel.draw(&self.services, input, painter);
        }
        let area = if screen.traits().has_panel { layout::NOTICES } else { layout::NOTICES_WITHOUT_PANEL };
        self.services.notices.draw(&self.services.troubles(), area, painter);
    }

    /// Keeps whatever is under way, and waits until it is on disk or cannot be.
    fn close(&mut self) {
        if !self.is_running() {
            return;
        }
        self.services.save_run();
        for mut screen in self.screens.drain(..) {
            screen.closing_with(&mut self.services);
        }
        self.services.store.close();
    }
}
