//! Who takes each turn or each side, asked one seat at a time.

use super::row::{CREATURES_PER_PAGE, creature_card, creature_grid};
use crate::app::page::{Page, pop_on_back};
use crate::app::screen::{Next, ScreenFlags};
use crate::app::services::Services;
use crate::game::Turns;
use crate::input::Input;
use crate::locale::tr;
use crate::play::Seat;
use crate::render::avatars::Avatar;
use crate::store::{Profile, Store};
use crate::ui::{Node, Pages, Turn, back_button};

const TURNS: [&str; *Turns::PLAYERS.end()] = ["who-goes-first", "who-goes-second", "who-goes-third", "who-goes-fourth"];
const SIDES: [&str; 2] = ["who-is-left", "who-is-right"];

/// Starts the game, once every seat is taken.
type Start = Box<dyn Fn(Vec<Seat>, &Store) -> Next>;

pub struct Seating {
    start: Start,
    /// The id of the message that asks for each seat.
    questions: &'static [&'static str],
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
    pub fn for_turns(count: u8, start: fn(Vec<Seat>) -> Next, store: &Store) -> Next {
        Self::open(&TURNS[..count.into()], Box::new(move |seats, _| start(seats)), store)
    }

    pub fn for_sides(start: impl Fn(Vec<Seat>, &Store) -> Next + 'static, store: &Store) -> Next {
        Self::open(&SIDES, Box::new(start), store)
    }

    /// With only one player there is nothing to ask: they come first, and the others are guests.
    fn open(questions: &'static [&'static str], start: Start, store: &Store) -> Next {
        let mut seating = Self { start, questions, taken: Vec::new(), pages: Pages::of_size(CREATURES_PER_PAGE) };
        if store.players().len() > 1 {
            return seating.pushed();
        }
        seating.taken.push(store.host());
        seating.start(store)
    }

    /// Guests fill the seats that are left.
    fn start(&mut self, store: &Store) -> Next {
        let mut seats = std::mem::take(&mut self.taken);
        seats.resize(self.questions.len(), None);
        (self.start)(seats, store)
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
                Avatar::of(seat, &services.store),
                Action::Sit(seat),
                input,
            )
        });
        let question = tr!(self.questions[self.taken.len()]);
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
                if self.taken.len() == self.questions.len() || self.choices(&services.store) == [None] {
                    return self.start(&services.store);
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
