//! How a screen describes a button.

use glam::Vec2;

use super::node::{Content, Node, Nodes, Venue, column, text};
use super::target::{ButtonStyle, Question, Target};
use super::theme::{CAPTION, LABEL, NOTE, PADDING};
use crate::locale::Message;
use crate::rect::Rect;
use crate::render::{Ink, Style};

/// Describes a button, and becomes a [`Node`].
pub struct Button<'a, A> {
    target: Target<A>,
    label_style: Style,
    face: Face<'a, A>,
    venue: Option<Venue>,
}

enum Face<'a, A> {
    Words,
    PictureAndWords(Node<'a, A>),
    Custom(Node<'a, A>),
}

pub fn button<'a, A>(label: Message, action: A) -> Button<'a, A> {
    let target = Target {
        action,
        rect: Rect::new(0.0, 0.0, 0.0, 0.0),
        label,
        detail: None,
        is_enabled: true,
        is_default: false,
        look: ButtonStyle::Plain,
        question: None,
    };
    Button { target, label_style: LABEL, face: Face::Words, venue: None }
}

impl<'a, A> Button<'a, A> {
    pub fn detail(mut self, detail: impl Into<Option<Message>>) -> Self {
        self.target.detail = detail.into();
        self
    }

    pub fn look(mut self, look: ButtonStyle) -> Self {
        self.target.look = look;
        self
    }

    pub fn bright_if(self, is_bright: bool) -> Self {
        self.look(if is_bright { ButtonStyle::Bright } else { ButtonStyle::Plain })
    }

    pub fn default_if(mut self, is_default: bool) -> Self {
        self.target.is_default = is_default;
        self
    }

    /// The one obvious thing to do on its page. It is bright, and has the focus.
    pub fn primary(self) -> Self {
        self.primary_if(true)
    }

    pub fn primary_if(self, is_primary: bool) -> Self {
        self.bright_if(is_primary).default_if(is_primary)
    }

    pub fn enabled_if(mut self, is_enabled: bool) -> Self {
        self.target.is_enabled = is_enabled;
        self
    }

    pub fn asking(mut self, question: Question) -> Self {
        self.target.question = Some(question);
        self
    }

    pub fn only_at(self, venue: Venue) -> Self {
        Self { venue: Some(venue), ..self }
    }

    pub fn small(self) -> Self {
        Self { label_style: CAPTION, ..self }
    }

    /// Puts `picture` above the words.
    pub fn under(self, picture: Node<'a, A>) -> Self {
        Self { face: Face::PictureAndWords(picture), ..self }
    }

    /// Shows `node` instead of the words.
    pub fn showing(self, node: Node<'a, A>) -> Self {
        Self { face: Face::Custom(node), ..self }
    }

    /// For a button that its screen places and draws itself.
    pub fn target_at(self, rect: Rect) -> Target<A> {
        Target { rect, ..self.target }
    }

    pub fn size(self, size: Vec2) -> Node<'a, A> {
        self.node().size(size)
    }

    pub fn node(self) -> Node<'a, A> {
        let Self { target, label_style, face, venue } = self;
        let ink = if target.is_enabled { Ink::TEXT } else { Ink::QUIET };
        let label = text(target.label.clone(), label_style.ink(ink));
        let detail = target.detail.clone().map(|detail| text(detail, NOTE.ink(ink.faded(0.85))));
        let inside = match face {
            Face::Words => column((label, detail)),
            Face::PictureAndWords(picture) => column((picture, label, detail)),
            Face::Custom(node) => column(node.grow()),
        };
        Node { content: Content::Button(target), venue, ..inside.gap(0.0).padding(PADDING) }
    }
}

impl<'a, A> Nodes<'a, A> for Button<'a, A> {
    fn add_to(self, nodes: &mut Vec<Node<'a, A>>) {
        nodes.push(self.node());
    }
}
