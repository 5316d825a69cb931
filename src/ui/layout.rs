//! Measures and places a tree of nodes with `taffy`, and draws it.

use glam::vec2;
use taffy::prelude::TaffyMaxContent;
use taffy::{AvailableSpace, NodeId, Size, TaffyTree};

use super::node::{Content, Node, Venue};
use super::target::Target;
use super::theme::{FAR_GROWTH, PAGE, ROUNDING};
use crate::locale::Language;
use crate::rect::Rect;
use crate::render::{Ink, Painter, Style};

/// Who the layout is for.
#[derive(Clone, Copy)]
pub struct Viewer {
    /// A player across the room, or one who has asked for large text, gets larger text and buttons.
    pub is_far: bool,
    pub venue: Venue,
}

/// Everything in a tree with its place, in the order of drawing.
pub struct Layout<'a, A>(Vec<(Rect, Content<'a, A>)>);

/// The leaves that are text keep it, to be measured.
type Tree = TaffyTree<(String, Style)>;

const IN_TREE: &str = "the node was made by this tree";

impl<'a, A> Layout<'a, A> {
    /// The root fills the page, unless it has a place of its own.
    pub fn new(root: Node<'a, A>, viewer: Viewer) -> Self {
        let place = root.place.unwrap_or(PAGE);
        let mut root = root.at(place);
        let mut tree = Tree::new();
        // Rounding could make a text a little narrower than it was measured.
        tree.disable_rounding();
        let id = add(&mut tree, &mut root, viewer.venue);
        tree.compute_layout_with_measure(id, Size::MAX_CONTENT, |inputs, _, text, flex| {
            taffy::compute_leaf_layout(
                inputs,
                flex,
                |_, _| 0.0,
                |known, available| {
                    let Some((text, style)) = &text else { return Size::ZERO };
                    let most_width = known.width.unwrap_or(match available.width {
                        AvailableSpace::Definite(width) => width,
                        AvailableSpace::MinContent | AvailableSpace::MaxContent => PAGE.size().x,
                    });
                    let room = style.within(most_width).room_for(text, viewer.is_far);
                    Size { width: room.x, height: room.y }
                },
            )
        })
        .expect(IN_TREE);
        let mut layout = Self(Vec::new());
        layout.collect(&tree, id, root, (place, Language::current().is_right_to_left()), viewer);
        layout
    }

    /// In a mirrored parent, what would be on the left is on the right. A node with a place of its own keeps that.
    fn collect(
        &mut self,
        tree: &Tree,
        id: NodeId,
        mut node: Node<'a, A>,
        (parent, is_mirrored): (Rect, bool),
        viewer: Viewer,
    ) {
        let taffy::Layout { location, size, .. } = tree.layout(id).expect(IN_TREE);
        let left = if is_mirrored { parent.max.x - location.x - size.width } else { parent.min.x + location.x };
        let corner = vec2(left, parent.min.y + location.y);
        let rect = node.place.unwrap_or(Rect { min: corner, max: corner + vec2(size.width, size.height) });
        match &mut node.content {
            Content::Button(target) => target.rect = rect.grown(if viewer.is_far { FAR_GROWTH } else { 0.0 }),
            Content::Text(_, style) if is_mirrored => *style = style.mirrored(),
            _ => {}
        }
        self.0.push((rect, node.content));
        for (child, child_id) in node.children.into_iter().zip(tree.children(id).expect(IN_TREE)) {
            self.collect(tree, child_id, child, (rect, is_mirrored && node.may_mirror), viewer);
        }
    }

    pub fn targets(&self) -> Vec<Target<A>>
    where
        A: Clone,
    {
        let target = |(_, content): &(Rect, Content<A>)| match content {
            Content::Button(target) => Some(target.clone()),
            _ => None,
        };
        self.0.iter().filter_map(target).collect()
    }

    pub fn draw(&self, painter: &mut Painter, is_focused: impl Fn(&Target<A>) -> bool) {
        for (rect, content) in &self.0 {
            match content {
                Content::Nothing => {}
                Content::Panel => painter.slab(*rect, ROUNDING, Ink::CARD.faded(0.85)),
                Content::Text(message, style) => painter.text_in(message, *rect, *style),
                // A picture that has been squeezed to nothing is left out.
                Content::Picture(_) if rect.size().min_element() < 1.0 => {}
                Content::Picture(draw) => draw(painter, *rect),
                Content::Button(target) => target.draw(painter, is_focused(target)),
            }
        }
    }
}

/// A button as a test sees it, in English.
#[cfg(test)]
pub struct ShownButton {
    pub label: String,
    pub detail: Option<String>,
    pub rect: Rect,
    pub is_enabled: bool,
    pub is_scanned: bool,
}

#[cfg(test)]
impl<A: Clone + PartialEq> Layout<'_, A> {
    pub fn shown_buttons(&self) -> Vec<ShownButton> {
        let targets = self.targets();
        let shown = |target: &Target<A>| {
            assert_eq!(targets.iter().filter(|other| other.action == target.action).count(), 1, "{}", target.label);
            let detail = target.detail.as_ref().map(ToString::to_string);
            ShownButton {
                label: target.label.to_string(),
                detail,
                rect: target.rect,
                is_enabled: target.is_enabled,
                is_scanned: false,
            }
        };
        targets.iter().map(shown).collect()
    }
}

/// Adds `node` to `tree`, after it has lost the children that are not shown at `venue`.
fn add<A>(tree: &mut Tree, node: &mut Node<A>, venue: Venue) -> NodeId {
    node.children.retain(|child| is_shown(child, venue));
    let children = Vec::from_iter(node.children.iter_mut().map(|child| add(tree, child, venue)));
    let flex = std::mem::take(&mut node.flex);
    match &node.content {
        Content::Text(message, style) => tree.new_leaf_with_context(flex, (message.text(), *style)),
        _ => tree.new_with_children(flex, &children),
    }
    .expect(IN_TREE)
}

/// A kiosk also leaves out the buttons that cannot be pressed, because a visitor has no time to wonder about them.
fn is_shown<A>(node: &Node<A>, venue: Venue) -> bool {
    let is_disabled = matches!(&node.content, Content::Button(target) if !target.is_enabled);
    node.venue.is_none_or(|only| only == venue) && (venue == Venue::Home || !is_disabled)
}
