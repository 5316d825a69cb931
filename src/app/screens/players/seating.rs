//! Who takes each turn, asked one seat at a time.

use super::row::{Card, FOOTER_PLACES, Row};
use crate::app::page::{Page, back_on_escape};
use crate::app::screen::{NewRun, Next, ScreenFlags};
use crate::app::services::Services;
use crate::input::Input;
use crate::modes::{Mode, Rival};
use crate::play::Seat;
use crate::render::Painter;
use crate::store::Store;
use crate::ui::{Button, footer, heading};

const ORDINALS: [&str; 4] = ["first", "second", "third", "fourth"];

pub struct Seating {
    mode: Mode,
    count: u8,
    taken: Vec<Seat>,
    row: Row,
}

#[derive(Clone, Copy)]
pub enum Action {
    Sit(Seat),
    Turn(usize),
    Back,
}

impl Seating {
    /// With only one player there is nothing to ask: they go first, and the others are guests.
    pub fn open(mode: Mode, count: u8, store: &Store) -> Next {
        let mut seating = Self { mode, count, taken: Vec::new(), row: Row::default() };
        if store.players().len() > 1 {
            return Next::Push(seating.boxed());
        }
        seating.taken.push(store.host());
        seating.start()
    }

    /// Guests fill the seats that are left.
    fn start(&mut self) -> Next {
        self.taken.resize(self.count.into(), None);
        Next::start(NewRun { rival: Rival::Group(self.count), seats: self.taken.clone(), ..NewRun::of(self.mode) })
    }

    fn cards(&self, store: &Store) -> Vec<Card<Action>> {
        let standing = store.players().into_iter().filter(|&(player, _)| !self.taken.contains(&Some(player)));
        let guest = Card { title: "A guest".into(), creature: None, action: Action::Sit(None) };
        standing.map(|(player, profile)| Card::of(profile, Action::Sit(Some(player)))).chain([guest]).collect()
    }
}

impl Page for Seating {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags::MOVING;

    fn name(&self) -> &'static str {
        "seats"
    }

    fn buttons(&self, services: &Services) -> Vec<Button<Action>> {
        let mut buttons = self.row.buttons(&self.cards(&services.store), Action::Turn);
        buttons.push(Button::new(footer(FOOTER_PLACES)(2), "Back", Action::Back));
        buttons
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        match action {
            Action::Sit(seat) => {
                self.taken.push(seat);
                self.row = Row::default();
                if self.taken.len() == usize::from(self.count) || self.cards(&services.store).len() == 1 {
                    return self.start();
                }
            }
            Action::Turn(page) => self.row.pages.page = page,
            Action::Back if self.taken.pop().is_none() => return Next::Pop,
            Action::Back => {}
        }
        Next::Stay
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        services.fit_everyone();
        back_on_escape(input)
    }

    fn draw(&mut self, services: &Services, input: &Input, painter: &mut Painter) {
        heading(painter, &format!("Who goes {}?", ORDINALS.get(self.taken.len()).unwrap_or(&"next")));
        self.row.draw(&self.cards(&services.store), input, painter);
    }
}
