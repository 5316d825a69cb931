//! What pearls buy, shelf by shelf. Pressing a thing puts it to use, or else offers it for sale.

use glam::Vec2;

use super::deeds::Deeds;
use super::purchase::Purchase;
use crate::app::page::Page;
use crate::app::screen::{Next, ScreenFlags};
use crate::app::screens::pictures::treasure_picture;
use crate::app::services::Services;
use crate::input::Input;
use crate::locale::tr;
use crate::render::{Icon, Ink, Painter, backdrop};
use crate::store::Purse;
use crate::treasure::Treasure;
use crate::ui::theme::{CAPTION, CARD, NOTE};
use crate::ui::{
    Button, ButtonStyle, Node, back_button, button, column, grid, header, heading, icon, pearls, row, text,
};

const THINGS_PER_SHELF: usize = 5;

pub struct Shop;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Wear(Treasure),
    Deeds,
    Back,
}

/// What is in use is bright, what the player can afford is gold, and what they cannot afford has a lock.
fn card<'a>(shown: Treasure, purse: &Purse) -> Button<'a, Action> {
    let card = button(shown.title(), Action::Wear(shown)).small();
    if purse.owns(shown) {
        return card.bright_if(purse.outfit.with(shown) == purse.outfit).under(treasure_picture(shown));
    }
    let price = tr!("pearls", count = shown.price());
    let (look, face, price) = match purse.lacking(shown) {
        0 => (ButtonStyle::Gold, treasure_picture(shown), text(price, CAPTION.ink(Ink::GOLD))),
        _ => (
            ButtonStyle::Dim,
            row((icon(Icon::Lock, Ink::QUIET).size(Vec2::splat(22.0)), treasure_picture(shown))).gap(0.0).grow(),
            text(price, NOTE),
        ),
    };
    let name = text(shown.title(), if look == ButtonStyle::Dim { NOTE } else { CAPTION });
    card.look(look).showing(column((face, name.height(22.0), price.height(22.0))).gap(0.0))
}

impl Page for Shop {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags { shows_the_run: false, ..ScreenFlags::STILL };

    fn name(&self) -> &'static str {
        "treasure"
    }

    fn view<'a>(&'a self, services: &'a Services, _: &'a Input) -> Node<'a, Action> {
        let purse = &services.store.progress.purse;
        let top = header(
            back_button(Action::Back),
            (heading(tr!("treasure")), pearls(purse.pearls)),
            button(tr!("deeds"), Action::Deeds),
        );
        column((top, grid(THINGS_PER_SHELF, CARD, Vec::from_iter(Treasure::all().map(|shown| card(shown, purse))))))
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        let treasure = match action {
            Action::Wear(treasure) => treasure,
            Action::Deeds => return Deeds::default().pushed(),
            Action::Back => return Next::Pop,
        };
        if !services.store.progress.purse.owns(treasure) {
            return Purchase::of(treasure).pushed();
        }
        services.store.progress.change(move |progress| progress.purse.wear(treasure));
        Next::Stay
    }

    fn draw_under(&self, _: &Services, _: &Input, painter: &mut Painter) {
        backdrop::dim(painter, 0.5);
    }
}
