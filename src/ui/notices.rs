//! Messages over the field.

use glam::vec2;

use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Ink, Painter, Style};

/// More would cover the bricks.
const MOST_NOTICES: usize = 3;
/// A notice stays for a moment, and then for as long as it takes to read.
const SECONDS: f32 = 1.5;
const SECONDS_PER_CHAR: f32 = 0.07;
/// Field units.
const WIDEST_TEXT: f32 = 860.0;

#[derive(Default)]
pub struct Notices {
    /// The oldest first.
    shown: Vec<Notice>,
}

struct Notice {
    text: String,
    seconds_left: f32,
}

impl Notices {
    /// Shows `text` for long enough to read it. A repeat takes the place of the notice that it repeats.
    pub fn add(&mut self, text: impl Into<String>) {
        let text = text.into();
        self.shown.retain(|notice| notice.text != text);
        if self.shown.len() == MOST_NOTICES {
            self.shown.remove(0);
        }
        self.shown.push(Notice { seconds_left: SECONDS + SECONDS_PER_CHAR * text.len() as f32, text });
    }

    /// Call once a frame.
    pub fn advance(&mut self, seconds: f32) {
        self.shown.retain_mut(|notice| {
            notice.seconds_left -= seconds;
            notice.seconds_left > 0.0
        });
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.shown.iter().map(|notice| notice.text.as_str())
    }

    /// `troubles` go first, in red. The caller gives them for as long as they last.
    pub fn draw(&self, troubles: &[String], mut top: f32, painter: &mut Painter) {
        let style = Style::plain(17.0).centred().within(WIDEST_TEXT);
        let troubles = troubles.iter().map(|text| (text.as_str(), Ink::DANGER));
        for (text, ink) in troubles.chain(self.texts().map(|text| (text, Ink::GOLD))) {
            let width = painter.text_width(text, style).min(WIDEST_TEXT) + 40.0;
            let height = painter.line_count(text, style) as f32 * style.line_height() + 16.0;
            let rect = Rect::around(vec2(FIELD.centre().x, top + height / 2.0), vec2(width, height));
            painter.card(rect, 10.0, (1.0, ink), Ink::NIGHT);
            painter.block(text, rect.centre(), style);
            top += height + 6.0;
        }
    }
}
