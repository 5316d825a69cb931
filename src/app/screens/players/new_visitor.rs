//! A kiosk is about to start afresh for a new visitor. The last one has a moment to say that they are still here.

use crate::app::page::{Page, pop_on_back};
use crate::app::screen::{Next, ScreenFlags};
use crate::app::services::Services;
use crate::input::Input;
use crate::locale::{Message, tr};
use crate::ui::theme::{COUNTDOWN, LARGE_BUTTON, LEAD};
use crate::ui::{Node, Snap, button, column, text};

/// This is long enough to read the page and dwell on its button.
const SECONDS: f32 = 5.0;

#[derive(Default)]
pub struct NewVisitor {
    shown_seconds: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub struct SamePlayer;

impl Page for NewVisitor {
    type Action = SamePlayer;
    const FLAGS: ScreenFlags = ScreenFlags { shows_the_score: false, ..ScreenFlags::MOVING };
    // A new visitor has the last one's reach, so their pointer may well be at an edge.
    const SNAP: Snap = Snap::ToAdjacent;

    fn name(&self) -> &'static str {
        "new-visitor"
    }

    /// A raised hand lands in the middle, so the button is above that.
    fn view<'a>(&'a self, _: &'a Services, _: &'a Input) -> Node<'a, SamePlayer> {
        let same = button(tr!("same-player"), SamePlayer).detail(tr!("keep-my-game")).size(LARGE_BUTTON);
        let seconds_left = (SECONDS - self.shown_seconds).ceil() as u32;
        column((
            column(same).grow(),
            text(tr!("new-game-starts"), LEAD),
            column(text(Message::number(seconds_left), COUNTDOWN)).grow(),
        ))
    }

    fn act(&mut self, _: SamePlayer, _: &mut Services) -> Next {
        Next::Pop
    }

    fn update(&mut self, _: &mut Services, input: &Input) -> Next {
        self.shown_seconds += input.seconds();
        if self.shown_seconds >= SECONDS { Next::ForgetVisitor } else { pop_on_back(input) }
    }
}
