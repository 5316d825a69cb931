//! One part of a boss's body, as a ball and the picture know it. Every part is a disc.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::game::Part;
use crate::game::physics::{Hit, first_hit};
use crate::rect::Rect;

/// Field units. A piece moves less than this in a step, so a ball that is deeper inside it has been overtaken.
const SKIN: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    pub shape: PieceShape,
    pub part: Part,
    pub centre: Vec2,
    pub radius: f32,
    /// The direction in which the bottom of its picture points, of unit length.
    pub facing: Vec2,
    /// Where the arm that holds it starts. Balls pass through the arm.
    pub root: Option<Vec2>,
}

/// Each has a picture in `assets/art/bosses`.
#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize, VariantArray)]
pub enum PieceShape {
    Puffer,
    PufferBlowing,
    Spine,
    Crab,
    CrabBelly,
    Claw,
    ClawShut,
    Eel,
    EelBody,
    EelTail,
    Octopus,
    Shield,
    Angler,
    Lure,
}

impl Piece {
    pub(super) fn new(shape: PieceShape, part: Part, centre: Vec2, radius: f32) -> Self {
        Self { shape, part, centre, radius, facing: Vec2::Y, root: None }
    }

    pub(super) fn facing(self, direction: Vec2) -> Self {
        Self { facing: direction.normalize_or(Vec2::Y), ..self }
    }

    pub(super) fn held_from(self, root: Vec2) -> Self {
        Self { root: Some(root), ..self }
    }

    pub fn bounds(&self) -> Rect {
        Rect::around(self.centre, Vec2::splat(2.0 * self.radius))
    }

    /// A ball that the piece has moved onto passes through it. So a boss can neither push a ball nor trap one.
    pub(super) fn sweep(&self, start: Vec2, travel: Vec2, radius: f32) -> Option<Hit> {
        let touching = self.radius + radius;
        if start.distance(self.centre) < touching - SKIN {
            return None;
        }
        first_hit(Rect { min: self.centre, max: self.centre }, start, travel, touching)
    }
}
