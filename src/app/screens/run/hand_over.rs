//! The wait between two players' turns.

use super::leave::{CORNER, leave_button};
use crate::app::page::Page;
use crate::app::screen::Next;
use crate::app::services::Services;
use crate::game::Turns;
use crate::input::Input;
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Painter, Style, avatars, turns};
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
    fn update(&mut self, services: &mut Services, _: &Input) -> Next {
        services.fit_everyone();
        Next::Stay
    }

    fn draw(&mut self, services: &Services, _: &Input, painter: &mut Painter) {
        let Some(session) = services.session() else { return };
        let Some((player, round)) = session.run.game.turns().map(Turns::next) else { return };
        let (store, centre) = (&services.store, |y| FIELD.centre().with_y(y));
        let (name, creature) = session.who_sits_at(player, store);
        avatars::draw(painter, centre(66.0), 116.0, creature);
        painter.text(&format!("{name}, your turn"), centre(160.0), Style::bold(52.0).centred().within(900.0));
        painter.text(&format!("Round {} of {}", round + 1, Turns::ROUNDS), centre(216.0), Style::quiet(22.0).centred());
        turns::table(painter, session, store, Some(player), 258.0);
    }
}
