//! The stack of screens, and what each `Next` does to it.

use super::corner::Corner;
use super::editor_exit::EditorExit;
use super::kiosk::Kiosk;
use super::page::Page;
use super::playing::Playing;
use super::screen::{HelpKey, NewRun, Next, Screen, ScreenFlags};
use super::screens::{Board, Help, PackList, Play, Title, TrySteering, Unsaved, Who, editor};
use super::services::Services;
use super::{Audience, Launch, Start};
use crate::game::{Difficulty, Phase};
use crate::input::{Controller, Input, InputAction, SteerBy};
use crate::level::World;
use crate::locale::tr;
use crate::modes::{Mode, Ranking, Setup};
use crate::play::{Party, Session, deeds};
use crate::render::backdrop::{self, Backdrop};
use crate::render::{Painter, layout, scoreboard, wildlife};

/// A new screen fades in over this long.
const TRANSITION_SECONDS: f32 = 0.18;

pub struct App {
    pub services: Services,
    /// Empty once the player has quit.
    pub screens: Vec<Box<dyn Screen>>,
    corner: Corner,
    editor_exit: EditorExit,
    kiosk: Option<Kiosk>,
    /// The clock of what swims by. It stops on a screen that is drawn seldom.
    sea_seconds: f64,
    transition_seconds: f32,
}

impl App {
    pub fn new(mut launch: Launch) -> Self {
        let start = std::mem::replace(&mut launch.start, Start::Title);
        let audience = launch.audience.clone();
        let visit_limit = launch.visit_limit;
        let mut app = Self {
            services: Services::new(launch),
            screens: vec![Title::new(matches!(start, Start::Title)).boxed()],
            corner: Corner::default(),
            editor_exit: EditorExit::default(),
            kiosk: (audience == Audience::Visitors).then(|| Kiosk::new(visit_limit)),
            sea_seconds: 0.0,
            transition_seconds: 0.0,
        };
        let next = match start {
            Start::Title if audience == Audience::Usual && app.services.store.players().len() > 1 => {
                Next::Push(Who::default().boxed())
            }
            Start::Title => Next::Stay,
            Start::Play(..) | Start::Party if audience == Audience::Visitors => {
                app.services.only_game = Some(start);
                Next::Welcome
            }
            Start::Play(mode, pack) => Next::start(NewRun { pack: pack.map(|pack| *pack), ..NewRun::of(mode) }),
            Start::Party => app.party_for_two(),
            Start::EditFile(path) => Next::Push(editor::open(path)),
            Start::BrowseFolder(path) => Next::Browse(path),
        };
        app.go(next);
        app
    }

    pub fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    /// Whether frames can be drawn less often: nothing moves by itself, or nobody is looking.
    pub fn is_still(&self, unfocused: bool) -> bool {
        let Some(screen) = self.screens.last() else { return true };
        let in_play = self.services.session().is_some_and(|session| session.phase() == Phase::Play);
        self.transition_seconds <= 0.0
            && self.services.webcam.view().is_none()
            && self.services.chosen_steering() != SteerBy::Switch
            && (screen.flags().is_still || unfocused && !in_play)
    }

    /// Whether the mouse steers a ball in flight, or has just missed it. A click beside the window would then go to another program.
    pub fn needs_the_pointer(&self) -> bool {
        let is_steering = |session: &Session| {
            matches!(session.phase(), Phase::Play | Phase::Missed { .. })
                && !session.is_waiting()
                && session.steering.is_steered_by(Controller::Mouse)
        };
        self.screens.last().is_some_and(|screen| screen.flags().plays_the_run)
            && self.services.session().is_some_and(is_steering)
    }

