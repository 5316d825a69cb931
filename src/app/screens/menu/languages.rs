//! Choosing the language. Each is listed in its own name.

use crate::app::language::missing_font;
use crate::app::page::Page;
use crate::app::screen::Next;
use crate::app::services::Services;
use crate::input::Input;
use crate::locale::{Language, Message, tr};
use crate::ui::theme::{LARGE_BUTTON, NOTE};
use crate::ui::{Node, back_button, button, grid, heading, page, text};

/// Each language, with what to install if it cannot be shown.
pub struct Languages(Vec<(Language, Option<Message>)>);

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Choose(Language),
    Back,
}

impl Default for Languages {
    fn default() -> Self {
        Self(Language::all().into_iter().map(|language| (language, missing_font(language))).collect())
    }
}

impl Page for Languages {
    type Action = Action;

    fn name(&self) -> &'static str {
        "languages"
    }

    fn view<'a>(&'a self, _: &'a Services, _: &'a Input) -> Node<'a, Action> {
        let choice = |&(language, ref missing): &(Language, Option<Message>)| {
            let name = if missing.is_some() { language.tag().into() } else { language.own_name() };
            button(Message::verbatim(name), Action::Choose(language))
                .detail(missing.clone())
                .enabled_if(missing.is_none())
                .primary_if(language == Language::current())
        };
        let choices = grid(3, LARGE_BUTTON, Vec::from_iter(self.0.iter().map(choice)));
        page(heading(tr!("language")), (choices, text(tr!("language-note"), NOTE)), back_button(Action::Back))
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        if let Action::Choose(language) = action {
            services.language.by_flag = None;
            services.store.change_profile(move |profile| profile.language = Some(language.tag().into()));
        }
        Next::Pop
    }
}
