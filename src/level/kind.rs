//! Every kind of brick, and what it is like. A level file spells a kind as its name in lower case.
//!
//! To add one, add a variant. The compiler then asks for its row here and its look, and a test asks for its editor key. Its rule goes in `game`,
//! and its line of help is the message `brick-` with its name.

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
    /// A brick that never breaks need not be cleared, and its word stands alone in a cell.
    pub breaks: bool,
    /// A ball flies through a cell that is not solid.
    pub is_solid: bool,
    /// The hits that it takes if its cell has no number.
    pub usual_hits: u8,
    /// Which way it bends a ball that flies through it: -1 for left, 1 for right, or 0.
    pub current: f32,
}

const PLAIN: AboutKind = AboutKind { breaks: true, is_solid: true, usual_hits: 1, current: 0.0 };

const CURRENT: AboutKind = AboutKind { breaks: false, is_solid: false, ..PLAIN };

impl Kind {
    pub const fn about(self) -> &'static AboutKind {
        match self {
            Self::Plain => &PLAIN,
            Self::Bomb => &PLAIN,
            Self::Steel => &AboutKind { breaks: false, ..PLAIN },
            Self::Drift => &PLAIN,
            Self::Shell => &PLAIN,
            Self::Heal => &AboutKind { usual_hits: 2, ..PLAIN },
            Self::Left => &AboutKind { current: -1.0, ..CURRENT },
            Self::Right => &AboutKind { current: 1.0, ..CURRENT },
            Self::Switch => &PLAIN,
            Self::Gate => &AboutKind { breaks: false, ..PLAIN },
            Self::Portal => &AboutKind { breaks: false, is_solid: false, ..PLAIN },
        }
    }

    /// Each kind that has a word in a level file, with that word. A plain brick needs none.
    pub fn words() -> impl Iterator<Item = (&'static str, Self)> {
        Self::VARIANTS.iter().filter(|&&kind| kind != Self::Plain).map(|&kind| (kind.into(), kind))
    }
}
