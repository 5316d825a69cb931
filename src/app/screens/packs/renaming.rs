//! Typing a pack's new name.

use std::path::PathBuf;

use crate::app::page::{Page, pop_on_back};
use crate::app::screen::{Next, Reply, ScreenFlags};
use crate::app::services::Services;
use crate::input::{Input, InputAction};
use crate::locale::{Message, tr};
use crate::packs::manage;
use crate::render::Ink;
use crate::task::Task;
use crate::ui::theme::{BODY, BUTTON, HEADING, NOTE};
use crate::ui::{Naming, Node, button, heading, page, picture, text};

pub struct Renaming {
    path: PathBuf,
    naming: Naming,
    under_way: Option<Task<Result<PathBuf, Message>>>,
    refusal: Option<Message>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Rename,
    Cancel,
}

impl Renaming {
    pub fn new(path: PathBuf, title: &str) -> Self {
        Self { path, naming: Naming::of(title), under_way: None, refusal: None }
    }
}

impl Page for Renaming {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags { takes_letters: true, ..ScreenFlags::STILL };

    fn name(&self) -> &'static str {
        "rename"
    }

    fn view<'a>(&'a self, _: &'a Services, _: &'a Input) -> Node<'a, Action> {
        let typed = picture(|painter, rect| {
            let shown = self.naming.shown(painter, HEADING, rect.size().x);
            painter.text(&shown, rect.centre(), HEADING.ink(Ink::GOLD));
        });
        let refusal = self.refusal.clone().map(|why| text(tr!("not-renamed", why = why), BODY.ink(Ink::DANGER)));
        page(
            heading(tr!("type-new-name")),
            (typed.height(BUTTON.y), text(tr!("rename-keeps"), NOTE), refusal),
            (button(tr!("rename"), Action::Rename).primary(), button(tr!("cancel"), Action::Cancel)),
        )
    }

    /// Space presses a button elsewhere, and here it is part of a name.
    fn is_typing(&self, input: &Input) -> bool {
        input.asks(InputAction::Confirm) && !input.asks(InputAction::FinishTyping)
    }

    fn act(&mut self, action: Action, _: &mut Services) -> Next {
        match action {
            _ if self.under_way.is_some() => {}
            Action::Rename => {
                let path = self.path.clone();
                let title = self.naming.text.trim().to_owned();
                self.under_way = Some(Task::start(move || manage::rename(&path, &title)));
            }
            Action::Cancel => return Next::Pop,
        }
        Next::Stay
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        let store = &mut services.store;
        let Some(task) = &self.under_way else {
            self.naming.take_keys(input);
            return pop_on_back(input);
        };
        match task.poll() {
            Some(Ok(new_path)) => {
                store.follow_rename(&self.path, &new_path);
                let path = new_path.clone();
                let title = self.naming.text.trim().to_owned();
                store.drafts.change(move |drafts| {
                    for draft in drafts.drafts.iter_mut().filter(|draft| draft.path == path) {
                        manage::retitle_draft(draft, &title);
                    }
                });
                return Next::Reply(Reply::Renamed(new_path));
            }
            Some(Err(why)) => {
                self.refusal = Some(why);
                self.under_way = None;
            }
            None => {}
        }
        Next::Stay
    }
}
