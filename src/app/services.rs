//! The parts of the program that outlive any one screen.

use glam::Vec2;

use super::fatigue::Fatigue;
use super::hands_free::HandsFree;
use super::playing::Playing;
use super::rewards::Rewards;
use super::screen_flags::ScreenFlags;
use super::webcam::Webcam;
use super::{Audience, LanguageChoice, Launch, Start};
use crate::audio::{Audio, Mix, Theme};
use crate::game::{Assists, Breaker};
use crate::input::{Input, Rangefinder, Settling, Sizing, SteerBy};
use crate::key::Key;
use crate::level::MAX_MULTIPLE;
use crate::locale::Message;
use crate::modes::{Mode, Ranking};
use crate::packs::MoveFinder;
use crate::play::{ParFinder, Party, Seat, Session, daily};
use crate::render::avatars::Avatar;
use crate::store::{Profile, Store, TopTen, random_id};
use crate::tracking::HeadWatch;
use crate::ui::{Notices, Venue, Viewer};
use crate::vision::{Options, Picture};

pub struct Services {
    pub store: Store,
    pub audio: Audio,
    pub webcam: Webcam,
    pub rangefinder: Option<Rangefinder>,
    /// The run under way, whichever screen is over it.
    pub playing: Option<Playing>,
    pub notices: Notices,
    pub seeds: Seeds,
    pub move_finder: MoveFinder,
    pub fatigue: Fatigue,
    pub par: ParFinder,
    pub rewards: Rewards,
    /// The top ten that a run has most recently entered.
    pub last_table: Option<TopTen>,
    /// The only game that a kiosk offers, if it was given one.
    pub only_game: Option<Start>,
    /// The party under way. `playing` is its present heat.
    pub party: Option<Party>,
    /// This replaces the player's own sizing for one frame, so a screen that wants it must set it in every frame.
    pub sizing_on_trial: Option<Sizing>,
    /// The same for their way to steer.
    pub steering_on_trial: Option<SteerBy>,
    /// `--steer` holds over the player's own choice, until they change that.
    steering_by_flag: Option<SteerBy>,
    pub hands_free: HandsFree,
    pub language: LanguageChoice,
}

/// Where each run gets its seed: from `--seed`, or by chance.
#[derive(Clone, Copy)]
pub struct Seeds(pub Option<u64>);

impl Seeds {
    pub fn draw(self) -> u64 {
        self.0.unwrap_or_else(random_id)
    }

    /// The daily dive is the same for everyone, so its seed is the date's.
    pub fn draw_for(self, mode: Mode) -> u64 {
        if mode.ranking == Ranking::ByDay { daily::seed_of(daily::today()) } else { self.draw() }
    }
}

impl Services {
    pub fn new(Launch { folders, audience, camera, sensor, seed, audio, steer_by, language, .. }: Launch) -> Self {
        let mut store = match &audience {
            Audience::Visitors => Store::open_for_visitors(&folders, daily::today()),
            Audience::Usual | Audience::Player(_) => Store::open(folders),
        };
        if let Audience::Player(name) = &audience {
            store.choose_named(name);
        }
        Self {
            webcam: Webcam::new(camera, &store),
            rangefinder: sensor.map(Rangefinder::start),
            store,
            audio,
            playing: None,
            notices: Notices::default(),
            seeds: Seeds(seed),
            language,
            hands_free: HandsFree::default(),
            steering_by_flag: steer_by,
            steering_on_trial: None,
            move_finder: MoveFinder::default(),
            fatigue: Fatigue::default(),
            par: ParFinder::default(),
            rewards: Rewards::default(),
            last_table: None,
            only_game: None,
            party: None,
            sizing_on_trial: None,
        }
    }

    pub fn viewer(&self) -> Viewer {
        let venue = if self.store.is_kiosk { Venue::Kiosk } else { Venue::Home };
        Viewer { is_far: self.webcam.invitation.is_far || self.store.profile().sight.has_large_text, venue }
    }

    /// `Input::steer_by` differs from this during a trial, and in the editor.
    pub fn chosen_steering(&self) -> SteerBy {
        self.steering_by_flag.unwrap_or(self.store.profile().controls.steer_by)
    }

