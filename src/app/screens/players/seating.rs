//! Who takes each turn, asked one seat at a time.

use super::row::{CREATURES_PER_PAGE, creature_card, creature_grid};
use crate::app::page::{Page, pop_on_back};
use crate::app::screen::{Next, ScreenFlags};
use crate::app::services::Services;
use crate::game::Turns;
use crate::input::Input;
use crate::locale::tr;
use crate::play::Seat;
use crate::store::{Profile, Store};
use crate::ui::{Node, Pages, Turn, back_button};

const QUESTIONS: [&str; *Turns::PLAYERS.end()] =
    ["who-goes-first", "who-goes-second", "who-goes-third", "who-goes-fourth"];

pub struct Seating {
    /// Starts the game, once every seat is taken.
    start: fn(Vec<Seat>) -> Next,
    count: u8,
    taken: Vec<Seat>,
    pages: Pages,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Sit(Seat),
    Turn(Turn),
    Back,
}

impl Seating {
    /// With only one player there is nothing to ask: they go first, and the others are guests.
    pub fn open(start: fn(Vec<Seat>) -> Next, count: u8, store: &Store) -> Next {
        let mut seating = Self { start, count, taken: Vec::new(), pages: Pages::of_size(CREATURES_PER_PAGE) };
        if store.players().len() > 1 {
            return seating.pushed();
        }
        seating.taken.push(store.host());
        seating.start()
    }

    /// Guests fill the seats that are left.
    fn start(&mut self) -> Next {
        self.taken.resize(self.count.into(), None);
        (self.start)(self.taken.clone())
    }

    /// The players who have no seat yet, and a guest.
    fn choices(&self, store: &Store) -> Vec<Seat> {
        let players = store.players().into_iter().map(|(player, _)| Some(player));
        players.filter(|player| !self.taken.contains(player)).chain([None]).collect()
    }
}

impl Page for Seating {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags::MOVING;

    fn name(&self) -> &'static str {
        "seats"
    }

    fn view<'a>(&'a self, services: &'a Services, input: &'a Input) -> Node<'a, Action> {
        let choices = self.choices(&services.store);
        let cards = self.pages.of(&choices).map(|(_, &seat)| {
            let profile = seat.and_then(|player| services.store.profile_of(player));
            creature_card(
                profile.map_or(tr!("a-guest"), Profile::title),
                profile.map(|profile| profile.creature),
                Action::Sit(seat),
                input,
            )
        });
        let question = tr!(QUESTIONS[self.taken.len()]);
        self.pages.view(
            (choices.len(), Action::Turn),
            (question, None),
            creature_grid(cards.collect()),
            back_button(Action::Back),
        )
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        match action {
            Action::Sit(seat) => {
                self.taken.push(seat);
                self.pages.page = 0;
                if self.taken.len() == usize::from(self.count) || self.choices(&services.store) == [None] {
                    return self.start();
                }
            }
            Action::Turn(turn) => self.pages.turn(turn, self.choices(&services.store).len()),
            Action::Back if self.taken.pop().is_none() => return Next::Pop,
            Action::Back => {}
        }
        Next::Stay
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        services.fit_everyone();
        self.pages.update(self.choices(&services.store).len(), input);
        pop_on_back(input)
    }
}
