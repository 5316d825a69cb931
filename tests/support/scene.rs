//! A synthetic webcam: a player with a swaying head in a furnished room, and hands.
//!
//! It uses only the standard library, so that unit tests, tests of the binary and the
//! `synthetic_camera` example can all include it. Places run from 0 to 1 across the unmirrored picture.

#![allow(dead_code, reason = "each of its users needs a different part")]

#[path = "standing.rs"]
mod standing;

use std::f32::consts::{PI, TAU};
use std::io::{self, Write};

pub use standing::Standing;

pub type Rgb = [f32; 3];
pub const LIGHT_SKIN: Rgb = [226.0, 176.0, 150.0];
pub const BROWN_SKIN: Rgb = [160.0, 110.0, 80.0];
pub const DARK_SKIN: Rgb = [84.0, 56.0, 44.0];
pub const BLUE_GLOVE: Rgb = [60.0, 110.0, 200.0];
pub const GREY_GLOVE: Rgb = [70.0, 72.0, 74.0];
/// By this time, `raising` is at rest at its home.
pub const RAISED_SECONDS: f32 = 0.9;
/// By this time, `entering_and_waving` is at rest at its home.
pub const WAVED_SECONDS: f32 = 2.2;
/// A palm's radius, as a share of the picture's height.
const PALM: f32 = 0.07;

#[derive(Clone, Copy)]
pub struct Hand {
    pub at: (f32, f32),
    pub colour: Rgb,
    /// From 0 for a fist to 1 for spread fingers.
    pub open: f32,
    /// Its width, from 1 when flat to the camera.
    pub facing: f32,
    /// From 1 for the player's own. Less is further off.
    pub size: f32,
    /// The arm ends at the wrist.
    pub is_forearm_only: bool,
}

#[derive(Clone)]
pub struct Scene {
    pub seconds: f32,
    pub skin: Rgb,
    pub hands: Vec<Hand>,
    /// Multiplies all brightness.
    pub exposure: f32,
    /// Multiplies red, green and blue, as a coloured lamp does.
    pub tint: Rgb,
    /// Extra light on the left of the room.
    pub lamp: f32,
    /// The depth of the bands that a flickering lamp rolls through the picture.
    pub flicker: f32,
    /// How far the camera has been knocked sideways.
    pub bump: f32,
    pub passer_by: Option<f32>,
    /// How far the player's head and body are from their usual place.
    pub lean: (f32, f32),
    /// If there are any, they take the place of the player who sits.
    pub standing: Vec<Standing>,
}

impl Scene {
    pub fn new(seconds: f32, skin: Rgb) -> Self {
        Self {
            seconds,
            skin,
            hands: Vec::new(),
            exposure: 1.0,
            tint: [1.0; 3],
            lamp: 0.0,
            flicker: 0.0,
            bump: 0.0,
            passer_by: None,
            lean: (0.0, 0.0),
            standing: Vec::new(),
        }
    }

    pub fn with_hand(mut self, at: (f32, f32)) -> Self {
        self.hands.push(Hand { at, colour: self.skin, open: 1.0, facing: 1.0, size: 1.0, is_forearm_only: false });
        self
    }

