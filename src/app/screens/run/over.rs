//! The end of a run, won or lost.

use super::initials::Initials;
use crate::app::page::Page;
use crate::app::screen::{Next, ScreenFlags};
use crate::app::screens::menu::{Deeds, Map};
use crate::app::screens::packs::PackPage;
use crate::app::screens::pictures::{best_and_worst, held_upgrades, star_row};
use crate::app::screens::players::Easier;
use crate::app::screens::prizes;
use crate::app::screens::ranking::{podium, winner};
use crate::app::services::Services;
use crate::game::{Game, Phase};
use crate::input::{Input, InputAction};
use crate::locale::{Message, tr};
use crate::play::Session;
use crate::render::{Ink, Painter, confetti};
use crate::store::{HighScore, Store};
use crate::ui::theme::{BODY, BUTTON, DISPLAY, HEADING, LARGE_BUTTON};
use crate::ui::{Node, Venue, button, column, grid, header, row, spacer, text};

pub struct Over {
    won: bool,
    shown_seconds: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Sign,
    Again,
    /// A new run, from the level that this one was lost on.
    Retry,
    Map,
    Pack,
    Easier,
    Deeds,
    NextPlayer,
    Leave,
}

impl Over {
    pub fn new(session: &Session) -> Self {
        Self { won: session.phase() == Phase::Cleared, shown_seconds: 0.0 }
    }

    fn verdict(&self, session: &Session, store: &Store) -> Message {
        if session.run.setup.mode.is_dive() {
            tr!("reached-depth", depth = session.run.stage + 1)
        } else if let Some(turns) = session.run.game.turns() {
            winner(&session.seats, &turns.totals(), store)
        } else if let (Game::Pong(pong), Some(_)) = (&session.run.game, session.pair()) {
            winner(&session.seats, &pong.points, store)
        } else {
            session.run.game.rules().verdict().unwrap_or(if self.won { tr!("victory") } else { tr!("game-over") })
        }
    }

    fn summary<'a>(&self, session: &'a Session, services: &Services) -> Node<'a, Action> {
        let praise = placing(services).map(|(place, _)| match place {
            0 => tr!("best-yet"),
            _ => tr!("place-in-top-ten", place = place + 1),
        });
        let goals = session.goal().zip(session.stars()).filter(|_| self.won);
        let [best, worst] = best_and_worst(session, services.store.settings.show_camera);
        let facts = column((
            text(tr!("points", count = session.score()), HEADING.ink(Ink::FOAM)),
            praise.map(|praise| text(praise, BODY)),
            held_upgrades(session),
            goals.map(|(goal, earned)| star_row(goal, &earned, 72.0, self.shown_seconds)),
        ));
        row((best, facts.grow(), worst))
    }

    /// The first is the most likely.
    fn choices(&self, session: &Session, services: &Services) -> Vec<(Message, Action)> {
        let sign = placing(services).map(|_| (tr!("sign-score"), Action::Sign));
        let way_back = match session.table().and_then(|table| table.pack) {
            Some(_) => Some((tr!("this-pack"), Action::Pack)),
            None => session.is_on_map().then(|| (tr!("map"), Action::Map)),
        };
        let can_retry = way_back.is_some() && !self.won;
        let again = if can_retry { (tr!("retry-level"), Action::Retry) } else { (tr!("play-again"), Action::Again) };
        // A pack's page can change and delete files.
        let way_back = way_back.filter(|(_, action)| *action != Action::Pack || services.viewer().venue == Venue::Home);
        let choices = [sign, session.can_restart().then_some(again), way_back, Some((tr!("main-menu"), Action::Leave))];
        choices.into_iter().flatten().collect()
    }
}

/// The run's place in the top ten, from 0, and its entry there.
fn placing(services: &Services) -> Option<(usize, &HighScore)> {
    services.session()?.placing(&services.store.progress)
}

impl Page for Over {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags { shows_the_score: false, ..ScreenFlags::MOVING };
    const OVER_GAME: bool = true;

    fn name(&self) -> &'static str {
        if self.won { "victory" } else { "over" }
    }

    fn view<'a>(&'a self, services: &'a Services, _: &'a Input) -> Node<'a, Action> {
        let Some(session) = services.session() else { return spacer() };
        let choices = self.choices(session, services).into_iter().enumerate();
        let choices =
            Vec::from_iter(choices.map(|(index, (label, action))| button(label, action).primary_if(index == 0)));
        let verdict =
            text(self.verdict(session, &services.store), DISPLAY.ink(if self.won { Ink::GOLD } else { Ink::TEXT }));
        let summary = match &session.run.game {
            Game::Turns(turns) => podium(&session.seats, &turns.totals(), &services.store),
            Game::Pong(pong) if session.pair().is_some() => podium(&session.seats, &pong.points, &services.store),
            _ => self.summary(session, services),
        };
        column((
            header(
                match services.viewer().venue {
                    Venue::Home => button(tr!("deeds"), Action::Deeds),
                    Venue::Kiosk => button(tr!("next-player"), Action::NextPlayer),
                },
                (),
                (!self.won).then(|| button(tr!("make-it-easier"), Action::Easier)),
            ),
            column((verdict, summary)).grow(),
            column(services.fatigue.advice()).height(32.0),
            grid(choices.len(), LARGE_BUTTON, choices),
            // This strip has no buttons, because a late click for a smash lands here.
            spacer().height(BUTTON.y / 2.0),
            prizes::deeds(services),
        ))
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        match action {
            Action::Sign => match (services.session().and_then(Session::table), placing(services)) {
                (Some(table), Some((_, entry))) => {
                    let offered = HighScore { initials: services.store.profile().initials.clone(), ..entry.clone() };
                    Next::Push(Initials::new(table, offered).boxed())
                }
                _ => Next::Stay,
            },
            Action::Again => Next::Restart,
            Action::Retry => Next::RestartHere,
            Action::Pack => {
                let pack = services.session().and_then(|session| session.table()?.pack);
                Next::Home(pack.map(|pack| PackPage::new(pack.path).boxed()))
            }
            Action::Map => Next::Push(Map::default().boxed()),
            Action::Easier => Next::Push(Easier::default().boxed()),
            Action::Deeds => Deeds::default().pushed(),
            Action::NextPlayer => Next::ForgetVisitor,
            Action::Leave => Next::Home(None),
        }
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        self.shown_seconds += input.seconds();
        let wants_again = input.asks(InputAction::PlayAgain) && services.session().is_some_and(Session::can_restart);
        if wants_again || services.session().is_some_and(Session::is_outdated) {
            Next::Restart
        } else if input.asks(InputAction::Back) {
            Next::Home(None)
        } else {
            Next::Stay
        }
    }

    fn draw_under(&self, _: &Services, _: &Input, painter: &mut Painter) {
        if self.won {
            confetti::draw(painter, 3, self.shown_seconds);
        }
    }
}
