//! A button once it has been laid out: where it is, what it does, and the card that it stands on.

use super::theme::ROUNDING;
use crate::locale::Message;
use crate::rect::Rect;
use crate::render::{Ink, Painter};

/// What can be pressed.
#[derive(Clone)]
pub struct Target<A> {
    /// This is also the button's id, so no two buttons of a page may have the same action.
    pub action: A,
    /// The layout sets this.
    pub rect: Rect,
    pub label: Message,
    /// A smaller line under the label.
    pub detail: Option<Message>,
    pub is_enabled: bool,
    /// It has the focus until the player moves that. If a page has no such button, its first button has the focus.
    pub is_default: bool,
    pub look: ButtonStyle,
    pub question: Option<Question>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ButtonStyle {
    Plain,
    /// What most players want next, or the option that is chosen.
    Bright,
    /// Something that the player can afford.
    Gold,
    /// Something that they cannot afford yet.
    Dim,
    Round,
    /// A key of a keyboard on screen. It never keeps the focus, so that Enter still ends the typing.
    Letter,
}

/// Asked before a button takes effect.
#[derive(Clone)]
pub enum Question {
    Always(Message),
    /// Asked only of a pointer, for an action that is easy to undo with the keys but not by hand.
    ByHand(Message),
}

impl<A> Target<A> {
    pub(super) fn draw_scan_light(&self, painter: &mut Painter) {
        let corners = [(0.5, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (0.0, 0.0), (0.5, 0.0)];
        painter.line(corners.map(|corner| self.rect.grown(1.0).at(corner.into())), 8.0, Ink::GOLD);
    }

    /// Draws the card that the button's contents stand on.
    pub(super) fn draw(&self, painter: &mut Painter, is_focused: bool) {
        let (rim, fill) = match self.look {
            _ if !self.is_enabled => ((1.0, Ink::CARD), Ink::SEA_TOP),
            ButtonStyle::Dim => ((1.0, Ink::CARD), Ink::SEA_TOP),
            ButtonStyle::Bright => ((1.0, Ink::EDGE), Ink::CARD.mixed(Ink::FOAM, 0.22)),
            ButtonStyle::Gold => ((2.0, Ink::GOLD), Ink::CARD.mixed(Ink::GOLD, 0.2)),
            ButtonStyle::Plain | ButtonStyle::Round | ButtonStyle::Letter => ((1.0, Ink::EDGE), Ink::CARD),
        };
        let rounding = if self.look == ButtonStyle::Round { self.rect.size().x } else { ROUNDING };
        if is_focused && painter.sight.is_plain {
            painter.card(self.rect, rounding, (7.0, Ink::GOLD), fill);
        } else if is_focused {
            painter.card(self.rect, rounding, (4.0, Ink::FOAM), fill.mixed(Ink::FOAM, 0.1));
        } else if painter.sight.is_plain {
            painter.card(self.rect, rounding, (rim.0 + 1.0, rim.1.mixed(Ink::TEXT, 0.5)), fill);
        } else {
            painter.card(self.rect, rounding, rim, fill);
        }
    }
}