    /// Full-range Y, Cb and Cr at full size, with a sensor's noise.
    pub fn planes(&self, width: usize, height: usize) -> [Vec<u8>; 3] {
        let mut planes = [const { Vec::new() }; 3];
        let (aspect, pixel) = (width as f32 / height as f32, 1.0 / height as f32);
        let sway = (0.025 * (self.seconds * 1.3).sin(), 0.012 * (self.seconds * 2.1).sin());
        let head = ((0.5 + self.lean.0 + sway.0) * aspect, 0.42 + self.lean.1 + sway.1);
        let mut noise = self.seconds.to_bits().wrapping_mul(0x9e37_79b9) | 1;
        for index in 0..width * height {
            let (x, y) = (((index % width) as f32 + 0.5) * pixel, ((index / width) as f32 + 0.5) * pixel);
            let mut paint = Paint { colour: room(x + self.bump, y), pixel };
            if let Some(at) = self.passer_by {
                paint.over(limb((x, y), (at * aspect, 0.3), (at * aspect, 1.0)) - 0.09, [50.0, 70.0, 60.0]);
                paint.over(length(x - at * aspect, y - 0.16) - 0.06, self.skin);
            }
            if self.standing.is_empty() {
                paint.player(x + self.bump - head.0, y - head.1, self.skin);
            }
            for person in &self.standing {
                person.paint(&mut paint, (x - person.neck.0 * aspect, y - person.neck.1), self.skin);
            }
            for hand in &self.hands {
                let radius = PALM * hand.size;
                paint.hand((x - hand.at.0 * aspect) / radius, (y - hand.at.1) / radius, hand);
            }
            let band =
                if self.flicker > 0.0 { self.flicker * (TAU * (3.0 * y + 10.0 * self.seconds)).sin() } else { 0.0 };
            let light = self.exposure * (1.0 + band) * (1.0 + self.lamp * (1.0 - x / aspect));
            let [r, g, b] = [0, 1, 2].map(|channel| (paint.colour[channel] * self.tint[channel] * light).min(255.0));
            let luma = 0.299 * r + 0.587 * g + 0.114 * b;
            noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let grain = |shift: u32| ((noise >> shift) & 0xff) as f32 / 255.0 - 0.5;
            planes[0].push((luma + 4.0 * grain(24) + 0.5) as u8);
            planes[1].push((128.5 + 0.564 * (b - luma) + 2.0 * grain(16)) as u8);
            planes[2].push((128.5 + 0.713 * (r - luma) + 2.0 * grain(8)) as u8);
        }
        planes
    }

    /// One frame for a stream that began with `y4m_header`.
    pub fn write_y4m(&self, out: &mut impl Write, width: usize, height: usize) -> io::Result<()> {
        out.write_all(b"FRAME\n")?;
        self.planes(width, height).iter().try_for_each(|plane| out.write_all(plane))
    }
}

pub fn y4m_header(width: usize, height: usize, rate: u32) -> String {
    format!("YUV4MPEG2 W{width} H{height} F{rate}:1 C444 XCOLORRANGE=FULL\n")
}

/// A hand that rises into the picture, and comes to rest at `home`.
pub fn raising(seconds: f32, home: (f32, f32)) -> (f32, f32) {
    (home.0, 1.4 + (home.1 - 1.4) * ease((seconds - 0.4) / (RAISED_SECONDS - 0.4)))
}

/// A hand that rises into the picture, waves, and comes to rest at `home`.
pub fn entering_and_waving(seconds: f32, home: (f32, f32)) -> (f32, f32) {
    let risen = ease((seconds - 0.4) / 0.4);
    (home.0 + waving(seconds - 0.8), 1.4 + (home.1 - 1.4) * risen)
}

/// The sideways offset of a wave that starts at 0 seconds and lasts for 1.2.
pub fn waving(seconds: f32) -> f32 {
    0.07 * (seconds.clamp(0.0, 1.2) / 0.6 * TAU).sin()
}

/// A hand that is raised in the middle and then sweeps from side to side, in front of the face.
pub fn playing(seconds: f32) -> (f32, f32) {
    let (x, y) = raising(seconds, (0.5, 0.55));
    (x + sweeping(seconds), y)
}

/// The same with a wave first.
pub fn waving_and_playing(seconds: f32) -> (f32, f32) {
    let (x, y) = entering_and_waving(seconds, (0.5, 0.55));
    (x + sweeping(seconds), y)
}

fn sweeping(seconds: f32) -> f32 {
    0.25 * ((seconds - WAVED_SECONDS).max(0.0) * 2.0).sin()
}

/// Smoothly from 0 to 1.
pub fn ease(share: f32) -> f32 {
    0.5 - 0.5 * (share.clamp(0.0, 1.0) * PI).cos()
}

struct Paint {
    colour: Rgb,
    pixel: f32,
}

impl Paint {
    /// `outside` is the distance to a shape's edge, negative within it.
    fn over(&mut self, outside: f32, colour: Rgb) {
        let cover = (0.5 - outside / self.pixel).clamp(0.0, 1.0);
        self.colour = [0, 1, 2].map(|channel| self.colour[channel] + cover * (colour[channel] - self.colour[channel]));
    }

    /// From the middle of the face.
    fn player(&mut self, x: f32, y: f32, skin: Rgb) {
        if x.abs() > 0.45 {
            return;
        }
        self.over(limb((x, y), (-0.2, 0.5), (0.2, 0.5)) - 0.2, [96.0, 108.0, 128.0]);
        self.over(limb((x, y), (0.0, 0.1), (0.0, 0.28)) - 0.07, shaded(skin, 0.75));
        self.face(x, y, skin);
    }

