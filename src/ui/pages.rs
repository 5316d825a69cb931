//! Shows a long list of buttons one page at a time.

use super::button::{Button, footer};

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
        let turner = |column, arrow, page: usize| {
            Button::new(footer(columns)(column), arrow, turn_to(page)).detail(format!("Page {} of {pages}", page + 1))
        };
        vec![turner(0, "←", (self.page + pages - 1) % pages), turner(columns - 1, "→", (self.page + 1) % pages)]
    }
}
