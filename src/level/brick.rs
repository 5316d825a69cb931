//! What can stand in a cell.

use serde::{Deserialize, Serialize};

use super::{Capsule, Colour, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Serialised", into = "Serialised")]
pub struct Brick {
    pub kind: Kind,
    /// From 1 to [`Brick::MAX_HITS`]. A kind that never breaks has 1, and no colour or capsule.
    pub hits: u8,
    /// With no colour, the renderer chooses one.
    pub colour: Option<Colour>,
    pub capsule: Option<Capsule>,
}

impl Brick {
    pub const MAX_HITS: u8 = 9;
    pub const PLAIN: Self = Self::of(Kind::Plain);
    pub const STEEL: Self = Self::of(Kind::Steel);

    /// The simplest brick of `kind`.
    pub const fn of(kind: Kind) -> Self {
        Self { kind, hits: kind.about().usual_hits, colour: None, capsule: None }
    }

    /// As it is on the other side of a symmetrical wall, where a current runs the other way.
    pub fn mirrored(self) -> Self {
        match self.kind {
            Kind::Left => Self::of(Kind::Right),
            Kind::Right => Self::of(Kind::Left),
            _ => self,
        }
    }

    pub fn breaks(self) -> bool {
        self.kind.about().breaks
    }

    pub fn is_solid(self) -> bool {
        self.kind.about().is_solid
    }
}

/// A brick as the snapshot of a saved run holds it. A new kind of brick takes the third form, and needs nothing here.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Serialised {
    Steel,
    Breakable { hits: u8, colour: Option<Colour>, capsule: Option<Capsule>, bomb: bool },
    Other(Kind, u8, Option<Colour>, Option<Capsule>),
}

impl From<Brick> for Serialised {
    fn from(Brick { kind, hits, colour, capsule }: Brick) -> Self {
        if kind == Kind::Steel {
            Self::Steel
        } else if kind == Kind::Plain || kind == Kind::Bomb {
            Self::Breakable { hits, colour, capsule, bomb: kind == Kind::Bomb }
        } else {
            Self::Other(kind, hits, colour, capsule)
        }
    }
}

impl From<Serialised> for Brick {
    fn from(brick: Serialised) -> Self {
        match brick {
            Serialised::Steel => Self::STEEL,
            Serialised::Breakable { hits, colour, capsule, bomb } => {
                Self { kind: if bomb { Kind::Bomb } else { Kind::Plain }, hits, colour, capsule }
            }
            Serialised::Other(kind, hits, colour, capsule) => Self { kind, hits, colour, capsule },
        }
    }
}
