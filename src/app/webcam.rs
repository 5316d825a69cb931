//! The camera as the screens know it: on or off, what it last saw, and what to tell the player.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::camera::{
    CrashGuard, Devices, Fault, Orientation, Orientations, Origin, SLOW_RATE, Wanted, camera_name, camera_names,
};
use crate::inference::{ModelFault, Models};
use crate::input::{Input, Motion, figures_in};
use crate::locale::{Message, tr};
use crate::store::{Settings, Store, Stored};
use crate::task::Task;
use crate::tracking::{Feed, HeadWatch, Orders, Report, View};
use crate::ui::{Invitation, Notices};
use crate::vision::{Options, Picture, StartGesture, mirrored};
use crate::window::CameraBeat;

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
    pub models: Models,
    /// `--wave-only` was given.
    pub wave_only: bool,
    /// As `--mirrored` and `--turn` say.
    pub orientation: Orientation,
}

pub struct Webcam {
    pub on: bool,
    pub invitation: Invitation,
    /// `--wave-only` holds over the setting, until the player changes that.
    pub wave_only_by_flag: bool,
    pub lacks_networks: bool,
    pub feed: Option<Feed>,
    /// Counts reports, so that a view can tell a new picture from one that it has drawn.
    pub serial: u64,
    /// When the frame that has just been taken in reached this process.
    pub fresh: Option<Instant>,
    origin: Arc<dyn Origin>,
    /// A stream cannot be started again, so it runs on while the camera is off.
    is_stream: bool,
    guard: CrashGuard,
    models: Models,
    /// What the feed was last told.
    orders: Orders,
    /// The flags hold over the settings, until the player changes those.
    orientation_by_flags: Orientation,
    report: Option<Report>,
    /// The names of the cameras, while a switch waits for them.
    listing: Option<Task<Vec<String>>>,
    /// The last feed, until it has let go of its device.
    releasing: Option<Task<()>>,
}

impl Webcam {
    pub fn new(CameraSetup { pictures, models, wave_only, orientation }: CameraSetup, store: &Store) -> Self {
        let guard_file = store.folders.data.join("cameras-being-opened.txt");
        let guard = CrashGuard(if cfg!(target_os = "macos") { Some(guard_file) } else { None });
        let devices = |wanted| Arc::new(Devices::new(wanted, guard.clone())) as Arc<dyn Origin>;
        let usual = || devices(Wanted::Any { favourite: store.settings.camera.clone() });
        let (on, is_stream, origin) = match pictures {
            Pictures::Usual => (store.settings.camera_on, false, usual()),
            Pictures::Off => (false, false, usual()),
            Pictures::Camera(text) => (true, false, devices(Wanted::Only(text))),
            Pictures::Stream(origin) => (true, true, origin),
        };
        let mut invitation = Invitation::default();
        invitation.has_no_desk = store.is_kiosk;
        Self {
            on,
            invitation,
            wave_only_by_flag: wave_only,
            models,
            lacks_networks: false,
            feed: None,
            serial: 0,
            fresh: None,
            origin,
            is_stream,
            guard,
            orders: Orders::default(),
            orientation_by_flags: orientation,
            report: None,
            listing: None,
            releasing: None,
        }
    }

    /// Call once a frame, with the `outputs` that the game wants from the tracker. It never waits for the camera.
    pub fn update(&mut self, outputs: Options, head: HeadWatch, settings: &Settings, input: &mut Input) {
        if let Some(view) = self.view() {
            self.lacks_networks = view.model_fault.is_some();
        }
        let start_gesture = self.start_gesture(settings);
        let view = self.report.as_ref().and_then(|report| report.as_ref().ok());
        self.invitation.wants_a_head = head == HeadWatch::EveryFrame;
        input.hands.expect_head(self.invitation.wants_a_head);
        self.invitation.update(view, start_gesture, outputs.hands, input.seconds());
        let tracking = Options { start_gesture, ..outputs };
        let orientations =
            Orientations { by_flags: self.orientation_by_flags, by_camera: settings.orientations.clone() };
        self.run_feed(Orders { tracking, head, orientations });
        self.fresh = None;
        let news = self.feed.as_ref().and_then(|feed| feed.reports.take());
        if !self.on {
            self.report = None;
        } else if let Some(report) = news {
            let hands = match &report {
                Ok(View { head: Ok(head), .. }) if input.hands.is_head() => head.as_slice(),
                Ok(view) if !input.hands.is_head() => &view.sighting.hands,
                _ => &[],
            };
            input.hands.see(hands, input.now);
            self.fresh = report.as_ref().ok().map(|view| view.arrived);
            self.report = Some(report);
            self.serial += 1;
        }
        input.face = self.view().and_then(|view| view.sighting.face()).map(mirrored);
        let in_mirror = |outline: &Vec<_>| outline.iter().copied().map(mirrored).collect();
        input.motion = match &self.report {
            Some(Ok(view)) => Motion::Seen(view.sighting.motion.iter().map(in_mirror).collect()),
            None if self.on => Motion::Awaited,
            _ => Motion::Unseen,
        };
        input.hands.advance(input.now, input.elapsed);
        match self.view().filter(|_| !input.hands.are_stale(input.now)) {
            Some(view) if self.fresh.is_some() => input.figures = figures_in(&view.sighting),
            Some(_) => {}
            None => input.figures.clear(),
        }
    }

    /// Whether the pose networks work, as far as is known.
    pub fn sees_bodies(&self) -> bool {
        self.view().is_some_and(|view| view.model_fault.is_none() && view.pose_fault.is_none())
    }

