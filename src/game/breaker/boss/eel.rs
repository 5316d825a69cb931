//! The Eel winds through the field, and gets shorter and faster. Its tail is weak. Every second turn takes it to the hand.

use glam::{Vec2, vec2};
use rand::RngExt;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::anatomy::{Anatomy, Situation};
use super::{Piece, PieceShape};
use crate::game::{Part, STEP_SECONDS};
use crate::rect::Rect;

const MOST_LINKS: u8 = 20;
const LEAST_LINKS: u8 = 5;
const HEAD_RADIUS: f32 = 34.0;
const LINK_RADIUS: f32 = 24.0;
const TAIL_RADIUS: f32 = 30.0;
const LINK_LENGTH: f32 = 34.0;
/// Field units a second: at its full length, and when it is nearly beaten.
const SLOWEST: f32 = 120.0;
const FASTEST: f32 = 270.0;
const TURNING_RADIUS: f32 = 70.0;
/// It swims this far away from the hand before it comes back. Shorter trips would tie it in a knot.
const TRIP: f32 = 380.0;
/// It swims towards places in here. Its turns take it further, but leave the player time to react.
const WATERS: Rect = Rect::new(110.0, 100.0, 740.0, 200.0);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Eel {
    /// The head comes first.
    links: [Vec2; MOST_LINKS as usize],
    heading: Vec2,
    goal: Vec2,
    is_hunting: bool,
}

impl Eel {
    pub fn new() -> Self {
        let link = |index| vec2(760.0 - 30.0 * index as f32, 125.0 + 34.0 * Vec2::from_angle(0.62 * index as f32).y);
        Self { links: std::array::from_fn(link), heading: Vec2::X, goal: WATERS.max, is_hunting: false }
    }
}

impl Anatomy for Eel {
    fn step(&mut self, now: Situation, hand_x: f32, rng: &mut Pcg32) {
        // A goal inside its turning circle could never be reached.
        if self.links[0].distance(self.goal) < 2.0 * TURNING_RADIUS {
            self.is_hunting = !self.is_hunting;
            self.goal = match self.is_hunting {
                true => WATERS.nearest(vec2(hand_x, WATERS.max.y)),
                false => {
                    let x = self.links[0].x + TRIP.copysign(WATERS.centre().x - self.links[0].x);
                    WATERS.nearest(WATERS.at(Vec2::Y * rng.random_range(0.0..0.4)).with_x(x))
                }
            };
        }
        let step = (FASTEST + (SLOWEST - FASTEST) * now.health) * STEP_SECONDS;
        let wanted = Vec2::from_angle(0.6 * now.wave(2.4, 0.0)).rotate(self.goal - self.links[0]);
        self.heading = self.heading.rotate_towards(wanted, step / TURNING_RADIUS).normalize_or(Vec2::X);
        self.links[0] += self.heading * step;
        for index in 1..self.links.len() {
            let ahead = self.links[index - 1];
            self.links[index] = ahead + (self.links[index] - ahead).clamp_length_max(LINK_LENGTH);
        }
    }

    fn is_valid(&self) -> bool {
        self.heading.is_normalized() && WATERS.grown(1.0).contains(self.goal)
    }

    fn pieces(&self, now: Situation) -> Vec<Piece> {
        let length = usize::from(LEAST_LINKS) + (f32::from(MOST_LINKS - LEAST_LINKS) * now.health).ceil() as usize;
        let head = Piece::new(PieceShape::Eel, Part::Body, self.links[0], HEAD_RADIUS).facing(self.heading);
        let link = |index: usize| {
            let piece = match index + 1 == length {
                true => Piece::new(PieceShape::EelTail, Part::WeakPoint, self.links[index], TAIL_RADIUS),
                false => Piece::new(PieceShape::EelBody, Part::Body, self.links[index], LINK_RADIUS),
            };
            piece.facing(self.links[index - 1] - self.links[index])
        };
        [head].into_iter().chain((1..length).map(link)).collect()
    }
}
