//! Typing a pack's new name.

use std::path::PathBuf;

use crate::app::page::{Page, back_on_escape};
use crate::app::screen::{Next, Reply, ScreenFlags};
use crate::app::services::Services;
use crate::input::Input;
use crate::key::Key;
use crate::packs::manage;
use crate::render::layout::FIELD;
use crate::render::{Ink, Painter, Style};
use crate::task::Task;
use crate::ui::{Button, Look, Naming, footer, heading};

pub struct Renaming {
    path: PathBuf,
    naming: Naming,
    under_way: Option<Task<Result<PathBuf, String>>>,
    refusal: String,
}

#[derive(Clone, Copy)]
pub enum Action {
    Rename,
    Cancel,
}

impl Renaming {
    pub fn new(path: PathBuf, title: &str) -> Self {
        Self { path, naming: Naming::of(title), under_way: None, refusal: String::new() }
    }
}

impl Page for Renaming {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags { takes_letters: true, ..ScreenFlags::STILL };

    fn name(&self) -> &'static str {
        "rename"
    }

    fn buttons(&self, _: &Services) -> Vec<Button<Action>> {
        vec![
            Button::new(footer(2)(0), "Rename", Action::Rename).look(Look::Bright),
            Button::new(footer(2)(1), "Cancel", Action::Cancel),
        ]
    }

    /// Space presses a button elsewhere, and here it is part of a name.
    fn is_typing(&self, input: &Input) -> bool {
        input.keyboard.pressed(&[Key::Space])
    }

    fn act(&mut self, action: Action, _: &mut Services) -> Next {
        match action {
            _ if self.under_way.is_some() => {}
            Action::Rename => {
                let (path, title) = (self.path.clone(), self.naming.text.trim().to_owned());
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
            return back_on_escape(input);
        };
        match task.poll() {
            Some(Ok(new_path)) => {
                store.follow_rename(&self.path, &new_path);
                let (path, title) = (new_path.clone(), self.naming.text.trim().to_owned());
                store.drafts.change(move |drafts| {
                    for draft in drafts.drafts.iter_mut().filter(|draft| draft.path == path) {
                        manage::retitle_draft(draft, &title);
                    }
                });
                return Next::Reply(Reply::Renamed(new_path));
            }
            Some(Err(why)) => (self.refusal, self.under_way) = (format!("Not renamed: {why}"), None),
            None => {}
        }
        Next::Stay
    }

    fn draw(&mut self, _: &Services, _: &Input, painter: &mut Painter) {
        heading(painter, "Type a new name");
        let style = Style::bold(40.0).ink(Ink::GOLD).centred();
        let shown = self.naming.shown(painter, style, 860.0);
        painter.text(&shown, FIELD.centre().with_y(280.0), style);
        painter.text("Its progress and scores go with it.", FIELD.centre().with_y(350.0), Style::quiet(19.0).centred());
        painter.block(
            &self.refusal,
            FIELD.centre().with_y(440.0),
            Style::plain(21.0).ink(Ink::DANGER).centred().within(860.0),
        );
    }
}
