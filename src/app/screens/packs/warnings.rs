//! All that was skipped, guessed or wrong in a pack.

use crate::app::page::{Page, pop_on_back};
use crate::app::screen::Next;
use crate::app::services::Services;
use crate::input::Input;
use crate::locale::{Message, tr};
use crate::packs::Pack;
use crate::ui::theme::BODY;
use crate::ui::{Node, Pages, Turn, back_button, column, panel, text};

pub struct Warnings {
    lines: Vec<String>,
    pages: Pages,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Turn(Turn),
    Back,
}

impl Warnings {
    pub fn new(pack: &Pack) -> Self {
        Self { lines: pack.faults().collect(), pages: Pages::of_size(5) }
    }
}

impl Page for Warnings {
    type Action = Action;

    fn name(&self) -> &'static str {
        "warnings"
    }

    fn view<'a>(&'a self, _: &'a Services, _: &'a Input) -> Node<'a, Action> {
        let lines = Vec::from_iter(
            self.pages.of(&self.lines).map(|(_, line)| panel(column(text(Message::verbatim(line), BODY.left())))),
        );
        self.pages.view(
            (self.lines.len(), Action::Turn),
            (tr!("warnings-title"), None),
            lines,
            back_button(Action::Back).default_if(true),
        )
    }

    fn update(&mut self, _: &mut Services, input: &Input) -> Next {
        self.pages.update(self.lines.len(), input);
        pop_on_back(input)
    }

    fn act(&mut self, action: Action, _: &mut Services) -> Next {
        match action {
            Action::Turn(turn) => self.pages.turn(turn, self.lines.len()),
            Action::Back => return Next::Pop,
        }
        Next::Stay
    }
}
