//! Signing a high score.

use glam::vec2;

use super::scores::Scores;
use crate::app::page::Page;
use crate::app::{Next, Shared};
use crate::game::{Difficulty, Mode};
use crate::input::Input;
use crate::key::Key;
use crate::render::{Ink, Painter, Style};
use crate::store::{Entry, INITIALS};
use crate::ui::{Button, Look, footer, grid, heading};

pub struct Initials {
    mode: Mode,
    difficulty: Difficulty,
    entry: Entry,
    /// Until then it offers the last initials, and a first letter replaces them.
    edited: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Done,
    Letter(char),
    Erase,
}

impl Initials {
    pub fn new(mode: Mode, difficulty: Difficulty, entry: Entry) -> Self {
        Self { mode, difficulty, entry, edited: false }
    }

    fn add(&mut self, letter: char) {
        if !std::mem::replace(&mut self.edited, true) {
            self.entry.initials.clear();
        }
        self.entry.initials = self.entry.initials.chars().chain(letter.to_uppercase()).take(INITIALS).collect();
    }

    fn erase(&mut self) {
        self.edited = true;
        self.entry.initials.pop();
    }
}

impl Page for Initials {
    type Action = Action;
    const TAKES_LETTERS: bool = true;

    fn name(&self) -> &'static str {
        "initials"
    }

    fn buttons(&self, _: &Shared) -> Vec<Button<Action>> {
        let place = grid(9, 236.0, vec2(86.0, 94.0));
        let letters =
            ('A'..='Z').enumerate().map(|(index, letter)| Button::new(place(index), letter, Action::Letter(letter)));
        let ends = [
            Button::new(footer(2)(1), "Done", Action::Done).look(Look::Bright),
            Button::new(footer(2)(0), "Erase", Action::Erase),
        ];
        ends.into_iter().chain(letters).collect()
    }

    fn act(&mut self, action: Action, shared: &mut Shared) -> Next {
        match action {
            Action::Letter(letter) => self.add(letter),
            Action::Erase => self.erase(),
            Action::Done => {
                let (mode, difficulty, entry, initials) =
                    (self.mode, self.difficulty, self.entry.clone(), self.entry.initials.clone());
                shared.store.progress.change(move |progress| progress.record(mode, difficulty, entry.clone()));
                shared.store.settings.change(move |settings| settings.initials.clone_from(&initials));
                return Next::Home(Some(Scores::new(mode, difficulty, Some(self.entry.run)).screen()));
            }
        }
        Next::Stay
    }

    fn update(&mut self, _: &mut Shared, input: &Input) -> Next {
        input.keyboard.presses.iter().filter(|press| press.key == Key::Backspace).for_each(|_| self.erase());
        input.keyboard.typed.chars().filter(|letter| letter.is_alphanumeric()).for_each(|letter| self.add(letter));
        if input.keyboard.pressed(&[Key::Escape]) { Next::Pop } else { Next::Stay }
    }

    fn draw(&mut self, _: &Shared, _: &Input, painter: &mut Painter) {
        heading(painter, "Your initials");
        let mut letters = self.entry.initials.chars();
        for rect in (0..INITIALS).map(grid(INITIALS, 108.0, vec2(84.0, 96.0))) {
            painter.line([rect.at(vec2(0.1, 1.0)), rect.at(vec2(0.9, 1.0))], 4.0, Ink::EDGE);
            painter.text(&String::from_iter(letters.next()), rect.centre(), Style::bold(72.0).ink(Ink::GOLD).centred());
        }
    }
}
