//! The Octopus holds eight shields, which it leans towards the hand. Now and then it hides in ink, and darts away.

use glam::{Vec2, vec2};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::anatomy::{Anatomy, Reaction, Situation, patrol, wear_down, whole};
use super::{Piece, PieceShape};
use crate::game::stepper::{seconds, steps};
use crate::game::{Part, STEP_SECONDS, field};

const RADIUS: f32 = 64.0;
const HEIGHT: f32 = 92.0;
/// Field units a second.
const GLIDE_SPEED: f32 = 30.0;
const DART_SPEED: f32 = 210.0;
const SIDE_MARGIN: f32 = 230.0;
const ARMS: u8 = 8;
const SHIELD_RADIUS: f32 = 29.0;
const SHIELD_HITS: u8 = 2;
const ARM_LENGTH: f32 = 205.0;
/// Radians between two arms, the most by which all of them lean, and how far they can turn in a second.
const ARM_SPACING: f32 = 0.34;
const MOST_LEAN: f32 = 0.45;
const LEAN_RATE: f32 = 0.5;
/// The ink comes at the end of each cycle. It takes a moment to spread, and as long to clear.
const CYCLE: u32 = steps(14.0);
const INKED: u32 = steps(5.0);
const SPREADING_SECONDS: f32 = 0.6;
const DARTING: u32 = steps(2.0);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Octopus {
    x: f32,
    way: f32,
    /// Radians, which are positive to the left.
    lean: f32,
    shields: [u8; ARMS as usize],
}

impl Octopus {
    pub fn new() -> Self {
        Self { x: field::WIDTH / 2.0, way: 1.0, lean: 0.0, shields: [SHIELD_HITS; ARMS as usize] }
    }
}

/// The steps since the ink came, while it is there.
fn ink_age(clock: u32) -> Option<u32> {
    (clock % CYCLE).checked_sub(CYCLE - INKED)
}

impl Anatomy for Octopus {
    fn step(&mut self, now: Situation, hand_x: f32, _: &mut Pcg32) {
        if ink_age(now.clock) == Some(0) {
            self.way = (field::WIDTH / 2.0 - self.x).signum();
        }
        let speed =
            if ink_age(now.clock).is_some_and(|age| age < DARTING) { DART_SPEED } else { GLIDE_SPEED * now.haste() };
        patrol(&mut self.x, &mut self.way, speed * STEP_SECONDS, SIDE_MARGIN);
        let wanted = ((self.x - hand_x) / (field::PADDLE_TOP - HEIGHT)).clamp(-MOST_LEAN, MOST_LEAN);
        let most = LEAN_RATE * now.haste() * STEP_SECONDS;
        self.lean += (wanted - self.lean).clamp(-most, most);
    }

    fn is_valid(&self) -> bool {
        self.way.abs() == 1.0
    }

    fn pieces(&self, now: Situation) -> Vec<Piece> {
        let centre = vec2(self.x, HEIGHT);
        let shield = |index: u8| {
            let place = f32::from(index) - f32::from(ARMS - 1) / 2.0;
            let outwards = Vec2::from_angle(self.lean + place * ARM_SPACING).rotate(Vec2::Y);
            let length = ARM_LENGTH + 34.0 * now.wave(1.7, 2.4 * place);
            let root = centre + vec2(-12.0 * place, 0.7 * RADIUS);
            Piece::new(PieceShape::Shield, Part::Limb(index), centre + outwards * length, SHIELD_RADIUS)
                .facing(outwards)
                .held_from(root)
        };
        let head = Piece::new(PieceShape::Octopus, Part::WeakPoint, centre, RADIUS);
        [head].into_iter().chain(whole(&self.shields).map(shield)).collect()
    }

    fn touch(&mut self, part: Part) -> Reaction {
        wear_down(&mut self.shields, part)
    }

    fn regrow(&mut self) {
        self.shields.fill(SHIELD_HITS);
    }

    fn gloom(&self, now: Situation) -> f32 {
        ink_age(now.clock).map_or(0.0, |age| (seconds(age.min(INKED - age)) / SPREADING_SECONDS).min(1.0))
    }
}
