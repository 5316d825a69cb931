//! A drawn person who stands back from the camera, with arms that the pose network accepts.

use super::{Paint, Rgb, length, limb, shaded};

type Point = (f32, f32);

/// In shoulder widths.
const UPPER_ARM: f32 = 0.8;
const FOREARM: f32 = 0.74;
const FACE_HEIGHT: f32 = 0.66;
/// `Paint::face` draws a face for shoulders of this width.
const USUAL_SHOULDERS: f32 = 0.56;

#[derive(Clone, Copy)]
pub struct Standing {
    /// The point between the shoulders.
    pub neck: Point,
    /// As a fraction of the picture's height.
    pub shoulder_width: f32,
    /// For the arm on the left of the unmirrored picture and then the other, the directions of the upper arm and of the
    /// forearm. They are in degrees: 0 is down, 90 is away from the body, and 180 is up.
    pub arms: [[f32; 2]; 2],
    /// Degrees by which the body leans to the right of the unmirrored picture.
    pub lean: f32,
    pub shirt: Rgb,
}

impl Standing {
    pub const HANGING: [f32; 2] = [12.0, 6.0];

    pub fn at(x: f32) -> Self {
        let shirt = if x < 0.5 { [170.0, 50.0, 46.0] } else { [44.0, 84.0, 150.0] };
        Self { neck: (x, 0.46), shoulder_width: 0.17, arms: [Self::HANGING; 2], lean: 0.0, shirt }
    }

    /// Waves both arms from hanging to overhead and back, every two seconds.
    pub fn waving(self, seconds: f32) -> Self {
        let lift = 0.5 - 0.5 * (seconds * std::f32::consts::PI).cos();
        Self { arms: [[12.0 + 150.0 * lift, 6.0 + 175.0 * lift]; 2], ..self }
    }

    /// `at` is in heights of the picture, from the neck.
    pub(super) fn paint(&self, paint: &mut Paint, at: Point, skin: Rgb) {
        let (x, y) = (at.0 / self.shoulder_width, at.1 / self.shoulder_width);
        if x.abs() > 2.8 {
            return;
        }
        let pixel = paint.pixel;
        paint.pixel /= self.shoulder_width;
        for side in [-1.0, 1.0] {
            let leg = limb((x, y), (0.22 * side, 1.6), (0.3 * side, 4.0));
            paint.over(leg - 0.21, shaded([52.0, 58.0, 78.0], 1.15 - 2.0 * leg));
        }
        let (sine, cosine) = self.lean.to_radians().sin_cos();
        let (x, y) = (x * cosine + (y - 1.3) * sine, 1.3 - x * sine + (y - 1.3) * cosine);
        paint.over(limb((x, y), (0.0, -0.4), (0.0, 0.0)) - 0.13, shaded(skin, 0.75));
        let trunk = (x.abs() - 0.47 + 0.05 * y)
            .max((y - 0.72).abs() - 0.82)
            .min(limb((x, y), (-0.42, 0.04), (0.42, 0.04)) - 0.16);
        paint.over(trunk, shaded(self.shirt, 1.0 - 0.9 * x * x - 0.2 * x));
        paint.over(length(x, y + 0.14) - 0.14, shaded(skin, 0.8));
        if y < 0.0 {
            paint.pixel *= USUAL_SHOULDERS;
            paint.face(x * USUAL_SHOULDERS, (y + FACE_HEIGHT) * USUAL_SHOULDERS, skin);
            paint.pixel /= USUAL_SHOULDERS;
        }
        self.paint_arm(paint, (-x, y), self.arms[0], skin);
        self.paint_arm(paint, (x, y), self.arms[1], skin);
        paint.pixel = pixel;
    }

    /// `at` is in shoulder widths, with x away from the body.
    fn paint_arm(&self, paint: &mut Paint, at: Point, [upper, fore]: [f32; 2], skin: Rgb) {
        let along = |from: Point, degrees: f32, length: f32| {
            (from.0 + length * degrees.to_radians().sin(), from.1 + length * degrees.to_radians().cos())
        };
        let shoulder = (0.5, 0.0);
        if length(at.0 - shoulder.0, at.1) > 2.1 {
            return;
        }
        let elbow = along(shoulder, upper, UPPER_ARM);
        let wrist = along(elbow, fore, FOREARM);
        // A limb is darker at its edge, which makes it round.
        let mut part = |from, to, radius: f32, colour| {
            let distance = limb(at, from, to);
            paint.over(distance - radius, shaded(colour, 1.08 - 0.35 * (distance / radius).min(1.2).powi(2)));
        };
        part(shoulder, elbow, 0.125, skin);
        part(shoulder, along(shoulder, upper, 0.3), 0.155, self.shirt);
        part(elbow, wrist, 0.095, skin);
        let palm = along(wrist, fore, 0.14);
        for spread in [-55.0, -22.0, -6.0, 10.0, 26.0] {
            part(palm, along(palm, fore + spread, if spread < -30.0 { 0.2 } else { 0.29 }), 0.032, skin);
        }
        part(wrist, palm, 0.11, skin);
    }
}
