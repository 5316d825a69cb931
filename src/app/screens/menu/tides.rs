//! Choosing the tide of an Endless dive, for a player who has opened a deeper one.

use crate::app::page::Page;
use crate::app::screen::{NewRun, Next};
use crate::app::services::Services;
use crate::game::{Terms, Twist};
use crate::input::Input;
use crate::locale::{named, tr};
use crate::modes::Mode;
use crate::render::Ink;
use crate::store::DEPTH_FOR_NEXT_TIDE;
use crate::ui::theme::{BODY, LABEL, SMALL_GAP};
use crate::ui::{Node, back_button, button, column, heading, page, text};

pub struct Tides {
    pub mode: Mode,
    pub tide: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Shallower,
    Deeper,
    Dive,
    Back,
}

impl Page for Tides {
    type Action = Action;

    fn name(&self) -> &'static str {
        "tides"
    }

    fn view<'a>(&'a self, services: &'a Services, _: &'a Input) -> Node<'a, Action> {
        let progress = &services.store.progress;
        let hardship = |(number, &twist): (u32, &Twist)| {
            text(named("twist", twist), if number == self.tide { LABEL.ink(Ink::GOLD) } else { BODY })
        };
        let hardships = Vec::from_iter((1..=self.tide).zip(&Twist::TIDES).map(hardship));
        let is_deepest_open = self.tide == progress.tide();
        let goal = (is_deepest_open && self.tide < Terms::DEEPEST_TIDE)
            .then(|| text(tr!("tide-goal", depth = DEPTH_FOR_NEXT_TIDE), LABEL.ink(Ink::FOAM)));
        let body = (column(hardships).gap(SMALL_GAP), (self.tide == 0).then(|| text(tr!("tide-calm"), BODY)), goal);
        let buttons = (
            back_button(Action::Back),
            button(tr!("tide-shallower"), Action::Shallower).enabled_if(self.tide > 0),
            button(tr!("play"), Action::Dive).primary(),
            button(tr!("tide-deeper"), Action::Deeper).enabled_if(!is_deepest_open),
        );
        page(heading(tr!("tide", number = self.tide)), body, buttons)
    }

    fn act(&mut self, action: Action, _: &mut Services) -> Next {
        match action {
            Action::Shallower => self.tide = self.tide.saturating_sub(1),
            Action::Deeper => self.tide += 1,
            Action::Dive => return Next::start(NewRun { tide: self.tide, ..NewRun::of(self.mode) }),
            Action::Back => return Next::Pop,
        }
        Next::Stay
    }
}
