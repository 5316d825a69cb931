//! The menu over a game.

use glam::vec2;

use super::{help::Help, settings::SettingsPage};
use crate::app::page::Page;
use crate::app::screen::Next;
use crate::app::services::Services;
use crate::input::Input;
use crate::key::Key;
use crate::play::Session;
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Painter, Style, upgrades};
use crate::store::SaveState;
use crate::ui::{Button, Look, Question, grid};

pub struct Pause;

#[derive(Clone, Copy)]
pub enum Action {
    Resume,
    Restart,
    Settings,
    Help,
    Leave,
}

pub struct Uses<'a> {
    session: Option<&'a Session>,
    saving: SaveState,
}

impl Page for Pause {
    type Action = Action;
    type Uses<'a> = Uses<'a>;
    const OVER_GAME: bool = true;

    fn uses(services: &mut Services) -> Uses<'_> {
        Uses { session: services.session(), saving: services.store.runs.state() }
    }

    fn name(&self) -> &'static str {
        "paused"
    }

    fn buttons(&self, uses: Uses<'_>) -> Vec<Button<Action>> {
        let place = grid(2, 344.0, vec2(280.0, 96.0));
        let Some(session) = uses.session else { return Vec::new() };
        vec![
            Button::new(grid(1, 216.0, vec2(578.0, 110.0))(0), "Resume", Action::Resume).look(Look::Bright),
            Button::new(place(0), "Restart", Action::Restart)
                .asking(Question::Always("Give up this run and start again?"))
                .enabled_if(session.can_restart()),
            Button::new(place(1), "Settings", Action::Settings),
            Button::new(place(2), "Help", Action::Help),
            leave_button(place(3), Action::Leave, session, uses.saving),
        ]
    }

    fn act(&mut self, action: Action, uses: Uses<'_>) -> Next {
        match action {
            Action::Resume => Next::Pop,
            Action::Restart => Next::Restart,
            Action::Settings => Next::Push(SettingsPage.boxed()),
            Action::Help => Next::Push(Help::about(uses.session).boxed()),
            Action::Leave => Next::Home(None),
        }
    }

    fn update(&mut self, _: Uses<'_>, input: &Input) -> Next {
        if input.keyboard.pressed(&[Key::Escape, Key::Character('p')]) { Next::Pop } else { Next::Stay }
    }

    fn draw(&mut self, uses: Uses<'_>, _: &Input, painter: &mut Painter) {
        if let Some(game) =
            uses.session.and_then(|session| session.run.game.breaker()).filter(|game| !game.gear.build.is_empty())
        {
            painter.text(
                "You hold these. Help says what they do.",
                FIELD.centre().with_y(578.0),
                Style::quiet(16.0).centred(),
            );
            upgrades::held(painter, Rect::new(40.0, 594.0, 880.0, 52.0), &game.gear.build, 17.0);
        }
        painter.text("Paused", FIELD.centre().with_y(140.0), Style::bold(56.0).centred());
    }
}

/// The way out of a run. It says that the run is saved only once that is true.
pub fn leave_button<A>(rect: Rect, action: A, session: &Session, saving: SaveState) -> Button<A> {
    let button = Button::new(rect, "Main menu", action).enabled_if(!session.is_practice());
    if !session.has_been_saved() {
        return button;
    }
    button.detail(match saving {
        SaveState::Saved => "Your run is saved",
        SaveState::Saving => "Saving your run…",
        SaveState::Failing => "Your run is not saved",
    })
}
