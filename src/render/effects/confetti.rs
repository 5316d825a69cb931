//! Confetti for a triumph. It follows from the time alone.

use glam::{Vec2, vec2};

use crate::rect::Rect;
use crate::render::layout::WINDOW;
use crate::render::{Ink, Painter};

const PIECES_PER_STAR: u8 = 30;
const INKS: [Ink; 5] = [Ink::GOLD, Ink::FOAM, Ink::PEARL, Ink::FIRE, Ink::GRAB];
/// The steps of the R2 sequence, which spreads points evenly over a square.
const R2: Vec2 = vec2(0.754_877_7, 0.569_840_3);

/// One shower, `seconds` after it began. More `stars` make it thicker.
pub fn draw(painter: &mut Painter, stars: usize, seconds: f32) {
    for piece in 0..PIECES_PER_STAR * stars.clamp(1, 3) as u8 {
        let [across, lateness] = (R2 * f32::from(piece)).fract().to_array();
        let fallen = (190.0 + 16.0 * f32::from(piece % 7)) * (seconds - 1.6 * lateness) - 20.0;
        let flutter = 3.0 * seconds + f32::from(piece);
        let at = WINDOW.at(Vec2::X * across) + vec2(22.0 * flutter.sin(), fallen);
        let size = vec2(12.0, 3.0 + 7.0 * (1.7 * flutter).cos().abs());
        painter.slab(Rect::around(at, size), 0.0, INKS[usize::from(piece) % INKS.len()]);
    }
}
