//! Choosing who plays Pong.

use glam::vec2;

use crate::app::menu::{Button, Page, footer, grid, heading};
use crate::app::{Next, Shared};
use crate::game::{Mode, Rival, Setup};
use crate::input::Input;
use crate::render::Painter;

pub struct Rivals;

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
        let place = grid(2, 220.0, vec2(380.0, 200.0));
        vec![
            Button::new(place(0), "One player", Action::Play(Rival::Computer))
                .detail(format!("Against the computer, on {}", shared.store.settings.difficulty.title())),
            Button::new(place(1), "Two players", Action::Play(Rival::Person)).detail("A hand each, or both of yours"),
            Button::new(footer(1)(0), "Back", Action::Back),
        ]
    }

    fn act(&mut self, action: Action, shared: &mut Shared) -> Next {
        match action {
            Action::Play(rival) => shared.begin(Setup { rival, ..shared.setup(Mode::Pong) }, Vec::new()),
            Action::Back => Next::Pop,
        }
    }

    fn draw(&mut self, _: &Shared, _: &Input, painter: &mut Painter) {
        heading(painter, "Pong");
    }
}
