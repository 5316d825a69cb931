//! The creature that stands for each player. Each has a shape as well as a colour of its own.

use glam::Vec2;

use crate::render::{Ink, Painter, Thing};
use crate::store::Creature;

pub fn ink(creature: Creature) -> Ink {
    Ink::hex(match creature {
        Creature::Fish => 0xff9a3d,
        Creature::Crab => 0xf0566a,
        Creature::Turtle => 0x55c97f,
        Creature::Octopus => 0xa47cf5,
        Creature::Whale => 0x4d9cf5,
        Creature::Starfish => 0xf2d24c,
        Creature::Jelly => 0xf590d0,
        Creature::Penguin => 0x5f7391,
    })
}

/// A guest, who has no creature, is a bubble with a face.
pub fn draw(painter: &mut Painter, centre: Vec2, size: f32, creature: Option<Creature>) {
    match creature {
        Some(creature) => painter.art(creature, centre, size),
        None => painter.art(Thing::Guest, centre, size),
    }
}
