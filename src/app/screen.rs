//! What a screen is.
//!
//! To add one, give it a file in `screens`. If it is made of buttons, implement `page::Page`, which
//! brings keys, mouse and dwell with it. Otherwise implement [`Screen`]. Then return it in a [`Next`].

use super::Shared;
use crate::input::Input;
use crate::render::Painter;

pub trait Screen {
    /// For the trace.
    fn name(&self, shared: &Shared) -> &'static str;

    fn update(&mut self, shared: &mut Shared, input: &Input) -> Next;

    fn draw(&mut self, shared: &Shared, input: &Input, painter: &mut Painter);

    /// It has just come to the top of the stack, for the first time or again.
    fn shown(&mut self, _: &mut Shared) {}

    /// The program is about to end.
    fn closing(&mut self, _: &mut Shared) {}

    /// Whether it changes only with input, so that it can be drawn less often.
    fn is_still(&self) -> bool {
        true
    }

    /// Whether letters are text here, and no shortcuts.
    fn takes_letters(&self) -> bool {
        false
    }

    /// Where the button with this label is, for a test's synthetic hand.
    #[cfg(test)]
    fn find_button(&self, _: &Shared, _label: &str) -> Option<crate::rect::Rect> {
        None
    }

    fn has_panel(&self) -> bool {
        true
    }
}

#[must_use]
pub enum Next {
    Stay,
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Pop,
    /// Back to the title, and perhaps on to a screen above it.
    Home(Option<Box<dyn Screen>>),
    Quit,
}
