//! Creatures to choose among, in a row. More than four make two rows, and more than eight make pages.

use glam::{Vec2, vec2};

use crate::input::Input;
use crate::rect::Rect;
use crate::render::{Painter, avatars};
use crate::store::{Creature, Profile};
use crate::ui::{Button, Pages, grid};

const ACROSS: usize = 4;
/// The pages that have a row keep the ends of a footer of this many places for its turners.
pub const FOOTER_PLACES: usize = 5;

pub struct Row {
    pub pages: Pages,
}

pub struct Card<A> {
    pub title: String,
    pub creature: Option<Creature>,
    pub action: A,
}

impl<A> Card<A> {
    pub fn of(profile: &Profile, action: A) -> Self {
        Self { title: profile.title(), creature: Some(profile.creature), action }
    }
}

impl Default for Row {
    fn default() -> Self {
        Self { pages: Pages { page: 0, size: 2 * ACROSS } }
    }
}

impl Row {
    pub fn buttons<A: Clone>(&self, cards: &[Card<A>], turn_to: fn(usize) -> A) -> Vec<Button<A>> {
        let buttons = self.placed(cards).map(|(rect, card)| button(rect, card));
        buttons.chain(self.pages.turners(cards.len(), FOOTER_PLACES, turn_to)).collect()
    }

    pub fn draw<A: Clone>(&self, cards: &[Card<A>], input: &Input, painter: &mut Painter) {
        for (rect, card) in self.placed(cards) {
            let picture = button(rect, card).picture();
            let bob = Vec2::Y * 4.0 * (input.now.as_secs_f64() * 2.0 + f64::from(rect.min.x)).sin() as f32;
            if let Some(creature) = card.creature {
                painter.glow(picture.centre(), picture.size().min_element() * 0.6, avatars::ink(creature).faded(0.35));
            }
            avatars::draw(painter, picture.centre() + bob, 0.9 * picture.size().min_element(), card.creature);
        }
    }

    fn placed<'a, A>(&self, cards: &'a [Card<A>]) -> impl Iterator<Item = (Rect, &'a Card<A>)> {
        let shown = Vec::from_iter(self.pages.of(cards).map(|(_, card)| card));
        let place = if shown.len() > ACROSS {
            grid(shown.len().div_ceil(2), 122.0, vec2(212.0, 208.0))
        } else {
            grid(shown.len().max(1), 205.0, vec2(212.0, 270.0))
        };
        (0..).map(place).zip(shown)
    }
}

fn button<A: Clone>(rect: Rect, card: &Card<A>) -> Button<A> {
    Button::new(rect, &card.title, card.action.clone()).under_picture()
}
