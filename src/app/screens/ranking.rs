//! The rows of a table of scores.

use std::cmp::Reverse;

use glam::{Vec2, vec2};

use super::pictures::avatar;
use crate::locale::Message;
use crate::play::Session;
use crate::render::Ink;
use crate::store::Store;
use crate::ui::theme::{LABEL, NOTE, SMALL_GAP};
use crate::ui::{Node, column, panel, row, spacer, text};

const ROW: Vec2 = vec2(760.0, 42.0);

/// `place` counts from 1.
pub fn ranked_row<'a, A>(
    place: usize,
    creature: Node<'a, A>,
    (name, note): (Message, Message),
    score: u32,
    stands_out: bool,
) -> Node<'a, A> {
    let style = LABEL.ink(if stands_out { Ink::GOLD } else { Ink::TEXT });
    let cells = row((
        text(Message::number(place), NOTE.right()).width(36.0),
        creature.width(ROW.y),
        text(name, style.left()).grow(),
        text(note, NOTE).grow(),
        text(Message::number(score), style.right()).width(150.0),
        spacer().width(0.0),
    ));
    panel(cells).padding(2.0).size(ROW)
}

/// The players who take turns, the best first. The player who is `next` stands out, or else the winner does.
pub fn turn_table<'a, A>(session: &Session, store: &Store, next: Option<usize>) -> Option<Node<'a, A>> {
    let mut totals = Vec::from_iter(session.run.game.turns()?.totals().into_iter().enumerate());
    totals.sort_by_key(|&(_, total)| Reverse(total));
    let rows = totals.iter().map(|&(player, total)| {
        let place = 1 + totals.iter().filter(|&&(_, other)| other > total).count();
        let (name, creature) = session.who_sits_at(player, store);
        let stands_out = next.map_or(place == 1 && total > 0, |next| next == player);
        ranked_row(place, avatar(creature), (name, Message::verbatim("")), total, stands_out)
    });
    Some(column(Vec::from_iter(rows)).gap(SMALL_GAP))
}
