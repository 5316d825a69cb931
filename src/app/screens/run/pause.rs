//! The menu over a game.

use glam::vec2;

use super::leave::leave_button;
use crate::app::page::Page;
use crate::app::screen::Next;
use crate::app::screens::menu::{Help, SettingsPage};
use crate::app::screens::players::{Easier, Refit, easier_button, refit_button};
use crate::app::services::Services;
use crate::input::Input;
use crate::key::Key;
use crate::render::layout::FIELD;
use crate::render::{Painter, Style};
use crate::ui::{Button, Look, Question, grid};

pub struct Pause;

#[derive(Clone, Copy)]
pub enum Action {
    Resume,
    Restart,
    Settings,
    Help,
    Easier,
    Refit,
    Leave,
}

impl Page for Pause {
    type Action = Action;
    const OVER_GAME: bool = true;

    fn name(&self) -> &'static str {
        "paused"
    }

    fn buttons(&self, services: &Services) -> Vec<Button<Action>> {
        let (place, extra) = (grid(2, 344.0, vec2(280.0, 96.0)), grid(2, 572.0, vec2(280.0, 86.0)));
        let (Some(session), Some(leave)) = (services.session(), leave_button(place(3), Action::Leave, services)) else {
            return Vec::new();
        };
        vec![
            Button::new(grid(1, 216.0, vec2(578.0, 110.0))(0), "Resume", Action::Resume).look(Look::Bright),
            Button::new(place(0), "Restart", Action::Restart)
                .asking(Question::Always("Give up this run and start again?"))
                .enabled_if(session.can_restart()),
            Button::new(place(1), "Settings", Action::Settings).enabled_if(!services.store.is_kiosk),
            Button::new(place(2), "Help", Action::Help),
            leave,
            easier_button(extra(0), Action::Easier),
            refit_button(extra(1), Action::Refit, services),
        ]
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        match action {
            Action::Resume => Next::Pop,
            Action::Restart => Next::Restart,
            Action::Settings => Next::Push(SettingsPage.boxed()),
            Action::Help => Next::Push(Help::about(services.session()).boxed()),
            Action::Easier => Next::Push(Easier.boxed()),
            Action::Refit => Next::Push(Refit::default().boxed()),
            Action::Leave => Next::Home(None),
        }
    }

    fn update(&mut self, _: &mut Services, input: &Input) -> Next {
        if input.keyboard.pressed(&[Key::Escape, Key::Character('p')]) { Next::Pop } else { Next::Stay }
    }

    fn draw(&mut self, _: &Services, _: &Input, painter: &mut Painter) {
        painter.text("Paused", FIELD.centre().with_y(140.0), Style::bold(56.0).centred());
    }
}
