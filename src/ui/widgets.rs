//! Trees of nodes that many screens share.

use glam::{Vec2, vec2};

use super::button::{Button, button};
use super::node::{Node, Nodes, column, picture, row, text};
use super::theme::{BUTTON, GAP, HEADING, LABEL, PAGE};
use crate::locale::{Message, tr};
use crate::render::{Icon, Ink, Thing};

const CORNER_WIDTH: f32 = 220.0;

/// A page with something at its top, a body in the middle, and a row of buttons at its foot.
pub fn page<'a, A>(top: Node<'a, A>, body: impl Nodes<'a, A>, buttons: impl Nodes<'a, A>) -> Node<'a, A> {
    column((top.height(BUTTON.y).rigid(), column(body).grow(), footer(buttons)))
}

pub fn heading<'a, A>(message: Message) -> Node<'a, A> {
    text(message, HEADING)
}

/// A row for the top of a page. Its middle stays in the middle, whether or not its corners have anything.
pub fn header<'a, A>(left: impl Nodes<'a, A>, middle: impl Nodes<'a, A>, right: impl Nodes<'a, A>) -> Node<'a, A> {
    let filled = |nodes: Vec<Node<'a, A>>| row(Vec::from_iter(nodes.into_iter().map(Node::grow)));
    let corner = |nodes| filled(nodes).width(CORNER_WIDTH);
    row((corner(left.into_vec()), row(middle).grow(), corner(right.into_vec()))).height(BUTTON.y).rigid()
}

pub fn footer<'a, A>(buttons: impl Nodes<'a, A>) -> Node<'a, A> {
    row(Vec::from_iter(buttons.into_vec().into_iter().map(|button| button.width(BUTTON.x)))).height(BUTTON.y).rigid()
}

/// Rows of `columns` cells. Each cell has the size `cell`, or less if the page is too small for that.
pub fn grid<'a, A>(columns: usize, cell: Vec2, cells: impl Nodes<'a, A>) -> Node<'a, A> {
    let width = cell.x.min((PAGE.size().x + GAP) / columns as f32 - GAP);
    let mut cells = cells.into_vec().into_iter().map(|cell| cell.width(width)).peekable();
    let mut rows = Vec::new();
    while cells.peek().is_some() {
        rows.push(row(Vec::from_iter(cells.by_ref().take(columns))).height(cell.y));
    }
    column(rows)
}

pub fn back_button<'a, A>(action: A) -> Button<'a, A> {
    button(tr!("back"), action)
}

/// An icon that is as large as its room.
pub fn icon<'a, A>(icon: Icon, ink: Ink) -> Node<'a, A> {
    picture(move |painter, rect| painter.icon(icon, rect.centre(), rect.size().min_element(), ink))
}

/// A pearl and a number.
pub fn pearls<'a, A>(count: u32) -> Node<'a, A> {
    let pearl = picture(|painter, rect| painter.art(Thing::Pearl, rect.centre(), rect.size().y));
    row((pearl.size(vec2(24.0, 24.0)), text(Message::number(count), LABEL.ink(Ink::PEARL)))).gap(GAP / 2.0)
}
