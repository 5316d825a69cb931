//! The wait between two players' turns.

use super::leave::leave_button;
use crate::app::page::Page;
use crate::app::screen::{Next, ScreenFlags};
use crate::app::screens::pictures::avatar;
use crate::app::screens::ranking::turn_table;
use crate::app::services::Services;
use crate::game::Turns;
use crate::input::Input;
use crate::locale::tr;
use crate::ui::theme::{BODY, DISPLAY, MAIN_BUTTON};
use crate::ui::{Node, button, column, header, spacer, text};

pub struct HandOver;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Ready,
    Leave,
}

impl Page for HandOver {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags { shows_the_score: false, ..ScreenFlags::STILL };

    fn name(&self) -> &'static str {
        "hand-over"
    }

    fn view<'a>(&'a self, services: &'a Services, _: &'a Input) -> Node<'a, Action> {
        let store = &services.store;
        let Some(session) = services.session() else { return spacer() };
        let Some((player, round)) = session.run.game.turns().map(Turns::next) else { return spacer() };
        let (name, creature) = session.who_sits_at(player, store);
        column((
            header(leave_button(Action::Leave, session, store), avatar(creature), ()),
            text(tr!("your-turn", name = name), DISPLAY),
            text(tr!("round", number = round + 1, count = Turns::ROUNDS), BODY),
            column(turn_table(session, store, player)).grow(),
            button(tr!("ready"), Action::Ready).detail(tr!("change-seats")).primary().size(MAIN_BUTTON),
        ))
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        let (Action::Ready, Some(session)) = (action, services.session_mut()) else { return Next::Home(None) };
        session.enter_next_level();
        Next::Pop
    }

    /// Back does nothing here, because there is nothing to go back to.
    fn update(&mut self, services: &mut Services, _: &Input) -> Next {
        services.fit_everyone();
        Next::Stay
    }
}
