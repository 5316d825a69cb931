//! The small part of the picture that covers the whole field.

use glam::{Vec2, vec2};

use crate::game::Rect;
use crate::vision::Hand;

/// In palms: about 28 cm by 17, which a forearm sweeps with the elbow on the desk.
const SIZE_IN_PALMS: Vec2 = vec2(4.0, 2.4);
/// As shares of the picture: enough pixels to be exact, and room for the hand at each end.
const SMALLEST: Vec2 = vec2(0.16, 0.16);
const LARGEST: Vec2 = vec2(0.6, 0.5);
/// The reach keeps this many palms from the picture's edge, up to this share of the picture.
const MARGIN_IN_PALMS: f32 = 0.9;
const WIDEST_MARGIN: f32 = 0.18;
/// A hand that goes this share of the reach past its end takes it along: the player has shifted.
const OVERSHOOT: f32 = 0.4;

/// All in the mirrored picture.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    centre: Vec2,
    palm: Vec2,
}

impl Reach {
    pub fn around(hand: &Hand) -> Self {
        Self { centre: mirrored(hand.home), palm: hand.size }
    }

    /// A higher `sensitivity` makes it smaller.
    pub fn rect(&self, sensitivity: f32) -> Rect {
        let margin = (self.palm * MARGIN_IN_PALMS).min(Vec2::splat(WIDEST_MARGIN));
        let size = ((self.palm * SIZE_IN_PALMS).clamp(SMALLEST, LARGEST) / sensitivity).min(0.999 - 2.0 * margin);
        let inset = margin + size / 2.0;
        Rect::around(self.centre.clamp(inset, 1.0 - inset), size)
    }

    /// The same, cut to its own side of the line midway to `other`, so that arms need never cross.
    pub fn rect_beside(&self, other: &Self, sensitivity: f32) -> Rect {
        let (mut rect, middle) = (self.rect(sensitivity), self.centre.x.midpoint(other.centre.x));
        let (gap, least) = (self.palm.x * MARGIN_IN_PALMS, SMALLEST.x.min(rect.size().x));
        if self.centre.x < middle {
            rect.max.x = (middle - gap).max(rect.min.x + least).min(rect.max.x);
        } else {
            rect.min.x = (middle + gap).min(rect.max.x - least).max(rect.min.x);
        }
        rect
    }

    /// Only sideways, since lowering the hand to rest it is no shift of posture.
    pub fn follow(&mut self, at: Vec2, sensitivity: f32) {
        let rect = self.rect(sensitivity);
        let slack = OVERSHOOT * rect.size().x;
        let beyond = at.x - at.x.clamp(rect.min.x - slack, rect.max.x + slack);
        if beyond != 0.0 {
            self.centre.x = rect.centre().x + beyond;
        }
    }
}

/// The game shows the player as a mirror would.
pub fn mirrored(point: Vec2) -> Vec2 {
    vec2(1.0 - point.x, point.y)
}
