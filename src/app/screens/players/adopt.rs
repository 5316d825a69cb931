//! A new player picks a creature, which is all that it takes.

use super::row::{Card, Row};
use crate::app::page::{Page, back_on_escape};
use crate::app::screen::{Next, ScreenFlags};
use crate::app::services::Services;
use crate::input::Input;
use crate::render::Painter;
use crate::store::{Creature, Store};
use crate::ui::{Button, footer, heading};

pub struct Adopt;

/// The creature that is picked, or `None` to go back.
type Action = Option<Creature>;

fn cards(store: &Store) -> Vec<Card<Action>> {
    let card =
        |creature: Creature| Card { title: creature.to_string(), creature: Some(creature), action: Some(creature) };
    store.free_creatures().into_iter().map(card).collect()
}

impl Page for Adopt {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags::MOVING;

    fn name(&self) -> &'static str {
        "new-player"
    }

    fn buttons(&self, services: &Services) -> Vec<Button<Action>> {
        let mut buttons = Row::default().buttons(&cards(&services.store), |_| None);
        buttons.push(Button::new(footer(1)(0), "Back", None));
        buttons
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        let Some(creature) = action else { return Next::Pop };
        services.store.add_player(creature);
        Next::Welcome
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        services.fit_everyone();
        back_on_escape(input)
    }

    fn draw(&mut self, services: &Services, input: &Input, painter: &mut Painter) {
        heading(painter, "Pick your creature");
        Row::default().draw(&cards(&services.store), input, painter);
    }
}