    pub fn choose_steering(&mut self, steer_by: SteerBy) {
        self.steering_by_flag = None;
        self.store.change_profile(move |profile| profile.controls.steer_by = steer_by);
    }

    /// Ends any party, so that the host plays again.
    pub fn end_party(&mut self) {
        if self.party.take().is_some() {
            self.playing = None;
            self.unseat();
        }
    }

    pub fn session(&self) -> Option<&Session> {
        self.playing.as_ref().map(|playing| &playing.session)
    }

    pub fn session_mut(&mut self) -> Option<&mut Session> {
        self.playing.as_mut().map(|playing| &mut playing.session)
    }

    /// Call before the screen's own update, with that screen's flags.
    pub fn next_frame(&mut self, flags: ScreenFlags, input: &mut Input) {
        self.seat_player();
        self.language.update(&self.store, &mut self.notices);
        let settings = &self.store.settings;
        let [effects_volume, music_volume] = [settings.volume_percent, settings.music_volume_percent()]
            .map(|percent| if settings.muted { 0.0 } else { f32::from(percent) / 100.0 });
        let game = self.session().and_then(|session| session.run.game.breaker());
        let theme = match self.session() {
            Some(session) if session.run.game.fight().is_some_and(|fight| !fight.is_beaten()) => Theme::Boss,
            Some(session) => Theme::World(session.world()),
            None => Theme::Menu,
        };
        // Every layer of the music comes in for the last brick.
        let is_climax = flags.plays_the_run && self.playing.as_ref().is_some_and(Playing::is_slowed);
        let multiple = if is_climax { MAX_MULTIPLE } else { game.map_or(1, Breaker::multiple) };
        self.audio.next_frame(Mix { effects_volume, music_volume, theme: settings.music.then_some(theme), multiple });
        self.read_devices(flags, input);
        self.fatigue.advance(input.seconds(), input.has_pointer() && !input.hands.is_head());
        self.notices.advance(input.seconds());
        self.move_finder.update(&mut self.store);
        for notice in self.store.notices() {
            self.notices.add(notice);
        }
        if let Some(Playing { session, .. }) = &mut self.playing {
            session.save_if_due(&mut self.store);
            if let Some(day) = session.day() {
                self.par.update(day, &mut self.store.progress);
                session.par = self.par.of(day);
            }
            self.rewards.update(&self.store, &mut self.notices, &mut self.audio);
            if let Some(notice) = session.follow_files(&mut self.move_finder, &self.store) {
                self.notices.add(notice);
            }
        }
    }

    /// The camera's picture, if the game under way shows it as water.
    pub fn reflected_picture(&self) -> Option<&Picture> {
        self.webcam
            .picture_to_show(&self.store.settings)
            .filter(|_| self.session().is_some_and(Session::follows_motion) && !self.store.profile().sight.is_plain)
    }

    pub fn save_run(&mut self) {
        if let Some(playing) = &mut self.playing {
            playing.session.save(&mut self.store);
        }
    }

    /// Ends the run under way. Visitors seldom play to the end and never come back, so their score counts as it is.
    pub fn end_run(&mut self) -> Option<Session> {
        let session = self.playing.take()?.session;
        self.rewards = Rewards::default();
        if self.store.is_kiosk {
            session.enter_score(&mut self.store);
        }
        self.unseat();
        if session.placing(&self.store.progress).is_some() {
            self.last_table = session.table();
        }
        Some(session)
    }

    fn unseat(&mut self) {
        if self.store.is_kiosk {
            // Whoever went first is the visitor again.
            self.store.seat(0, None);
        } else {
            self.store.unseat();
        }
    }

    /// For a screen that any player may be the one to press: it gets a reach that all of them can cover.
    pub fn fit_everyone(&mut self) {
        let sizes = self.store.everyone_at_hand().map(Profile::sizing);
        let fit = sizes.map(|sizing| sizing.fit / sizing.sensitivity).reduce(Vec2::min);
        self.sizing_on_trial = fit.map(|fit| Sizing { fit, ..Sizing::USUAL });
    }

