//! Choosing an upgrade, between two walls of a dive. It waits for as long as the player's arm needs.

use glam::{Vec2, vec2};

use super::leave::leave_button;
use crate::app::page::Page;
use crate::app::playing::Playing;
use crate::app::screen::Next;
use crate::app::screens::pictures::badge;
use crate::app::services::Services;
use crate::game::{Build, Phase, Upgrade};
use crate::input::Input;
use crate::locale::{Message, named, tr};
use crate::play::{Ahead, Session};
use crate::render::{Ink, upgrades};
use crate::treasure::REROLL_PRICE;
use crate::ui::theme::{BODY, CAPTION, LEAD, SMALL_GAP};
use crate::ui::{Button, Node, button, column, grid, header, heading, spacer, text};

const OFFER: Vec2 = vec2(296.0, 330.0);
/// A hand that is still up from play drifts over the cards, and a pick cannot be undone.
const READING_SECONDS: f32 = 3.0;

#[derive(Default)]
pub struct Choice {
    shown_seconds: f32,
}

#[derive(Clone, Copy, PartialEq)]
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

/// The words are at the top. The badge fills the rest, which is where a raised hand comes to rest.
fn offer<'a>(upgrade: Upgrade, build: &Build) -> Button<'a, Action> {
    let note = |message, ink| text(message, CAPTION.ink(ink));
    let price = upgrade.about().price.map(|price| note(named("price", price), Ink::DANGER.mixed(Ink::WHITE, 0.35)));
    let held = tr!("upgrade-held", copies = build.copies(upgrade), more = named("upgrade-again", upgrade));
    let again = build.has(upgrade).then(|| note(held, Ink::GOLD));
    let partner = build.held().find(|(held, _)| held.combines_with(upgrade));
    let partner = partner.map(|(held, _)| note(tr!("combines-with", upgrade = held.title()), Ink::GRAB));
    let title = text(upgrade.title(), LEAD.ink(upgrades::ink(upgrade)));
    let face = column((title, text(named("upgrade-effect", upgrade), BODY), price, again, partner, badge(upgrade)));
    button(upgrade.title(), Action::Take(upgrade)).showing(face.gap(SMALL_GAP))
}

impl Page for Choice {
    type Action = Action;

    /// Scripts know the screen between two walls by this name.
    fn name(&self) -> &'static str {
        "results"
    }

    fn view<'a>(&'a self, services: &'a Services, _: &'a Input) -> Node<'a, Action> {
        let Some(session) = services.session() else { return spacer() };
        let (Some(game), Ahead::Level(next)) = (session.run.game.breaker(), session.ahead()) else { return spacer() };
        let reroll = (session.offers_reroll() && session.has_pearls).then(|| {
            let can_pay = services.store.progress.purse.pearls >= REROLL_PRICE;
            button(tr!("new-choices"), Action::Reroll).detail(tr!("pearls", count = REROLL_PRICE)).enabled_if(can_pay)
        });
        let id = if next.boss.is_some() { "next-boss" } else { "next-wall" };
        let offers = session
            .run
            .offers()
            .into_iter()
            .enumerate()
            .map(|(index, upgrade)| offer(upgrade, &game.gear.build).default_if(index == 0));
        // The cards end above the paddle, where a late click for a smash would land.
        column((
            header(leave_button(Action::Leave, session, &services.store), heading(tr!("take-upgrade")), reroll),
            text(tr!(id, depth = session.run.stage + 2, name = Message::level_name(&next.name)), BODY),
            grid(3, OFFER, Vec::from_iter(offers)),
            column((text(tr!("upgrade-pressure"), BODY), services.fatigue.advice())).grow(),
        ))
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

    /// Back does nothing here, because there is nothing to go back to. The player's own levels may change meanwhile.
    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        self.shown_seconds += input.seconds();
        if services.session().is_some_and(Self::is_due) { Next::Stay } else { Next::Pop }
    }

    fn is_unread(&self) -> bool {
        self.shown_seconds < READING_SECONDS
    }
}
