//! Asks how many people come to the party.

use crate::app::page::Page;
use crate::app::screen::Next;
use crate::app::screens::pictures::avatar;
use crate::app::screens::players::Seating;
use crate::app::services::Services;
use crate::input::Input;
use crate::locale::tr;
use crate::ui::theme::{SMALL_GAP, TILE};
use crate::ui::{Node, back_button, button, grid, heading, page, row};

pub struct PartySize;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Players(u8),
    Back,
}

impl Page for PartySize {
    type Action = Action;

    fn name(&self) -> &'static str {
        "party-size"
    }

    fn view<'a>(&'a self, _: &'a Services, _: &'a Input) -> Node<'a, Action> {
        let sizes = [(2, tr!("players-two")), (3, tr!("players-three")), (4, tr!("players-four"))];
        let tiles = sizes.map(|(count, label)| {
            let faces = row(Vec::from_iter((0..count).map(|_| avatar(None)))).gap(SMALL_GAP);
            button(label, Action::Players(count)).under(faces.grow())
        });
        page(heading(tr!("party")), grid(tiles.len(), TILE, Vec::from(tiles)), back_button(Action::Back))
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        match action {
            Action::Players(count) => Seating::for_turns(count, Next::Party, &services.store),
            Action::Back => Next::Pop,
        }
    }
}
