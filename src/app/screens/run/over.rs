//! The end of a run, won or lost.

use glam::vec2;

use super::initials::Initials;
use super::leave::OTHER_CORNER;
use crate::app::page::Page;
use crate::app::screen::{Next, ScreenFlags};
use crate::app::screens::menu::Map;
use crate::app::screens::packs::PackPage;
use crate::app::screens::players::{Easier, easier_button};
use crate::app::services::Services;
use crate::game::Phase;
use crate::input::Input;
use crate::key::Key;
use crate::play::Session;
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Ink, Painter, Style, confetti, stars, turns, upgrades};
use crate::store::HighScore;
use crate::text::thousands;
use crate::ui::{Button, grid};

const BUILD: Rect = Rect::new(50.0, 340.0, 860.0, 116.0);

pub struct Over {
    won: bool,
    shown_seconds: f32,
}

#[derive(Clone, Copy)]
pub enum Action {
    Sign,
    Again,
    /// A new run, from the level that this one was lost on.
    Retry,
    Map,
    Pack,
    Easier,
    Leave,
}

impl Over {
    pub fn new(session: &Session) -> Self {
        Self { won: session.phase() == Phase::Cleared, shown_seconds: 0.0 }
    }
}

/// The run's place in the top ten, from 0, and its entry there.
fn placing(services: &Services) -> Option<(usize, &HighScore)> {
    services.session()?.placing(&services.store.progress)
}

impl Page for Over {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags::MOVING;
    const OVER_GAME: bool = true;

    fn name(&self) -> &'static str {
        if self.won { "victory" } else { "over" }
    }

    fn buttons(&self, services: &Services) -> Vec<Button<Action>> {
        let Some(session) = services.session() else { return Vec::new() };
        let mut choices = Vec::new();
        if placing(services).is_some() {
            choices.push(("Sign your score", Action::Sign));
        }
        let way_back = match session.table().and_then(|table| table.pack) {
            Some(_) => Some(("This pack", Action::Pack)),
            None => session.is_on_map().then_some(("Map", Action::Map)),
        };
        if session.can_restart() {
            let can_retry = way_back.is_some() && !self.won;
            choices.push(if can_retry { ("Retry level", Action::Retry) } else { ("Play again", Action::Again) });
        }
        choices.extend(way_back);
        choices.push(("Main menu", Action::Leave));
        let place = grid(choices.len(), 470.0, vec2((920.0 / choices.len() as f32 - 18.0).min(270.0), 110.0));
        let button = |(index, (label, action))| Button::new(place(index), label, action).bright_if(index == 0);
        choices
            .into_iter()
            .enumerate()
            .map(button)
            .chain((!self.won).then(|| easier_button(OTHER_CORNER, Action::Easier)))
            .collect()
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
            Action::Easier => Next::Push(Easier.boxed()),
            Action::Leave => Next::Home(None),
        }
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        self.shown_seconds += input.seconds();
        let wants_again =
            input.keyboard.pressed(&[Key::Character('r')]) && services.session().is_some_and(Session::can_restart);
        if wants_again || services.session().is_some_and(Session::is_outdated) {
            Next::Restart
        } else if input.keyboard.pressed(&[Key::Escape]) {
            Next::Home(None)
        } else {
            Next::Stay
        }
    }

    fn draw_under(&self, _: &Services, painter: &mut Painter) {
        if self.won {
            confetti::draw(painter, 3, self.shown_seconds);
        }
    }

    fn draw(&mut self, services: &Services, _: &Input, painter: &mut Painter) {
        let Some(session) = services.session() else { return };
        let centre = |y| FIELD.centre().with_y(y);
        let (usual_verdict, ink) = if self.won { ("Victory!", Ink::GOLD) } else { ("Game over", Ink::TEXT) };
        let verdict = if session.run.setup.mode.is_dive() {
            format!("You reached depth {}", session.run.stage + 1)
        } else if let Some(turns) = session.run.game.turns() {
            let wins = |winner| format!("{} wins", session.who_sits_at(winner, &services.store).0);
            turns.leader().map_or("A draw".into(), wins)
        } else {
            session.run.game.rules().verdict().unwrap_or(usual_verdict.into())
        };
        painter.text(&verdict, centre(150.0), Style::bold(64.0).ink(ink).centred().within(920.0));
        if session.run.game.turns().is_some() {
            return turns::table(painter, session, &services.store, None, 220.0);
        }
        let points = format!("{} points", thousands(session.score()));
        painter.text(&points, centre(244.0), Style::bold(40.0).ink(Ink::FOAM).centred());
        let praise = match placing(services) {
            Some((0, _)) => "The best yet".into(),
            Some((place, _)) => format!("Number {} in the top ten", place + 1),
            None => String::new(),
        };
        painter.text(&praise, centre(300.0), Style::plain(24.0).centred());
        if let Some(game) = session.run.game.breaker() {
            upgrades::held(painter, BUILD, &game.gear.build);
        }
        if let (true, Some(goal), Some(earned)) = (self.won, session.goal(), session.stars()) {
            stars::landing(
                painter,
                centre(378.0),
                (72.0, 190.0),
                goal,
                &earned,
                self.shown_seconds / stars::LANDING_SECONDS,
            );
        }
        services.fatigue.draw_advice(painter, 622.0);
    }
}
