//! Shows why a ball was missed: where it went by, and where the paddle was at that moment.

use glam::{Vec2, vec2};

use crate::game::Cause;
use crate::locale::{Message, tr};
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Ink, Painter, Style, pieces};

/// Field units. A ball that went by any nearer than this was a near miss.
const NEAR: f32 = 30.0;
/// The words stay this far inside the field.
const MARGIN: Vec2 = vec2(170.0, 76.0);

#[derive(Clone, Copy)]
pub struct MissMark {
    pub at: Vec2,
    pub target: Rect,
    pub cause: Cause,
}

impl MissMark {
    /// `strength` fades it, from 1 to 0.
    pub fn draw(self, painter: &mut Painter, strength: f32) {
        let ink = Ink::DANGER.faded(strength);
        let nearest = self.target.nearest(self.at);
        painter.slab(self.target.grown(2.0), 11.0, ink.faded(0.45));
        pieces::dotted(painter, &[nearest, self.at], ink);
        painter.ring(self.at, 12.0, 1.0, 3.0, ink);
        let place = nearest.midpoint(self.at).clamp(MARGIN, FIELD.max - MARGIN);
        painter.text(&self.words(), place, Style::bold(22.0).ink(ink).centred().within(2.0 * MARGIN.x));
    }

    fn words(self) -> Message {
        let gap = self.at - self.target.nearest(self.at);
        let size = self.target.size();
        match self.cause {
            Cause::WrongPaddle => tr!("miss-wrong-paddle"),
            Cause::Shorted => tr!("miss-stacked"),
            Cause::StillWater => tr!("miss-still"),
            Cause::Wide if gap.length() < NEAR => tr!("miss-near"),
            Cause::Wide if size.x > size.y && gap.x > 0.0 => tr!("miss-left"),
            Cause::Wide if size.x > size.y => tr!("miss-right"),
            Cause::Wide if gap.y > 0.0 => tr!("miss-high"),
            Cause::Wide => tr!("miss-low"),
        }
    }
}

#[test]
fn the_words_say_which_way_the_paddle_was_off() {
    let words = |at, target| MissMark { at, target, cause: Cause::Wide }.words().to_string();
    let flat = Rect::new(400.0, 626.0, 200.0, 18.0);
    let upright = Rect::new(28.0, 300.0, 18.0, 100.0);
    let said = [100.0, 615.0, 900.0].map(|x| words(vec2(x, 646.0), flat));
    assert_eq!(said, ["Paddle too far right", "Just missed", "Paddle too far left"]);
    assert_eq!([100.0, 600.0].map(|y| words(vec2(26.0, y), upright)), ["Paddle too low", "Paddle too high"]);
}
