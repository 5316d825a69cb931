//! The player's own hand, as a glowing outline.

use glam::Vec2;

use crate::render::{Icon, Ink, Painter};

/// The forearm fades out between these two distances below the pointer, in palm widths.
const FADE_START: f32 = 0.6;
const FADE_END: f32 = 1.7;
/// Field units between the dots that make the line. Every third dot has a halo.
const SPACING: f32 = 2.5;
const HALO_EVERY: usize = 3;
/// Dots on each side that are averaged, to hide the steps of the camera's pixels.
const SMOOTHING: usize = 4;

/// `outline` is a closed line in palms from the pointer, and `palm` a palm's size in field units.
pub fn draw(painter: &mut Painter, outline: impl Iterator<Item = Vec2>, at: Vec2, palm: f32, ink: Ink) {
    if painter.sight.is_plain {
        return;
    }
    let corners: Vec<Vec2> = outline.map(|point| point * palm).collect();
    let mut dots = Vec::new();
    let mut ahead = 0.0;
    for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let length = from.distance(*to);
        while ahead < length {
            dots.push(from.lerp(*to, ahead / length));
            ahead += SPACING;
        }
        ahead -= length;
    }
    for index in 0..dots.len() {
        let window = 0..=2 * SMOOTHING;
        let dot = window.map(|step| dots[(index + step) % dots.len()]).sum::<Vec2>() / (2 * SMOOTHING + 1) as f32;
        let strength = ((FADE_END - dot.y / palm) / (FADE_END - FADE_START)).min(1.0);
        if strength > 0.0 {
            painter.glow(at + dot, 3.0, ink.faded(strength));
            if index.is_multiple_of(HALO_EVERY) {
                painter.glow(at + dot, 14.0, ink.faded(0.22 * strength));
            }
        }
    }
}

/// A drawn hand, for showing what to do. `palm` is its width in field units.
pub fn figure(painter: &mut Painter, at: Vec2, palm: f32, is_closed: bool, ink: Ink) {
    painter.icon(if is_closed { Icon::Fist } else { Icon::Hand }, at, 2.8 * palm, ink);
}

/// The cursor in menus. `dwell` fills its ring.
pub fn cursor(painter: &mut Painter, at: Vec2, dwell: f32) {
    painter.ring(at, 21.0, 1.0, 2.0, Ink::TEXT.faded(0.6));
    if dwell > 0.0 {
        painter.dot(at, 25.0, Ink::NIGHT.faded(0.45));
        painter.ring(at, 21.0, dwell, 6.0, Ink::GOLD);
    }
    painter.disc(at, 6.0, Ink::TEXT);
}
