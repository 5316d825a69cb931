//! A synthetic player before a synthetic camera. Between them are the real threads, tracker and screens.

use std::path::Path;
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};

use glam::{Vec2, ivec2, vec2};
use tempfile::TempDir;

use crate::app::corner::who_steers;
use crate::app::launch::{Audience, Launch, Start};
use crate::app::stack::App;
use crate::app::{CameraSetup, LanguageChoice, Pictures};
use crate::audio::Audio;
use crate::camera::{Fault, Orientation, Origin, Pace, Shot, Source};
use crate::game::{Breaker, Difficulty, Game, Move, Status, field};
use crate::inference::Models;
use crate::input::Input;
use crate::key::Key;
use crate::locale::Language;
use crate::modes::Mode;
use crate::packs::{Pack, Playlist};
use crate::render::Painter;
use crate::store::{Folders, Store};
use crate::testing::scene::{BROWN_SKIN, Scene, Standing, WAVED_SECONDS, ease, entering_and_waving, raising};
use crate::testing::{eventually, frame_of, open_store};
use crate::tracking::View;
use crate::ui::ShownButton;
use crate::vision::{HeadPointer, HeadPose};

const FRAME: Duration = Duration::from_micros(16_667);
/// The camera sends on every second frame, and every seventh is painted.
const FRAMES_PER_SHOT: u32 = 2;
const FRAMES_PER_PAINTING: u32 = 7;
/// Of the picture, a frame.
const HAND_STEP: f32 = 0.014;
pub const LOWERED: f32 = 1.5;

/// Hands over the shots that it is sent.
struct Puppet(Mutex<Option<mpsc::Receiver<Shot>>>);

impl Origin for Puppet {
    fn open(&self) -> Result<Box<dyn Source>, Fault> {
        Ok(Box::new(self.0.lock().unwrap().take().unwrap()))
    }

    fn reopens_after(&self, _: &Fault) -> bool {
        false
    }

    fn pace(&self) -> Pace {
        Pace::Replay
    }
}

impl Source for mpsc::Receiver<Shot> {
    fn name(&self) -> String {
        "Puppet".into()
    }

    fn next(&mut self) -> Result<Shot, Fault> {
        self.recv().map_err(|_| Fault::Ended)
    }
}

pub struct Player {
    /// First, so that the camera ends before the app waits for it.
    shots: mpsc::Sender<Shot>,
    pub app: App,
    pub input: Input,
    /// In the unmirrored picture.
    pub hands: Vec<Vec2>,
    /// For each hand, from 0 for a fist to 1 for spread fingers.
    pub openness: [f32; 2],
    /// Of the hands. Less than 1 is further off, and needs a camera with more pixels.
    pub hand_size: f32,
    /// How far the hands shake sideways, five times a second.
    pub tremor: f32,
    /// How far the head is from its usual place.
    pub lean: Vec2,
    /// People who stand back, in place of the one who sits.
    pub standing: Vec<Standing>,
    /// The drawn face cannot turn or open its mouth, so this pose takes the place of the face network's.
    pub head: Option<HeadPose>,
    head_pointer: HeadPointer,
    pub home: TempDir,
    painter: Painter,
    frames: u32,
}

impl Player {
    pub fn new(start: Start) -> Self {
        let home = tempfile::tempdir().unwrap();
        // A test that skips the menus is about the usual rules, and not those for a newcomer.
        if matches!(start, Start::Play(..)) {
            let mut store = open_store(home.path());
            store.change_profile(|profile| profile.difficulty = Difficulty::Normal);
            store.close();
        }
        Self::in_home(home, start)
    }

    pub fn in_home(home: TempDir, start: Start) -> Self {
        Self::with_models(home, start, Models::of_this_system())
    }

    pub fn with_models(home: TempDir, start: Start, models: Models) -> Self {
        Self::launch(Folders::within(home.path().into()), home, start, (Audience::Usual, None), models)
    }

    pub fn as_audience(home: TempDir, audience: Audience) -> Self {
        Self::launch(
            Folders::within(home.path().into()),
            home,
            Start::Title,
            (audience, None),
            Models::of_this_system(),
        )
    }

