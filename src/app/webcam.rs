//! The camera as the screens know it: on or off, what it last saw, and what to tell the player.

use std::sync::Arc;
use std::time::Instant;

use crate::camera::{Cascade, CrashGuard, Devices, Fault, Feed, Origin, Report, View, Wanted, camera_names};
use crate::input::Input;
use crate::store::{Settings, Store};
use crate::ui::Invitation;
use crate::vision::{Entry, Light, Options};
use crate::window::CameraBeat;

/// Frames a second. Below this the paddle feels late.
const SLOW_RATE: f32 = 12.0;
/// A hand is near the edge when its centre is within this many palms of it.
const EDGE_IN_PALMS: f32 = 0.6;

/// Where the command line says that pictures come from.
pub enum Pictures {
    /// As the settings say.
    Usual,
    Off,
    Camera(String),
    Stream(Arc<dyn Origin>),
}

pub struct CameraSetup {
    pub pictures: Pictures,
    pub cascade: Cascade,
    /// `--wave-only` was given.
    pub wave_only: bool,
}

pub struct Webcam {
    pub on: bool,
    pub invitation: Invitation,
    /// `--wave-only` holds over the setting, until the player changes that.
    pub wave_only_by_flag: bool,
    pub feed: Option<Feed>,
    /// Counts reports.
    pub serial: u64,
    /// When the frame that has just been taken in reached this process.
    pub fresh: Option<Instant>,
    origin: Arc<dyn Origin>,
    /// A stream cannot be started again, so it runs on while the camera is off.
    is_stream: bool,
    guard: CrashGuard,
    cascade: Cascade,
    options: Options,
    report: Option<Report>,
}

impl Webcam {
    pub fn new(CameraSetup { pictures, cascade, wave_only }: CameraSetup, store: &Store) -> Self {
        let guard = CrashGuard(cfg!(target_os = "macos").then(|| store.folders.data.join("cameras-being-opened.txt")));
        let devices = |wanted| Arc::new(Devices::new(wanted, guard.clone())) as Arc<dyn Origin>;
        let usual = || devices(Wanted::Any { favourite: store.settings.camera.clone() });
        let (on, is_stream, origin) = match pictures {
            Pictures::Usual => (store.settings.camera_on, false, usual()),
            Pictures::Off => (false, false, usual()),
            Pictures::Camera(text) => (true, false, devices(Wanted::Only(text))),
            Pictures::Stream(origin) => (true, true, origin),
        };
        Self {
            on,
            invitation: Invitation::default(),
            wave_only_by_flag: wave_only,
            cascade,
            feed: None,
            serial: 0,
            fresh: None,
            origin,
            is_stream,
            guard,
            options: Options::default(),
            report: None,
        }
    }

    /// Call once a frame. It never waits for the camera.
    pub fn update(&mut self, hands: usize, settings: &Settings, input: &mut Input) {
        let chosen = if self.wave_only_by_flag || settings.wave_only { Entry::Wave } else { Entry::Raise };
        let view = self.report.as_ref().and_then(|report| report.as_ref().ok());
        self.invitation.update(view, chosen, hands, input.seconds());
        let options = Options { hands, entry: self.invitation.entry(), explain: false };
        if self.on || self.is_stream {
            let feed =
                self.feed.get_or_insert_with(|| Feed::start(Arc::clone(&self.origin), options, self.cascade.clone()));
            if std::mem::replace(&mut self.options, options) != options {
                feed.set_options(options);
            }
        } else {
            self.feed = None;
        }
        self.fresh = None;
        let news = self.feed.as_ref().and_then(|feed| feed.reports.take());
        if !self.on {
            self.report = None;
        } else if let Some(report) = news {
            input.hands.see(report.as_ref().map_or(&[], |view| &view.sighting.hands), input.now);
            self.fresh = report.as_ref().ok().map(|view| view.arrived);
            (self.report, self.serial) = (Some(report), self.serial + 1);
        }
        input.hands.advance(input.now, input.elapsed);
    }

    /// Moves on to the camera after the one in use, and returns its name.
    pub fn switch(&mut self, chosen: Option<&str>) -> Option<String> {
        let names = camera_names();
        let in_use =
            self.view().and_then(|view| names.iter().position(|name| view.source.starts_with(&format!("{name},"))));
        let current = in_use.or_else(|| names.iter().position(|name| Some(name.as_str()) == chosen));
        let name = names.get(current.map_or(0, |current| (current + 1) % names.len()))?;
        self.guard.forget();
        (self.on, self.is_stream, self.feed, self.report) = (true, false, None, None);
        self.origin = Arc::new(Devices::new(Wanted::Only(name.clone()), self.guard.clone()));
        Some(name.clone())
    }

    pub fn view(&self) -> Option<&View> {
        self.report.as_ref()?.as_ref().ok()
    }

    pub fn beat(&self) -> Option<CameraBeat<'_>> {
        let (feed, frames_per_second) = (self.feed.as_ref()?, self.view()?.rate?);
        Some(CameraBeat { reports: &feed.reports, frames_per_second, just_reported: self.fresh.is_some() })
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.report.as_ref()?.as_ref().err()
    }

    /// Why there is no picture, if there is none.
    pub fn trouble(&self) -> Option<String> {
        match &self.report {
            Some(report) => report.as_ref().err().map(Fault::to_string),
            None if self.on => Some("Looking for a camera…".into()),
            None => Some("The camera is off. Turn it on in Settings.".into()),
        }
    }

    /// What would make the picture easier to track, the most pressing first.
    pub fn advice(&self) -> Vec<&'static str> {
        let Some(View { sighting, rate, .. }) = self.view() else { return Vec::new() };
        let near_edge = sighting
            .hands
            .iter()
            .any(|hand| (hand.position.min(1.0 - hand.position) / hand.size).min_element() < EDGE_IN_PALMS);
        let advice = [
            (near_edge, "Hand too near the edge. Move it towards the middle."),
            (sighting.light == Light::Dark, "Too dark. Turn on a light in front of you."),
            (sighting.light == Light::Backlit, "Bright light behind you. Turn to face it, or cover it."),
            (rate.is_some_and(|rate| rate < SLOW_RATE), "Camera too slow. More light usually speeds it up."),
        ];
        advice.into_iter().filter_map(|(applies, words)| applies.then_some(words)).collect()
    }
}
