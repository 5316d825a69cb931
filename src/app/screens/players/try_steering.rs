//! Asks whether to steer in another way. The question is answered in that way, so nobody is left stuck with it.

use crate::app::page::{Page, pop_on_back};
use crate::app::screen::{Next, ScreenFlags};
use crate::app::services::Services;
use crate::input::{Input, SteerBy};
use crate::locale::{named, tr};
use crate::render::{Icon, Ink};
use crate::ui::theme::{BODY, DISPLAY, GAP, TILE};
use crate::ui::{Node, Snap, button, column, icon, row, spacer, text};

/// With no answer in this long, the answer is no.
const PATIENCE_SECONDS: f32 = 20.0;

pub struct TrySteering {
    steer_by: SteerBy,
    shown_seconds: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    No,
    Yes,
}

impl TrySteering {
    pub fn new(steer_by: SteerBy) -> Self {
        Self { steer_by, shown_seconds: 0.0 }
    }
}

pub fn steering_icon<'a, A>(steer_by: SteerBy) -> Node<'a, A> {
    let shape = match steer_by {
        SteerBy::Hand => Icon::Hand,
        SteerBy::Head => Icon::Face,
        SteerBy::Switch => Icon::Switch,
    };
    column(icon(shape, Ink::FOAM)).padding(GAP).grow()
}

impl Page for TrySteering {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags { shows_the_run: false, ..ScreenFlags::MOVING };
    const SNAP: Snap = Snap::ToAdjacent;

    fn name(&self) -> &'static str {
        "try-steering"
    }

    fn view<'a>(&'a self, _: &'a Services, _: &'a Input) -> Node<'a, Action> {
        // A head at rest points at the middle, so no button is there.
        let answers = row((
            button(tr!("no"), Action::No).size(TILE),
            steering_icon(self.steer_by),
            button(tr!("yes"), Action::Yes).size(TILE),
        ));
        let (question, how) = match self.steer_by {
            SteerBy::Hand => (tr!("steer-hand"), tr!("steer-how-hand")),
            other => (named("adopt", other), named("adopt-how", other)),
        };
        let question = column((text(question, DISPLAY), text(how, BODY)));
        column((question.grow(), answers.height(TILE.y), spacer()))
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        if action == Action::Yes {
            services.choose_steering(self.steer_by);
        }
        Next::Pop
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        services.steering_on_trial = Some(self.steer_by);
        self.shown_seconds += input.seconds();
        if self.shown_seconds > PATIENCE_SECONDS { Next::Pop } else { pop_on_back(input) }
    }
}