    fn face(&mut self, x: f32, y: f32, skin: Rgb) {
        self.over(length(x, (y + 0.05) * 0.85) - 0.15, [40.0, 30.0, 26.0]);
        self.over(length(x, (y - 0.02) * 0.8) - 0.135, shaded(skin, 0.92 - 0.9 * x - 4.0 * x * x));
        // A face is known by its shading: sockets and brows darker than the cheeks and the bridge of the nose.
        self.over(length(x.abs() - 0.058, (y + 0.025) * 1.3) - 0.04, shaded(skin, 0.66));
        self.over(limb((x.abs(), y), (0.03, -0.055), (0.09, -0.055)) - 0.007, shaded(skin, 0.35));
        self.over(length(x.abs() - 0.055, (y + 0.02) * 1.8) - 0.022, shaded(skin, 0.3));
        self.over(limb((x, y), (0.0, -0.02), (0.0, 0.035)) - 0.012, skin);
        self.over(limb((x, y), (-0.018, 0.058), (0.018, 0.058)) - 0.008, shaded(skin, 0.55));
        self.over(limb((x, y), (-0.035, 0.105), (0.035, 0.105)) - 0.01, shaded(skin, 0.5));
    }

    /// From the middle of the palm, in palm radii.
    fn hand(&mut self, x: f32, y: f32, hand: &Hand) {
        if x.abs() > 3.0 || y < -3.2 {
            return;
        }
        let flat = (x / hand.facing, y);
        let skin = shaded(hand.colour, 1.0 - 0.08 * x + 0.05 * (3.0 * y + 2.0 * x).sin());
        let scale = PALM * hand.size;
        if hand.is_forearm_only {
            return self.over((limb((x, y), (0.0, 0.0), (0.6, 14.0)) - 0.7) * scale, skin);
        }
        self.over((length(flat.0, y) - 1.0).min(limb((x, y), (0.0, 0.8), (0.6, 14.0)) - 0.62) * scale, skin);
        // Each finger's root, and its tip when spread and when folded. The thumb comes last, and folds across the rest.
        let fingers = [
            ((-0.7, -0.6), (-1.3, -2.1), (-0.66, -0.1)),
            ((-0.25, -0.85), (-0.5, -2.6), (-0.24, -0.15)),
            ((0.2, -0.9), (0.3, -2.7), (0.2, -0.2)),
            ((0.65, -0.8), (1.0, -2.4), (0.62, -0.25)),
            ((0.85, 0.3), (1.9, -0.7), (0.1, 0.1)),
        ];
        for (root, spread, folded) in fingers {
            let tip = (folded.0 + (spread.0 - folded.0) * hand.open, folded.1 + (spread.1 - folded.1) * hand.open);
            let outside = limb(flat, root, tip) - 0.22;
            // The networks know a fist by the shadows between its fingers.
            if length(flat.0, y) < 1.0 {
                self.over((outside - 0.1) * scale, shaded(skin, 0.25 + 0.75 * hand.open));
            }
            self.over(outside * scale, shaded(skin, 1.08 - 0.08 * hand.open));
        }
    }
}

fn room(x: f32, y: f32) -> Rgb {
    if (0.08..0.36).contains(&x) && (0.12..0.5).contains(&y) {
        [[90.0, 140.0, 180.0], [200.0, 190.0, 120.0], [110.0, 160.0, 110.0]]
            [((x * 22.0) as usize + (y * 13.0) as usize) % 3]
    } else if x > 1.05 && (y * 5.0).fract() < 0.2 {
        [120.0, 90.0, 60.0]
    } else {
        shaded([176.0, 174.0, 164.0], 1.0 - 0.2 * y - 0.05 * x)
    }
}

fn shaded(colour: Rgb, light: f32) -> Rgb {
    colour.map(|value| value * light)
}

fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

/// The distance from `point` to the line between `from` and `to`.
fn limb(point: (f32, f32), from: (f32, f32), to: (f32, f32)) -> f32 {
    let (x, y, along_x, along_y) = (point.0 - from.0, point.1 - from.1, to.0 - from.0, to.1 - from.1);
    let share = ((x * along_x + y * along_y) / (along_x * along_x + along_y * along_y)).clamp(0.0, 1.0);
    length(x - share * along_x, y - share * along_y)
}