    pub fn update(&mut self, input: &mut Input) {
        if !self.is_still(input.unfocused) {
            self.sea_seconds += input.elapsed.as_secs_f64();
        }
        let Some(screen) = self.screens.last_mut() else { return };
        self.services.next_frame(screen.flags(), input);
        if screen.flags().takes_letters {
            input.keyboard.drop_keypad_arrows();
        }
        if screen.flags().is_workbench {
            self.editor_exit.update(self.services.chosen_steering() == SteerBy::Switch, input);
        } else {
            self.editor_exit = EditorExit::default();
        }
        self.transition_seconds -= input.seconds();
        if let Some(kiosk) = &mut self.kiosk {
            if let Some(next) = kiosk.update(&mut self.services, input) {
                return self.go(next);
            }
        } else if !screen.flags().takes_every_key {
            obey_setting_keys(&mut self.services, screen.flags(), input);
        }
        let next = if let Some(steer_by) = self.services.hands_free.update(screen.flags(), &self.services.webcam, input)
        {
            TrySteering::new(steer_by).pushed()
        } else if input.asks(InputAction::Help) && !screen.flags().takes_every_key {
            let key = screen.flags().help;
            self.help(key)
        } else {
            screen.update(&mut self.services, input)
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
            Next::Quit => return self.ask_to_close(),
            Next::Push(screen) => self.screens.push(screen),
            Next::Pop => _ = self.screens.pop(),
            Next::Reply(reply) => {
                self.screens.pop();
                if let Some(screen) = self.screens.last_mut() {
                    screen.receive(reply, &mut self.services);
                }
            }
            Next::Browse(folder) => self.screens.push(PackList::new(folder, &self.services.store.folders).boxed()),
            Next::Edit(path) => return self.go(Next::Replace(editor::open(path))),
            Next::Practise(session) => {
                self.services.playing = Some(Playing::new(*session));
                self.screens.push(Box::new(Play::default()));
            }
            Next::Replace(screen) => {
                self.screens.pop();
                self.screens.push(screen);
            }
            Next::Home(screen) => {
                self.screens = vec![Title::new(false).boxed()];
                if let Some(screen) = screen {
                    self.screens.push(screen);
                }
            }
            Next::Welcome => self.screens = vec![Title::new(true).boxed()],
            Next::ForgetVisitor => {
                if let Some(kiosk) = &mut self.kiosk {
                    kiosk.forget_visitor(&mut self.services);
                }
                return self.go(Next::Welcome);
            }
            Next::Start(run) => self.start(*run),
            Next::FirstGame => return self.go(self.first_game()),
            Next::Party(seats) => {
                self.services.party = Some(Party::new(seats, self.services.seeds.draw()));
                self.screens = vec![Title::new(false).boxed(), Board::default().boxed()];
            }
            Next::Continue(saved) => {
                self.play(Session::continuing(&saved));
                self.services.playing.iter_mut().for_each(Playing::skip_old_results);
            }
            Next::Restart => self.restart(),
            Next::RestartHere => {
                if let Some(session) = self.services.session_mut() {
                    session.run.setup.first_stage = session.run.stage;
                }
                self.restart();
            }
        }
        self.services.save_run();
        self.transition_seconds = TRANSITION_SECONDS;
        if let Some(screen) = self.screens.last_mut() {
            screen.shown(&mut self.services);
        }
    }

    fn first_game(&self) -> Next {
        match &self.services.only_game {
            Some(Start::Play(mode, pack)) => {
                Next::start(NewRun { pack: pack.as_ref().and_then(|pack| pack.afresh()), ..NewRun::of(*mode) })
            }
            Some(Start::Party) => self.party_for_two(),
            _ => Next::start(NewRun::of(Mode::CLASSIC)),
        }
    }

    fn party_for_two(&self) -> Next {
        Next::Party(vec![self.services.store.host(), None])
    }

    fn start(&mut self, NewRun { mode, first_stage, rival, tide, pack, seats }: NewRun) {
        self.services.end_run();
        let Services { store, seeds, .. } = &self.services;
        let difficulty = if mode.ranking == Ranking::ByDay { Difficulty::Normal } else { store.profile().difficulty };
        let seed = seeds.draw_for(mode);
        let setup = Setup { first_stage, rival, ..Setup::new(mode, difficulty, seed) };
        self.play(Session::start(deeds::equipped(setup, tide, &store.progress), pack));
        if let Some(playing) = &mut self.services.playing {
            playing.session.seats = seats;
        }
    }

