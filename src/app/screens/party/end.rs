//! The podium at the end of a party.

use crate::app::page::{Page, pop_on_back};
use crate::app::screen::{Next, ScreenFlags};
use crate::app::screens::ranking::{podium, winner};
use crate::app::services::Services;
use crate::audio::Sound;
use crate::input::Input;
use crate::locale::tr;
use crate::render::{Ink, Painter, confetti};
use crate::ui::theme::DISPLAY;
use crate::ui::{Node, button, page, spacer, text};

/// A hand that is still steering must not press a button before the players have seen who won.
const READING_SECONDS: f32 = 3.0;

#[derive(Default)]
pub struct End {
    shown_seconds: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Again,
    Leave,
}

impl Page for End {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags::MOVING;

    fn name(&self) -> &'static str {
        "victory"
    }

    fn view<'a>(&'a self, services: &'a Services, _: &'a Input) -> Node<'a, Action> {
        let Some(party) = &services.party else { return spacer() };
        page(
            text(winner(&party.seats, &party.points, &services.store), DISPLAY.ink(Ink::GOLD)),
            podium(&party.seats, &party.points, &services.store),
            (button(tr!("play-again"), Action::Again).primary(), button(tr!("main-menu"), Action::Leave)),
        )
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        match (action, &services.party) {
            (Action::Again, Some(party)) => Next::Party(party.seats.clone()),
            _ => Next::Home(None),
        }
    }

    fn shown(&mut self, services: &mut Services) {
        services.audio.play(Sound::Fanfare);
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        self.shown_seconds += input.seconds();
        services.fit_everyone();
        pop_on_back(input)
    }

    fn is_unread(&self) -> bool {
        self.shown_seconds < READING_SECONDS
    }

    fn draw_under(&self, _: &Services, _: &Input, painter: &mut Painter) {
        confetti::draw(painter, 3, self.shown_seconds);
    }
}
