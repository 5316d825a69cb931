//! Choosing who plays whom, in a game that has a choice.

use glam::vec2;

use crate::app::page::Page;
use crate::app::screen::{NewRun, Next};
use crate::app::screens::players::Seating;
use crate::app::services::Services;
use crate::input::Input;
use crate::modes::{Mode, Rival};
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

    fn buttons(&self, services: &Services) -> Vec<Button<Action>> {
        let line_ups = self.0.line_ups;
        let place = grid(line_ups.len(), 220.0, vec2(760.0 / line_ups.len() as f32, 200.0));
        let mut buttons = Vec::new();
        for (index, line_up) in line_ups.iter().enumerate() {
            let detail = line_up.detail.replace("{difficulty}", &services.store.profile().difficulty.to_string());
            buttons.push(Button::new(place(index), line_up.title, Action::Play(line_up.rival)).detail(detail));
        }
        buttons.push(Button::new(footer(1)(0), "Back", Action::Back));
        buttons
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        match action {
            Action::Play(Rival::Group(count)) => Seating::open(self.0, count, &services.store),
            Action::Play(rival) => Next::start(NewRun { rival, ..NewRun::of(self.0) }),
            Action::Back => Next::Pop,
        }
    }

    fn draw(&mut self, _: &Services, _: &Input, painter: &mut Painter) {
        heading(painter, self.0.title);
    }
}
