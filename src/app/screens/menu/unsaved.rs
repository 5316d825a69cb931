//! Asks before the game ends with changes that cannot be saved, as on a full disk.

use glam::vec2;

use crate::app::page::Page;
use crate::app::screen::{Next, ScreenFlags};
use crate::app::services::Services;
use crate::input::Input;
use crate::render::layout::FIELD;
use crate::render::{Painter, Style};
use crate::ui::{Button, Look, grid};

pub struct Unsaved;

#[derive(Clone, Copy)]
pub enum Action {
    Stay,
    Quit,
}

impl Unsaved {
    pub const NAME: &str = "unsaved";
}

impl Page for Unsaved {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags { shows_the_score: false, ..ScreenFlags::STILL };

    fn name(&self) -> &'static str {
        Self::NAME
    }

    fn buttons(&self, _: &Services) -> Vec<Button<Action>> {
        let place = grid(2, 380.0, vec2(280.0, 110.0));
        vec![
            Button::new(place(0), "Stay", Action::Stay).look(Look::Bright),
            Button::new(place(1), "Quit", Action::Quit),
        ]
    }

    fn act(&mut self, action: Action, _: &mut Services) -> Next {
        match action {
            Action::Stay => Next::Pop,
            Action::Quit => Next::Quit,
        }
    }

    fn draw(&mut self, services: &Services, _: &Input, painter: &mut Painter) {
        let words = match services.store.trouble() {
            Some(_) => {
                "Your last changes are not saved, and you may lose them if you quit. Make room on the disk first."
            }
            None => "Your changes are now saved.",
        };
        painter.block(words, FIELD.centre().with_y(240.0), Style::bold(30.0).centred().within(760.0));
    }
}