    /// The two people who have a side each in the game under way, if it has two.
    pub fn pair(&self) -> Option<[(usize, Seat); 2]> {
        self.party.as_ref().map_or_else(|| self.session()?.pair(), Party::pair)
    }

    /// Who plays on the left and on the right, each with their place. A lone player has both sides.
    pub fn sides(&self) -> [(usize, Seat); 2] {
        self.pair().unwrap_or([self.store.seating(); 2])
    }

    /// The creature of the player on each side.
    pub fn creatures(&self) -> [Avatar; 2] {
        self.sides().map(|(_, seat)| Avatar::of(seat, &self.store))
    }

    /// Whoever has the turn plays with their own reach and help, and for their own pearls.
    fn seat_player(&mut self) {
        let in_party = self.party.as_ref().and_then(Party::seat_in_play);
        // Of a pair, the host earns the pearls if they play, and else the player on the left does.
        let of_pair = self
            .pair()
            .map(|[left, right]| if right.1.is_some() && right.1 == self.store.host() { right } else { left });
        if let Some((place, seat)) = in_party.or(of_pair).or_else(|| self.session()?.seat_in_play()) {
            self.store.seat(place, seat);
        }
        let assists = self.sides().map(|side| self.store.profile_at(side).assists);
        // A switch has no moves, and its paddle catches by itself. That is help, so its scores are marked.
        let has_switch = self.chosen_steering() == SteerBy::Switch;
        let assists = assists.map(|own| Assists { plain_goals: own.plain_goals || has_switch, ..own });
        if let Some(Playing { session, .. }) = &mut self.playing {
            session.assists = assists;
            // A visitor has nothing to spend them on, and a party keeps nothing.
            session.has_pearls = !self.store.is_kiosk && self.party.is_none();
        }
    }

    /// What is wrong now. It stays on screen until it is fixed.
    pub fn troubles(&self) -> Vec<Message> {
        self.store.trouble().into_iter().chain(self.session().and_then(Session::level_trouble)).collect()
    }

    /// Brings the camera's hands and the sensor's distances into `input`.
    fn read_devices(&mut self, flags: ScreenFlags, input: &mut Input) {
        input.setup.clone_from(&self.store.profile().controls);
        input.setup.steer_by = match self.steering_on_trial.take().unwrap_or(self.chosen_steering()) {
            // The editor needs every key.
            SteerBy::Switch if flags.is_workbench => SteerBy::Hand,
            steer_by => steer_by,
        };
        if flags.takes_letters && !flags.takes_every_key {
            input.setup.rebindings.retain(|rebinding| !matches!(rebinding.key, Key::Place(_) | Key::Other(_)));
        }
        input.read_switch();
        // A screen that is fitted to everyone may have to be pressed by someone who has only a hand.
        let is_for_everyone = self.sizing_on_trial.is_some();
        let own_sizings = self.sides().map(|side| self.store.profile_at(side).sizing());
        input.hands.sizings = self.sizing_on_trial.take().map_or(own_sizings, |sizing| [sizing; 2]);
        input.hands.dwell_seconds = self.store.profile().dwell_seconds();
        let (hands_wanted, settling) = match &mut self.playing {
            Some(Playing { session, .. }) => (session.steering.scheme.sides, session.take_settling()),
            None => (1, Settling::Allowed),
        };
        input.hands.settling = settling;
        self.webcam.finish_switch(&mut self.store.settings, &mut self.notices);
        let for_a_menu = Options { hands: hands_wanted, ..Options::default() };
        let outputs = self.session().filter(|_| flags.plays_the_run).map_or(for_a_menu, Session::tracking);
        let (outputs, head) = match input.steer_by() {
            SteerBy::Head if !outputs.motion => (Options { hands: 0, bodies: false, ..outputs }, HeadWatch::EveryFrame),
            SteerBy::Switch if !is_for_everyone => (Options { hands: 0, bodies: false, ..outputs }, HeadWatch::Off),
            _ if self.hands_free.watches_the_mouth() => (outputs, HeadWatch::Glances),
            _ => (outputs, HeadWatch::Off),
        };
        self.webcam.update(outputs, head, &self.store.settings, input);
        if let Some(rangefinder) = &mut self.rangefinder {
            rangefinder.update(input);
        }
    }
}
