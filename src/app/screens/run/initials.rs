//! Signing a high score.

use glam::vec2;

use crate::app::page::{Page, back_on_escape};
use crate::app::screen::{Next, ScreenFlags};
use crate::app::screens::menu::Scores;
use crate::app::services::Services;
use crate::input::Input;
use crate::key::Key;
use crate::render::{Ink, Painter, Style};
use crate::store::{HighScore, INITIALS, TopTen};
use crate::ui::{Button, Look, footer, grid, heading};

pub struct Initials {
    table: TopTen,
    entry: HighScore,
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
    pub fn new(table: TopTen, entry: HighScore) -> Self {
        Self { table, entry, edited: false }
    }

    fn add(&mut self, letter: char) {
        if !std::mem::replace(&mut self.edited, true) {
            self.entry.initials.clear();
        }
        self.entry.initials = self.entry.initials.chars().chain(letter.to_uppercase()).take(INITIALS).collect();
    }

    fn sign(&self, services: &mut Services) {
        let initials = self.entry.initials.clone();
        services.store.progress.enter(self.table.clone(), self.entry.clone());
        services.store.change_profile(move |profile| profile.initials.clone_from(&initials));
    }

    fn erase(&mut self) {
        self.edited = true;
        self.entry.initials.pop();
    }
}

impl Page for Initials {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags { takes_letters: true, ..ScreenFlags::STILL };

    fn name(&self) -> &'static str {
        "initials"
    }

    fn buttons(&self, _: &Services) -> Vec<Button<Action>> {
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

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        match action {
            Action::Letter(letter) => self.add(letter),
            Action::Erase => self.erase(),
            Action::Done => {
                self.sign(services);
                return Next::Home(Some(Scores::new(self.table.clone(), Some(self.entry.run)).boxed()));
            }
        }
        Next::Stay
    }

    fn update(&mut self, _: &mut Services, input: &Input) -> Next {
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

    fn closing(&mut self, services: &mut Services) {
        if self.edited {
            self.sign(services);
        }
    }

    fn draw(&mut self, _: &Services, _: &Input, painter: &mut Painter) {
        heading(painter, "Your initials");
        let mut letters = self.entry.initials.chars();
        for rect in (0..INITIALS).map(grid(INITIALS, 108.0, vec2(84.0, 96.0))) {
            painter.line([rect.at(vec2(0.1, 1.0)), rect.at(vec2(0.9, 1.0))], 4.0, Ink::QUIET);
            painter.text(&String::from_iter(letters.next()), rect.centre(), Style::bold(72.0).ink(Ink::GOLD).centred());
        }
    }
}
