//! The desktop's monitors, numbered from 1 and from the left.

use std::num::NonZeroUsize;

use crate::rect::Rect;

/// Each is an area of the desktop, in the window system's own units.
pub struct Monitors(Vec<Rect>);

impl Monitors {
    pub fn new(mut areas: Vec<Rect>) -> Self {
        areas.sort_by(|a, b| a.min.x.total_cmp(&b.min.x).then(a.min.y.total_cmp(&b.min.y)));
        // Monitors that mirror each other count as one.
        areas.dedup();
        Self(areas)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn area(&self, number: NonZeroUsize) -> Option<Rect> {
        self.0.get(number.get() - 1).copied()
    }

    /// The number of the monitor that has the middle of `window`.
    pub fn number_of(&self, window: Rect) -> Option<NonZeroUsize> {
        let place = self.0.iter().position(|area| area.contains(window.centre()))?;
        NonZeroUsize::new(place + 1)
    }
}