    /// What a hand must do to start playing. Without the networks, only a wave can be seen.
    pub fn start_gesture(&self, settings: &Settings) -> StartGesture {
        if self.wave_only_by_flag || settings.wave_only || self.lacks_networks {
            StartGesture::Wave
        } else {
            StartGesture::Raise
        }
    }

    /// Starts to move on to the next camera. Listing them can be slow, so `finish_switch` does the rest.
    pub fn switch(&mut self) {
        let guard = self.guard.clone();
        self.listing = Some(Task::start(move || {
            guard.forget();
            camera_names()
        }));
    }

    /// Call once a frame. Once the cameras are listed, takes the one after the one in use, and remembers it.
    pub fn finish_switch(&mut self, settings: &mut Stored<Settings>, notices: &mut Notices) {
        let Some(names) = self.listing.as_ref().and_then(Task::poll) else { return };
        self.listing = None;
        if names.is_empty() {
            return notices.add(Fault::NoCamera.message());
        }
        let in_use = self.view().and_then(|view| names.iter().position(|name| name == camera_name(&view.source)));
        let current = in_use.or_else(|| names.iter().position(|name| Some(name) == settings.camera.as_ref()));
        let name = names[current.map_or(0, |current| (current + 1) % names.len())].clone();
        self.release_feed();
        self.on = true;
        self.is_stream = false;
        self.report = None;
        self.origin = Arc::new(Devices::new(Wanted::Only(name.clone()), self.guard.clone()));
        settings.change(move |settings| (settings.camera, settings.camera_on) = (Some(name.clone()), true));
    }

    /// Starts, stops or instructs the feed, as `on` and `orders` ask.
    fn run_feed(&mut self, orders: Orders) {
        if self.releasing.as_ref().and_then(Task::poll).is_some() {
            self.releasing = None;
        }
        if !self.on && !self.is_stream {
            return self.release_feed();
        }
        match &self.feed {
            Some(feed) if orders != self.orders => feed.set_orders(orders.clone()),
            Some(_) => {}
            // A camera cannot be opened again until the old feed has let go of it.
            None if self.releasing.is_some() => {}
            None => self.feed = Some(Feed::start(Arc::clone(&self.origin), orders.clone(), self.models.clone())),
        }
        self.orders = orders;
    }

    /// Dropping a feed waits for its device, so that is done on another thread.
    fn release_feed(&mut self) {
        if let Some(feed) = self.feed.take() {
            self.releasing = Some(Task::start(move || drop(feed)));
        }
    }

    /// The orientation of the camera that is sending pictures, if one is.
    pub fn orientation(&self) -> Option<Orientation> {
        Some(self.orders.orientations.of(&self.view()?.source))
    }

    /// Keeps `orientation` for the camera that is sending pictures.
    pub fn set_orientation(&mut self, orientation: Orientation, settings: &mut Stored<Settings>) {
        let Some(name) = self.view().map(|view| camera_name(&view.source).to_owned()) else { return };
        // Only what the player has changed is kept. A flag for the other half still holds for this run alone.
        let before = self.orientation().unwrap_or_default();
        let mut kept = settings.orientations.get(&name).copied().unwrap_or_default();
        if orientation.mirrored != before.mirrored {
            kept.mirrored = orientation.mirrored;
            self.orientation_by_flags.mirrored = false;
        }
        if orientation.degrees() != before.degrees() {
            kept = kept.turned_to(orientation.degrees());
            self.orientation_by_flags = self.orientation_by_flags.turned_to(0);
        }
        settings.change(move |settings| _ = settings.orientations.insert(name.clone(), kept));
    }

    /// The camera's picture, unless the player has hidden it.
    pub fn picture_to_show(&self, settings: &Settings) -> Option<&Picture> {
        if settings.show_camera { Some(&self.view()?.sighting.picture) } else { None }
    }

    pub fn view(&self) -> Option<&View> {
        self.report.as_ref()?.as_ref().ok()
    }

    pub fn beat(&self) -> Option<CameraBeat<'_>> {
        let feed = self.feed.as_ref()?;
        let frames_per_second = self.view()?.rate?;
        Some(CameraBeat { reports: &feed.reports, frames_per_second, just_reported: self.fresh.is_some() })
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.report.as_ref()?.as_ref().err()
    }

    /// Why there is no picture, or why a head cannot be followed.
    pub fn trouble(&self) -> Option<Message> {
        match &self.report {
            Some(Ok(view)) => {
                let fault = view.model_fault.as_ref().or(view.head.as_ref().err());
                fault.filter(|_| self.invitation.wants_a_head).map(ModelFault::message)
            }
            Some(Err(fault)) => Some(fault.message()),
            None if self.on => Some(tr!("camera-looking")),
            None => Some(tr!("camera-off")),
        }
    }

    /// What would make the picture easier to track, the most pressing first.
    pub fn advice(&self) -> Vec<Message> {
        let Some(View { sighting, rate, .. }) = self.view() else { return Vec::new() };
        let near_edge = sighting
            .playing()
            .any(|hand| (hand.position.min(1.0 - hand.position) / hand.size).min_element() < EDGE_IN_PALMS);
        let mut advice = Vec::new();
        if sighting.pans {
            advice.push(tr!("advice-pans"));
        }
        if near_edge {
            advice.push(tr!("advice-edge"));
        }
        advice.extend(sighting.light.advice());
        if sighting.flickers {
            advice.push(tr!("advice-flicker"));
        }
        if rate.is_some_and(|rate| rate < SLOW_RATE) {
            advice.push(tr!("advice-slow"));
        }
        advice
    }
}

impl Drop for Webcam {
    /// A camera that has just been turned off may still have a control to put back.
    fn drop(&mut self) {
        if let Some(releasing) = &self.releasing {
            releasing.wait(Duration::MAX);
        }
    }
}
