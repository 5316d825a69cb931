//! Choosing who plays whom, in a game that has a choice.

use super::stages::Stages;
use crate::app::page::Page;
use crate::app::screen::{NewRun, Next};
use crate::app::screens::players::Seating;
use crate::app::services::Services;
use crate::input::Input;
use crate::locale::tr;
use crate::modes::{Mode, Rival};
use crate::play::Seat;
use crate::store::Store;
use crate::ui::theme::TILE;
use crate::ui::{Node, back_button, button, grid, heading, page};

pub struct Rivals(pub Mode);

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Play(Rival),
    Back,
}

impl Page for Rivals {
    type Action = Action;

    fn name(&self) -> &'static str {
        "rivals"
    }

    fn view<'a>(&'a self, services: &'a Services, _: &'a Input) -> Node<'a, Action> {
        let difficulty = services.store.profile().difficulty;
        let choices = self.0.line_ups.iter().map(|line_up| {
            button(tr!(line_up.title), Action::Play(line_up.rival))
                .detail(tr!(line_up.detail, difficulty = difficulty.title()))
        });
        page(
            heading(self.0.title()),
            grid(self.0.line_ups.len(), TILE, Vec::from_iter(choices)),
            back_button(Action::Back),
        )
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        match action {
            Action::Play(Rival::Group(count)) => Seating::for_turns(count, take_turns, &services.store),
            Action::Play(Rival::Person) => {
                let mode = self.0;
                let start = move |seats, store: &Store| {
                    Stages::open(NewRun { rival: Rival::Person, seats, ..NewRun::of(mode) }, &store.progress)
                };
                Seating::for_sides(start, &services.store)
            }
            Action::Play(rival) => Stages::open(NewRun { rival, ..NewRun::of(self.0) }, &services.store.progress),
            Action::Back => Next::Pop,
        }
    }
}

fn take_turns(seats: Vec<Seat>) -> Next {
    Next::start(NewRun { rival: Rival::Group(seats.len() as u8), seats, ..NewRun::of(Mode::TURNS) })
}
