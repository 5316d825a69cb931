//! Pictures in, hands out. No clock and no I/O. `docs/tracking.md` explains the method.
//!
//! `background` subtracts a running average, and `tracker` then takes each picture through three steps:
//!
//! 1. `follow` keeps up with each moving contour, and with each head that `faces` has found.
//! 2. `evidence` weighs what speaks for each of those `candidates` being a hand.
//! 3. `choose` holds the candidates that are proved to be hands.
//!
//! For Splash, `motion` takes the place of all three.
//!
//! A pixel means a pixel of the shrunk picture, 160 x 120, in which a palm is about 22 wide and a face about 50. A
//! radius is that of the palm in question. A level is a step of brightness or chroma, from 0 to 255.

mod background;
mod candidates;
mod choose;
mod colour;
mod contour;
mod cv;
mod evidence;
mod explain;
mod faces;
mod follow;
mod light;
mod mats;
mod motion;
mod options;
mod palette;
mod picture;
mod sighting;
#[cfg(test)]
mod tests;
mod tracker;

pub use explain::Explanation;
pub use faces::FaceFinder;
use opencv::Result;
pub use options::{Entry, Options, Quarry};
pub use picture::{NEUTRAL, Picture, Range, shrink};
pub use sighting::{Grip, Hand, Home, Light, Sighting, mirrored};
pub use tracker::Tracker;

/// Pixels a second: about a palm's width. Anything slower is resting, swaying or drifting.
const MOVING_SPEED: f32 = 20.0;
/// Pixels. A palm any smaller is a fragment, or belongs to someone far behind the player.
const SMALLEST_HAND_RADIUS: f32 = 4.0;

/// The pictures are so small that sharing the work among threads costs more than it saves.
pub fn use_one_thread() {
    let _ = opencv::core::set_num_threads(0);
}

/// How far a running average moves in this many time constants, from 0 to 1.
fn share_after(time_constants: f32) -> f32 {
    1.0 - (-time_constants).exp()
}

/// How long a condition has held without a break.
#[derive(Clone, Copy, Default)]
struct Streak {
    seconds: f32,
}

impl Streak {
    fn count(&mut self, is_so: bool, seconds: f32) {
        self.seconds = if is_so { self.seconds + seconds } else { 0.0 };
    }
}

fn median(values: impl Iterator<Item = f32>) -> Option<f32> {
    let mut values: Vec<f32> = values.collect();
    if values.is_empty() {
        return None;
    }
    let middle = values.len() / 2;
    Some(*values.select_nth_unstable_by(middle, f32::total_cmp).1)
}

/// The median of levels, or 0 if there are none. It counts them, which is several times quicker than `median`.
fn median_level(levels: impl Iterator<Item = u8>) -> u8 {
    let (mut counts, mut total) = ([0_u32; 256], 0);
    for level in levels {
        counts[usize::from(level)] += 1;
        total += 1;
    }
    let mut so_far = 0;
    for (level, count) in (0..=u8::MAX).zip(counts) {
        so_far += count;
        if so_far > total / 2 {
            return level;
        }
    }
    0
}

/// Rounds to a pixel's range. Adding 2^23 leaves the whole number in the low bits, which the
/// compiler can do for many pixels at once, as it cannot with `as u8`.
#[inline]
fn level(value: f32) -> u8 {
    (value.clamp(0.0, 255.0) + 8_388_608.0).to_bits() as u8
}
