//! Choosing a saved run to go on with.

use glam::vec2;

use crate::app::page::Page;
use crate::app::playing::Playing;
use crate::app::{Next, Shared, screens};
use crate::game::Run;
use crate::input::Input;
use crate::level::{self, Reading};
use crate::render::Painter;
use crate::text::{printable_path, thousands};
use crate::ui::{Button, Pages, footer, grid, heading};

pub struct Saved(Pages);

#[derive(Clone, Copy)]
pub enum Action {
    Resume(usize),
    Turn(usize),
    Back,
}

impl Default for Saved {
    fn default() -> Self {
        Self(Pages { page: 0, size: 8 })
    }
}

impl Page for Saved {
    type Action = Action;

    fn name(&self) -> &'static str {
        "saved"
    }

    fn buttons(&self, shared: &Shared) -> Vec<Button<Action>> {
        let (runs, place) = (&shared.store.runs.runs, grid(2, 116.0, vec2(420.0, 96.0)));
        let buttons = self.0.of(runs).map(|(index, saved)| {
            let name = if saved.run.stage_name.is_empty() { saved.run.setup.mode.title } else { &saved.run.stage_name };
            Button::new(place(index % self.0.size), name, Action::Resume(index))
                .detail(describe(&saved.run))
                .bright_if(index == 0)
        });
        buttons
            .chain([Button::new(footer(3)(1), "Back", Action::Back)])
            .chain(self.0.turners(runs.len(), 3, Action::Turn))
            .collect()
    }

    fn act(&mut self, action: Action, shared: &mut Shared) -> Next {
        match action {
            Action::Resume(index) => return resume(index, shared),
            Action::Turn(page) => self.0.page = page,
            Action::Back => return Next::Pop,
        }
        Next::Stay
    }

    fn draw(&mut self, _: &Shared, _: &Input, painter: &mut Painter) {
        heading(painter, "Continue");
    }
}

pub fn describe(run: &Run) -> String {
    let level = run.game.breaker().map_or_else(String::new, |_| format!(", level {}", run.stage + 1));
    format!("{}{level}, {} points", run.setup.mode.title, thousands(run.game.rules().table_score()))
}

pub fn resume(index: usize, shared: &mut Shared) -> Next {
    let Some(saved) = shared.store.runs.runs.get(index).cloned() else { return Next::Stay };
    let levels = match &saved.run.setup.own_levels {
        Some(path) => level::load(path).into_iter().flat_map(Reading::into_levels).collect(),
        None => saved.run.setup.mode.levels(),
    };
    if let Some(path) = saved.run.setup.own_levels.as_ref().filter(|_| levels.is_empty()) {
        shared.notify(&format!("{} cannot be read, so this level is the last.", printable_path(path)));
    }
    shared.playing = Some(Playing::new(saved, levels));
    Next::Home(Some(screens::play()))
}
