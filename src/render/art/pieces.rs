//! Balls, arrows, captions and the countdown, which all games share.

use glam::{Vec2, vec2};

use crate::game::Countdown;
use crate::locale::Message;
use crate::rect::Rect;
use crate::render::{Ink, Painter, Style};

/// The left hand is red and the right is blue, in every game.
pub const SIDE_INKS: [Ink; 2] = [Ink::hex(0xff6b7a), Ink::hex(0x5cb3ff)];

/// Field units between the dots of a line.
const DOT_SPACING: f32 = 13.0;

/// Draws a ball with a dark rim, which keeps the ball clear against any brick.
pub fn ball(painter: &mut Painter, at: Vec2, radius: f32, ink: Ink) {
    painter.glow(at, radius * 3.4, ink.faded(0.55));
    painter.disc(at, radius + 1.5, Ink::NIGHT.faded(0.7));
    painter.disc(at, radius, ink.mixed(Ink::WHITE, 0.15));
}

/// A dotted line through `points`.
pub fn dotted(painter: &mut Painter, points: &[Vec2], ink: Ink) {
    let mut ahead = DOT_SPACING;
    for leg in points.windows(2) {
        let length = leg[0].distance(leg[1]);
        while ahead < length {
            painter.dot(leg[0].lerp(leg[1], ahead / length), 2.5, ink);
            ahead += DOT_SPACING;
        }
        ahead -= length;
    }
}

/// Shows which way a ball that waits will go.
pub fn arrow(painter: &mut Painter, ball: Vec2, heading: Vec2, ink: Ink) {
    let tip = ball + heading * 78.0;
    dotted(painter, &[ball + heading * 8.0, tip - heading * 8.0], ink);
    let barb = |side: f32| tip - heading * 12.0 + heading.perp() * side * 9.0;
    painter.line([barb(-1.0), tip, barb(1.0)], 3.5, ink);
}

pub fn countdown(painter: &mut Painter, centre: Vec2, countdown: Countdown) {
    if let Some((number, left)) = countdown.shown() {
        painter.dot(centre, 40.0, Ink::NIGHT.faded(0.55));
        painter.ring(centre, 40.0, left, 4.0, Ink::FOAM);
        painter.text(&Message::number(number), centre, Style::bold(48.0).centred());
    }
}

/// A line of words on a dark pill, which can be read over anything.
pub fn caption(painter: &mut Painter, centre: Vec2, text: &Message, style: Style) {
    let width = painter.text_width(text, style.within(860.0));
    painter.slab(Rect::around(centre, vec2(width + 44.0, style.line_height() + 16.0)), 40.0, Ink::NIGHT.faded(0.7));
    painter.text(text, centre, style.centred().within(860.0));
}

/// Armour that fills `rect`, with teeth that point down.
pub fn plate(painter: &mut Painter, rect: Rect) {
    let teeth = (rect.size().x / rect.size().y).round().max(2.0) as usize;
    let edge =
        (0..=2 * teeth).map(|step| vec2(step as f32 / (2 * teeth) as f32, if step % 2 == 1 { 1.0 } else { 0.4 }));
    painter.slab(rect, 0.0, Ink::NIGHT);
    painter
        .polygon(edge.chain([vec2(1.0, 0.08), vec2(0.0, 0.08)]).map(|fraction| rect.at(fraction)), Ink::hex(0xc3cede));
}
