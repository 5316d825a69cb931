//! The wait between two players' turns.

use super::leave::{CORNER, leave_button};
use crate::app::page::Page;
use crate::app::screen::Next;
use crate::app::services::Services;
use crate::game::Turns;
use crate::input::Input;
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Painter, Style, turns};
use crate::ui::{Button, Look};

const READY: Rect = Rect::new(260.0, 480.0, 440.0, 180.0);

pub struct HandOver;

#[derive(Clone, Copy)]
pub enum Action {
    Ready,
    Leave,
}

impl Page for HandOver {
    type Action = Action;

    fn name(&self) -> &'static str {
        "hand-over"
    }

    fn buttons(&self, services: &Services) -> Vec<Button<Action>> {
        let ready = Button::new(READY, "Ready", Action::Ready).detail("Change seats first").look(Look::Bright);
        [ready].into_iter().chain(leave_button(CORNER, Action::Leave, services)).collect()
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        let (Action::Ready, Some(session)) = (action, services.session_mut()) else { return Next::Home(None) };
        session.enter_next_level();
        Next::Pop
    }

    /// Escape does nothing here, since there is nothing to go back to.
    fn update(&mut self, _: &mut Services, _: &Input) -> Next {
        Next::Stay
    }

    fn draw(&mut self, services: &Services, _: &Input, painter: &mut Painter) {
        let Some(game) = services.session().and_then(|session| session.run.game.turns()) else { return };
        let ((player, round), centre) = (game.next(), |y| FIELD.centre().with_y(y));
        painter.text(&format!("Player {}, your turn", player + 1), centre(156.0), Style::bold(52.0).centred());
        painter.text(&format!("Round {} of {}", round + 1, Turns::ROUNDS), centre(216.0), Style::quiet(22.0).centred());
        turns::table(painter, game, Some(player), 258.0);
    }
}
