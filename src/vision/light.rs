//! Judges whether the light is good enough to play by.

use super::background::SPARSE;
use super::plane::Window;
use super::{Light, Picture, median};

/// Levels of brightness, from 0 to 255.
const COVERED_CONTRAST: u8 = 14;
const COVERED_BRIGHTNESS: u8 = 50;
const DARK_HIGHLIGHTS: u8 = 70;
const GLARE: u8 = 200;
const SILHOUETTE: f32 = 50.0;

pub fn judge(picture: &Picture) -> Light {
    let brightness = &picture.planes[0];
    let mut levels: Vec<u8> = brightness.pixels.iter().step_by(SPARSE).copied().collect();
    levels.sort_unstable();
    let percentile = |share: usize| levels[(levels.len() - 1) * share / 100];
    // The player sits in the middle, from the bottom up.
    let player = Window::between(brightness.size / 3, (brightness.size * 2 / 3).with_y(brightness.size.y));
    let player = median(player.grid(4).map(|at| f32::from(brightness[at]))).unwrap_or(0.0);
    if percentile(100) - percentile(0) < COVERED_CONTRAST && percentile(50) < COVERED_BRIGHTNESS {
        Light::Covered
    } else if percentile(90) < DARK_HIGHLIGHTS {
        Light::Dark
    } else if percentile(90) > GLARE && player < SILHOUETTE {
        Light::Backlit
    } else {
        Light::Good
    }
}
