//! Every kind of brick: its word, what it does and how it looks.
//!
//! The reader, the writer, the rules, the renderer, the editor and the help all read this table. To add a kind,
//! add a variant, list it in `Kind::ALL`, and describe it in `Kind::about`. Its rule goes in `game`.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Plain,
    Bomb,
    Steel,
    Drift,
    Shell,
    Heal,
    Left,
    Right,
    Switch,
    Gate,
    Portal,
}

pub struct AboutKind {
    /// The word for it in a level file. A plain brick needs none.
    pub word: Option<&'static str>,
    /// Its line on the help screen.
    pub help: &'static str,
    /// The letter that chooses it in the editor.
    pub editor_key: Option<char>,
    /// A brick that never breaks need not be cleared, and its word stands alone in a cell.
    pub breaks: bool,
    /// A ball flies through a cell that is not solid.
    pub is_solid: bool,
    /// The hits that it takes if its cell has no number.
    pub usual_hits: u8,
    /// Which way it bends a ball that flies through it: -1 for left, 1 for right, or 0.
    pub current: f32,
    /// `0xRRGGBB`, for a brick that names no colour. It must be dark, since numbers on it are drawn light.
    pub rgb: Option<u32>,
    pub finish: Finish,
    pub emblem: Option<Emblem>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    Smooth,
    Riveted,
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

const PLAIN: AboutKind = AboutKind {
    word: None,
    help: "Takes that many hits",
    editor_key: None,
    breaks: true,
    is_solid: true,
    usual_hits: 1,
    current: 0.0,
    rgb: None,
    finish: Finish::Smooth,
    emblem: None,
};

#[rustfmt::skip]
const STAR: &[(f32, f32)] = &[
    (0.44, 0.0), (0.222, 0.092), (0.311, 0.311), (0.092, 0.222),
    (0.0, 0.44), (-0.092, 0.222), (-0.311, 0.311), (-0.222, 0.092),
    (-0.44, 0.0), (-0.222, -0.092), (-0.311, -0.311), (-0.092, -0.222),
    (0.0, -0.44), (0.092, -0.222), (0.311, -0.311), (0.222, -0.092),
];

#[rustfmt::skip]
const BOTH_WAYS: &[(f32, f32)] = &[
    (-0.5, 0.0), (-0.18, -0.28), (-0.18, -0.08), (0.18, -0.08), (0.18, -0.28),
    (0.5, 0.0), (0.18, 0.28), (0.18, 0.08), (-0.18, 0.08), (-0.18, 0.28),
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

const CURRENT: AboutKind =
    AboutKind { breaks: false, is_solid: false, rgb: Some(0x1f6f8b), finish: Finish::Flowing, ..PLAIN };

impl Kind {
    pub const ALL: &[Self] = &[
        Self::Plain,
        Self::Bomb,
        Self::Steel,
        Self::Drift,
        Self::Shell,
        Self::Heal,
        Self::Left,
        Self::Right,
        Self::Switch,
        Self::Gate,
        Self::Portal,
    ];

    pub const fn about(self) -> &'static AboutKind {
        match self {
            Self::Plain => &PLAIN,
            Self::Bomb => &AboutKind {
                word: Some("bomb"),
                help: "Takes its neighbours with it",
                editor_key: Some('b'),
                rgb: Some(0x6e2230),
                emblem: Some(Emblem { outline: STAR, rgb: 0xff9a3d, dot_rgb: Some(0xffd166) }),
                ..PLAIN
            },
            Self::Steel => &AboutKind {
                word: Some("steel"),
                help: "Steel never breaks",
                editor_key: Some('s'),
                breaks: false,
                rgb: Some(0x4a5870),
                finish: Finish::Riveted,
                ..PLAIN
            },
            Self::Drift => &AboutKind {
                word: Some("drift"),
                help: "Drifts from side to side",
                editor_key: Some('d'),
                rgb: Some(0x1d7f86),
                emblem: Some(Emblem { outline: BOTH_WAYS, rgb: 0xc8fff6, dot_rgb: None }),
                ..PLAIN
            },
            Self::Shell => &AboutKind {
                word: Some("shell"),
                help: "Hit its top or side, or smash it",
                editor_key: Some('u'),
                finish: Finish::Plated,
                ..PLAIN
            },
            Self::Heal => &AboutKind {
                word: Some("heal"),
                help: "Heals if you leave it alone",
                editor_key: Some('h'),
                usual_hits: 2,
                rgb: Some(0x23744a),
                emblem: Some(Emblem { outline: CROSS, rgb: 0xc9f7b5, dot_rgb: None }),
                ..PLAIN
            },
            Self::Left => &AboutKind {
                word: Some("left"),
                help: "A current bends the ball left",
                editor_key: Some('l'),
                current: -1.0,
                ..CURRENT
            },
            Self::Right => &AboutKind {
                word: Some("right"),
                help: "A current bends the ball right",
                editor_key: Some('r'),
                current: 1.0,
                ..CURRENT
            },
            Self::Switch => &AboutKind {
                word: Some("switch"),
                help: "Opens the nearest gate",
                editor_key: Some('w'),
                rgb: Some(0x7a5a14),
                emblem: Some(Emblem { outline: KEY, rgb: 0xffe08a, dot_rgb: None }),
                ..PLAIN
            },
            Self::Gate => &AboutKind {
                word: Some("gate"),
                help: "Solid until a switch opens it",
                editor_key: Some('g'),
                breaks: false,
                rgb: Some(0x9c7a28),
                finish: Finish::Barred,
                ..PLAIN
            },
            Self::Portal => &AboutKind {
                word: Some("portal"),
                help: "Leads to the one with its letter",
                editor_key: Some('o'),
                breaks: false,
                is_solid: false,
                rgb: Some(0x5b3aa8),
                finish: Finish::Ring,
                ..PLAIN
            },
        }
    }

    /// Whether its word was a title in the first level format, as that of every later kind was. Above a grid that has no
    /// name, it still is one.
    pub fn was_once_a_title(self) -> bool {
        !matches!(self, Self::Plain | Self::Bomb | Self::Steel)
    }

    /// Each kind that has a word in a level file, with that word.
    pub fn words() -> impl Iterator<Item = (&'static str, Self)> {
        Self::ALL.iter().filter_map(|&kind| Some((kind.about().word?, kind)))
    }
}
