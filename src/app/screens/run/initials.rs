//! Signing a high score.

use glam::{Vec2, vec2};

use crate::app::page::{Page, pop_on_back};
use crate::app::screen::{Next, ScreenFlags};
use crate::app::screens::menu::Scores;
use crate::app::services::Services;
use crate::input::{Input, InputAction};
use crate::locale::{Message, tr};
use crate::render::Ink;
use crate::store::INITIALS;
use crate::store::{HighScore, TopTen};
use crate::ui::theme::DISPLAY;
use crate::ui::{ButtonStyle, Node, button, column, grid, heading, page, panel, text};

const LETTERS_PER_ROW: usize = 9;
const LETTER: Vec2 = vec2(88.0, 96.0);

pub struct Initials {
    table: TopTen,
    entry: HighScore,
    /// Until the player types, the last initials are offered, and the first letter typed replaces them.
    edited: bool,
}

#[derive(Clone, Copy, PartialEq)]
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
    const FLAGS: ScreenFlags = ScreenFlags { takes_letters: true, shows_the_score: false, ..ScreenFlags::STILL };

    fn name(&self) -> &'static str {
        "initials"
    }

    fn view<'a>(&'a self, _: &'a Services, _: &'a Input) -> Node<'a, Action> {
        let slot = |place| {
            let letter = Message::verbatim(self.entry.initials.chars().nth(place).unwrap_or('_').to_string());
            panel(column(text(letter, DISPLAY.ink(Ink::GOLD))))
        };
        let key = |letter: char| {
            button(Message::verbatim(letter.to_string()), Action::Letter(letter)).look(ButtonStyle::Letter)
        };
        page(
            heading(tr!("your-initials")),
            (
                grid(INITIALS, LETTER, Vec::from_iter((0..INITIALS).map(slot))).unmirrored(),
                grid(LETTERS_PER_ROW, LETTER, Vec::from_iter(('A'..='Z').map(key))).unmirrored(),
            ),
            (button(tr!("erase"), Action::Erase), button(tr!("done"), Action::Done).primary()),
        )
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
        for action in input.repeating_actions() {
            if action == InputAction::Erase {
                self.erase();
            }
        }
        for letter in input.keyboard.typed.chars().filter(|letter| letter.is_alphanumeric()) {
            self.add(letter);
        }
        pop_on_back(input)
    }

    fn closing(&mut self, services: &mut Services) {
        if self.edited {
            self.sign(services);
        }
    }
}
