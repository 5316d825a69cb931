//! Every kind of brick, and what it is like. A level file spells a kind as its name in lower case.
//!
//! To add one, add a variant. The compiler then asks for its row here, its look and its editor key. Its rule goes in `game`.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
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
    /// Its line on the help screen.
    pub help: &'static str,
    /// A brick that never breaks need not be cleared, and its word stands alone in a cell.
    pub breaks: bool,
    /// A ball flies through a cell that is not solid.
    pub is_solid: bool,
    /// The hits that it takes if its cell has no number.
    pub usual_hits: u8,
    /// Which way it bends a ball that flies through it: -1 for left, 1 for right, or 0.
    pub current: f32,
}

const PLAIN: AboutKind =
    AboutKind { help: "Glass: one hit", breaks: true, is_solid: true, usual_hits: 1, current: 0.0 };

const CURRENT: AboutKind = AboutKind { breaks: false, is_solid: false, ..PLAIN };

impl Kind {
    pub const fn about(self) -> &'static AboutKind {
        match self {
            Self::Plain => &PLAIN,
            Self::Bomb => &AboutKind { help: "Takes its neighbours with it", ..PLAIN },
            Self::Steel => &AboutKind { help: "Steel never breaks", breaks: false, ..PLAIN },
            Self::Drift => &AboutKind { help: "Drifts from side to side", ..PLAIN },
            Self::Shell => &AboutKind { help: "Hit its top or side, or smash it", ..PLAIN },
            Self::Heal => &AboutKind { help: "Heals if you leave it alone", usual_hits: 2, ..PLAIN },
            Self::Left => &AboutKind { help: "A current bends the ball left", current: -1.0, ..CURRENT },
            Self::Right => &AboutKind { help: "A current bends the ball right", current: 1.0, ..CURRENT },
            Self::Switch => &AboutKind { help: "Opens the nearest gate", ..PLAIN },
            Self::Gate => &AboutKind { help: "Solid until a switch opens it", breaks: false, ..PLAIN },
            Self::Portal => {
                &AboutKind { help: "Leads to the one with its letter", breaks: false, is_solid: false, ..PLAIN }
            }
        }
    }

    /// Each kind that has a word in a level file, with that word. A plain brick needs none.
    pub fn words() -> impl Iterator<Item = (&'static str, Self)> {
        Self::VARIANTS.iter().filter(|&&kind| kind != Self::Plain).map(|&kind| (kind.into(), kind))
    }
}
