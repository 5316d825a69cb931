//! Frames in, hands out. No clock and no I/O. `docs/tracking.md` explains the method.
//!
//! Contours follow, and a network recognises. For each frame, `tracker` does this:
//!
//! 1. `background` subtracts a running average, once `flicker` has taken out a lamp's bands.
//! 2. `follow` keeps up with each contour, and `tracks` keeps what is known of each.
//! 3. `choose` holds those that are proved to be hands, and they are the pointers.
//!
//! A few times a second, `schedule` puts a question to `recognise`, on another thread. By `association`, the answer
//! starts, corrects or ends a track. For Splash, `motion` takes the place of all but the first step.
//!
//! A pixel means a pixel of the shrunk picture, 160 x 120, in which a palm is about 22 wide and a face about 40. For a
//! far hand the picture is twice as fine, which brings its palm nearer to that size. A radius is that of the palm in
//! question. A level is a step of brightness or chroma, from 0 to 255.

mod association;
mod background;
mod choose;
mod contour;
mod cv;
mod explain;
mod flicker;
mod follow;
mod forearm;
mod frame;
mod framing;
mod hand;
mod head_finder;
mod head_pointer;
mod intent;
mod landmark_checks;
mod light;
mod mats;
mod motion;
mod movement;
mod observation;
mod options;
mod params;
mod people;
mod person_id;
mod picture;
mod posture;
mod recognise;
mod reflection;
mod schedule;
mod sighting;
mod skeleton;
#[cfg(test)]
mod tests;
mod track;
mod tracker;
mod tracks;
mod wave;

pub use opencv::Result;

pub use explain::Explanation;
pub use frame::{Frame, NEUTRAL, Range};
pub use hand::{Grip, Hand, Home, Overlooked};
pub use head_finder::HeadFinder;
pub use head_pointer::{HeadPointer, HeadPose};
pub use options::{Options, StartGesture};
pub use params::Params;
pub use person_id::PersonId;
#[cfg(test)]
pub use picture::Detail;
pub use picture::Picture;
pub use recognise::{Answer, Check};
pub use sighting::{Light, Sighting, mirrored};
pub use skeleton::Skeleton;
pub use tracker::Tracker;

/// Pixels a second: about a palm's width. Anything slower is resting, swaying or drifting.
const MOVING_SPEED: f32 = 20.0;

/// The pictures are so small that sharing the work among threads costs more than it saves.
pub fn use_one_thread() {
    let _ = opencv::core::set_num_threads(0);
}

/// How far a running average moves in this many time constants, from 0 to 1.
fn ema_alpha(time_constants: f32) -> f32 {
    1.0 - (-time_constants).exp()
}

/// The larger of two sizes over the smaller.
fn ratio(a: f32, b: f32) -> f32 {
    a.max(b) / a.min(b)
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
