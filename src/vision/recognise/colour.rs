//! Balances a crop's colour and contrast, and writes it as a network takes it.
//!
//! The networks learned from well lit pictures. A coloured lamp, a grey picture or a dark corner blinds them.

use glam::{IVec2, Mat3, Vec3, ivec2, vec3};

use crate::plane::{Plane, Window};
use crate::vision::{Frame, NEUTRAL, Params, Picture, median_level};

/// BT.601, from Y, Cb and Cr to red, green and blue.
const TO_RGB: Mat3 = Mat3::from_cols(Vec3::ONE, vec3(0.0, -0.344, 1.772), vec3(1.402, -0.714, 0.0));
const LUMA_WEIGHTS: Vec3 = vec3(0.299, 0.587, 0.114);
/// The red, green and blue of skin, for a brightness of 1. They differ little between light skin and dark.
const SKIN: Vec3 = vec3(1.196, 0.938, 0.805);
/// Statistics sample every so many pixels of every so many rows.
const STRIDE: usize = 7;
/// Levels. A picture whose chroma is this near to neutral on average is grey.
const GREY_CHROMA: f32 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Colours {
    Natural,
    /// Everything is given the colour of skin. The networks then see gloves, but fewer bare hands, and those less well.
    Skin,
}

/// What the room's light does to the whole picture.
#[derive(Clone, Copy)]
pub struct Lighting {
    /// For red, green and blue.
    gains: Vec3,
    is_grey: bool,
    /// Levels: the standard deviation of the noise in the full frame's brightness.
    pub grain: f32,
}

impl Lighting {
    /// A room is grey on average. A cast is taken out only if it is stronger than an ordinary room has.
    pub fn of(frame: &Frame, picture: &Picture, params: &Params) -> Self {
        let colours = sample(picture, Window { corner: IVec2::ZERO, size: picture.size() });
        let count = colours.len() as f32;
        let mean = colours.iter().map(|&colour| TO_RGB * colour).sum::<Vec3>() / count;
        let mean = mean.max(Vec3::ONE);
        let cast = mean / mean.element_product().cbrt();
        let usual = cast.clamp(Vec3::splat(params.usual_cast.recip()), Vec3::splat(params.usual_cast));
        let is_usual = usual == cast;
        let chroma = colours.iter().map(|colour| colour.y.abs() + colour.z.abs()).sum::<f32>() / count;
        Self {
            gains: if is_usual { Vec3::ONE } else { mean.max_element() / mean },
            is_grey: chroma < GREY_CHROMA,
            grain: grain(&frame.planes[0]),
        }
    }

    /// The ways to show a hand to a network, the likeliest first.
    pub fn attempts(self) -> &'static [Colours] {
        if self.is_grey { &[Colours::Skin] } else { &[Colours::Natural, Colours::Skin] }
    }

    /// Writes `crop` as red, green and blue in turn, from `black` to 1.
    pub(super) fn fill(self, tensor: &mut [f32], crop: &Picture, colours: Colours, black: f32, params: &Params) {
        let balanced = Mat3::from_diagonal(self.gains) * TO_RGB;
        let luma_weights = balanced.transpose() * LUMA_WEIGHTS;
        let matrix = if colours == Colours::Skin || self.is_grey {
            Mat3::from_cols(SKIN * luma_weights.x, SKIN * luma_weights.y, SKIN * luma_weights.z)
        } else {
            balanced
        };
        let (darkest, gain) = stretch(crop, luma_weights, params);
        let scale = gain * (1.0 - black) / 255.0;
        let matrix = matrix * scale;
        let offset = black - darkest * scale - matrix * vec3(0.0, NEUTRAL.into(), NEUTRAL.into());
        for (values, colour) in tensor.as_chunks_mut::<3>().0.iter_mut().zip(crop.colours()) {
            let rgb = matrix * Vec3::from(colour.map(f32::from)) + offset;
            *values = rgb.max(Vec3::splat(black)).min(Vec3::ONE).into();
        }
    }
}

/// The level that becomes black, and the gain that then gives the middle of the crop a usual contrast.
fn stretch(crop: &Picture, luma_weights: Vec3, params: &Params) -> (f32, f32) {
    let middle = Window::between(crop.size() / 5, crop.size() * 4 / 5);
    let mut levels: Vec<f32> = sample(crop, middle).iter().map(|colour| colour.dot(luma_weights)).collect();
    levels.sort_unstable_by(f32::total_cmp);
    let percentile = |fraction: f32| levels[((levels.len() - 1) as f32 * fraction) as usize];
    let darkest = params.black_point_fraction * percentile(0.02).max(0.0);
    let gain = params.highlight_level / (percentile(params.highlight_percentile) - darkest).max(1.0);
    let gain = gain.clamp(1.0, params.most_gain);
    (darkest * (1.0 - gain.recip()), gain)
}

/// The difference between a square's two diagonals is 0 on a smooth surface. For noise, its median is 1.35 deviations.
fn grain(luma: &Plane) -> f32 {
    let difference = |at: IVec2| {
        let diagonal = |a, b| u16::from(luma[at + a]) + u16::from(luma[at + b]);
        diagonal(ivec2(0, 0), ivec2(2, 2)).abs_diff(diagonal(ivec2(2, 0), ivec2(0, 2))).min(255) as u8
    };
    let corners = Window { corner: IVec2::ZERO, size: luma.size - 2 }.grid(3 * STRIDE);
    f32::from(median_level(corners.map(difference))) / 1.35
}

/// Y, Cb and Cr, with neutral chroma at 0.
fn sample(picture: &Picture, window: Window) -> Vec<Vec3> {
    let neutral = vec3(0.0, NEUTRAL.into(), NEUTRAL.into());
    window.grid(STRIDE).map(|at| Vec3::from(picture.colour(at).map(f32::from)) - neutral).collect()
}
