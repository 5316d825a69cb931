//! What pearls buy, shelf by shelf. Pressing a thing puts it to use, or else offers it for sale.

use glam::{Vec2, vec2};

use super::purchase::Purchase;
use crate::app::page::Page;
use crate::app::screen::{Next, ScreenFlags};
use crate::app::services::Services;
use crate::input::Input;
use crate::rect::Rect;
use crate::render::layout::{FIELD, MARGIN};
use crate::render::{Painter, Style, backdrop, skins, treasure};
use crate::treasure::Treasure;
use crate::ui::{Button, footer, grid, heading};

const SHELVES: [&str; 4] = ["Paddles", "Balls", "Trails", "Endless"];
const ACROSS: usize = 5;

pub struct Shop;

#[derive(Clone, Copy)]
pub enum Action {
    Wear(Treasure),
    Back,
}

fn place(index: usize) -> Rect {
    grid(ACROSS, 100.0, vec2(172.0, 100.0))(index)
}

impl Page for Shop {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags { shows_the_run: false, ..ScreenFlags::STILL };

    fn name(&self) -> &'static str {
        "treasure"
    }

    fn buttons(&self, services: &Services) -> Vec<Button<Action>> {
        let purse = &services.store.progress.purse;
        let shelves = Treasure::all().enumerate().map(|(index, treasure)| {
            Button::new(place(index), treasure.title(), Action::Wear(treasure))
                .under_picture()
                .bright_if(purse.outfit.with(treasure) == purse.outfit)
        });
        [Button::new(footer(1)(0), "Back", Action::Back)].into_iter().chain(shelves).collect()
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        let Action::Wear(treasure) = action else { return Next::Pop };
        if !services.store.progress.purse.owns(treasure) {
            return Next::Push(Purchase::of(treasure).boxed());
        }
        services.store.progress.change(move |progress| progress.purse.wear(treasure));
        Next::Stay
    }

    fn draw_under(&self, _: &Services, painter: &mut Painter) {
        backdrop::dim(painter, 0.5);
    }

    fn draw(&mut self, services: &Services, _: &Input, painter: &mut Painter) {
        let purse = &services.store.progress.purse;
        heading(painter, "Treasure");
        skins::pearls(painter, vec2(FIELD.max.x - 200.0, 58.0), purse.pearls, 34.0);
        for (shelf, title) in SHELVES.into_iter().enumerate() {
            let at = place(shelf * ACROSS).centre().with_x(MARGIN.centre().x);
            painter.block(title, at, Style::bold(22.0).centred().within(MARGIN.size().x));
        }
        for (button, treasure) in self.buttons(services).into_iter().skip(1).zip(Treasure::all()) {
            let rect = button.picture();
            treasure::draw(painter, rect.centre() + Vec2::Y * 10.0, treasure);
            if !purse.owns(treasure) {
                skins::pearls(painter, rect.min + vec2(7.0, 5.0), treasure.price(), 16.0);
            }
        }
    }
}
