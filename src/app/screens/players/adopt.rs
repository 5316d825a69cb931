//! A new player only has to pick a creature.

use super::row::{creature_card, creature_grid};
use crate::app::page::{Page, pop_on_back};
use crate::app::screen::{Next, ScreenFlags};
use crate::app::services::Services;
use crate::input::Input;
use crate::locale::{named, tr};
use crate::store::Creature;
use crate::ui::{Node, back_button, heading, page};

pub struct Adopt;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Pick(Creature),
    Back,
}

impl Page for Adopt {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags::MOVING;

    fn name(&self) -> &'static str {
        "new-player"
    }

    fn view<'a>(&'a self, services: &'a Services, input: &'a Input) -> Node<'a, Action> {
        let card =
            |creature| creature_card(named("creature", creature), Some(creature).into(), Action::Pick(creature), input);
        let cards = services.store.free_creatures().into_iter().map(card).collect();
        page(heading(tr!("pick-creature")), creature_grid(cards), back_button(Action::Back))
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        let Action::Pick(creature) = action else { return Next::Pop };
        services.store.add_player(creature);
        Next::Welcome
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        services.fit_everyone();
        pop_on_back(input)
    }
}
