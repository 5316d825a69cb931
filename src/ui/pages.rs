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
    pub fn turners<A>(&self, items: usize, columns: usize, turn_to: fn(usize) -> A) -> Vec<Button<A>> {
        let earlier =
            Button::new(footer(columns)(0), "←", turn_to(self.page.saturating_sub(1))).enabled_if(self.page > 0);
        let later = Button::new(footer(columns)(columns - 1), "→", turn_to(self.page + 1))
            .enabled_if((self.page + 1) * self.size < items);
        if items > self.size { vec![earlier, later] } else { Vec::new() }
    }
}
