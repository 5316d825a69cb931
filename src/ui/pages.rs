//! Shows a long list of buttons one page at a time.

use super::button::{Button, footer};
use crate::input::Input;
use crate::key::Key;
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Painter, Style};

/// With fewer pages than this, turning them one by one is quick enough.
const LEAST_PAGES_TO_LEAP: usize = 6;
const LEAPERS: [Rect; 2] = [Rect::new(33.0, 22.0, 140.0, 78.0), Rect::new(787.0, 22.0, 140.0, 78.0)];

pub struct Pages {
    /// The page that is shown, from 0.
    pub page: usize,
    /// How many items a page holds.
    pub size: usize,
}

impl Pages {
    /// The items of this page, with their places in the whole list.
    pub fn of<'a, T>(&self, items: &'a [T]) -> impl Iterator<Item = (usize, &'a T)> + use<'a, T> {
        items.iter().enumerate().skip(self.page * self.size).take(self.size)
    }

    /// Turns back, if the list has shrunk to `items` and no longer reaches this page.
    pub fn keep_within(&mut self, items: usize) {
        self.page = self.page.min(items.saturating_sub(1) / self.size);
    }

    /// Buttons at the ends of a footer with `columns` places, if there is more than one page.
    /// They go round, so that neither is ever disabled and loses the focus.
    pub fn turners<A>(&self, items: usize, columns: usize, turn_to: fn(usize) -> A) -> Vec<Button<A>> {
        let pages = items.div_ceil(self.size);
        if pages < 2 {
            return Vec::new();
        }
        self.both_ways([(footer(columns)(0), "←"), (footer(columns)(columns - 1), "→")], 1, pages, turn_to)
    }

    /// Buttons in the top corners of a long list. They turn so many pages that any is a few presses away.
    pub fn leapers<A>(&self, items: usize, turn_to: fn(usize) -> A) -> Vec<Button<A>> {
        let pages = items.div_ceil(self.size);
        if pages < LEAST_PAGES_TO_LEAP {
            return Vec::new();
        }
        self.both_ways([(LEAPERS[0], "←←"), (LEAPERS[1], "→→")], pages.isqrt(), pages, turn_to)
    }

    /// A button that turns `step` of `pages` back, and one that turns as many on. Each has its place and label.
    fn both_ways<A>(
        &self,
        [back, on]: [(Rect, &str); 2],
        step: usize,
        pages: usize,
        turn_to: fn(usize) -> A,
    ) -> Vec<Button<A>> {
        let button = |(rect, label): (Rect, &str), page: usize| {
            Button::new(rect, label, turn_to(page)).detail(format!("To page {}", page + 1))
        };
        vec![button(back, (self.page + pages - step) % pages), button(on, (self.page + step) % pages)]
    }

    /// Says which page this is, just above the footer.
    pub fn draw_place(&self, painter: &mut Painter, items: usize) {
        if items > self.size {
            let place = format!("Page {} of {}", self.page + 1, items.div_ceil(self.size));
            painter.text(&place, FIELD.centre().with_y(571.0), Style::quiet(13.0).centred());
        }
    }

    /// Obeys Page Up and Page Down.
    pub fn turn_by_keys(&mut self, items: usize, input: &Input) {
        for press in &input.keyboard.presses {
            match press.key {
                Key::PageUp => self.page = self.page.saturating_sub(1),
                Key::PageDown => self.page += 1,
                _ => {}
            }
        }
        self.keep_within(items);
    }
}

/// A heading with a quiet line under it, which leaves room for the leapers.
pub fn paged_heading(painter: &mut Painter, title: &str, line: &str) {
    let width = LEAPERS[1].min.x - LEAPERS[0].max.x - 24.0;
    painter.text(title, FIELD.centre().with_y(46.0), Style::bold(34.0).centred().within(width));
    painter.block(line, FIELD.centre().with_y(90.0), Style::quiet(15.0).centred().within(width));
}
