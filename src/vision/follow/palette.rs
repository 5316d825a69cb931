//! Learns what colours set one moving thing apart from its surroundings. No colour is assumed.

use std::sync::LazyLock;

use glam::IVec2;

use crate::vision::background::Scene;
use crate::vision::frame::NEUTRAL;

/// Enough bins to part skin from a wall, and few enough for the hundred pixels of a palm to fill.
const BRIGHTNESS_BINS: usize = 8;
const CHROMA_BINS: usize = 16;
const BINS: usize = BRIGHTNESS_BINS * CHROMA_BINS * CHROMA_BINS;
/// Scales brightness into bins, so that three times the room's brightness, and anything above, is in the last bin.
const BRIGHTNESS_SPREAD: f32 = 1.3;
/// Chroma is divided by brightness, so that shade does not change it. This many levels are first added to the
/// brightness, so that noise in the dark is not magnified.
const DARK_LEVELS: f32 = 20.0;
/// The chroma, as a fraction of brightness, that is half way to the last bin. Bins are finest near grey.
const HALF_SATURATED: f32 = 0.15;
/// This fraction of all pixels is added to every bin of the surroundings, so that a colour never seen proves little.
const UNSEEN_FRACTION: f32 = 0.001;

/// The chroma bin for each brightness and chroma.
static CHROMA_BIN: LazyLock<Vec<[u8; 256]>> = LazyLock::new(|| {
    let bin = |brightness: u8, chroma: usize| {
        let tint = (chroma as f32 - f32::from(NEUTRAL)) / (f32::from(brightness) + DARK_LEVELS);
        ((0.5 + 0.5 * tint / (tint.abs() + HALF_SATURATED)) * CHROMA_BINS as f32) as u8
    };
    (0..=255).map(|brightness| std::array::from_fn(|chroma| bin(brightness, chroma))).collect()
});

/// Two histograms: the fraction of a thing's pixels, and of those around it, in each bin.
#[derive(Clone)]
pub struct Palette {
    own: Vec<f32>,
    around: Vec<f32>,
}

impl Palette {
    pub fn new() -> Self {
        Self { own: vec![0.0; BINS], around: vec![0.0; BINS] }
    }

    /// Blends the histograms towards those of these pixels, by `rate`.
    pub fn learn(&mut self, scene: &Scene, own: &[IVec2], around: &[IVec2], rate: f32) {
        for (fractions, pixels) in [(&mut self.own, own), (&mut self.around, around)] {
            if !pixels.is_empty() {
                fractions.iter_mut().for_each(|fraction| *fraction *= 1.0 - rate);
                let each = rate / pixels.len() as f32;
                pixels.iter().for_each(|&at| fractions[bin(scene.now.colour(at), scene.brightness)] += each);
            }
        }
    }

    /// From -1 for a colour of the surroundings alone to 1 for one of the thing alone.
    #[inline]
    pub fn score(&self, colour: [u8; 3], room_brightness: f32) -> f32 {
        let bin = bin(colour, room_brightness);
        let own = self.own[bin];
        let around = self.around[bin];
        (own - around - UNSEEN_FRACTION) / (own + around + UNSEEN_FRACTION)
    }
}

/// Brightness is measured against the room's, so exposure leaves a colour in its bin.
#[inline]
fn bin([y, cb, cr]: [u8; 3], room_brightness: f32) -> usize {
    let fraction = BRIGHTNESS_SPREAD * f32::from(y) / (f32::from(y) + room_brightness + 1.0);
    let brightness = usize::from((fraction * BRIGHTNESS_BINS as f32) as u8).min(BRIGHTNESS_BINS - 1);
    let chroma = &CHROMA_BIN[usize::from(y)];
    (brightness * CHROMA_BINS + usize::from(chroma[usize::from(cb)])) * CHROMA_BINS
        + usize::from(chroma[usize::from(cr)])
}
