//! The end of a run, won or lost.

use glam::vec2;

use super::initials::Initials;
use super::map::Map;
use super::packs::PackPage;
use crate::app::fatigue::Fatigue;
use crate::app::page::Page;
use crate::app::screen::{NewRun, Next};
use crate::app::services::Services;
use crate::game::Phase;
use crate::input::Input;
use crate::key::Key;
use crate::modes::{Interlude, Mode};
use crate::play::Session;
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Ink, Painter, Style, stars, turns, upgrades};
use crate::store::{Entry, PackIdentity, Progress};
use crate::text::thousands;
use crate::ui::{Button, grid};

const BUILD: Rect = Rect::new(50.0, 340.0, 860.0, 116.0);

pub struct Over {
    won: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Sign,
    Again,
    /// A new run of the campaign, from the level that this one was lost on.
    Retry,
    /// The same in a pack.
    RetryInPack,
    Map,
    Pack,
    Leave,
}

impl Over {
    pub fn new(session: &Session) -> Self {
        Self { won: session.phase() == Phase::Cleared }
    }
}

pub struct Uses<'a> {
    session: Option<&'a Session>,
    progress: &'a Progress,
    last_initials: &'a str,
    fatigue: &'a Fatigue,
}

impl Uses<'_> {
    /// The run's place in the top ten, from 0, and its entry there.
    fn placing(&self) -> Option<(usize, &Entry)> {
        self.session?.placing(self.progress)
    }

    fn pack(&self) -> Option<PackIdentity> {
        self.session?.table()?.pack
    }

    fn can_restart(&self) -> bool {
        self.session.is_some_and(Session::can_restart)
    }
}

impl Page for Over {
    type Action = Action;
    type Uses<'a> = Uses<'a>;
    const OVER_GAME: bool = true;

    fn uses(services: &mut Services) -> Uses<'_> {
        let store = &services.store;
        Uses {
            session: services.session(),
            progress: &store.progress,
            last_initials: &store.settings.initials,
            fatigue: &services.fatigue,
        }
    }

    fn name(&self) -> &'static str {
        if self.won { "victory" } else { "over" }
    }

    fn buttons(&self, uses: Uses<'_>) -> Vec<Button<Action>> {
        let mut choices = Vec::new();
        if uses.placing().is_some() {
            choices.push(("Sign your score", Action::Sign));
        }
        let is_on_campaign = uses.session.is_some_and(Session::is_on_campaign);
        let is_in_pack = uses.pack().is_some();
        if is_on_campaign && !self.won {
            choices.push(("Retry level", Action::Retry));
        } else if is_in_pack
            && !self.won
            && uses.can_restart()
            && uses.session.is_some_and(|session| session.run.stage > 0)
        {
            choices.push(("Retry level", Action::RetryInPack));
        } else if uses.can_restart() {
            choices.push(("Play again", Action::Again));
        }
        if is_on_campaign {
            choices.push(("Map", Action::Map));
        } else if is_in_pack {
            choices.push(("This pack", Action::Pack));
        }
        choices.push(("Main menu", Action::Leave));
        let place = grid(choices.len(), 470.0, vec2((920.0 / choices.len() as f32 - 18.0).min(270.0), 110.0));
        let button = |(index, (label, action))| Button::new(place(index), label, action).bright_if(index == 0);
        choices.into_iter().enumerate().map(button).collect()
    }

    fn act(&mut self, action: Action, uses: Uses<'_>) -> Next {
        match action {
            Action::Sign => match (uses.session.and_then(Session::table), uses.placing()) {
                (Some(table), Some((_, entry))) => {
                    let offered = Entry { initials: uses.last_initials.into(), ..entry.clone() };
                    Next::Push(Initials::new(table, offered).boxed())
                }
                _ => Next::Stay,
            },
            Action::Again => Next::Restart,
            Action::Retry => {
                let first_stage = uses.session.map_or(0, |session| session.run.stage);
                Next::Start(NewRun { first_stage, ..NewRun::of(Mode::CLASSIC) })
            }
            Action::RetryInPack => Next::RestartHere,
            Action::Pack => Next::Home(uses.pack().map(|pack| PackPage::new(pack.path).boxed())),
            Action::Map => Next::Push(Map::default().boxed()),
            Action::Leave => Next::Home(None),
        }
    }

    fn update(&mut self, uses: Uses<'_>, input: &Input) -> Next {
        let wants_again = input.keyboard.pressed(&[Key::Character('r')]) && uses.can_restart();
        if wants_again || uses.session.is_some_and(Session::is_outdated) {
            Next::Restart
        } else if input.keyboard.pressed(&[Key::Escape]) {
            Next::Home(None)
        } else {
            Next::Stay
        }
    }

    fn draw(&mut self, uses: Uses<'_>, _: &Input, painter: &mut Painter) {
        let Some(session) = uses.session else { return };
        let centre = |y| FIELD.centre().with_y(y);
        let (usual_verdict, ink) = if self.won { ("Victory!", Ink::GOLD) } else { ("Game over", Ink::TEXT) };
        let verdict = if session.run.setup.mode.interlude == Interlude::Upgrade {
            format!("You reached depth {}", session.run.stage + 1)
        } else {
            session.run.game.rules().verdict().unwrap_or(usual_verdict.into())
        };
        painter.text(&verdict, centre(150.0), Style::bold(64.0).ink(ink).centred());
        if let Some(game) = session.run.game.turns() {
            return turns::table(painter, game, None, 220.0);
        }
        let points = format!("{} points", thousands(session.score()));
        painter.text(&points, centre(244.0), Style::bold(40.0).ink(Ink::FOAM).centred());
        let praise = match uses.placing() {
            Some((0, _)) => "Your best yet".into(),
            Some((place, _)) => format!("Number {} in the top ten", place + 1),
            None => String::new(),
        };
        painter.text(&praise, centre(300.0), Style::plain(24.0).centred());
        if let Some(game) = session.run.game.breaker() {
            upgrades::held(painter, BUILD, &game.gear.build, 19.0);
        }
        if let (true, Some(goal), Some(earned)) = (self.won, session.goal(), session.stars()) {
            stars::with_words(painter, centre(378.0), (52.0, 190.0), goal, &earned);
        }
        uses.fatigue.draw_advice(painter, 622.0);
    }
}