    fn restart(&mut self) {
        // The same people play again, so any guests keep their reach and help.
        let guests = self.services.store.guests.clone();
        let session = self.services.end_run().map(|session| {
            let seed = self.services.seeds.draw_for(session.run.setup.mode);
            session.restarted(seed, &mut self.services.store)
        });
        self.play(session);
        self.services.store.guests = guests;
    }

    /// Shows `session` over the title, or the title alone if there is none.
    fn play(&mut self, session: Option<Session>) {
        self.screens = vec![Title::new(false).boxed()];
        if session.is_some() {
            self.screens.push(Box::new(Play::default()));
        }
        self.services.end_run();
        self.services.playing = session.map(Playing::new);
    }

    pub fn draw(&mut self, input: &Input, painter: &mut Painter) {
        let Some(screen) = self.screens.last_mut() else { return };
        painter.start_frame();
        let flags = screen.flags();
        painter.enlarges_text = self.services.viewer().is_far && !flags.is_workbench;
        painter.sight = self.services.store.profile().sight;
        let session = self.services.session().filter(|_| flags.shows_the_run);
        let world = session.map_or(World::Shallows, Session::world);
        if flags.is_workbench {
            painter.set_backdrop(Backdrop::Workbench);
        } else if painter.sight.is_plain {
            painter.set_backdrop(Backdrop::Black);
        } else {
            painter.set_backdrop(Backdrop::Sea(world));
            wildlife::draw(
                painter,
                world,
                self.sea_seconds,
                flags.plays_the_run && self.services.reflected_picture().is_some(),
            );
        }
        screen.draw(&self.services, input, painter);
        if self.transition_seconds > 0.0 {
            backdrop::dim(painter, 0.8 * self.transition_seconds / TRANSITION_SECONDS);
        }
        if let Some(kiosk) = &self.kiosk {
            kiosk.draw_countdown(&self.services, painter);
        }
        if !flags.is_workbench {
            if let Some(session) = session.filter(|_| flags.shows_the_score && !painter.hides_the_score) {
                scoreboard::draw(painter, session, &self.services.store);
            }
            self.corner.draw(session.map(|session| &session.steering), flags, &self.services, input, painter);
        }
        let area = if flags.is_workbench { layout::EDITOR_NOTICES } else { layout::NOTICES };
        self.services.notices.draw(&self.services.troubles(), area, painter);
    }

    /// The player wants to quit. The app ends, unless it must first ask about changes that cannot be saved.
    pub fn ask_to_close(&mut self) {
        self.services.save_run();
        for screen in &mut self.screens {
            screen.closing(&mut self.services);
        }
        let has_asked = self.screens.last().is_some_and(|screen| screen.name(None) == Unsaved::NAME);
        if has_asked || self.kiosk.is_some() || self.services.store.flush() {
            self.close();
        } else {
            self.go(Next::Push(Unsaved.boxed()));
        }
    }

    /// Keeps whatever is under way, and waits until it is on disk or cannot be.
    pub fn close(&mut self) {
        if !self.is_running() {
            return;
        }
        self.services.save_run();
        for mut screen in self.screens.drain(..) {
            screen.closing(&mut self.services);
        }
        if self.kiosk.is_some() {
            self.services.end_run();
        }
        self.services.store.close();
    }
}

fn obey_setting_keys(services: &mut Services, flags: ScreenFlags, input: &Input) {
    let settings = &mut services.store.settings;
    if input.asks(InputAction::FullScreen) {
        settings.toggle(|settings| &mut settings.fill_screen);
    }
    if input.asks(InputAction::Mute) && !flags.takes_letters {
        settings.toggle(|settings| &mut settings.muted);
        services.notices.add_about("sound", if settings.muted { tr!("sound-off") } else { tr!("sound-on") });
    }
}
