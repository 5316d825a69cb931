//! Finds and removes the bands that a flickering lamp rolls through the picture.
//!
//! A camera exposes one row after another, so the lamp brightens or dims each row as a whole. The median of a row
//! against the running average is that row's gain, whatever moves in a part of it.

use std::borrow::Cow;

use glam::ivec2;

use super::{NEUTRAL, Picture, ema_alpha, level, median};
use crate::plane::Plane;

/// A row's gain is judged on this many of its pixels.
const SAMPLES_IN_ROW: usize = 32;
/// While there are no bands to remove, only one row in this many is judged.
const WATCHED_ROW_STRIDE: usize = 4;
/// Levels, added to both sides of a ratio. The noise of a black pixel is no flicker.
const BLACK: f32 = 8.0;
/// The gain that a row is given is the mean of its own and this many on each side, which bands are much wider than.
const SMOOTHING_ROWS: usize = 1;
/// The lamp flickers when the usual row's gain changes by more than `FLICKERS_OVER` from frame to frame, on average over about
/// `DEPTH_SECONDS`. It is steady again below `STEADY_UNDER`.
const FLICKERS_OVER: f32 = 0.015;
const STEADY_UNDER: f32 = 0.008;
const DEPTH_SECONDS: f32 = 1.0;
/// One frame counts for no more than this, so that a cut or a lamp that is switched on is no flicker.
const MOST_CHANGE: f32 = 0.04;

#[derive(Default)]
pub struct Flicker {
    pub is_present: bool,
    /// Of each row of the last frame, against its usual row.
    gains: Vec<f32>,
    depth: f32,
}

impl Flicker {
    /// `now` without its bands, while there are any. `average` is the running average of the brightness.
    pub fn even_out<'a>(&mut self, now: &'a Picture, average: &Plane<f32>, seconds: f32) -> Cow<'a, Picture> {
        let stride = if self.is_present { 1 } else { WATCHED_ROW_STRIDE };
        let before = std::mem::replace(&mut self.gains, row_gains(&now.planes[0], average, stride));
        if before.len() == self.gains.len() {
            let change = median(before.iter().zip(&self.gains).map(|(before, now)| (now - before).abs()));
            self.depth += (change.unwrap_or(0.0).min(MOST_CHANGE) - self.depth) * ema_alpha(seconds / DEPTH_SECONDS);
            self.is_present = self.depth > if self.is_present { STEADY_UNDER } else { FLICKERS_OVER };
        }
        if stride > 1 || !self.is_present {
            return Cow::Borrowed(now);
        }
        let mut even = now.clone();
        for (plane, zero) in even.planes.iter_mut().zip([0, NEUTRAL, NEUTRAL].map(f32::from)) {
            for (y, row) in plane.pixels.chunks_mut(plane.size.x as usize).enumerate() {
                let near = &self.gains[y.saturating_sub(SMOOTHING_ROWS)..self.gains.len().min(y + SMOOTHING_ROWS + 1)];
                let undo = near.len() as f32 / near.iter().sum::<f32>();
                row.iter_mut().for_each(|pixel| *pixel = level(zero + (f32::from(*pixel) - zero) * undo));
            }
        }
        Cow::Owned(even)
    }
}

/// What all rows share is the camera's exposure, and is left out.
fn row_gains(now: &Plane, average: &Plane<f32>, stride: usize) -> Vec<f32> {
    let gain = |y| {
        let mut ratios: [f32; SAMPLES_IN_ROW] = std::array::from_fn(|index| {
            let at = ivec2(index as i32 * now.size.x / SAMPLES_IN_ROW as i32, y);
            (f32::from(now[at]) + BLACK) / (average[at].max(0.0) + BLACK)
        });
        *ratios.select_nth_unstable_by(SAMPLES_IN_ROW / 2, f32::total_cmp).1
    };
    let gains: Vec<f32> = (0..now.size.y).step_by(stride).map(gain).collect();
    let exposure = median(gains.iter().copied()).unwrap_or(1.0);
    gains.into_iter().map(|gain| gain / exposure).collect()
}
