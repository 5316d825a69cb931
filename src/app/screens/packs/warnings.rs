//! All that was skipped, guessed or wrong in a pack.

use crate::app::page::Page;
use crate::app::screen::Next;
use crate::app::services::Services;
use crate::input::Input;
use crate::packs::Pack;
use crate::render::layout::FIELD;
use crate::render::{Painter, Style};
use crate::ui::{Button, Pages, footer, heading};

pub struct Warnings {
    lines: Vec<String>,
    pages: Pages,
}

#[derive(Clone, Copy)]
pub enum Action {
    Turn(usize),
    Back,
}

impl Warnings {
    pub fn new(pack: &Pack) -> Self {
        Self { lines: pack.faults().collect(), pages: Pages { page: 0, size: 5 } }
    }
}

impl Page for Warnings {
    type Action = Action;

    fn name(&self) -> &'static str {
        "warnings"
    }

    fn buttons(&self, _: &Services) -> Vec<Button<Action>> {
        let mut buttons = vec![Button::new(footer(3)(1), "Back", Action::Back)];
        buttons.extend(self.pages.turners(self.lines.len(), 3, Action::Turn));
        buttons
    }

    fn act(&mut self, action: Action, _: &mut Services) -> Next {
        match action {
            Action::Turn(page) => self.pages.page = page,
            Action::Back => return Next::Pop,
        }
        Next::Stay
    }

    fn draw(&mut self, _: &Services, _: &Input, painter: &mut Painter) {
        heading(painter, "Warnings");
        for (place, (_, line)) in self.pages.of(&self.lines).enumerate() {
            let at = FIELD.centre().with_y(150.0 + 88.0 * place as f32);
            painter.block(line, at, Style::plain(19.0).centred().within(860.0));
        }
    }
}
