//! The menu over a game.

use super::leave::leave_button;
use crate::app::page::Page;
use crate::app::screen::Next;
use crate::app::screens::menu::{Help, SettingsPage};
use crate::app::screens::players::{Easier, Refit, refit_button};
use crate::app::services::Services;
use crate::input::{Input, InputAction};
use crate::locale::tr;
use crate::ui::theme::{DISPLAY, LARGE_BUTTON, MAIN_BUTTON};
use crate::ui::{Node, Question, Venue, button, column, grid, spacer, text};

pub struct Pause;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Resume,
    Restart,
    Settings,
    NextPlayer,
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

    fn view<'a>(&'a self, services: &'a Services, _: &'a Input) -> Node<'a, Action> {
        let Some(session) = services.session() else { return spacer() };
        let restart_question = Question::Always(tr!("restart-question"));
        let choices = (
            button(tr!("restart"), Action::Restart).asking(restart_question).enabled_if(session.can_restart()),
            match services.viewer().venue {
                Venue::Home => Some(button(tr!("settings"), Action::Settings)),
                // In a party, these words would seem to pass the turn on.
                Venue::Kiosk => services.party.is_none().then(|| button(tr!("next-player"), Action::NextPlayer)),
            },
            button(tr!("help"), Action::Help),
            match services.party {
                Some(_) => {
                    button(tr!("main-menu"), Action::Leave).asking(Question::Always(tr!("party-leave-question")))
                }
                None => leave_button(Action::Leave, session, &services.store),
            },
            button(tr!("make-it-easier"), Action::Easier),
            // Make it easier asks which of two players is meant.
            services.pair().is_none().then(|| refit_button(Action::Refit, services)),
        );
        column((
            text(tr!("paused"), DISPLAY).grow(),
            button(tr!("resume"), Action::Resume).primary().size(MAIN_BUTTON),
            grid(2, LARGE_BUTTON.with_y(96.0), choices),
        ))
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        match action {
            Action::Resume => Next::Pop,
            Action::Restart => Next::Restart,
            Action::Settings => Next::Push(SettingsPage.boxed()),
            Action::NextPlayer => Next::ForgetVisitor,
            Action::Help => Next::Push(Help::about(services.session()).boxed()),
            Action::Easier => Next::Push(Easier::default().boxed()),
            Action::Refit => Next::Push(Refit::default().boxed()),
            Action::Leave => Next::Home(None),
        }
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        // A game has its own key for this. In a game for two that is also Confirm, which must still press a button.
        let by_the_game =
            services.session().is_some_and(|run| run.steering.bindings().began(InputAction::Pause, input));
        if input.asks(InputAction::Pause) || by_the_game && !input.asks(InputAction::Confirm) {
            Next::Pop
        } else {
            Next::Stay
        }
    }
}
