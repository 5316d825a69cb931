//! The colour and the markings of each kind of brick, and of each capsule.

use crate::level::{Capsule, Colour, Kind};

pub struct Appearance {
    /// `0xRRGGBB`, for a brick that names no colour. Under an emblem it must be dark, since that is drawn light.
    pub rgb: Option<u32>,
    pub finish: Finish,
    pub emblem: Option<Emblem>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    Smooth,
    Riveted,
    /// Round, with scales.
    Floating,
    /// A toothed plate along the underside.
    Plated,
    Barred,
    /// Chevrons, and no brick.
    Flowing,
    /// A ring, and no brick.
    Ring,
}

/// A shape on the brick's face, so that its kind can be told without colour.
pub struct Emblem {
    /// The corners of the shape, each within -0.5 to 0.5 of the room that it gets.
    pub outline: &'static [(f32, f32)],
    /// `0xRRGGBB`, of the shape and of any dot at its centre.
    pub rgb: u32,
    pub dot_rgb: Option<u32>,
}

#[rustfmt::skip]
const STAR: &[(f32, f32)] = &[
    (0.44, 0.0), (0.222, 0.092), (0.311, 0.311), (0.092, 0.222),
    (0.0, 0.44), (-0.092, 0.222), (-0.311, 0.311), (-0.222, 0.092),
    (-0.44, 0.0), (-0.222, -0.092), (-0.311, -0.311), (-0.092, -0.222),
    (0.0, -0.44), (0.092, -0.222), (0.311, -0.311), (0.222, -0.092),
];

#[rustfmt::skip]
const CROSS: &[(f32, f32)] = &[
    (-0.11, -0.34), (0.11, -0.34), (0.11, -0.11), (0.34, -0.11), (0.34, 0.11), (0.11, 0.11),
    (0.11, 0.34), (-0.11, 0.34), (-0.11, 0.11), (-0.34, 0.11), (-0.34, -0.11), (-0.11, -0.11),
];

#[rustfmt::skip]
const KEY: &[(f32, f32)] = &[
    (-0.5, -0.12), (-0.36, -0.28), (-0.16, -0.28), (-0.02, -0.09), (0.5, -0.09), (0.5, 0.28), (0.37, 0.28), (0.37, 0.07),
    (0.28, 0.07), (0.28, 0.22), (0.16, 0.22), (0.16, 0.07), (-0.02, 0.07), (-0.16, 0.28), (-0.36, 0.28), (-0.5, 0.12),
];

const PLAIN: Appearance = Appearance { rgb: None, finish: Finish::Smooth, emblem: None };

pub fn of_kind(kind: Kind) -> &'static Appearance {
    match kind {
        Kind::Plain => &PLAIN,
        Kind::Bomb => &Appearance {
            rgb: Some(0x6e2230),
            emblem: Some(Emblem { outline: STAR, rgb: 0xff9a3d, dot_rgb: Some(0xffd166) }),
            ..PLAIN
        },
        Kind::Steel => &Appearance { rgb: Some(0x4a5870), finish: Finish::Riveted, ..PLAIN },
        Kind::Drift => &Appearance { rgb: Some(0x3fc4b4), finish: Finish::Floating, ..PLAIN },
        Kind::Shell => &Appearance { finish: Finish::Plated, ..PLAIN },
        Kind::Heal => &Appearance {
            rgb: Some(0x23744a),
            emblem: Some(Emblem { outline: CROSS, rgb: 0xc9f7b5, dot_rgb: None }),
            ..PLAIN
        },
        Kind::Switch => &Appearance {
            rgb: Some(0x7a5a14),
            emblem: Some(Emblem { outline: KEY, rgb: 0xffe08a, dot_rgb: None }),
            ..PLAIN
        },
        Kind::Gate => &Appearance { rgb: Some(0x9c7a28), finish: Finish::Barred, ..PLAIN },
        Kind::Portal => &Appearance { rgb: Some(0x5b3aa8), finish: Finish::Ring, ..PLAIN },
        Kind::Left | Kind::Right => &Appearance { rgb: Some(0x1f6f8b), finish: Finish::Flowing, ..PLAIN },
    }
}

pub fn of_capsule(capsule: Capsule) -> Colour {
    match capsule {
        Capsule::Wide => Colour::Green,
        Capsule::Multiball => Colour::Cyan,
        Capsule::Slow => Colour::Blue,
        Capsule::Catch => Colour::Purple,
        Capsule::Laser => Colour::Yellow,
        Capsule::Fireball => Colour::Orange,
        Capsule::Shield => Colour::Blue,
        Capsule::Life => Colour::Pink,
        Capsule::Narrow => Colour::Red,
        Capsule::Fast => Colour::Red,
    }
}
