//! The Crab's claws hang over the hand, and catch the ball. Without them, one hit flips it onto its back.

use glam::{Vec2, vec2};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::anatomy::{Anatomy, Reaction, Situation, patrol, wear_down, whole};
use super::{PINCH, Piece, PieceShape};
use crate::game::stepper::steps;
use crate::game::{Part, STEP_SECONDS, field};

const RADIUS: f32 = 76.0;
/// The height of its middle: on its feet, and on its back.
const UPRIGHT_Y: f32 = 132.0;
const FLIPPED_Y: f32 = 190.0;
/// It dashes for this long, and then rests for twice as long.
const DASH: u32 = steps(1.2);
/// Field units a second.
const DASH_SPEED: f32 = 150.0;
const CLAW_SPEED: f32 = 130.0;
const SIDE_MARGIN: f32 = 200.0;
const CLAW_RADIUS: f32 = 44.0;
const CLAW_HITS: u8 = 2;
/// A claw waits this far to the side of the hand, at this height. It reaches no further than this from the body.
const CLAW_PLACE: Vec2 = vec2(105.0, 325.0);
const CLAW_REACH: f32 = 330.0;
const ON_ITS_BACK: u32 = steps(11.0);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Crab {
    centre: Vec2,
    way: f32,
    claw_places: [Vec2; 2],
    claws: [u8; 2],
    /// The steps for which each claw will still hold a ball.
    pinches: [u32; 2],
    flipped_steps: u32,
}

impl Crab {
    pub fn new() -> Self {
        let centre = vec2(field::WIDTH / 2.0, UPRIGHT_Y);
        let claw_places = [-1.0, 1.0].map(|side| centre + vec2(170.0 * side, 50.0));
        Self { centre, way: 1.0, claw_places, claws: [CLAW_HITS; 2], pinches: [0; 2], flipped_steps: 0 }
    }
}

impl Anatomy for Crab {
    fn step(&mut self, now: Situation, hand_x: f32, _: &mut Pcg32) {
        if self.flipped_steps == 1 {
            self.claws = [CLAW_HITS; 2];
            self.claw_places = [self.centre; 2];
        }
        self.flipped_steps = self.flipped_steps.saturating_sub(1);
        if self.flipped_steps == 0 && now.clock % (3 * DASH) < DASH {
            patrol(&mut self.centre.x, &mut self.way, DASH_SPEED * now.haste() * STEP_SECONDS, SIDE_MARGIN);
        }
        let height = if self.flipped_steps > 0 { FLIPPED_Y } else { UPRIGHT_Y };
        self.centre = self.centre.move_towards(self.centre.with_y(height), DASH_SPEED * STEP_SECONDS);
        for (index, side) in [-1.0, 1.0].into_iter().enumerate() {
            self.pinches[index] = self.pinches[index].saturating_sub(1);
            let x = (hand_x + side * CLAW_PLACE.x).clamp(self.centre.x - CLAW_REACH, self.centre.x + CLAW_REACH);
            // Each leaves room for the other beside a wall.
            let x =
                x.clamp(2.0 * CLAW_RADIUS + side * CLAW_RADIUS, field::WIDTH - 2.0 * CLAW_RADIUS + side * CLAW_RADIUS);
            let wanted = vec2(x, CLAW_PLACE.y + 30.0 * now.wave(1.4, side));
            if self.pinches[index] == 0 {
                self.claw_places[index] =
                    self.claw_places[index].move_towards(wanted, CLAW_SPEED * now.haste() * STEP_SECONDS);
            }
        }
    }

    fn is_valid(&self) -> bool {
        self.way.abs() == 1.0
    }

    fn pieces(&self, now: Situation) -> Vec<Piece> {
        let rocking = vec2(0.25 * now.wave(5.0, 0.0), 1.0);
        let body = match (self.flipped_steps, self.claws) {
            (1.., _) => Piece::new(PieceShape::CrabBelly, Part::WeakPoint, self.centre, RADIUS).facing(rocking),
            (_, [0, 0]) => Piece::new(PieceShape::Crab, Part::Body, self.centre, RADIUS).facing(rocking),
            _ => Piece::new(PieceShape::Crab, Part::Armour, self.centre, RADIUS),
        };
        let claw = |index: u8| {
            let side = usize::from(index);
            let shape = if self.pinches[side] > 0 { PieceShape::ClawShut } else { PieceShape::Claw };
            let shoulder = self.centre + vec2([-RADIUS, RADIUS][side], 10.0);
            Piece::new(shape, Part::Limb(index), self.claw_places[side], CLAW_RADIUS).held_from(shoulder)
        };
        [body].into_iter().chain(whole(&self.claws).map(claw)).collect()
    }

    fn touch(&mut self, part: Part) -> Reaction {
        match (part, wear_down(&mut self.claws, part)) {
            (Part::Limb(side), Reaction::Nothing) => {
                self.pinches[usize::from(side)] = PINCH;
                Reaction::Pinch
            }
            (Part::Body, _) => {
                self.flipped_steps = ON_ITS_BACK;
                Reaction::Nothing
            }
            (_, reaction) => reaction,
        }
    }
}
