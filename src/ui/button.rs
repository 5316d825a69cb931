//! A button: where it is, what it says, and how it is drawn.

use glam::{Vec2, vec2};

use crate::rect::Rect;
use crate::render::layout::{FIELD, WINDOW};
use crate::render::{Ink, Painter, Style};

const GAP: f32 = 18.0;
/// For a player who is far off, each side of a button moves out by up to this, and leaves this gap.
const MOST_GROWTH: f32 = 14.0;
const LEAST_GAP: f32 = 4.0;

pub struct Button<A> {
    pub rect: Rect,
    pub label: String,
    /// A smaller line under the label.
    pub detail: Option<String>,
    /// A button with no action cannot be pressed.
    pub action: Option<A>,
    pub look: Look,
    pub question: Option<Question>,
    /// Its words stand at its foot, under a picture that the page draws.
    pub has_picture: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    Plain,
    /// What most players want next, or the option that is chosen.
    Bright,
    /// The label is at the bottom, under a picture that the page draws. No detail line is shown.
    Caption,
    /// The page draws all that is on it.
    Picture,
    /// The same, on a disc.
    Round,
    /// A key of a keyboard on screen. Pointing at it gives the focus back to the first button, so that Enter still ends
    /// the typing.
    Letter,
}

/// Asked before a button takes effect.
#[derive(Clone, Copy)]
pub enum Question {
    Always(&'static str),
    /// Asked only when a hand presses the button, for an action that is easy to undo by keys but not by hand.
    ByHand(&'static str),
}

impl<A> Button<A> {
    pub fn new(rect: Rect, label: impl Into<String>, action: A) -> Self {
        Self {
            rect,
            label: label.into(),
            detail: None,
            action: Some(action),
            look: Look::Plain,
            question: None,
            has_picture: false,
        }
    }

    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: Some(detail.into()), ..self }
    }

    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub fn under_picture(self) -> Self {
        Self { has_picture: true, ..self }
    }

    /// The room for that picture.
    pub fn picture(&self) -> Rect {
        Rect { max: self.rect.max - Vec2::Y * self.words_height(), ..self.rect }.grown(-8.0)
    }

    fn words_height(&self) -> f32 {
        if self.detail.is_some() { 64.0 } else { 36.0 }
    }

    pub fn bright_if(self, bright: bool) -> Self {
        self.look(if bright { Look::Bright } else { Look::Plain })
    }

    pub fn enabled_if(self, enabled: bool) -> Self {
        if enabled { self } else { Self { action: None, ..self } }
    }

    pub fn asking(self, question: Question) -> Self {
        Self { question: Some(question), ..self }
    }

    #[cfg(test)]
    pub fn without_action(&self) -> Button<()> {
        let plain = Button::new(self.rect, &self.label, ()).enabled_if(self.action.is_some());
        Button { detail: self.detail.clone(), ..plain }
    }

    pub fn draw(&self, painter: &mut Painter, focused: bool) {
        let fill = if self.look == Look::Bright { Ink::CARD.mixed(Ink::FOAM, 0.22) } else { Ink::CARD };
        let (rim, fill, ink) = match (self.action.is_some(), focused) {
            (false, _) => ((1.0, Ink::CARD), Ink::SEA_TOP, Ink::QUIET.faded(0.6)),
            (true, false) => ((1.0, Ink::EDGE), fill, Ink::TEXT),
            (true, true) => ((3.0, Ink::FOAM), fill.mixed(Ink::FOAM, 0.1), Ink::TEXT),
        };
        painter.card(self.rect, if self.look == Look::Round { self.rect.size().x } else { 14.0 }, rim, fill);
        let (mut centre, width) = (self.rect.centre(), self.rect.size().x - 12.0);
        if self.has_picture {
            centre.y = self.rect.max.y - self.words_height() / 2.0 - 6.0;
        }
        let label = |size| Style::bold(size).ink(ink).centred().within(width);
        let is_tile = self.has_picture && self.rect.size().y < 120.0;
        match (&self.detail, self.look) {
            (_, Look::Picture | Look::Round) => {}
            (_, Look::Caption) => painter.text(&self.label, centre.with_y(self.rect.max.y - 22.0), label(17.0)),
            (None, _) => painter.text(&self.label, centre, label(if is_tile { 17.0 } else { 24.0 })),
            (Some(detail), _) => {
                painter.text(&self.label, centre - Vec2::Y * 14.0, label(24.0));
                painter.text(
                    detail,
                    centre + Vec2::Y * 18.0,
                    Style::plain(17.0).ink(ink.faded(0.72)).centred().within(width),
                );
            }
        }
    }
}

/// Grows each button into the room that its neighbours leave.
pub fn enlarge<A>(buttons: &mut [Button<A>]) {
    let rects = Vec::from_iter(buttons.iter().map(|button| button.rect));
    for button in buttons {
        let gap = |other: &Rect| (other.min - button.rect.max).max(button.rect.min - other.max).max_element();
        let nearest = rects.iter().filter(|&&other| other != button.rect).map(gap).fold(f32::INFINITY, f32::min);
        let to_the_top = button.rect.min.y - WINDOW.min.y;
        button.rect = button.rect.grown(((nearest - LEAST_GAP) / 2.0).min(to_the_top).clamp(0.0, MOST_GROWTH));
    }
}

/// Places for buttons of `size`, row by row from `top`, centred in the field.
pub fn grid(columns: usize, top: f32, size: Vec2) -> impl Fn(usize) -> Rect {
    let left = FIELD.centre().x - (columns as f32 * (size.x + GAP) - GAP) / 2.0;
    move |index| {
        let min = vec2(left, top) + vec2((index % columns) as f32, (index / columns) as f32) * (size + GAP);
        Rect { min, max: min + size }
    }
}

/// Places for the row of buttons at the foot of a page.
pub fn footer(columns: usize) -> impl Fn(usize) -> Rect {
    grid(columns, 580.0, vec2((880.0 / columns as f32 - GAP).min(260.0), 78.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    const LOOKS: [Look; 3] = [Look::Plain, Look::Bright, Look::Caption];

    fn button(look: Look, label: &str) -> Button<()> {
        Button::new(Rect::new(0.0, 0.0, 260.0, 78.0), label, ()).look(look)
    }

    fn picture(button: Button<()>, focused: bool) -> Vec<u32> {
        let mut painter = Painter::blank(button.rect.size().as_ivec2(), 1.0, Vec2::ZERO);
        button.draw(&mut painter, focused);
        painter.picture().pixels.clone()
    }

    #[test]
    fn the_label_is_drawn_with_or_without_a_detail_line() {
        for look in LOOKS {
            let alone = |label| picture(button(look, label), false);
            let with_detail = |label| picture(button(look, label).detail("Level 1"), false);
            assert!(alone("Play") != alone(""), "{look:?}");
            assert!(with_detail("Play") != with_detail(""), "{look:?}");
        }
    }

    #[test]
    fn the_detail_line_is_drawn_except_on_a_caption() {
        for look in LOOKS {
            let with_detail = |detail| picture(button(look, "Play").detail(detail), false);
            assert_eq!(with_detail("Level 1") != with_detail(""), look != Look::Caption, "{look:?}");
        }
    }

    #[test]
    fn only_a_focused_button_has_a_bright_rim() {
        for look in LOOKS {
            let has_rim = |focused| picture(button(look, "Play"), focused).contains(&(0xff00_0000 | Ink::FOAM.rgb));
            assert!(has_rim(true) && !has_rim(false), "{look:?}");
        }
    }
}
