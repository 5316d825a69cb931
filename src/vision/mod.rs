//! Pictures in, hands out. No clock and no I/O. `docs/tracking.md` explains the method.
//!
//! `background` subtracts a running average. `seed` starts a `candidate` on each new contour of
//! moving foreground. A candidate moves by its `template`, keeps its own pixels apart from a face
//! behind it in its `silhouette`, and finds its palm in that `contour`. `seats` holds
//! the one that has made a `wave`, and `tracker` runs it all.

mod arm;
mod background;
mod candidate;
mod colour;
mod contour;
mod cv;
mod light;
mod liveliness;
mod picture;
mod plane;
mod presence;
mod seats;
mod seed;
mod sighting;
mod silhouette;
mod template;
#[cfg(test)]
mod tests;
mod tracker;
mod wave;

use opencv::Result;
pub use picture::{NEUTRAL, Picture, Range, shrink};
pub use plane::Plane;
pub use sighting::{Hand, Light, Sighting};
pub use tracker::{Options, Tracker};

/// The pictures are so small that sharing the work among threads costs more than it saves.
pub fn use_one_thread() {
    let _ = opencv::core::set_num_threads(0);
}

/// How far a running average moves in this many time constants, from 0 to 1.
fn share_after(time_constants: f32) -> f32 {
    1.0 - (-time_constants).exp()
}

fn median(values: impl Iterator<Item = f32>) -> Option<f32> {
    let mut values: Vec<f32> = values.collect();
    let middle = values.len() / 2;
    (!values.is_empty()).then(|| *values.select_nth_unstable_by(middle, f32::total_cmp).1)
}

/// Rounds to a pixel's range. Adding 2^23 leaves the whole number in the low bits, which the
/// compiler can do for many pixels at once, as it cannot with `as u8`.
#[inline]
fn level(value: f32) -> u8 {
    (value.clamp(0.0, 255.0) + 8_388_608.0).to_bits() as u8
}
