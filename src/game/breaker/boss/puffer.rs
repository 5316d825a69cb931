//! The Puffer swells until it fills half the field, and is weak while it breathes out. It drifts towards the hand.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::anatomy::{Anatomy, Reaction, Situation, wear_down, whole};
use super::{Piece, PieceShape};
use crate::game::stepper::steps;
use crate::game::{Part, STEP_SECONDS, field};

/// One breath: it swells, holds its breath, and breathes out.
const SWELLING: u32 = steps(4.0);
const HOLDING: u32 = steps(1.5);
const BLOWING: u32 = steps(3.0);
const LEAST_RADIUS: f32 = 58.0;
const MOST_RADIUS: f32 = 168.0;
/// Field units above its body, so that a ball can get round it.
const HEADROOM: f32 = 34.0;
/// Field units a second.
const DRIFT_SPEED: f32 = 42.0;
const SIDE_MARGIN: f32 = 230.0;
const SPINES: u8 = 14;
const SPINE_RADIUS: f32 = 19.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puffer {
    x: f32,
    spines: [u8; SPINES as usize],
}

impl Puffer {
    pub fn new() -> Self {
        Self { x: field::WIDTH / 2.0, spines: [1; SPINES as usize] }
    }
}

/// How full it is, from 0 to 1, and whether it is breathing out.
fn breath(clock: u32) -> (f32, bool) {
    let step = clock % (SWELLING + HOLDING + BLOWING);
    match step.checked_sub(SWELLING + HOLDING) {
        Some(blown) => (1.0 - (blown as f32 / BLOWING as f32).powi(2), true),
        None => ((step as f32 / SWELLING as f32).min(1.0), false),
    }
}

impl Anatomy for Puffer {
    fn step(&mut self, now: Situation, hand_x: f32, _: &mut Pcg32) {
        let most = DRIFT_SPEED * now.haste() * STEP_SECONDS;
        self.x += (hand_x.clamp(SIDE_MARGIN, field::WIDTH - SIDE_MARGIN) - self.x).clamp(-most, most);
    }

    fn pieces(&self, now: Situation) -> Vec<Piece> {
        let (fullness, is_blowing) = breath(now.clock);
        let radius = LEAST_RADIUS + (MOST_RADIUS - LEAST_RADIUS) * fullness;
        let centre = vec2(self.x, HEADROOM + radius);
        let body = match is_blowing {
            true => Piece::new(PieceShape::PufferBlowing, Part::WeakPoint, centre, radius),
            false => Piece::new(PieceShape::Puffer, Part::Body, centre, radius),
        };
        let spine = |index: u8| {
            let outwards = Vec2::from_angle(TAU * f32::from(index) / f32::from(SPINES));
            let size = SPINE_RADIUS * (0.7 + 0.3 * fullness);
            Piece::new(PieceShape::Spine, Part::Limb(index), centre + outwards * (radius + 0.7 * size), size)
                .facing(outwards)
        };
        [body].into_iter().chain(whole(&self.spines).map(spine)).collect()
    }

    fn touch(&mut self, part: Part) -> Reaction {
        wear_down(&mut self.spines, part)
    }

    fn regrow(&mut self) {
        self.spines.fill(1);
    }
}
