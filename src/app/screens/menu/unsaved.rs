//! Asks before the game ends with changes that cannot be saved, as on a full disk.

use crate::app::page::Page;
use crate::app::screen::{Next, ScreenFlags};
use crate::app::services::Services;
use crate::input::Input;
use crate::locale::tr;
use crate::ui::theme::{BODY, LARGE_BUTTON, LEAD};
use crate::ui::{Node, button, column, grid, text};

pub struct Unsaved;

#[derive(Clone, Copy, PartialEq)]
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

    fn view<'a>(&'a self, services: &'a Services, _: &'a Input) -> Node<'a, Action> {
        let words = match services.store.is_saved() {
            true => tr!("now-saved"),
            false => tr!("not-saved-question"),
        };
        let cause = services.store.trouble().map(|trouble| text(trouble, BODY));
        let answers = (button(tr!("stay"), Action::Stay).primary(), button(tr!("quit"), Action::Quit));
        column((text(words, LEAD), cause, grid(2, LARGE_BUTTON, answers)))
    }

    fn act(&mut self, action: Action, _: &mut Services) -> Next {
        match action {
            Action::Stay => Next::Pop,
            Action::Quit => Next::Quit,
        }
    }
}
