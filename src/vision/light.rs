//! Judges whether the light is good enough to play by.

use super::picture::SPARSE;
use super::{Light, Picture, median};
use crate::plane::Window;

/// Levels. A covered lens shows only noise, which spans less than this.
const COVERED_CONTRAST: u8 = 14;
/// Levels. A plain wall is featureless too, but the camera exposes it brighter than this.
const COVERED_BRIGHTNESS: u8 = 50;
/// Levels. When even the highlights are under this, the camera has run out of gain.
const DARK_HIGHLIGHTS: u8 = 70;
/// Levels. A window or a lamp is over this.
const GLARE: u8 = 200;
/// Levels. A player who is under this, before such a glare, shows little but an outline.
const BACKLIT_PLAYER: f32 = 50.0;

pub fn judge(picture: &Picture) -> Light {
    let brightness = &picture.planes[0];
    let mut levels: Vec<u8> = brightness.pixels.iter().step_by(SPARSE).copied().collect();
    levels.sort_unstable();
    let percentile = |fraction: usize| levels[(levels.len() - 1) * fraction / 100];
    // The player sits in the middle, from the bottom up.
    let player = Window::between(brightness.size / 3, (brightness.size * 2 / 3).with_y(brightness.size.y));
    let player = median(player.grid(4).map(|at| f32::from(brightness[at]))).unwrap_or(0.0);
    if percentile(100) - percentile(0) < COVERED_CONTRAST && percentile(50) < COVERED_BRIGHTNESS {
        Light::Covered
    } else if percentile(90) < DARK_HIGHLIGHTS {
        Light::Dark
    } else if percentile(90) > GLARE && player < BACKLIT_PLAYER {
        Light::Backlit
    } else {
        Light::Good
    }
}
