//! What a screen is.
//!
//! To add one, give it a file in `screens`. If it is made of buttons, implement `page::Page`, which brings keys,
//! mouse and dwell with it. Otherwise implement [`Screen`]. Then return it from another screen in a [`Next`].
//!
//! A screen names what it needs in `Uses`, and its methods are given nothing else. It does not start or save a run:
//! it asks for one with a [`Next`], and the app saves the run at every change of screen.

use super::services::Services;
use crate::input::Input;
use crate::modes::{Mode, Rival};
use crate::play::{Pack, Session};
use crate::render::Painter;
use crate::store::SavedRun;

pub trait Screen: Sized + 'static {
    /// The services that this screen borrows.
    type Uses<'a>;
    const TRAITS: Traits;

    fn uses(services: &mut Services) -> Self::Uses<'_>;

    /// For the trace.
    fn name(&self, session: Option<&Session>) -> &'static str;

    fn update(&mut self, uses: Self::Uses<'_>, input: &Input) -> Next;

    fn draw(&mut self, uses: Self::Uses<'_>, input: &Input, painter: &mut Painter);

    /// The screen has just come to the top of the stack, for the first time or again.
    fn shown(&mut self, _: Self::Uses<'_>) {}

    /// The program is about to end.
    fn closing(&mut self, _: Self::Uses<'_>) {}

    /// The buttons on screen, for a test to press.
    #[cfg(test)]
    fn buttons(&self, _: Self::Uses<'_>) -> Vec<crate::ui::Button<()>> {
        Vec::new()
    }

    fn boxed(self) -> Box<dyn AnyScreen> {
        Box::new(self)
    }
}

/// How the app should treat a screen.
#[derive(Clone, Copy)]
pub struct Traits {
    /// It changes only with input, so it can be drawn less often.
    pub is_still: bool,
    /// Letters are text here, and not shortcuts.
    pub takes_letters: bool,
    /// The score and the camera's view stand beside it.
    pub has_panel: bool,
    /// The camera serves the game here, and not a menu.
    pub plays_the_run: bool,
    pub help: HelpKey,
}

/// What F1 opens.
#[derive(Clone, Copy, PartialEq)]
pub enum HelpKey {
    /// The card of the game under way, or else the first.
    Game,
    /// The card of what can stand in a wall.
    Legend,
    /// This is the help, and F1 closes it.
    Close,
}

impl Traits {
    pub const STILL: Self =
        Self { is_still: true, takes_letters: false, has_panel: true, plays_the_run: false, help: HelpKey::Game };
    pub const MOVING: Self = Self { is_still: false, ..Self::STILL };
}

#[must_use]
pub enum Next {
    Stay,
    Push(Box<dyn AnyScreen>),
    Replace(Box<dyn AnyScreen>),
    Pop,
    /// Back to the title, and perhaps on to a screen above it.
    Home(Option<Box<dyn AnyScreen>>),
    Start(NewRun),
    Continue(Box<SavedRun>),
    /// Gives up the run under way, and starts it afresh.
    Restart,
    /// The same, from the level that it is at.
    RestartHere,
    Quit,
}

/// What a screen chooses of a new run. The app adds the difficulty and the seed.
pub struct NewRun {
    pub mode: Mode,
    pub first_stage: usize,
    pub rival: Rival,
    /// The player's own levels, in place of the mode's.
    pub pack: Option<Pack>,
}

impl NewRun {
    pub fn of(mode: Mode) -> Self {
        Self { mode, first_stage: 0, rival: Rival::Either, pack: None }
    }
}

/// A [`Screen`] as the stack holds it, whatever it uses.
pub trait AnyScreen {
    fn traits(&self) -> Traits;
    fn trace_name(&self, services: &Services) -> &'static str;
    fn update_with(&mut self, services: &mut Services, input: &Input) -> Next;
    fn draw_with(&mut self, services: &mut Services, input: &Input, painter: &mut Painter);
    fn shown_with(&mut self, services: &mut Services);
    fn closing_with(&mut self, services: &mut Services);
    #[cfg(test)]
    fn buttons_with(&self, services: &mut Services) -> Vec<crate::ui::Button<()>>;
}

impl<S: Screen> AnyScreen for S {
    fn traits(&self) -> Traits {
        S::TRAITS
    }

    fn trace_name(&self, services: &Services) -> &'static str {
        self.name(services.session())
    }

    fn update_with(&mut self, services: &mut Services, input: &Input) -> Next {
        self.update(S::uses(services), input)
    }

    fn draw_with(&mut self, services: &mut Services, input: &Input, painter: &mut Painter) {
        self.draw(S::uses(services), input, painter);
    }

    fn shown_with(&mut self, services: &mut Services) {
        self.shown(S::uses(services));
    }

    fn closing_with(&mut self, services: &mut Services) {
        self.closing(S::uses(services));
    }

    #[cfg(test)]
    fn buttons_with(&self, services: &mut Services) -> Vec<crate::ui::Button<()>> {
        self.buttons(S::uses(services))
    }
}
