//! The Angler lurks in the dark. Its lure is weak, and it dangles that over the hand.

use glam::{Vec2, vec2};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::anatomy::{Anatomy, Situation, patrol};
use super::{Piece, PieceShape};
use crate::game::stepper::seconds;
use crate::game::{Part, STEP_SECONDS, field};

const RADIUS: f32 = 84.0;
const HEIGHT: f32 = 128.0;
/// Field units a second.
const SPEED: f32 = 60.0;
const LURE_SPEED: f32 = 110.0;
const SIDE_MARGIN: f32 = 170.0;
const LURE_RADIUS: f32 = 27.0;
/// The lure hangs at about this height, and at most this far to the side of the body.
const LURE_HEIGHT: f32 = 300.0;
const LURE_REACH: f32 = 280.0;
/// The light fades over this long, so that the player first sees what they are up against.
const DUSK_SECONDS: f32 = 2.5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Angler {
    x: f32,
    way: f32,
    lure: Vec2,
}

impl Angler {
    pub fn new() -> Self {
        Self { x: field::WIDTH / 2.0, way: 1.0, lure: vec2(field::WIDTH / 2.0 + 170.0, HEIGHT) }
    }
}

impl Anatomy for Angler {
    fn step(&mut self, now: Situation, hand_x: f32, _: &mut Pcg32) {
        patrol(&mut self.x, &mut self.way, SPEED * now.haste() * STEP_SECONDS, SIDE_MARGIN);
        let x = (hand_x + 90.0 * now.wave(1.1, 0.0)).clamp(self.x - LURE_REACH, self.x + LURE_REACH);
        let wanted = vec2(x.clamp(LURE_RADIUS, field::WIDTH - LURE_RADIUS), LURE_HEIGHT + 50.0 * now.wave(0.7, 0.0));
        self.lure = self.lure.move_towards(wanted, LURE_SPEED * now.haste() * STEP_SECONDS);
    }

    fn is_valid(&self) -> bool {
        self.way.abs() == 1.0
    }

    fn pieces(&self, now: Situation) -> Vec<Piece> {
        let centre = vec2(self.x, HEIGHT + 14.0 * now.wave(1.3, 0.0));
        vec![
            Piece::new(PieceShape::Angler, Part::Body, centre, RADIUS),
            Piece::new(PieceShape::Lure, Part::WeakPoint, self.lure, LURE_RADIUS).held_from(centre - Vec2::Y * RADIUS),
        ]
    }

    fn gloom(&self, now: Situation) -> f32 {
        (seconds(now.clock) / DUSK_SECONDS).min(1.0)
    }
}
