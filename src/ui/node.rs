//! The tree in which a screen describes itself. It follows the rules of CSS flexbox.
//!
//! A row or a column puts its children in its middle. Where there is too little room, they all shrink.

use glam::Vec2;
use taffy::prelude::{AlignItems, FlexDirection, JustifyContent, length};

use super::target::Target;
use super::theme::{GAP, PADDING};
use crate::locale::Message;
use crate::rect::Rect;
use crate::render::{Painter, Style};

/// `A` is what the buttons in the tree do.
pub struct Node<'a, A> {
    pub(super) content: Content<'a, A>,
    pub(super) flex: taffy::Style,
    pub(super) children: Vec<Self>,
    pub(super) place: Option<Rect>,
    pub(super) venue: Option<Venue>,
    pub(super) may_mirror: bool,
}

type Draw<'a> = dyn Fn(&mut Painter, Rect) + 'a;

pub(super) enum Content<'a, A> {
    Nothing,
    Panel,
    Text(Message, Style),
    Picture(Box<Draw<'a>>),
    Button(Target<A>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Venue {
    Home,
    /// An unattended screen, where strangers play.
    Kiosk,
}

/// Any number of nodes: one node, an `Option`, a `Vec`, or a tuple of these.
pub trait Nodes<'a, A>: Sized {
    fn add_to(self, nodes: &mut Vec<Node<'a, A>>);

    fn into_vec(self) -> Vec<Node<'a, A>> {
        let mut nodes = Vec::new();
        self.add_to(&mut nodes);
        nodes
    }
}

pub fn column<'a, A>(children: impl Nodes<'a, A>) -> Node<'a, A> {
    let mut node = row(children);
    node.flex.flex_direction = FlexDirection::Column;
    node
}

pub fn row<'a, A>(children: impl Nodes<'a, A>) -> Node<'a, A> {
    Node { children: children.into_vec(), ..Node::of(Content::Nothing) }.gap(GAP)
}

/// Puts a dark card behind a row or a column.
pub fn panel<A>(node: Node<A>) -> Node<A> {
    Node { content: Content::Panel, ..node }.padding(PADDING)
}

pub fn text<'a, A>(message: Message, style: Style) -> Node<'a, A> {
    Node::of(Content::Text(message, style))
}

/// It takes the room that is left, unless it is given a size. `draw` gets that room.
pub fn picture<'a, A>(draw: impl Fn(&mut Painter, Rect) + 'a) -> Node<'a, A> {
    Node::of(Content::Picture(Box::new(draw))).grow()
}

pub fn spacer<'a, A>() -> Node<'a, A> {
    Node::of(Content::Nothing).grow()
}

impl<'a, A> Node<'a, A> {
    fn of(content: Content<'a, A>) -> Self {
        let flex = taffy::Style {
            align_items: AlignItems::STRETCH,
            justify_content: JustifyContent::CENTER,
            min_size: length(0.0_f32),
            ..Default::default()
        };
        Self { content, flex, children: Vec::new(), place: None, venue: None, may_mirror: true }
    }

    /// Takes an equal part of the room that its siblings leave.
    pub fn grow(mut self) -> Self {
        self.flex.flex_grow = 1.0;
        self.flex.flex_basis = length(0.0_f32);
        self
    }

    /// Never shrinks.
    pub fn rigid(mut self) -> Self {
        self.flex.flex_shrink = 0.0;
        self
    }

    /// For a child of a row. It is as high as the row.
    pub fn width(mut self, width: f32) -> Self {
        self.flex.size.width = length(width);
        self.without_growth()
    }

    /// For a child of a column. It is as wide as the column.
    pub fn height(mut self, height: f32) -> Self {
        self.flex.size.height = length(height);
        self.without_growth()
    }

    pub fn size(mut self, size: Vec2) -> Self {
        self.flex.align_self = Some(AlignItems::CENTER);
        self.width(size.x).height(size.y)
    }

    pub fn gap(mut self, gap: f32) -> Self {
        self.flex.gap = length(gap);
        self
    }

    pub fn padding(mut self, padding: f32) -> Self {
        self.flex.padding = length(padding);
        self
    }

    /// Takes the node out of its row or column, for something that belongs to a place in the field or beside it.
    pub fn at(mut self, place: Rect) -> Self {
        self.flex.position = taffy::Position::Absolute;
        Self { place: Some(place), ..self.size(place.size()) }
    }

    /// Keeps its children's order in a language that reads from right to left.
    pub fn unmirrored(self) -> Self {
        Self { may_mirror: false, ..self }
    }

    /// Leaves the node out at any other venue.
    pub fn only_at(self, venue: Venue) -> Self {
        Self { venue: Some(venue), ..self }
    }

    fn without_growth(mut self) -> Self {
        self.flex.flex_grow = 0.0;
        self.flex.flex_basis = taffy::prelude::auto();
        self
    }
}

impl<'a, A> Nodes<'a, A> for Node<'a, A> {
    fn add_to(self, nodes: &mut Vec<Self>) {
        nodes.push(self);
    }
}

impl<'a, A, T: Nodes<'a, A>> Nodes<'a, A> for Option<T> {
    fn add_to(self, nodes: &mut Vec<Node<'a, A>>) {
        self.into_iter().for_each(|item| item.add_to(nodes));
    }
}

impl<'a, A, T: Nodes<'a, A>> Nodes<'a, A> for Vec<T> {
    fn add_to(self, nodes: &mut Vec<Node<'a, A>>) {
        self.into_iter().for_each(|item| item.add_to(nodes));
    }
}

/// Implements `Nodes` for a tuple of this length, and for every shorter one.
macro_rules! nodes_for_tuples {
    () => {
        impl<'a, A> Nodes<'a, A> for () {
            fn add_to(self, _: &mut Vec<Node<'a, A>>) {}
        }
    };
    ($first:ident $($rest:ident)*) => {
        impl<'a, A, $first: Nodes<'a, A>, $($rest: Nodes<'a, A>),*> Nodes<'a, A> for ($first, $($rest),*) {
            #[expect(non_snake_case, reason = "each item is named after its type")]
            fn add_to(self, nodes: &mut Vec<Node<'a, A>>) {
                let ($first, $($rest),*) = self;
                $first.add_to(nodes);
                $($rest.add_to(nodes);)*
            }
        }
        nodes_for_tuples!($($rest)*);
    };
}

nodes_for_tuples!(T1 T2 T3 T4 T5 T6 T7 T8);
