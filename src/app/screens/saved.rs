//! Choosing a saved run to go on with, or to delete.

use glam::vec2;

use crate::app::page::Page;
use crate::app::screen::Next;
use crate::app::services::Services;
use crate::input::Input;
use crate::render::Painter;
use crate::store::{Checkpoint, Runs, Stored};
use crate::text::thousands;
use crate::ui::{Button, Pages, Question, footer, grid, heading};

const PER_PAGE: usize = 8;

pub struct Saved {
    pages: Pages,
    purpose: Purpose,
}

/// What pressing a run does.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Continue,
    Delete,
}

#[derive(Clone, Copy)]
pub enum Action {
    Continue(usize),
    Delete(usize),
    Switch(Purpose),
    Turn(usize),
    Back,
}

impl Default for Saved {
    fn default() -> Self {
        Self { pages: Pages { page: 0, size: PER_PAGE }, purpose: Purpose::Continue }
    }
}

impl Page for Saved {
    type Action = Action;
    type Uses<'a> = &'a mut Stored<Runs>;

    fn uses(services: &mut Services) -> &mut Stored<Runs> {
        &mut services.store.runs
    }

    fn name(&self) -> &'static str {
        "saved"
    }

    fn buttons(&self, stored: &mut Stored<Runs>) -> Vec<Button<Action>> {
        let place = grid(2, 116.0, vec2(420.0, 96.0));
        let mut buttons = Vec::new();
        for (index, saved) in self.pages.of(&stored.runs) {
            let run = &saved.checkpoint;
            let name = if run.level_name.is_empty() { run.mode.title } else { &run.level_name };
            let button = |action| Button::new(place(index % PER_PAGE), name, action).detail(describe(run));
            buttons.push(match self.purpose {
                Purpose::Continue => button(Action::Continue(index)).bright_if(index == 0),
                Purpose::Delete => button(Action::Delete(index)).asking(Question::Always("Delete this run for good?")),
            });
        }
        buttons.push(Button::new(footer(4)(2), "Back", Action::Back));
        buttons.push(match self.purpose {
            Purpose::Continue => Button::new(footer(4)(1), "Delete a run", Action::Switch(Purpose::Delete)),
            Purpose::Delete => Button::new(footer(4)(1), "Keep them all", Action::Switch(Purpose::Continue)),
        });
        buttons.extend(self.pages.turners(stored.runs.len(), 4, Action::Turn));
        buttons
    }

    fn act(&mut self, action: Action, stored: &mut Stored<Runs>) -> Next {
        match action {
            Action::Continue(index) => return Next::Continue(stored.runs[index].clone().into()),
            Action::Delete(index) => {
                let id = stored.runs[index].id;
                stored.change(move |runs| runs.forget(id));
                self.pages.keep_within(stored.runs.len());
                self.purpose = Purpose::Continue;
                if stored.runs.is_empty() {
                    return Next::Pop;
                }
            }
            Action::Switch(purpose) => self.purpose = purpose,
            Action::Turn(page) => self.pages.page = page,
            Action::Back => return Next::Pop,
        }
        Next::Stay
    }

    fn draw(&mut self, _: &mut Stored<Runs>, _: &Input, painter: &mut Painter) {
        heading(painter, if self.purpose == Purpose::Delete { "Delete which run?" } else { "Continue" });
    }
}

pub fn describe(run: &Checkpoint) -> String {
    let level = if run.mode.has_bricks() { format!(", level {}", run.level) } else { String::new() };
    format!("{}{level}, {} points", run.mode.title, thousands(run.score))
}
