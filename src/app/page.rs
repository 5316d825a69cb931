//! Screens that are made of buttons. Each works by hand, keys and mouse, with no code of its own for that.

use super::screen::{Next, Reply, Screen, ScreenFlags};
use super::services::Services;
use crate::input::Input;
use crate::key::Key;
use crate::play::Session;
use crate::render::{Painter, backdrop};
use crate::ui::{Button, Menu, enlarge};

pub trait Page: Sized + 'static {
    /// What a button does.
    type Action: Clone;
    const FLAGS: ScreenFlags = ScreenFlags::STILL;
    /// Whether the game under way shows through the page.
    const OVER_GAME: bool = false;

    /// For the trace.
    fn name(&self) -> &'static str;

    /// The first button has the focus.
    fn buttons(&self, services: &Services) -> Vec<Button<Self::Action>>;

    fn act(&mut self, action: Self::Action, services: &mut Services) -> Next;

    /// Draws all but the buttons, on top of them.
    fn draw(&mut self, services: &Services, input: &Input, painter: &mut Painter);

    /// Whether the player has had no time to read the page yet. Until they have, holding a hand still presses nothing.
    fn is_unread(&self) -> bool {
        false
    }

    /// Whether this frame's keys are text for the page, and press no button.
    fn is_typing(&self, _: &Input) -> bool {
        false
    }

    /// Draws what lies under the buttons.
    fn draw_under(&self, _: &Services, _: &mut Painter) {}

    /// Called in each frame, before any button is pressed.
    fn update(&mut self, _: &mut Services, input: &Input) -> Next {
        back_on_escape(input)
    }

    /// The page has just come to the top of the stack, for the first time or again.
    fn shown(&mut self, _: &mut Services) {}

    /// The screen above has ended with a result.
    fn receive(&mut self, _: Reply) {}

    /// The program is about to end.
    fn closing(&mut self, _: &mut Services) {}

    fn boxed(self) -> Box<dyn Screen> {
        Box::new(PageScreen { page: self, menu: Menu::default() })
    }
}

pub fn back_on_escape(input: &Input) -> Next {
    if input.keyboard.pressed(&[Key::Escape]) { Next::Pop } else { Next::Stay }
}

struct PageScreen<P: Page> {
    page: P,
    menu: Menu<P::Action>,
}

impl<P: Page> PageScreen<P> {
    fn sized_buttons(&self, services: &Services) -> Vec<Button<P::Action>> {
        let mut buttons = self.page.buttons(services);
        if services.webcam.invitation.is_far {
            enlarge(&mut buttons);
        }
        buttons
    }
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
            self.menu.park();
        }
        let buttons = self.sized_buttons(services);
        match self.menu.update(buttons, input, &mut services.audio) {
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
        self.page.draw_under(services, painter);
        let buttons = self.sized_buttons(services);
        self.menu.draw(&buttons, input, painter, |painter| self.page.draw(services, input, painter));
    }

    fn shown(&mut self, services: &mut Services) {
        self.menu.forget_pointers();
        self.page.shown(services);
    }

    fn receive(&mut self, reply: Reply, _: &mut Services) {
        self.page.receive(reply);
    }

    fn closing(&mut self, services: &mut Services) {
        self.page.closing(services);
    }

    #[cfg(test)]
    fn buttons(&self, services: &Services) -> Vec<Button<()>> {
        self.menu.shown(&self.sized_buttons(services))
    }
}
