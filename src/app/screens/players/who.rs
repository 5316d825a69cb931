//! "Who is playing?", once there are two players.

use super::adopt::Adopt;
use super::days::{Days, undo_button};
use super::row::{Card, FOOTER_PLACES, Row};
use crate::app::page::{Page, back_on_escape};
use crate::app::screen::{Next, ScreenFlags};
use crate::app::services::Services;
use crate::input::Input;
use crate::render::Painter;
use crate::store::{PlayerId, Store};
use crate::ui::{Button, footer, heading};

#[derive(Default)]
pub struct Who {
    row: Row,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Choose(PlayerId),
    Turn(usize),
    Add,
    Days,
    Back,
}

fn cards(store: &Store) -> Vec<Card<Action>> {
    store.players().into_iter().map(|(player, profile)| Card::of(profile, Action::Choose(player))).collect()
}

impl Page for Who {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags::MOVING;

    fn name(&self) -> &'static str {
        "players"
    }

    fn buttons(&self, Services { store, .. }: &Services) -> Vec<Button<Action>> {
        let (mut buttons, place) = (self.row.buttons(&cards(store), Action::Turn), footer(FOOTER_PLACES));
        // Whoever played last has the focus.
        buttons.sort_by_key(|button| button.action != store.host().map(Action::Choose));
        buttons.extend([
            Button::new(place(1), "Back", Action::Back),
            Button::new(place(2), "New player", Action::Add),
            Button::new(place(3), "My days", Action::Days).detail(store.profile().title()),
        ]);
        buttons.extend(undo_button(store, Action::Choose));
        buttons
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        match action {
            Action::Choose(player) => {
                services.store.choose(player);
                Next::Welcome
            }
            Action::Turn(page) => {
                self.row.pages.page = page;
                Next::Stay
            }
            Action::Add => Next::Push(Adopt.boxed()),
            Action::Days => Next::Push(Days.boxed()),
            Action::Back => Next::Pop,
        }
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        services.fit_everyone();
        self.row.pages.keep_within(services.store.players().len());
        back_on_escape(input)
    }

    fn draw(&mut self, services: &Services, input: &Input, painter: &mut Painter) {
        heading(painter, "Who is playing?");
        self.row.draw(&cards(&services.store), input, painter);
    }
}
