//! Asks what to do when a save would replace something that the editor has not seen.

use glam::vec2;

use crate::audio::Audio;
use crate::editor::SaveAs;
use crate::input::Input;
use crate::key::Key;
use crate::render::layout::FIELD;
use crate::render::{Painter, Style, backdrop};
use crate::ui::{Button, Look, Menu, grid};

pub struct OverwriteQuestion {
    why: &'static str,
    menu: Menu<Answer>,
}

#[derive(Clone, Copy)]
pub enum Answer {
    Save(SaveAs),
    DropChanges,
    Cancel,
}

impl OverwriteQuestion {
    pub fn new(why: &'static str) -> Self {
        Self { why, menu: Menu::default() }
    }

    pub fn update(&mut self, input: &Input, audio: &mut Audio) -> Option<Answer> {
        if input.keyboard.pressed(&[Key::Escape]) {
            Some(Answer::Cancel)
        } else {
            self.menu.update(answers(), input, audio)
        }
    }

    pub fn draw(&self, input: &Input, painter: &mut Painter) {
        backdrop::dim(painter, 0.92);
        self.menu.draw(&answers(), input, painter, |painter| {
            let words = format!("{}\nOverwriting would lose that.", self.why);
            painter.block(&words, FIELD.centre().with_y(100.0), Style::bold(30.0).centred());
        });
    }
}

fn answers() -> Vec<Button<Answer>> {
    let place = grid(2, 170.0, vec2(300.0, 100.0));
    vec![
        Button::new(place(0), "Save a copy", Answer::Save(SaveAs::Copy)).look(Look::Bright),
        Button::new(place(1), "Overwrite", Answer::Save(SaveAs::Overwrite)),
        Button::new(place(2), "Drop my changes", Answer::DropChanges),
        Button::new(place(3), "Cancel", Answer::Cancel),
    ]
}
