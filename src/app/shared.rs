//! What all screens share.

use std::path::PathBuf;

use super::playing::Playing;
use super::screen::Next;
use super::screens;
use super::webcam::{CameraSetup, Webcam};
use crate::audio::{Audio, Mix};
use crate::game::{Mode, Phase, Run, Setup};
use crate::input::{Input, Rangefinder, Settling};
use crate::level::Level;
use crate::render::{Comfort, Painter};
use crate::sensor::Port;
use crate::store::{Entry, Folders, SavedRun, Settings, Store};
use crate::ui::Notices;

pub struct Shared {
    pub store: Store,
    pub audio: Audio,
    pub webcam: Webcam,
    /// The run under way, whichever screen is over it.
    pub playing: Option<Playing>,
    rangefinder: Option<Rangefinder>,
    seed: Option<u64>,
    notices: Notices,
}

impl Shared {
    pub fn new(folders: Folders, camera: CameraSetup, sensor: Option<Port>, seed: Option<u64>, audio: Audio) -> Self {
        let store = Store::open(folders);
        Self {
            webcam: Webcam::new(camera, &store),
            rangefinder: sensor.map(Rangefinder::start),
            store,
            audio,
            playing: None,
            seed,
            notices: Notices::default(),
        }
    }

    /// Passes the settings on, and brings the camera's hands into `input`.
    pub fn next_frame(&mut self, input: &mut Input) {
        let settings = &self.store.settings;
        let volume = if settings.muted { 0.0 } else { f32::from(settings.volume_percent) / 100.0 };
        self.audio.next_frame(Mix { volume, music: settings.music });
        input.hands.sensitivity = f32::from(settings.sensitivity_percent) / 100.0;
        let hands = self.playing.as_ref().map_or(1, |playing| playing.steering.scheme.sides.len());
        input.hands.settling = self.playing.as_mut().map_or(Settling::Allowed, Playing::take_settling);
        self.webcam.update(hands, settings, input);
        self.rangefinder.iter_mut().for_each(|rangefinder| rangefinder.update(input));
        self.notices.advance(input.seconds());
        let troubles: Vec<_> =
            self.store.troubles().chain(self.playing.as_mut().and_then(Playing::follow_files)).collect();
        troubles.iter().for_each(|trouble| self.notify(trouble));
    }

    pub fn sensor_trouble(&self) -> Option<String> {
        self.rangefinder.as_ref()?.trouble()
    }

    pub fn comfort(&self) -> Comfort {
        Comfort { shake: self.store.settings.shake, flashes: self.store.settings.flashes }
    }

    pub fn toggle(&mut self, setting: fn(&mut Settings) -> &mut bool) {
        let value = !*setting(&mut self.store.settings.clone());
        self.store.settings.change(move |settings| *setting(settings) = value);
    }

    pub fn setup(&self, mode: Mode) -> Setup {
        Setup::new(mode, self.store.settings.difficulty, self.seed.unwrap_or_else(rand::random))
    }

    /// Starts a new run, and goes to its serve.
    pub fn start(&mut self, mode: Mode, first_stage: usize, own_levels: Option<(PathBuf, Vec<Level>)>) -> Next {
        let (own_levels, levels) =
            own_levels.map_or_else(|| (None, mode.levels()), |(path, levels)| (Some(path), levels));
        self.begin(Setup { first_stage, own_levels, ..self.setup(mode) }, levels)
    }

    /// Starts the run under way afresh.
    pub fn restart(&mut self) -> Next {
        self.forget_run();
        let Some(Playing { run, levels, .. }) = self.playing.take() else { return Next::Home(None) };
        self.begin(Setup { seed: self.setup(run.setup.mode).seed, ..run.setup }, levels)
    }

    pub fn begin(&mut self, setup: Setup, levels: Vec<Level>) -> Next {
        self.playing = Run::new(setup, &levels).map(|run| Playing::new(SavedRun { id: rand::random(), run }, levels));
        Next::Home(self.playing.is_some().then(screens::play))
    }

    /// Keeps all that the run has earned so far. The score of one that has ended is recorded at once,
    /// under the last initials, so that leaving before signing it loses nothing.
    pub fn save_run(&mut self) {
        let Some(playing) = &self.playing else { return };
        let (level, score) = (playing.run.stage + 1, playing.run.game.rules().table_score());
        if let Some((mode, difficulty)) = playing.table() {
            if playing.phase() == Phase::Cleared {
                self.store.progress.change(move |progress| progress.clear(mode, level));
            }
            if playing.has_ended() && score > 0 {
                let entry = Entry { initials: self.store.settings.initials.clone(), score, level, run: playing.id };
                self.store.progress.change(move |progress| progress.record(mode, difficulty, entry.clone()));
            }
        }
        match playing.worth_saving() {
            Some(saved) => self.store.runs.change(move |runs| runs.keep(saved.clone())),
            None if playing.has_ended() => self.forget_run(),
            None => {}
        }
    }

    fn forget_run(&mut self) {
        if let Some(id) = self.playing.as_ref().map(|playing| playing.id) {
            self.store.runs.change(move |runs| runs.forget(id));
        }
    }

    pub fn notify(&mut self, notice: &str) {
        self.notices.add(notice);
    }

    pub fn draw_notices(&self, painter: &mut Painter) {
        let broken_save = self.playing.as_ref().and_then(Playing::broken_save).cloned();
        self.notices.draw(broken_save.as_slice(), painter);
    }
}
