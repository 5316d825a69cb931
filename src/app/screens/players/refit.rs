//! Fitting the reach again, without the rest of the lesson.

use super::lamps::{Lamps, fitting_page};
use crate::app::page::{Page, pop_on_back};
use crate::app::screen::{Next, ScreenFlags};
use crate::app::screens::pictures::hand_sign;
use crate::app::services::Services;
use crate::input::{FittingStep, Input};
use crate::locale::tr;
use crate::render::Painter;
use crate::ui::{Button, Node, Snap, button, spacer};

/// Time to see the last lamp light.
const DONE_SECONDS: f32 = 2.0;

#[derive(Default)]
pub struct Refit {
    lamps: Lamps,
    done_seconds: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Cancel,
}

pub fn refit_button<'a, A>(action: A, services: &Services) -> Button<'a, A> {
    button(tr!("fit-my-reach"), action).enabled_if(services.webcam.view().is_some())
}

impl Refit {
    pub fn of_side(side: usize) -> Self {
        Self { lamps: Lamps { side, ..Lamps::default() }, ..Self::default() }
    }
}

impl Page for Refit {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags { shows_the_run: false, asks_for_a_hand: true, ..ScreenFlags::MOVING };
    const SNAP: Snap = Snap::ToAdjacent;

    fn name(&self) -> &'static str {
        "reach"
    }

    fn view<'a>(&'a self, services: &'a Services, input: &'a Input) -> Node<'a, Action> {
        let invitation = &services.webcam.invitation;
        let cancel = button(tr!("cancel"), Action::Cancel);
        if !input.has_pointer() && self.lamps.fitting.step != FittingStep::Done {
            return fitting_page(
                invitation.ask("ask-to-go-on"),
                invitation.posture(),
                hand_sign(services, input),
                cancel,
            );
        }
        let (title, line) = self.lamps.prompt(invitation);
        fitting_page(title, line, spacer(), cancel)
    }

    fn act(&mut self, _: Action, _: &mut Services) -> Next {
        Next::Pop
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        self.lamps.update(services, input);
        self.done_seconds += if self.lamps.fitting.step == FittingStep::Done { input.seconds() } else { 0.0 };
        if self.done_seconds < DONE_SECONDS {
            return pop_on_back(input);
        }
        self.lamps.keep_fit(services.sides()[self.lamps.side], &mut services.store);
        Next::Pop
    }

    fn draw_under(&self, _: &Services, input: &Input, painter: &mut Painter) {
        if input.has_pointer() {
            self.lamps.draw(input, painter);
        }
    }
}
