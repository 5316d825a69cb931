//! Shows a long list one page at a time.

use super::button::{Button, button};
use super::node::{Node, Nodes, column, text};
use super::theme::NOTE;
use super::widgets::{header, heading, page};
use crate::input::{Input, InputAction};
use crate::locale::{Message, tr};

/// With fewer pages than this, turning them one by one is quick enough.
const LEAST_PAGES_TO_LEAP: usize = 16;

pub struct Pages {
    /// The page that is shown, from 0.
    pub page: usize,
    /// How many items a page holds.
    pub size: usize,
}

/// The last page is followed by the first, so that no button is ever disabled and loses the focus.
#[derive(Clone, Copy, PartialEq)]
pub enum Turn {
    Back,
    On,
    FarBack,
    FarOn,
}

impl Pages {
    pub fn of_size(size: usize) -> Self {
        Self { page: 0, size }
    }

    /// The items of this page, with their places in the whole list.
    pub fn of<'a, T>(&self, items: &'a [T]) -> impl Iterator<Item = (usize, &'a T)> + use<'a, T> {
        items.iter().enumerate().skip(self.page * self.size).take(self.size)
    }

    /// Turns back, if the list has shrunk to `items` and no longer reaches this page.
    pub fn keep_within(&mut self, items: usize) {
        self.page = self.page.min(self.count(items) - 1);
    }

    pub fn turn(&mut self, turn: Turn, items: usize) {
        let pages = self.count(items);
        // With a leap of this length, any page is only a few presses away.
        let leap = pages.isqrt();
        let step = match turn {
            Turn::Back => pages - 1,
            Turn::On => 1,
            Turn::FarBack => pages - leap,
            Turn::FarOn => leap,
        };
        self.page = (self.page + step) % pages;
    }

    /// Call once a frame, to turn the pages with the keys.
    pub fn update(&mut self, items: usize, input: &Input) {
        for action in input.repeating_actions() {
            match action {
                InputAction::PreviousPage => self.page = self.page.saturating_sub(1),
                InputAction::NextPage => self.page += 1,
                _ => {}
            }
        }
        self.keep_within(items);
    }

    /// A page that has `body`, with its number and the buttons that turn it. `note` goes under the title.
    pub fn view<'a, A>(
        &self,
        (items, turn_action): (usize, fn(Turn) -> A),
        (title, note): (Message, Option<Message>),
        body: impl Nodes<'a, A>,
        buttons: impl Nodes<'a, A>,
    ) -> Node<'a, A> {
        let pages = self.count(items);
        let [back, on] = Message::page_arrows(1);
        let [far_back, far_on] = Message::page_arrows(2);
        let turner = |least_pages, arrow, turn| -> Option<Button<A>> {
            (pages >= least_pages).then(|| button(arrow, turn_action(turn)))
        };
        let number = (pages > 1).then(|| tr!("page-number", number = self.page + 1, count = pages));
        let notes = Vec::from_iter(note.into_iter().chain(number));
        let notes = (!notes.is_empty()).then(|| text(Message::facts(notes), NOTE));
        let top = header(
            turner(LEAST_PAGES_TO_LEAP, far_back, Turn::FarBack),
            column((heading(title), notes)).gap(0.0).grow(),
            turner(LEAST_PAGES_TO_LEAP, far_on, Turn::FarOn),
        );
        page(top, body, (turner(2, back, Turn::Back), buttons, turner(2, on, Turn::On)))
    }

    fn count(&self, items: usize) -> usize {
        items.div_ceil(self.size).max(1)
    }
}
