//! Screens that describe themselves as a tree. Each works with a pointer, the keys and the mouse, and has no code for that.

use super::screen::{Next, Reply, Screen, ScreenFlags};
use super::services::Services;
use crate::input::{Input, InputAction};
use crate::play::Session;
use crate::render::{Painter, backdrop};
use crate::ui::{Layout, Menu, Node, Snap};

pub trait Page: Sized + 'static {
    /// What a button does.
    type Action: Clone + PartialEq;
    const FLAGS: ScreenFlags = ScreenFlags::STILL;
    /// Whether the game under way shows through the page.
    const OVER_GAME: bool = false;
    const SNAP: Snap = Snap::ToNearest;

    /// For the trace.
    fn name(&self) -> &'static str;

    fn view<'a>(&'a self, services: &'a Services, input: &'a Input) -> Node<'a, Self::Action>;

    fn act(&mut self, action: Self::Action, services: &mut Services) -> Next;

    /// Called in each frame, before any button is pressed.
    fn update(&mut self, _: &mut Services, input: &Input) -> Next {
        pop_on_back(input)
    }

    /// Whether the player has had no time to read the page yet. Until they have, dwelling presses nothing.
    fn is_unread(&self) -> bool {
        false
    }

    /// Whether this frame's keys are text for the page, and press no button.
    fn is_typing(&self, _: &Input) -> bool {
        false
    }

    /// Whether the player's hand is drawn in a game on this page, so that the cursor is shown only on a button.
    fn hides_the_cursor(&self) -> bool {
        false
    }

    /// Draws what lies under the tree and fills the window.
    fn draw_under(&self, _: &Services, _: &Input, _: &mut Painter) {}

    /// The page has just come to the top of the stack, for the first time or again.
    fn shown(&mut self, _: &mut Services) {}

    /// The screen above has ended with a result.
    fn receive(&mut self, _: Reply) {}

    /// The program may be about to end.
    fn closing(&mut self, _: &mut Services) {}

    fn boxed(self) -> Box<dyn Screen> {
        Box::new(PageScreen { page: self, menu: Menu::new(Self::SNAP) })
    }

    fn pushed(self) -> Next {
        Next::Push(self.boxed())
    }
}

pub fn pop_on_back(input: &Input) -> Next {
    if input.asks(InputAction::Back) { Next::Pop } else { Next::Stay }
}

struct PageScreen<P: Page> {
    page: P,
    menu: Menu<P::Action>,
}

impl<P: Page> Screen for PageScreen<P> {
    fn flags(&self) -> ScreenFlags {
        P::FLAGS
    }

    fn name(&self, _: Option<&Session>) -> &'static str {
        self.page.name()
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        if !self.menu.is_asking() {
            let next = self.page.update(services, input);
            if !matches!(next, Next::Stay) {
                return next;
            }
        }
        if self.page.is_typing(input) {
            return Next::Stay;
        }
        if self.page.is_unread() {
            self.menu.focus.cursor.park();
        }
        let viewer = services.viewer();
        let targets = Layout::new(self.page.view(services, input), viewer).targets();
        match self.menu.update(&targets, viewer, input, &mut services.audio) {
            Some(action) => self.page.act(action, services),
            None => Next::Stay,
        }
    }

    fn draw(&mut self, services: &Services, input: &Input, painter: &mut Painter) {
        if P::OVER_GAME
            && let Some(playing) = &services.playing
        {
            playing.draw(painter);
            backdrop::dim(painter, 0.88);
        }
        self.page.draw_under(services, input, painter);
        self.menu.draw(self.page.view(services, input), services.viewer(), input, painter);
        if self.page.hides_the_cursor() {
            self.menu.focus.cursor.draw_ring(painter);
        } else {
            self.menu.draw_cursor(input, painter);
        }
    }

    fn shown(&mut self, services: &mut Services) {
        self.menu.focus.forget_pointers();
        self.page.shown(services);
    }

    fn receive(&mut self, reply: Reply, _: &mut Services) {
        self.page.receive(reply);
    }

    fn closing(&mut self, services: &mut Services) {
        self.page.closing(services);
    }

    #[cfg(test)]
    fn buttons(&self, services: &Services, input: &Input) -> Vec<crate::ui::ShownButton> {
        self.menu.shown(self.page.view(services, input), services.viewer())
    }
}
