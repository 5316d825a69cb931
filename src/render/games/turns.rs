//! The table of players who take turns.

use std::cmp::Reverse;

use glam::vec2;

use crate::play::Session;
use crate::rect::Rect;
use crate::render::{Ink, Painter, Style, avatars};
use crate::store::Store;
use crate::text::thousands;

/// Draws the players from the best down, starting at `top`. The row of the player who is `next` stands out, or else
/// the winner's.
pub fn table(painter: &mut Painter, session: &Session, store: &Store, next: Option<usize>, top: f32) {
    let Some(turns) = session.run.game.turns() else { return };
    let mut rows: Vec<_> = turns.totals().into_iter().enumerate().collect();
    rows.sort_by_key(|&(_, total)| Reverse(total));
    for (row, &(player, total)) in rows.iter().enumerate() {
        let place = 1 + rows.iter().filter(|&&(_, other)| other > total).count();
        let rect = Rect::new(240.0, top + 48.0 * row as f32, 480.0, 42.0);
        let stands_out = next.map_or(place == 1 && total > 0, |next| next == player);
        let style = Style::bold(23.0).ink(if stands_out { Ink::GOLD } else { Ink::TEXT });
        let (name, creature) = session.who_sits_at(player, store);
        painter.slab(rect, 8.0, Ink::CARD);
        painter.text(&place.to_string(), rect.at(vec2(0.07, 0.5)), Style::quiet(20.0).right());
        avatars::draw(painter, rect.at(vec2(0.14, 0.5)), 38.0, creature);
        painter.text(&name, rect.at(vec2(0.21, 0.5)), style.within(240.0));
        painter.text(&thousands(total), rect.at(vec2(0.95, 0.5)), style.right());
    }
}
