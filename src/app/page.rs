//! Screens that are made of buttons. Each works by hand, keys and mouse, with no code of its own for that.

use super::Shared;
use super::screen::{Next, Screen};
use crate::input::Input;
use crate::key::Key;
use crate::render::{Painter, backdrop};
use crate::ui::{Button, Menu};

pub trait Page: Sized + 'static {
    type Action: Clone;
    const IS_STILL: bool = true;
    /// Whether the game under way shows through it.
    const OVER_GAME: bool = false;
    const TAKES_LETTERS: bool = false;

    /// For the trace.
    fn name(&self) -> &'static str;

    /// The first has the focus.
    fn buttons(&self, shared: &Shared) -> Vec<Button<Self::Action>>;

    fn act(&mut self, action: Self::Action, shared: &mut Shared) -> Next;

    /// Draws all but the buttons, on top of them.
    fn draw(&mut self, shared: &Shared, input: &Input, painter: &mut Painter);

    /// Called each frame before the buttons are.
    fn update(&mut self, _: &mut Shared, input: &Input) -> Next {
        if input.keyboard.pressed(&[Key::Escape]) { Next::Pop } else { Next::Stay }
    }

    fn shown(&mut self, _: &mut Shared) {}

    fn screen(self) -> Box<dyn Screen> {
        Box::new(PageScreen { page: self, menu: Menu::default() })
    }
}

struct PageScreen<P: Page> {
    page: P,
    menu: Menu<P::Action>,
}

impl<P: Page> Screen for PageScreen<P> {
    fn name(&self, _: &Shared) -> &'static str {
        self.page.name()
    }

    fn update(&mut self, shared: &mut Shared, input: &Input) -> Next {
        if !self.menu.is_asking() {
            let next = self.page.update(shared, input);
            if !matches!(next, Next::Stay) {
                return next;
            }
        }
        match self.menu.update(self.page.buttons(shared), input, &mut shared.audio) {
            Some(action) => self.page.act(action, shared),
            None => Next::Stay,
        }
    }

    fn draw(&mut self, shared: &Shared, input: &Input, painter: &mut Painter) {
        if let Some(playing) = shared.playing.as_ref().filter(|_| P::OVER_GAME) {
            playing.draw(painter);
            backdrop::dim(painter, 0.86);
        }
        self.menu.draw(&self.page.buttons(shared), input, painter, |painter| self.page.draw(shared, input, painter));
    }

    fn shown(&mut self, shared: &mut Shared) {
        self.menu.park();
        self.page.shown(shared);
    }

    #[cfg(test)]
    fn find_button(&self, shared: &Shared, label: &str) -> Option<crate::rect::Rect> {
        self.menu
            .shown(&self.page.buttons(shared))
            .iter()
            .find(|button| button.label == label)
            .map(|button| button.rect)
    }

    fn is_still(&self) -> bool {
        P::IS_STILL
    }

    fn takes_letters(&self) -> bool {
        P::TAKES_LETTERS
    }
}
