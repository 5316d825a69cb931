//! The table of players who take turns.

use std::cmp::Reverse;

use glam::vec2;

use super::{Ink, Painter, Style};
use crate::game::Turns;
use crate::rect::Rect;
use crate::text::thousands;

/// Draws the players from the best down, starting at `top`. The row of the player who is `next` stands out, or else
/// the winner's.
pub fn table(painter: &mut Painter, turns: &Turns, next: Option<usize>, top: f32) {
    let mut rows: Vec<_> = turns.totals().into_iter().enumerate().collect();
    rows.sort_by_key(|&(_, total)| Reverse(total));
    for (row, &(player, total)) in rows.iter().enumerate() {
        let place = 1 + rows.iter().filter(|&&(_, other)| other > total).count();
        let rect = Rect::new(260.0, top + 48.0 * row as f32, 440.0, 42.0);
        let stands_out = next.map_or(place == 1 && total > 0, |next| next == player);
        let style = Style::bold(23.0).ink(if stands_out { Ink::GOLD } else { Ink::TEXT });
        painter.slab(rect, 8.0, Ink::CARD);
        painter.text(&place.to_string(), rect.at(vec2(0.08, 0.5)), Style::quiet(20.0).right());
        painter.text(&format!("Player {}", player + 1), rect.at(vec2(0.15, 0.5)), style);
        painter.text(&thousands(total), rect.at(vec2(0.95, 0.5)), style.right());
    }
}
