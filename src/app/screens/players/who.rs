//! "Who is playing?"

use super::adopt::Adopt;
use super::days::Days;
use super::row::{CREATURES_PER_PAGE, creature_card, creature_grid};
use crate::app::page::{Page, pop_on_back};
use crate::app::screen::{Next, ScreenFlags};
use crate::app::screens::pictures::avatar;
use crate::app::services::Services;
use crate::input::Input;
use crate::locale::tr;
use crate::render::avatars::Avatar;
use crate::store::PlayerId;
use crate::ui::{Node, Pages, Turn, back_button, button};

pub struct Who(Pages);

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Choose(PlayerId),
    Turn(Turn),
    Add,
    Days,
    Back,
}

impl Default for Who {
    fn default() -> Self {
        Self(Pages::of_size(CREATURES_PER_PAGE))
    }
}

impl Page for Who {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags::MOVING;

    fn name(&self) -> &'static str {
        "players"
    }

    fn view<'a>(&'a self, services: &'a Services, input: &'a Input) -> Node<'a, Action> {
        let store = &services.store;
        let players = store.players();
        let is_alone = players.len() == 1;
        let cards = self.0.of(&players).map(|(_, &(player, profile))| {
            creature_card(profile.title(), Avatar::of(Some(player), store), Action::Choose(player), input)
                .default_if(Some(player) == store.host() && !is_alone)
        });
        let add = button(tr!("new-player"), Action::Add);
        // The only player has just said that they are someone else.
        let (add_card, add_button) =
            if is_alone { (Some(add.under(avatar(None)).primary()), None) } else { (None, Some(add)) };
        let undo = store
            .last_deleted()
            .map(|(player, profile)| button(tr!("bring-back"), Action::Choose(player)).detail(profile.title()));
        let days = button(tr!("my-days"), Action::Days).detail(store.profile().title());
        self.0.view(
            (players.len(), Action::Turn),
            (tr!("who-is-playing"), None),
            creature_grid(cards.chain(add_card).collect()),
            (back_button(Action::Back), add_button, days, undo),
        )
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        match action {
            Action::Choose(player) => {
                services.store.choose(player);
                Next::Welcome
            }
            Action::Turn(turn) => {
                self.0.turn(turn, services.store.players().len());
                Next::Stay
            }
            Action::Add => Adopt.pushed(),
            Action::Days => Days.pushed(),
            Action::Back => Next::Pop,
        }
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        services.fit_everyone();
        self.0.update(services.store.players().len(), input);
        pop_on_back(input)
    }
}
