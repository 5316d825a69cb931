//! Choosing who plays whom, in a game that has a choice.

use glam::vec2;

use crate::app::page::Page;
use crate::app::{Next, Shared};
use crate::game::{Mode, Rival, Setup};
use crate::input::Input;
use crate::render::Painter;
use crate::ui::{Button, footer, grid, heading};

pub struct Rivals(pub Mode);

#[derive(Clone, Copy)]
pub enum Action {
    Play(Rival),
    Back,
}

impl Page for Rivals {
    type Action = Action;

    fn name(&self) -> &'static str {
        "rivals"
    }

    fn buttons(&self, shared: &Shared) -> Vec<Button<Action>> {
        let line_ups = self.0.line_ups;
        let place = grid(line_ups.len(), 220.0, vec2(760.0 / line_ups.len() as f32, 200.0));
        let mut buttons = Vec::new();
        for (index, line_up) in line_ups.iter().enumerate() {
            let detail = line_up.detail.replace("{difficulty}", shared.store.settings.difficulty.title());
            buttons.push(Button::new(place(index), line_up.title, Action::Play(line_up.rival)).detail(detail));
        }
        buttons.push(Button::new(footer(1)(0), "Back", Action::Back));
        buttons
    }

    fn act(&mut self, action: Action, shared: &mut Shared) -> Next {
        match action {
            Action::Play(rival) => shared.begin(Setup { rival, ..shared.setup(self.0) }, Vec::new()),
            Action::Back => Next::Pop,
        }
    }

    fn draw(&mut self, _: &Shared, _: &Input, painter: &mut Painter) {
        heading(painter, self.0.title);
    }
}
