//! Holds text to WCAG's contrast, for usual sight and for three kinds of colour blindness.

use glam::{Mat3, Vec3};

use crate::plane::Window;
use crate::render::{Ink, Painter};

const LEAST_CONTRAST: f32 = 4.5;
const LUMINANCE_WEIGHTS: Vec3 = Vec3::new(0.2126, 0.7152, 0.0722);
/// The rows of each matrix, for linear RGB. They are those of Machado, Oliveira and Fernandes (2009), at full severity.
const SIGHTS: [(&str, [[f32; 3]; 3]); 4] = [
    ("usual sight", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    ("protanopia", [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
    ("deuteranopia", [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
    ("tritanopia", [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]),
];

/// Every text in the painter's frame that is too faint against what is around its letters.
pub fn faults(painter: &mut Painter) -> Vec<String> {
    let texts = painter.drawn_texts.clone();
    let mut faults = Vec::new();
    for (index, drawn) in texts.iter().enumerate() {
        // A shadow or an outline is the same text again, drawn first.
        let is_shadow = texts.get(index + 1).is_some_and(|next| next.text == drawn.text && next.ink != drawn.ink);
        let (corner, size) = painter.snapped(drawn.rect.grown(3.0));
        let picture = painter.picture();
        let mut pixels = Vec::from_iter(Window { corner, size }.grid(2).filter_map(|at| picture.get(at)).map(Ink::hex));
        pixels.sort_by(|a, b| a.brightness().total_cmp(&b.brightness()));
        let Some(&behind) = pixels.get(pixels.len() / 2).filter(|_| !is_shadow) else { continue };
        let letters = behind.mixed(drawn.ink, drawn.ink.alpha);
        let contrasts = SIGHTS.map(|(sight, rows)| (sight, contrast([letters, behind], rows)));
        if let Some((sight, contrast)) = contrasts.into_iter().find(|&(_, contrast)| contrast < LEAST_CONTRAST) {
            faults.push(format!("{:?} has a contrast of {contrast:.1} for {sight}", drawn.text));
        }
    }
    faults
}

fn contrast(inks: [Ink; 2], rows: [[f32; 3]; 3]) -> f32 {
    let [one, other] = inks.map(|ink| {
        let [_, red, green, blue] = ink.rgb.to_be_bytes().map(linear);
        let seen = Mat3::from_cols_array_2d(&rows).transpose() * Vec3::new(red, green, blue);
        seen.clamp(Vec3::ZERO, Vec3::ONE).dot(LUMINANCE_WEIGHTS) + 0.05
    });
    one.max(other) / one.min(other)
}

/// Undoes sRGB's curve.
fn linear(level: u8) -> f32 {
    let value = f32::from(level) / 255.0;
    if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
}

#[test]
fn the_contrast_is_wcags() {
    let usual = |inks| contrast(inks, SIGHTS[0].1);
    assert!((usual([Ink::BLACK, Ink::WHITE]) - 21.0).abs() < 0.01);
    assert!((usual([Ink::hex(0x767676), Ink::WHITE]) - 4.54).abs() < 0.01);
}