    pub fn at_kiosk(start: Start, visit_limit: Option<Duration>) -> Self {
        let home = tempfile::tempdir().unwrap();
        Self::launch(
            Folders::within(home.path().into()),
            home,
            start,
            (Audience::Visitors, visit_limit),
            Models::of_this_system(),
        )
    }

    /// Another copy of the game, which shares this one's saved data.
    pub fn second_copy(&self, start: Start) -> Self {
        let folders = Folders::within(self.home.path().into());
        Self::launch(folders, tempfile::tempdir().unwrap(), start, (Audience::Usual, None), Models::of_this_system())
    }

    fn launch(
        folders: Folders,
        home: TempDir,
        start: Start,
        (audience, visit_limit): (Audience, Option<Duration>),
        models: Models,
    ) -> Self {
        let (shots, receiver) = mpsc::channel();
        let pictures = Pictures::Stream(Arc::new(Puppet(Mutex::new(Some(receiver)))));
        let app = App::new(Launch {
            start,
            audience,
            visit_limit,
            camera: CameraSetup { pictures, models, wave_only: false, orientation: Orientation::default() },
            steer_by: None,
            language: LanguageChoice::new(None, Language::ENGLISH),
            sensor: None,
            monitor: None,
            seed: Some(3),
            folders,
            audio: Audio::default(),
        });
        Self {
            shots,
            app,
            input: Input::default(),
            hands: Vec::new(),
            openness: [1.0; 2],
            hand_size: 1.0,
            tremor: 0.0,
            lean: Vec2::ZERO,
            standing: Vec::new(),
            head: None,
            head_pointer: HeadPointer::default(),
            home,
            painter: Painter::new(ivec2(320, 180)),
            frames: 0,
        }
    }

    /// Closes the window, and returns the folder with what was saved.
    pub fn quit(mut self) -> TempDir {
        self.app.close();
        drop((self.shots, self.app));
        self.home
    }

