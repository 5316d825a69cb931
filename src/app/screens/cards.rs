//! The cards on which levels and packs are listed.

use crate::level::Level;
use crate::locale::{Message, tr};
use crate::render::{Ink, bricks};
use crate::ui::theme::{CARD, NOTE};
use crate::ui::{Button, Node, Nodes, button, grid, picture, spacer, text};

pub const CARDS_PER_PAGE: usize = 12;
const COLUMNS: usize = 4;

/// Fills the page from its top, so that a card does not move when others are added.
pub fn card_grid<'a, A>(cards: impl Nodes<'a, A>) -> Node<'a, A> {
    let mut cards = cards.into_vec();
    cards.resize_with(CARDS_PER_PAGE, spacer);
    grid(COLUMNS, CARD, cards)
}

pub fn thumbnail<A>(level: &Level) -> Node<'_, A> {
    picture(|painter, rect| bricks::thumbnail(painter, rect, level))
}

pub fn level_card<'a, A>(stage: usize, level: &Level, face: Node<'a, A>, action: A) -> Button<'a, A> {
    button(tr!("numbered-level", number = stage + 1, name = Message::level_name(&level.name)), action)
        .small()
        .under(face)
}

/// A card with `words` instead of a picture.
pub fn word_card<'a, A>(title: Message, words: Message, ink: Ink, action: A) -> Button<'a, A> {
    button(title, action).small().under(text(words, NOTE.ink(ink)).grow())
}
