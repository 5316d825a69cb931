//! The rows of a table of scores, and a podium.

use glam::{Vec2, vec2};

use super::pictures::avatar;
use crate::locale::{Message, tr};
use crate::play::{Seat, Session, who_sits};
use crate::render::Ink;
use crate::store::Store;
use crate::ui::theme::{LABEL, NOTE, SMALL_GAP};
use crate::ui::{Node, column, panel, row, spacer, text};

const ROW: Vec2 = vec2(760.0, 42.0);
const TOP_STEP: Vec2 = vec2(200.0, 170.0);
/// Each step is this much lower than the one of the place before it.
const STEP_DROP: f32 = 32.0;
const CREATURE_HEIGHT: f32 = 96.0;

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

/// One of the players who take turns.
struct Standing {
    seat: usize,
    /// From 1. Players with the same total have the same place.
    place: usize,
    total: u32,
}

/// The best first.
fn standings(totals: &[u32]) -> Vec<Standing> {
    let standing =
        |(seat, &total)| Standing { seat, total, place: 1 + totals.iter().filter(|&&other| other > total).count() };
    let mut standings = Vec::from_iter(totals.iter().enumerate().map(standing));
    standings.sort_by_key(|standing| standing.place);
    standings
}

/// The players who take turns. The one in the seat `next` stands out.
pub fn turn_table<'a, A>(session: &Session, store: &Store, next: usize) -> Option<Node<'a, A>> {
    let rows = standings(&session.run.game.turns()?.totals()).into_iter().map(|Standing { seat, place, total }| {
        let (name, creature) = session.who_sits_at(seat, store);
        ranked_row(place, avatar(creature), (name, Message::verbatim("")), total, seat == next)
    });
    Some(column(Vec::from_iter(rows)).gap(SMALL_GAP))
}

/// Each player stands on a step that is higher for a better place.
pub fn podium<'a, A>(seats: &[Seat], totals: &[u32], store: &Store) -> Node<'a, A> {
    let mut standings = standings(totals);
    // The winner stands between the second and the third.
    standings.swap(0, 1);
    let steps = standings.into_iter().map(|Standing { seat, place, total }| {
        let (name, creature) = who_sits(seats, seat, store);
        let style = LABEL.ink(if place == 1 { Ink::GOLD } else { Ink::TEXT });
        let step = panel(column((text(name, style), text(Message::number(total), style))).gap(0.0));
        let height = TOP_STEP.y - STEP_DROP * (place - 1) as f32;
        column((spacer(), avatar(creature).height(CREATURE_HEIGHT), step.height(height))).gap(0.0).width(TOP_STEP.x)
    });
    row(Vec::from_iter(steps)).gap(SMALL_GAP).height(TOP_STEP.y + CREATURE_HEIGHT)
}

pub fn winner(seats: &[Seat], totals: &[u32], store: &Store) -> Message {
    match &standings(totals)[..] {
        [first, second, ..] if second.place > 1 => tr!("player-wins", name = who_sits(seats, first.seat, store).0),
        _ => tr!("a-draw"),
    }
}
