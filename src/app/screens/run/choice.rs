//! Choosing an upgrade, between two walls of a dive. It waits for as long as the player's arm needs.

use glam::vec2;

use super::leave::{CORNER, OTHER_CORNER, leave_button};
use crate::app::page::Page;
use crate::app::playing::Playing;
use crate::app::screen::Next;
use crate::app::services::Services;
use crate::game::{Phase, Upgrade};
use crate::input::Input;
use crate::play::{Ahead, Session};
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Painter, Style, upgrades};
use crate::treasure::REROLL_PRICE;
use crate::ui::{Button, Look, grid};

/// A hand that is still up from play drifts over the cards, and a pick cannot be undone.
const READING_SECONDS: f32 = 3.0;

#[derive(Default)]
pub struct Choice {
    shown_seconds: f32,
}

#[derive(Clone, Copy)]
pub enum Action {
    Take(Upgrade),
    Reroll,
    Leave,
}

impl Choice {
    pub fn is_due(session: &Session) -> bool {
        session.phase() == Phase::Cleared
            && matches!(session.ahead(), Ahead::Level(_))
            && !session.run.offers().is_empty()
    }
}

/// The cards end above the paddle's height, where a late click for a smash would land.
fn cards(session: &Session) -> impl Iterator<Item = (Rect, Upgrade)> {
    let offers = session.run.offers();
    (0..).map(grid(offers.len().max(1), 196.0, vec2(286.0, 392.0))).zip(offers)
}

impl Page for Choice {
    type Action = Action;

    /// Scripts know the screen between two walls by this name.
    fn name(&self) -> &'static str {
        "results"
    }

    fn buttons(&self, services: &Services) -> Vec<Button<Action>> {
        let (leave, Some(session)) = (leave_button(CORNER, Action::Leave, services), services.session()) else {
            return Vec::new();
        };
        let button = |(rect, upgrade): (Rect, Upgrade)| {
            Button::new(rect, format!("Take {}", upgrade.about().title), Action::Take(upgrade)).look(Look::Picture)
        };
        let reroll = session.offers_reroll().then(|| {
            Button::new(OTHER_CORNER, "New choices", Action::Reroll)
                .detail(format!("{REROLL_PRICE} pearls"))
                .enabled_if(services.store.progress.purse.pearls >= REROLL_PRICE)
        });
        cards(session).map(button).chain(reroll).chain(leave).collect()
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        let Some(Playing { session, .. }) = &mut services.playing else { return Next::Home(None) };
        match action {
            Action::Take(upgrade) => {
                session.run.take(upgrade);
                session.enter_next_level();
                Next::Pop
            }
            Action::Reroll => {
                session.buy_reroll(&mut services.store);
                Next::Stay
            }
            Action::Leave => Next::Home(None),
        }
    }

    /// Escape does nothing here, since there is nothing to go back to. The player's own levels may change meanwhile.
    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        self.shown_seconds += input.seconds();
        if services.session().is_some_and(Self::is_due) { Next::Stay } else { Next::Pop }
    }

    fn is_unread(&self) -> bool {
        self.shown_seconds < READING_SECONDS
    }

    fn draw(&mut self, services: &Services, _: &Input, painter: &mut Painter) {
        let Some(session) = services.session() else { return };
        let (Some(game), Ahead::Level(next)) = (session.run.game.breaker(), session.ahead()) else { return };
        let centre = |y| FIELD.centre().with_y(y);
        painter.text("Take one upgrade", centre(120.0), Style::bold(42.0).centred());
        painter.text(
            "Each one adds pressure: a faster ball, a narrower paddle and tougher bosses",
            centre(620.0),
            Style::quiet(16.0).centred(),
        );
        let ahead = format!(
            "Next, at depth {}: {}{}",
            session.run.stage + 2,
            next.name,
            if next.boss.is_some() { ", a boss" } else { "" }
        );
        painter.text(&ahead, centre(164.0), Style::plain(19.0).centred().within(880.0));
        for (rect, upgrade) in cards(session) {
            upgrades::card(painter, rect, upgrade, &game.gear.build);
        }
        services.fatigue.draw_advice(painter, 652.0);
    }
}
