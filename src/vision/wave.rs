//! Tells a wave from other movement: three sideways strokes in about a second.

use std::collections::VecDeque;

use glam::Vec2;

/// The strokes in a wave: there, back and there again. A hand that reaches for something makes two.
const STROKES: usize = 3;
/// The time from the middle of the first stroke to the middle of the last, in an unhurried wave.
const WAVE_SECONDS: f32 = 1.1;
/// The shortest stroke, in palm radii. A fist is a little over two wide, so this is a third of the narrowest hand.
const STROKE_IN_RADII: f32 = 0.75;
/// Pixels. Anything shorter is a tremble, however small the thing that makes it.
const SHORTEST_STROKE: f32 = 5.0;
/// A stroke's width is at least this fraction of its height: up to 55 degrees from level.
const SIDEWAYS: f32 = 0.7;

#[derive(Default)]
pub struct Wave {
    /// The furthest left and right that the thing has been, each since it last turned that way.
    ends: Option<(Vec2, Vec2)>,
    heading: Option<Heading>,
    strokes: VecDeque<WaveStroke>,
}

#[derive(Clone, Copy, PartialEq)]
enum Heading {
    Left,
    Right,
}

struct WaveStroke {
    /// The time since the stroke became long enough to count.
    age_seconds: f32,
    start: Vec2,
}

impl Wave {
    /// `at` must move only as the thing does, and not with corrections to where its centre is.
    pub fn watch(&mut self, at: Vec2, radius: f32, seconds: f32) {
        for stroke in &mut self.strokes {
            stroke.age_seconds += seconds;
        }
        self.strokes.retain(|stroke| stroke.age_seconds <= WAVE_SECONDS);
        let (left, right) = self.ends.get_or_insert((at, at));
        // Within a pixel of an end, that end takes the hand's height. So raising the hand is no part of a stroke.
        if at.x <= left.x + 1.0 {
            *left = Vec2::new(left.x.min(at.x), at.y);
        }
        if at.x >= right.x - 1.0 {
            *right = Vec2::new(right.x.max(at.x), at.y);
        }
        let long_enough = (STROKE_IN_RADII * radius).max(SHORTEST_STROKE);
        let start = if self.heading != Some(Heading::Left) && right.x - at.x >= long_enough {
            self.heading = Some(Heading::Left);
            *left = at;
            *right
        } else if self.heading != Some(Heading::Right) && at.x - left.x >= long_enough {
            self.heading = Some(Heading::Right);
            *right = at;
            *left
        } else {
            return;
        };
        let extent = (at - start).abs();
        if extent.x >= SIDEWAYS * extent.y {
            self.strokes.push_back(WaveStroke { age_seconds: 0.0, start });
        }
    }

    pub fn rescale(&mut self, factor: f32) {
        self.ends = self.ends.map(|(left, right)| (left * factor, right * factor));
        self.strokes.iter_mut().for_each(|stroke| stroke.start *= factor);
    }

    /// From 0 for no strokes to 1 for a whole wave.
    pub fn progress(&self) -> f32 {
        (self.strokes.len() as f32 / STROKES as f32).min(1.0)
    }

    /// Midway between the last two turns.
    pub fn middle(&self) -> Option<Vec2> {
        let mut turns = self.strokes.iter().rev().map(|stroke| stroke.start);
        Some(turns.next()?.midpoint(turns.next()?))
    }
}
