//! Messages that come and go. They stand clear of the bricks and the headings.

use glam::vec2;

use crate::rect::Rect;
use crate::render::{Ink, Painter, Style};

/// More would cover the camera's corner.
const MOST_NOTICES: usize = 3;
/// A notice stays for a moment, and then for as long as it takes to read.
const SECONDS: f32 = 1.5;
const SECONDS_PER_CHAR: f32 = 0.07;
/// Field units around the text.
const PADDING: f32 = 7.0;

#[derive(Default)]
pub struct Notices {
    /// The oldest first.
    shown: Vec<Notice>,
}

struct Notice {
    topic: String,
    text: String,
    seconds_left: f32,
}

impl Notices {
    /// Shows `text` for long enough to read it. A repeat takes the place of the notice that it repeats.
    pub fn add(&mut self, text: impl Into<String>) {
        let text = text.into();
        self.add_about(&text.clone(), text);
    }

    /// The same, in place of any notice with the same `topic`, which would now be untrue.
    pub fn add_about(&mut self, topic: &str, text: impl Into<String>) {
        let (topic, text) = (topic.to_owned(), text.into());
        self.remove(&topic);
        if self.shown.len() == MOST_NOTICES {
            self.shown.remove(0);
        }
        self.shown.push(Notice { seconds_left: SECONDS + SECONDS_PER_CHAR * text.len() as f32, topic, text });
    }

    pub fn remove(&mut self, topic: &str) {
        self.shown.retain(|notice| notice.topic != topic);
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

    /// Stacks the notices up from the bottom of `area`. `troubles` go first, in red, for as long as the caller gives them.
    pub fn draw(&self, troubles: &[String], area: Rect, painter: &mut Painter) {
        let style = Style::plain(15.0).centred().within(area.size().x - 2.0 * PADDING);
        let troubles = troubles.iter().map(|text| (text.as_str(), Ink::DANGER));
        let mut bottom = area.max.y;
        for (text, ink) in troubles.chain(self.texts().map(|text| (text, Ink::GOLD))) {
            let height = painter.text_height(text, style) + 2.0 * PADDING;
            let rect = Rect { min: vec2(area.min.x, bottom - height), max: vec2(area.max.x, bottom) };
            painter.card(rect, 10.0, (1.0, ink), Ink::NIGHT);
            painter.block(text, rect.centre(), style);
            bottom -= height + 6.0;
        }
    }
}
