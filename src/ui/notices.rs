//! Messages that come and go. They stand clear of the bricks and the headings.

use glam::vec2;

use crate::locale::Message;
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
    topic: Option<&'static str>,
    message: Message,
    seconds_left: f32,
}

impl Notices {
    /// Shows `message` for long enough to read it. A repeat replaces the notice that it repeats.
    pub fn add(&mut self, message: Message) {
        self.shown.retain(|notice| notice.message != message);
        self.show(None, message);
    }

    /// The same, but it replaces any notice with the same `topic`, which would now be untrue.
    pub fn add_about(&mut self, topic: &'static str, message: Message) {
        self.remove(topic);
        self.show(Some(topic), message);
    }

    pub fn remove(&mut self, topic: &str) {
        self.shown.retain(|notice| notice.topic != Some(topic));
    }

    fn show(&mut self, topic: Option<&'static str>, message: Message) {
        if self.shown.len() == MOST_NOTICES {
            self.shown.remove(0);
        }
        let seconds_left = SECONDS + SECONDS_PER_CHAR * message.text().chars().count() as f32;
        self.shown.push(Notice { topic, message, seconds_left });
    }

    /// Call once a frame.
    pub fn advance(&mut self, seconds: f32) {
        self.shown.retain_mut(|notice| {
            notice.seconds_left -= seconds;
            notice.seconds_left > 0.0
        });
    }

    pub fn messages(&self) -> impl Iterator<Item = &Message> {
        self.shown.iter().map(|notice| &notice.message)
    }

    /// Stacks the notices up from the bottom of `area`. `troubles` go first, in red, for as long as the caller gives them.
    pub fn draw(&self, troubles: &[Message], area: Rect, painter: &mut Painter) {
        let style = Style::plain(15.0).centred().within(area.size().x - 2.0 * PADDING);
        let troubles = troubles.iter().map(|text| (text, Ink::DANGER));
        let mut bottom = area.max.y;
        for (text, ink) in troubles.chain(self.messages().map(|text| (text, Ink::GOLD))) {
            let height = painter.text_height(text, style) + 2.0 * PADDING;
            let rect = Rect { min: vec2(area.min.x, bottom - height), max: vec2(area.max.x, bottom) };
            painter.card(rect, 10.0, (1.0, ink), Ink::NIGHT);
            painter.paragraph(text, rect.centre().with_y(rect.min.y + PADDING + style.line_height() / 2.0), style);
            bottom -= height + 6.0;
        }
    }
}
