//! Every kind of brick: its word, what it does and how it looks.
//!
//! The reader, the writer, the rules, the renderer, the editor and the help all read this table. To add a kind,
//! add a variant, list it in `Kind::ALL`, and describe it in `Kind::about`.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Plain,
    Bomb,
    Steel,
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
    /// When it breaks, so does every brick within this many cells of it.
    pub blast_cells: i32,
    /// `0xRRGGBB`, for a brick that names no colour. It must be dark, since numbers on it are drawn light.
    pub rgb: Option<u32>,
    pub finish: Finish,
    pub emblem: Option<Emblem>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    Smooth,
    Riveted,
}

/// A shape on the brick's face, so that its kind can be told without colour.
pub struct Emblem {
    /// The corners of the shape, each within -0.5 to 0.5 of the room that it gets.
    pub outline: &'static [(f32, f32)],
    /// `0xRRGGBB`, of the shape and of the dot at its centre.
    pub rgb: u32,
    pub dot_rgb: u32,
}

const PLAIN: AboutKind = AboutKind {
    word: None,
    help: "Takes that many hits",
    editor_key: None,
    breaks: true,
    blast_cells: 0,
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

impl Kind {
    pub const ALL: &[Self] = &[Self::Plain, Self::Bomb, Self::Steel];

    pub fn about(self) -> &'static AboutKind {
        match self {
            Self::Plain => &PLAIN,
            Self::Bomb => &AboutKind {
                word: Some("bomb"),
                help: "Takes its neighbours with it",
                editor_key: Some('b'),
                blast_cells: 1,
                rgb: Some(0x6e2230),
                emblem: Some(Emblem { outline: STAR, rgb: 0xff9a3d, dot_rgb: 0xffd166 }),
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
        }
    }

    /// Each kind that has a word in a level file, with that word.
    pub fn words() -> impl Iterator<Item = (&'static str, Self)> {
        Self::ALL.iter().filter_map(|&kind| Some((kind.about().word?, kind)))
    }
}
