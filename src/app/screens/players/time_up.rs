//! The end of a visit to a kiosk that has a time limit.

use crate::app::page::Page;
use crate::app::screen::Next;
use crate::app::services::Services;
use crate::input::Input;
use crate::locale::tr;
use crate::render::Ink;
use crate::ui::theme::{DISPLAY, HEADING, LARGE_BUTTON};
use crate::ui::{Node, Snap, button, column, spacer, text};

pub struct TimeUp {
    /// Of the run that was under way.
    pub score: Option<u32>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct NextPlayer;

impl Page for TimeUp {
    type Action = NextPlayer;
    const SNAP: Snap = Snap::ToAdjacent;

    fn name(&self) -> &'static str {
        "time-up"
    }

    fn view<'a>(&'a self, _: &'a Services, _: &'a Input) -> Node<'a, NextPlayer> {
        let score = self.score.map(|score| text(tr!("points", count = score), HEADING.ink(Ink::FOAM)));
        // The hand that was steering is still moving, so the button is away from its path.
        let next = button(tr!("next-player"), NextPlayer).size(LARGE_BUTTON);
        column((next, spacer(), text(tr!("time-is-up"), DISPLAY), score, spacer()))
    }

    fn act(&mut self, _: NextPlayer, _: &mut Services) -> Next {
        Next::ForgetVisitor
    }

    /// Back does nothing here, because it would give the visitor more time.
    fn update(&mut self, _: &mut Services, _: &Input) -> Next {
        Next::Stay
    }
}
