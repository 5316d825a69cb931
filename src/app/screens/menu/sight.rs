//! The settings for a player who sees poorly.

use strum::VariantArray;

use crate::app::page::Page;
use crate::app::screen::Next;
use crate::app::services::Services;
use crate::input::Input;
use crate::locale::{Message, named, tr};
use crate::rect::Rect;
use crate::render::{Ink, Painter, Style, pieces};
use crate::sight::Sight;
use crate::ui::theme::TILE;
use crate::ui::{Node, back_button, button, grid, heading, on_or_off, page, picture};

pub struct SightPage;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Toggle(Aid),
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum Aid {
    LargeText,
    LargeBall,
    Plain,
}

impl Aid {
    fn field(self, sight: &mut Sight) -> &mut bool {
        match self {
            Self::LargeText => &mut sight.has_large_text,
            Self::LargeBall => &mut sight.has_large_ball,
            Self::Plain => &mut sight.is_plain,
        }
    }

    fn draw(self, painter: &mut Painter, rect: Rect) {
        match self {
            Self::LargeText => painter.text(&Message::verbatim("Aa"), rect.centre(), Style::bold(64.0).centred()),
            Self::LargeBall => pieces::ball(painter, rect.centre(), 14.0 * painter.sight.ball_scale(), Ink::WHITE),
            Self::Plain => {
                painter.card(Rect::around(rect.centre(), rect.size() * 0.6), 8.0, (3.0, Ink::WHITE), Ink::BLACK)
            }
        }
    }
}

impl Page for SightPage {
    type Action = Action;

    fn name(&self) -> &'static str {
        "sight"
    }

    fn view<'a>(&'a self, services: &'a Services, _: &'a Input) -> Node<'a, Action> {
        let mut sight = services.store.profile().sight;
        let tiles = Aid::VARIANTS.iter().map(|&aid| {
            let is_on = *aid.field(&mut sight);
            let tile = button(named("sight", aid), Action::Toggle(aid)).detail(on_or_off(is_on)).bright_if(is_on);
            tile.under(picture(move |painter, rect| aid.draw(painter, rect)))
        });
        page(heading(tr!("setting-sight")), grid(3, TILE, Vec::from_iter(tiles)), back_button(Action::Back))
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        let Action::Toggle(aid) = action else { return Next::Pop };
        let mut sight = services.store.profile().sight;
        *aid.field(&mut sight) ^= true;
        services.store.change_profile(move |profile| profile.sight = sight);
        Next::Stay
    }
}
