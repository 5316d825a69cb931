//! What a screen is.
//!
//! To add one, give it a file in `screens`. Implement `page::Page`, which lays it out and lets the player press its
//! buttons. Only play and the editor implement [`Screen`] themselves. Then return it from another screen in a [`Next`],
//! and add it to `tests/gallery/scenes.rs`.
//!
//! A screen does not start or save a run: it asks for one with a [`Next`], and the app saves the run at every change of
//! screen. A screen that was opened to choose something ends with [`Next::Reply`].

use std::path::PathBuf;

pub use super::screen_flags::{HelpKey, ScreenFlags};
use super::services::Services;
use crate::input::Input;
use crate::level::Level;
use crate::modes::{Mode, Rival};
use crate::packs::Playlist;
use crate::play::{Seat, Session};
use crate::render::Painter;
use crate::store::SavedRun;

pub trait Screen {
    fn flags(&self) -> ScreenFlags;

    /// For the trace.
    fn name(&self, session: Option<&Session>) -> &'static str;

    fn update(&mut self, services: &mut Services, input: &Input) -> Next;

    fn draw(&mut self, services: &Services, input: &Input, painter: &mut Painter);

    /// The screen has just come to the top of the stack, for the first time or again.
    fn shown(&mut self, _: &mut Services) {}

    /// The screen above has ended with a result.
    fn receive(&mut self, _: Reply, _: &mut Services) {}

    /// The program may be about to end. The player can still choose to stay.
    fn closing(&mut self, _: &mut Services) {}

    /// The buttons on screen, for a test to press.
    #[cfg(test)]
    fn buttons(&self, _: &Services, _: &Input) -> Vec<crate::ui::ShownButton> {
        Vec::new()
    }
}

#[must_use]
pub enum Next {
    Stay,
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Pop,
    /// Pops, and gives the screen below a result.
    Reply(Reply),
    /// Back to the title, and perhaps on to a screen above it.
    Home(Option<Box<dyn Screen>>),
    /// Back to the title, for someone who has just arrived and may need the lesson.
    Welcome,
    /// The same, but a kiosk first forgets its last visitor.
    ForgetVisitor,
    /// Pushes the list of the packs in a folder.
    Browse(PathBuf),
    /// Replaces this screen with the editor.
    Edit(PathBuf),
    /// Pushes a game that is neither saved nor scored.
    Practise(Box<Session>),
    Start(Box<NewRun>),
    /// Starts a kiosk's only game, or else the Adventure.
    FirstGame,
    Party(Vec<Seat>),
    Continue(Box<SavedRun>),
    /// Gives up the run under way, and starts it afresh.
    Restart,
    /// The same, from the level that it is at.
    RestartHere,
    Quit,
}

impl Next {
    pub fn start(run: NewRun) -> Self {
        Self::Start(run.into())
    }
}

pub enum Reply {
    /// To bring into the editor.
    Levels(Vec<Level>),
    /// A pack's new path.
    Renamed(PathBuf),
}

/// What a screen chooses of a new run. The app adds the difficulty and the seed.
pub struct NewRun {
    pub mode: Mode,
    pub first_stage: usize,
    pub rival: Rival,
    pub tide: u32,
    /// The player's own levels, in place of the mode's.
    pub pack: Option<Playlist>,
    pub seats: Vec<Seat>,
}

impl NewRun {
    pub fn of(mode: Mode) -> Self {
        Self { mode, first_stage: 0, rival: Rival::Either, tide: 0, pack: None, seats: Vec::new() }
    }
}
