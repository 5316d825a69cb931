//! The menu over a game.

use glam::vec2;

use super::{help::Help, settings::SettingsPage};
use crate::app::page::Page;
use crate::app::{Next, Shared};
use crate::input::Input;
use crate::key::Key;
use crate::render::layout::FIELD;
use crate::render::{Painter, Style};
use crate::ui::{Button, Look, Question, grid};

pub struct Pause;

#[derive(Clone, Copy)]
pub enum Action {
    Resume,
    Restart,
    Settings,
    Help,
    Leave,
}

impl Page for Pause {
    type Action = Action;
    const OVER_GAME: bool = true;

    fn name(&self) -> &'static str {
        "paused"
    }

    fn buttons(&self, shared: &Shared) -> Vec<Button<Action>> {
        let place = grid(2, 344.0, vec2(280.0, 96.0));
        let for_keeps = shared.playing.as_ref().is_some_and(|playing| !playing.is_practice);
        vec![
            Button::new(grid(1, 216.0, vec2(578.0, 110.0))(0), "Resume", Action::Resume).look(Look::Bright),
            Button::new(place(0), "Restart", Action::Restart)
                .asking(Question::Always("Give up this run and start again?"))
                .enabled_if(for_keeps),
            Button::new(place(1), "Settings", Action::Settings),
            Button::new(place(2), "Help", Action::Help),
            Button::new(place(3), "Main menu", Action::Leave).detail("Your run is saved").enabled_if(for_keeps),
        ]
    }

    fn act(&mut self, action: Action, shared: &mut Shared) -> Next {
        match action {
            Action::Resume => Next::Pop,
            Action::Restart => shared.restart(),
            Action::Settings => Next::Push(SettingsPage.screen()),
            Action::Help => shared
                .playing
                .as_ref()
                .map_or(Next::Stay, |playing| Next::Push(Help::new(playing.run.setup.mode).screen())),
            Action::Leave => Next::Home(None),
        }
    }

    fn update(&mut self, shared: &mut Shared, input: &Input) -> Next {
        if input.keyboard.pressed(&[Key::Function(1)]) {
            self.act(Action::Help, shared)
        } else if input.keyboard.pressed(&[Key::Escape, Key::Character('p')]) {
            Next::Pop
        } else {
            Next::Stay
        }
    }

    fn shown(&mut self, shared: &mut Shared) {
        shared.save_run();
    }

    fn draw(&mut self, _: &Shared, _: &Input, painter: &mut Painter) {
        painter.text("Paused", FIELD.centre().with_y(140.0), Style::bold(56.0).centred());
    }
}
