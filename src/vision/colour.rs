//! Colours in forms that exposure and shade leave alone.

use std::sync::LazyLock;

use glam::{Vec2, Vec3};

use super::median;
use super::picture::{NEUTRAL, Picture, SPARSE};
use crate::plane::Plane;

/// Enough bins to part skin from a wall, and few enough for the hundred pixels of a palm to fill.
const BRIGHTNESS_BINS: usize = 8;
const CHROMA_BINS: usize = 16;
/// Scales brightness into bins, so that three times the room's brightness, and anything above, is in the last bin.
const BRIGHTNESS_SPREAD: f32 = 1.3;
pub const BINS: usize = BRIGHTNESS_BINS * CHROMA_BINS * CHROMA_BINS;
/// Chroma is divided by brightness, so that shade does not change it. This many levels are first added to the
/// brightness, so that noise in the dark is not magnified.
const DARK_LEVELS: f32 = 20.0;
/// The chroma, as a share of brightness, that is half way to the last bin. Bins are finest near grey.
const HALF_SATURATED: f32 = 0.15;

/// The red tint, above the room's, that is half way to certain skin: about one bin near grey.
const HALF_WARM: f32 = 0.035;

/// A shade is like a given one if their distance is under this share of the picture's median distance from it.
const ALIKE_SHARE: f32 = 0.55;

/// The chroma bin for each brightness and chroma.
static CHROMA_BIN: LazyLock<Vec<[u8; 256]>> = LazyLock::new(|| {
    let bin = |brightness: u8, chroma: usize| {
        let tint = (chroma as f32 - f32::from(NEUTRAL)) / (f32::from(brightness) + DARK_LEVELS);
        ((0.5 + 0.5 * tint / (tint.abs() + HALF_SATURATED)) * CHROMA_BINS as f32) as u8
    };
    (0..=255).map(|brightness| std::array::from_fn(|chroma| bin(brightness, chroma))).collect()
});

/// A picture's colours in a form that exposure does not change.
pub struct Tints {
    pub bins: Plane<u16>,
    /// The warmth of each red chroma bin.
    warmth: [f32; CHROMA_BINS],
}

impl Tints {
    pub fn new(picture: &Picture, room_brightness: f32) -> Self {
        let brightness_bin: [u16; 256] = std::array::from_fn(|y| {
            let share = BRIGHTNESS_SPREAD * y as f32 / (y as f32 + room_brightness + 1.0);
            ((share * BRIGHTNESS_BINS as f32) as usize).min(BRIGHTNESS_BINS - 1) as u16
        });
        let ([y, cb, cr], chroma_bins) = (&picture.planes, &CHROMA_BIN[..256]);
        let first_bin = brightness_bin.map(|bin| bin * (CHROMA_BINS * CHROMA_BINS) as u16);
        let mut bins = Plane::new(y.size);
        for (bin, ((&y, &cb), &cr)) in bins.pixels.iter_mut().zip(y.pixels.iter().zip(&cb.pixels).zip(&cr.pixels)) {
            let chroma = |value: u8| u16::from(chroma_bins[usize::from(y)][usize::from(value)]);
            *bin = first_bin[usize::from(y)] + chroma(cb) * CHROMA_BINS as u16 + chroma(cr);
        }
        let room = median(bins.pixels.iter().step_by(SPARSE).map(|&bin| redness(bin.into()))).unwrap_or(0.0);
        let warmth = std::array::from_fn(|bin| (redness(bin) - room) / ((redness(bin) - room).abs() + HALF_WARM));
        Self { bins, warmth }
    }

    /// From -1 to 1: how much redder than the room the colour in `bin` is. Blood makes skin of every tone redder than
    /// most walls and clothes under the same light.
    pub fn warmth(&self, bin: u16) -> f32 {
        self.warmth[usize::from(bin) % self.warmth.len()]
    }
}

/// A colour's blue and red chroma as shares of its brightness, which shade and exposure leave alone.
#[inline]
pub fn tint([y, cb, cr]: [u8; 3]) -> Vec2 {
    (Vec2::new(cb.into(), cr.into()) - f32::from(NEUTRAL)) / (f32::from(y) + DARK_LEVELS)
}

/// A colour's tint, and its brightness against the room's. Brightness counts for little, since one side of an arm
/// is often in shade: twice as bright is 0.07 away, and skin is about 0.15 from grey.
#[inline]
pub fn shade(colour: [u8; 3], room_brightness: f32) -> Vec3 {
    let room = room_brightness + DARK_LEVELS;
    tint(colour).extend(0.4 * room / (f32::from(colour[0]) + DARK_LEVELS + room))
}

/// A mask of the pixels that have about this colour, and the median distance of the picture's shades from that colour.
pub fn alike(picture: &Picture, colour: [u8; 3], room_brightness: f32) -> (Plane, f32) {
    let own = shade(colour, room_brightness);
    let [y, cb, cr] = &picture.planes;
    let pixels = y.pixels.iter().zip(&cb.pixels).zip(&cr.pixels);
    let squared_gaps = pixels.map(|((&y, &cb), &cr)| shade([y, cb, cr], room_brightness).distance_squared(own));
    let squared_gaps = Plane { size: y.size, pixels: squared_gaps.collect() };
    let contrast = median(squared_gaps.pixels.iter().step_by(SPARSE).copied()).unwrap_or(0.0).sqrt();
    let limit = (ALIKE_SHARE * contrast).powi(2);
    (squared_gaps.map(|gap| u8::from(gap < limit)), contrast)
}

/// The red chroma in the middle of a bin.
fn redness(bin: usize) -> f32 {
    let squashed = (2 * (bin % CHROMA_BINS) + 1) as f32 / CHROMA_BINS as f32 - 1.0;
    HALF_SATURATED * squashed / (1.0 - squashed.abs())
}
