//! Tells a wave from other movement: three sideways strokes in about a second.

use std::collections::VecDeque;

use glam::Vec2;

const STROKES: usize = 3;
/// From the middle of the first stroke to the middle of the last.
const WAVE_SECONDS: f32 = 1.1;
/// In palm radii. A fist is a little over two wide, so this is a third of the narrowest hand.
const STROKE_IN_RADII: f32 = 0.75;
/// Pixels. Anything shorter is a tremble, however small the thing that makes it.
const SHORTEST_STROKE: f32 = 5.0;
/// A stroke must go this much further sideways than up or down.
const SIDEWAYS: f32 = 0.7;

#[derive(Default)]
pub struct Wave {
    /// The furthest point of the stroke under way. Before the first, the leftmost and the rightmost.
    ends: Option<[Vec2; 2]>,
    /// 0 for leftwards and 1 for rightwards.
    direction: Option<usize>,
    /// How long ago each recent stroke became long enough, and where it began.
    strokes: VecDeque<(f32, Vec2)>,
}

impl Wave {
    /// `at` must move only as the thing does, and not with corrections to where its centre is.
    pub fn watch(&mut self, at: Vec2, radius: f32, seconds: f32) {
        self.strokes.iter_mut().for_each(|(age, _)| *age += seconds);
        self.strokes.retain(|(age, _)| *age <= WAVE_SECONDS);
        let ends = self.ends.get_or_insert([at; 2]);
        for (direction, sign) in [(0, -1.0), (1, 1.0)] {
            // Ties move the end too, so that raising the hand is no part of the first stroke.
            if (at.x - ends[direction].x) * sign >= -1.0 {
                ends[direction] =
                    Vec2::new(if (at.x - ends[direction].x) * sign > 0.0 { at.x } else { ends[direction].x }, at.y);
            }
            let start = ends[1 - direction];
            let stroke = at - start;
            if self.direction != Some(direction) && stroke.x * sign >= (STROKE_IN_RADII * radius).max(SHORTEST_STROKE) {
                (self.direction, ends[direction]) = (Some(direction), at);
                if stroke.x.abs() >= SIDEWAYS * stroke.y.abs() {
                    self.strokes.push_back((0.0, start));
                }
            }
        }
    }

    /// From 0 to 1, where it is a wave.
    pub fn progress(&self) -> f32 {
        (self.strokes.len() as f32 / STROKES as f32).min(1.0)
    }

    /// Midway between the last two turns.
    pub fn middle(&self) -> Option<Vec2> {
        let mut turns = self.strokes.iter().rev().map(|(_, start)| *start);
        Some(turns.next()?.midpoint(turns.next()?))
    }
}
