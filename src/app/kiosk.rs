//! Looks after an unattended screen. It notices when the visitor changes or leaves, and knows the one way to quit.
//!
//! Nobody is identified. The kiosk only sees that the person who played has left the picture, and it may be wrong
//! about that. So it offers to keep their game before it starts afresh.

use std::time::Duration;

use super::page::Page;
use super::screen::Next;
use super::screens::{NewVisitor, TimeUp};
use super::services::Services;
use crate::input::Input;
use crate::locale::{Message, tr};
use crate::play::{Session, daily};
use crate::render::{Painter, backdrop};
use crate::ui::theme::{COUNTDOWN, HEADING, LEAD};
use crate::ui::{Layout, Node, column, text};
use crate::vision::PersonId;

/// Faces do not count as someone being there, or a busy hall would never be empty. Movement counts only in Splash.
const EMPTY_SECONDS: f32 = 30.0;
/// A visitor who is only resting is warned for this long.
const WARNING_SECONDS: f32 = 15.0;
/// A sensor that faces a wall gives a distance for ever, so only a change of this fraction counts.
const SENSOR_SLACK: f32 = 0.1;

pub struct Kiosk {
    visit_limit: Option<Duration>,
    /// `None` until someone comes.
    visit: Option<Visit>,
    empty_seconds: f32,
    distances: [f32; 2],
}

#[derive(Default)]
struct Visit {
    length: Duration,
    is_over: bool,
    visitor: Visitor,
}

/// What the camera knows of the person whose hand plays.
#[derive(Clone, Copy, Default)]
enum Visitor {
    #[default]
    Unknown,
    InView(PersonId),
    HasLeft,
}

impl Kiosk {
    pub fn new(visit_limit: Option<Duration>) -> Self {
        Self { visit_limit, visit: None, empty_seconds: 0.0, distances: [0.0; 2] }
    }

    /// Call once a frame. Returns where to go, whatever the screen.
    pub fn update(&mut self, services: &mut Services, input: &Input) -> Option<Next> {
        if input.asks_to_quit_kiosk() {
            return Some(Next::Quit);
        }
        self.empty_seconds += input.seconds();
        let plays_by_body = services.session().is_some_and(|run| run.steering.follows_bodies() && !run.is_waiting());
        if self.sees_someone(input) || plays_by_body && !input.figures.is_empty() {
            self.empty_seconds = 0.0;
            self.visit.get_or_insert_default();
        }
        if self.empty_seconds >= EMPTY_SECONDS {
            let had_visitor = self.visit.is_some();
            // An empty kiosk does this too, so that it drops its top tens at midnight.
            self.forget_visitor(services);
            return had_visitor.then_some(Next::Welcome);
        }
        let visit = self.visit.as_mut()?;
        if visit.has_new_visitor(services, input) {
            let has_much_to_lose = services.store.profile().lesson_done && !visit.is_over;
            return Some(if has_much_to_lose { NewVisitor::default().pushed() } else { Next::ForgetVisitor });
        }
        visit.length += input.elapsed;
        if !visit.is_over && self.visit_limit.is_some_and(|limit| visit.length >= limit) {
            visit.is_over = true;
            services.end_party();
            let score = services.end_run().map(|session| session.score());
            return Some(Next::Home(Some(TimeUp { score }.boxed())));
        }
        None
    }

    /// Their score still counts.
    pub fn forget_visitor(&mut self, services: &mut Services) {
        services.end_party();
        services.end_run();
        services.store.welcome_visitor(daily::today());
        services.fatigue = Default::default();
        self.visit = None;
        self.empty_seconds = 0.0;
    }

    /// Covers the screen while a game is about to be ended.
    pub fn draw_countdown(&self, services: &Services, painter: &mut Painter) {
        let seconds_left = EMPTY_SECONDS - self.empty_seconds;
        if seconds_left > WARNING_SECONDS || services.session().is_none_or(Session::has_ended) {
            return;
        }
        let view: Node<()> = column((
            text(tr!("game-will-end"), HEADING),
            text(Message::number(seconds_left.ceil() as u32), COUNTDOWN),
            text(services.webcam.invitation.ask("ask-to-play-on"), LEAD),
        ));
        backdrop::dim(painter, 0.96);
        Layout::new(view, services.viewer()).draw(painter, |_| false);
    }

    fn sees_someone(&mut self, input: &Input) -> bool {
        let distances = input.distances.map(Option::unwrap_or_default);
        let has_sensor_moved = distances.iter().zip(self.distances).any(|(new, old)| (new - old).abs() > SENSOR_SLACK);
        if has_sensor_moved {
            self.distances = distances;
        }
        has_sensor_moved
            || input.has_pointer()
            || !input.motion.contours().is_empty()
            || input.keyboard.down().next().is_some()
            || input.is_touched()
    }
}

impl Visit {
    /// Call once a frame. It is true when a hand is raised after the visitor has left the picture.
    fn has_new_visitor(&mut self, services: &Services, input: &Input) -> bool {
        let Some(view) = services.webcam.view() else { return false };
        let people = &view.sighting.people;
        let before = self.visitor;
        // Splash sees no people, and those who take turns are meant to change places.
        let is_blind = services.party.is_some()
            || services.session().is_some_and(|run| run.follows_motion() || run.run.game.turns().is_some());
        self.visitor = match before {
            _ if is_blind => Visitor::Unknown,
            _ if input.has_pointer() => people.first().map_or(Visitor::Unknown, |&person| Visitor::InView(person)),
            Visitor::InView(person) if !people.contains(&person) => Visitor::HasLeft,
            _ => before,
        };
        matches!(before, Visitor::HasLeft) && input.has_pointer()
    }
}
