//! Signing a high score.

use glam::vec2;

use super::scores::Scores;
use crate::app::page::{Page, back_on_escape};
use crate::app::screen::{Next, Traits};
use crate::app::services::Services;
use crate::input::Input;
use crate::key::Key;
use crate::render::{Ink, Painter, Style};
use crate::store::{Entry, INITIALS, Progress, Settings, Stored, Table};
use crate::ui::{Button, Look, footer, grid, heading};

pub struct Initials {
    table: Table,
    entry: Entry,
    /// Until the player types, the last initials are offered, and the first letter typed replaces them.
    edited: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Done,
    Letter(char),
    Erase,
}

impl Initials {
    pub fn new(table: Table, entry: Entry) -> Self {
        Self { table, entry, edited: false }
    }

    fn add(&mut self, letter: char) {
        if !std::mem::replace(&mut self.edited, true) {
            self.entry.initials.clear();
        }
        self.entry.initials = self.entry.initials.chars().chain(letter.to_uppercase()).take(INITIALS).collect();
    }

    fn sign(&self, uses: Uses<'_>) {
        let (table, entry, initials) = (self.table.clone(), self.entry.clone(), self.entry.initials.clone());
        uses.progress.change(move |progress| progress.record(&table, entry.clone()));
        uses.settings.change(move |settings| settings.initials.clone_from(&initials));
    }

    fn erase(&mut self) {
        self.edited = true;
        self.entry.initials.pop();
    }
}

pub struct Uses<'a> {
    progress: &'a mut Stored<Progress>,
    settings: &'a mut Stored<Settings>,
}

impl Page for Initials {
    type Action = Action;
    type Uses<'a> = Uses<'a>;
    const TRAITS: Traits = Traits { takes_letters: true, ..Traits::STILL };

    fn uses(services: &mut Services) -> Uses<'_> {
        Uses { progress: &mut services.store.progress, settings: &mut services.store.settings }
    }

    fn name(&self) -> &'static str {
        "initials"
    }

    fn buttons(&self, _: Uses<'_>) -> Vec<Button<Action>> {
        let place = grid(9, 236.0, vec2(86.0, 94.0));
        let letters = ('A'..='Z')
            .enumerate()
            .map(|(index, letter)| Button::new(place(index), letter, Action::Letter(letter)).look(Look::Letter));
        let ends = [
            Button::new(footer(2)(1), "Done", Action::Done).look(Look::Bright),
            Button::new(footer(2)(0), "Erase", Action::Erase),
        ];
        ends.into_iter().chain(letters).collect()
    }

    fn act(&mut self, action: Action, uses: Uses<'_>) -> Next {
        match action {
            Action::Letter(letter) => self.add(letter),
            Action::Erase => self.erase(),
            Action::Done => {
                self.sign(uses);
                return Next::Home(Some(Scores::new(self.table.clone(), Some(self.entry.run)).boxed()));
            }
        }
        Next::Stay
    }

    fn update(&mut self, _: Uses<'_>, input: &Input) -> Next {
        for press in &input.keyboard.presses {
            if press.key == Key::Backspace {
                self.erase();
            }
        }
        for letter in input.keyboard.typed.chars().filter(|letter| letter.is_alphanumeric()) {
            self.add(letter);
        }
        back_on_escape(input)
    }

    fn closing(&mut self, uses: Uses<'_>) {
        if self.edited {
            self.sign(uses);
        }
    }

    fn draw(&mut self, _: Uses<'_>, _: &Input, painter: &mut Painter) {
        heading(painter, "Your initials");
        let mut letters = self.entry.initials.chars();
        for rect in (0..INITIALS).map(grid(INITIALS, 108.0, vec2(84.0, 96.0))) {
            painter.line([rect.at(vec2(0.1, 1.0)), rect.at(vec2(0.9, 1.0))], 4.0, Ink::EDGE);
            painter.text(&String::from_iter(letters.next()), rect.centre(), Style::bold(72.0).ink(Ink::GOLD).centred());
        }
    }
}