    pub fn screen(&self) -> &'static str {
        self.app.screens.last().map_or("closed", |screen| screen.name(self.app.services.session()))
    }

    pub fn status(&self) -> Status {
        self.app.services.session().unwrap().run.game.rules().status()
    }

    pub fn game(&self) -> &Game {
        &self.app.services.session().unwrap().run.game
    }

    /// For a test to set the scene with.
    pub fn bricks(&mut self) -> &mut Breaker {
        let Game::Bricks(game) = &mut self.app.services.playing.as_mut().unwrap().session.run.game else {
            panic!("no bricks")
        };
        game
    }

    /// The move of the first side, as the trace shows it.
    pub fn making(&self) -> Option<Move> {
        self.app.services.session().unwrap().steering.moves(&self.input)[0]
    }

    /// The line under the camera's view.
    pub fn who_steers(&self) -> String {
        let services = &self.app.services;
        who_steers(services.session().map(|session| &session.steering), &services.webcam, &self.input).0.to_string()
    }

    /// Whether the last frame that was painted had `words` in it.
    pub fn shows(&self, words: &str) -> bool {
        self.painter
            .drawn_texts
            .iter()
            .any(|drawn| drawn.whole_text.replace(['\u{2068}', '\u{2069}'], "").contains(words))
    }

    /// What the coach says now, or nothing.
    pub fn tip(&self) -> String {
        let playing = self.app.services.playing.as_ref().unwrap();
        playing.coach.words(&playing.session, &self.input).map(|words| words.to_string()).unwrap_or_default()
    }

    pub fn frame(&mut self) {
        (self.frames, self.input.now, self.input.elapsed) = (self.frames + 1, self.input.now + FRAME, FRAME);
        if self.app.services.webcam.feed.is_some()
            && !(self.hands.is_empty() && self.standing.is_empty())
            && self.frames.is_multiple_of(FRAMES_PER_SHOT)
        {
            self.shoot();
        }
        self.app.update(&mut self.input);
        if self.frames.is_multiple_of(FRAMES_PER_PAINTING) {
            self.app.draw(&self.input, &mut self.painter);
            self.assert_buttons_in_reach();
        }
        self.input.keyboard.next_frame(self.input.now);
        (self.input.mouse.clicked, self.input.mouse.moved) = (false, false);
        self.input.lost_gamepad = false;
    }

    /// A hand covers the field and no more. The editor is for the keys and the mouse.
    fn assert_buttons_in_reach(&self) {
        for screen in self.app.screens.last().iter().filter(|screen| !screen.flags().is_workbench) {
            for button in screen.buttons(&self.app.services, &self.input) {
                assert!(field::AREA.contains(button.rect.centre()), "{} on {}", button.label, self.screen());
            }
        }
    }

    /// Waits for the report and puts it back, so that the test runs in step with the camera's threads.
    fn shoot(&mut self) {
        let mut scene = self.hands.iter().fold(
            Scene { lean: self.lean.into(), ..Scene::new(self.input.now.as_secs_f32(), BROWN_SKIN) },
            |scene, hand| scene.with_hand((*hand).into()),
        );
        scene.standing.clone_from(&self.standing);
        for (hand, open) in scene.hands.iter_mut().zip(self.openness) {
            (hand.open, hand.size) = (open, self.hand_size);
            hand.at.0 += self.tremor * (5.0 * std::f32::consts::TAU * self.input.now.as_secs_f32()).sin();
        }
        let fineness = if self.hand_size < 1.0 || !self.standing.is_empty() { 2 } else { 1 };
        self.shots
            .send(Shot {
                frame: frame_of(&scene, 160 * fineness, 120 * fineness),
                time: self.input.now,
                arrived: Instant::now(),
            })
            .unwrap();
        let reports = &self.app.services.webcam.feed.as_ref().unwrap().reports;
        loop {
            assert!(reports.wait(Duration::from_secs(60)));
            if let Some(Ok(view)) = reports.take() {
                // The rate that was measured is that of the test, which depends on the machine.
                let head = Ok(self.head_pointer.follow(self.head, self.input.now));
                return reports.send(Ok(View { rate: Some(30.0), head, ..view }));
            }
        }
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..(seconds * 60.0) as u32).for_each(|_| self.frame());
    }

    pub fn tap(&mut self, key: Key) {
        self.input.keyboard.press(key, self.input.now);
        self.input.keyboard.release(key, self.input.now);
        self.frame();
    }

    /// Raises a hand at each of `homes`, and holds it there for a moment.
    pub fn raise(&mut self, homes: &[f32]) {
        self.act(homes, 1.5, raising);
    }

    /// Raises a hand at each of `homes`, and waves.
    pub fn wave(&mut self, homes: &[f32]) {
        self.act(homes, WAVED_SECONDS, entering_and_waving);
    }

    fn act(&mut self, homes: &[f32], seconds: f32, path: impl Fn(f32, (f32, f32)) -> (f32, f32)) {
        for frame in 0..(seconds * 60.0) as u32 {
            self.hands = homes.iter().map(|&x| path(frame as f32 / 60.0, (x, 0.55)).into()).collect();
            self.frame();
        }
    }

    /// Moves a hand so that its pointer nears `target`, from 0 to 1 across its reach. Like a person, it
    /// goes by what the screen shows.
    pub fn reach_for(&mut self, side: usize, target: Vec2) {
        if let Some(pointer) = self.input.hands.sided(self.hands.len())[side] {
            let error = (target - pointer.at) * pointer.reach.size() * vec2(-1.0, 1.0);
            self.hands[side] += (error * 0.25).clamp_length_max(HAND_STEP);
        }
    }

    pub fn lower(&mut self, side: usize) {
        while self.hands[side].y < LOWERED {
            self.hands[side].y += 3.0 * HAND_STEP;
            self.frame();
        }
    }

    /// Jerks the first hand by `stroke`, in the picture, and brings it back. Calls `each_frame` after each frame.
    pub fn flick(&mut self, stroke: Vec2, mut each_frame: impl FnMut(&Self)) {
        let from = self.hands[0];
        for frame in 1..=30 {
            self.hands[0] = from + stroke * (ease(frame as f32 / 8.0) - ease((frame as f32 - 10.0) / 18.0));
            self.frame();
            each_frame(self);
        }
    }

    /// Closes or opens the first hand, and gives the camera time to see it.
    pub fn set_openness(&mut self, wanted: f32) {
        for _ in 0..30 {
            self.openness[0] += (wanted - self.openness[0]).clamp(-0.1, 0.1);
            self.frame();
        }
    }

    /// Plays frames until `holds`, calling `each_frame` before each.
    #[track_caller]
    pub fn play_until(
        &mut self,
        holds: impl Fn(&Self) -> bool,
        most_seconds: f32,
        mut each_frame: impl FnMut(&mut Self),
    ) {
        let end = self.input.now + Duration::from_secs_f32(most_seconds);
        while !holds(self) {
            assert!(self.input.now < end, "it never happened, and the screen is {}", self.screen());
            each_frame(self);
            self.frame();
        }
    }

    /// Plays frames until the screen is `screen`, calling `each_frame` before each.
    #[track_caller]
    pub fn until(&mut self, screen: &str, most_seconds: f32, each_frame: impl FnMut(&mut Self)) {
        self.play_until(|player| player.screen() == screen, most_seconds, each_frame);
    }

    pub fn point_at(&mut self, place: Vec2, seconds: f32) {
        for _ in 0..(seconds * 60.0) as u32 {
            self.reach_for(0, place / field::SIZE);
            self.frame();
        }
    }

    pub fn buttons(&self) -> Vec<ShownButton> {
        self.app.screens.last().unwrap().buttons(&self.app.services, &self.input)
    }

    #[track_caller]
    pub fn button(&self, label: &str) -> ShownButton {
        let found = self.buttons().into_iter().find(|button| button.label == label);
        found.unwrap_or_else(|| panic!("{} has no {label}", self.screen()))
    }

    pub fn has_button(&self, label: &str) -> bool {
        self.buttons().iter().any(|button| button.label == label)
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        (self.input.mouse.at, self.input.mouse.clicked) = (self.button(label).rect.centre(), true);
        self.frame();
    }

    /// Clicks each button of `path` in turn, such as "More > Settings".
    #[track_caller]
    pub fn follow(&mut self, path: &str) {
        for label in path.split(" > ") {
            self.click(label);
        }
    }

    pub fn move_mouse(&mut self, to: Vec2) {
        (self.input.mouse.at, self.input.mouse.moved) = (to, true);
        self.frame();
    }

    /// Plays frames until `holds`, for what another thread does.
    #[track_caller]
    pub fn eventually(&mut self, holds: impl Fn(&mut Self) -> bool) {
        eventually(|| {
            self.frame();
            holds(self)
        });
    }

    /// Moves aside, and then holds the hand over the button.
    #[track_caller]
    pub fn dwell_on(&mut self, label: &str) {
        let centre = self.button(label).rect.centre();
        self.point_at(centre + Vec2::X * 130.0 * (field::WIDTH / 2.0 - centre.x).signum(), 0.6);
        self.point_at(centre, 1.5);
    }

    /// Moves the first hand from side to side about `middle`, in the picture. Call it before each frame.
    pub fn sweep(&mut self, middle: f32, each_way: f32) {
        let wanted = middle + each_way * (2.5 * self.input.now.as_secs_f32()).sin();
        self.hands[0].x += (wanted - self.hands[0].x).clamp(-HAND_STEP, HAND_STEP);
    }

    /// From the title, with no hand up, to the first serve of the adventure.
    #[track_caller]
    pub fn take_the_lesson(&mut self, home: f32, each_way: f32) {
        self.raise(&[home]);
        assert_eq!(self.screen(), "lesson");
        self.until("serve", 35.0, |player| player.sweep(home, each_way));
    }

    pub fn store(&self) -> &Store {
        &self.app.services.store
    }

    /// Takes the hands away at once.
    pub fn leave(&mut self) {
        self.lower(0);
        self.wait(0.5);
        self.hands.clear();
    }

    /// Keeps the paddle under the ball, a little to one side and then the other.
    pub fn chase_ball(&mut self) {
        let aside = 0.04 * (self.input.now.as_secs_f32() * 0.7).sin();
        self.reach_for(0, vec2(self.status().ball.map_or(0.5, |ball| ball.x) + aside, 0.5));
    }
}

/// As `--levels path` starts the game.
pub fn on_own_levels(path: &Path) -> Start {
    Start::Play(Mode::CLASSIC, Some(Playlist::new(Pack::read(path).into()).into()))
}
