//! A paddle that leans into its motion and stretches with its speed. The rules know nothing of it.

use glam::{Vec2, vec2};

use crate::rect::Rect;
use crate::render::{Ink, Painter};

/// Field units a second at which a paddle leans and stretches most.
const FULL_SPEED: f32 = 1600.0;
/// A paddle's speed is an average over about this long.
const EASING_SECONDS: f32 = 0.07;
/// Field units by which the leading end dips, and by which the trailing end is drawn out.
const MOST_DIP: f32 = 7.0;
const MOST_STRETCH: f32 = 22.0;
/// The fraction of its thickness that a paddle loses at full stretch.
const THINNING: f32 = 0.2;

#[derive(Clone, Copy, Default)]
pub struct Lean {
    /// The paddle's place along its track in the last frame, in field units.
    last_place: Option<f32>,
    /// From -1 to 1: the paddle's speed, as a fraction of `FULL_SPEED`.
    fraction: f32,
}

impl Lean {
    /// Call once a frame that lasted `seconds`.
    pub fn follow(&mut self, place: f32, seconds: f32) {
        let moved = place - self.last_place.replace(place).unwrap_or(place);
        let wanted = (moved / seconds.max(f32::EPSILON) / FULL_SPEED).clamp(-1.0, 1.0);
        self.fraction += (wanted - self.fraction) * (1.0 - (-seconds / EASING_SECONDS).exp());
        // A paddle at rest must come to be drawn the same in every frame, or its tiles are painted for ever.
        if self.fraction.abs() < 0.01 {
            self.fraction = 0.0;
        }
    }

    /// Draws a paddle along the longer side of `rect`.
    pub fn draw_paddle(self, painter: &mut Painter, rect: Rect, ink: Ink) {
        let thickness = rect.size().min_element();
        let spine = rect.grown(-thickness / 2.0);
        let along = if rect.size().x > rect.size().y { Vec2::X } else { Vec2::Y };
        let dip = vec2(along.y, along.x) * MOST_DIP * self.fraction;
        let stretch = along * MOST_STRETCH;
        let ends =
            [spine.min - dip - stretch * self.fraction.max(0.0), spine.max + dip - stretch * self.fraction.min(0.0)];
        let thickness = thickness * (1.0 - THINNING * self.fraction.abs());
        painter.slab(rect.grown(5.0), thickness, ink.faded(0.13 * (1.0 - self.fraction.abs())));
        painter.line(ends, thickness, ink);
        painter.line(
            ends.map(|end| end.lerp(rect.centre(), 0.05) - thickness * 0.18),
            thickness * 0.2,
            Ink::WHITE.faded(0.45),
        );
    }
}
