//! A player who is too near for the camera to see their arms, or who uses the keys: two hands, open or closed, and a head.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::pose::{HandShape, LEAN};
use crate::game::stepper::steps;
use crate::game::{Controls, Move, STEP_SECONDS, Steer, field};
use crate::rect::Rect;

/// Units a second.
const KEY_SPEED: f32 = 520.0;
/// Holes may be this far beyond where a hand has been. That is within a hole's margin, so each can still be reached.
const STRETCH: f32 = 45.0;
/// A hand counts as having had a shape for this long afterwards, since the camera is not always sure of it.
const SHAPE_MEMORY: u32 = steps(0.5);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hands {
    /// Left, then right, in the field.
    #[serde(rename = "hands")]
    pub places: [Vec2; 2],
    /// A box around everywhere that each hand has been, if a camera steers it. Keys reach everywhere.
    #[serde(rename = "shown")]
    visited: [Option<Rect>; 2],
    /// Field units by which the head is right of where it rests. `None` while a camera steers and sees no face.
    #[serde(default)]
    pub lean: Option<f32>,
    /// Where the face rests, from 0 to 1 across the field. Few people sit in the middle of the picture.
    #[serde(skip)]
    rest: Option<f32>,
    /// For each hand, the steps since it was last open, and since it was last a fist.
    #[serde(default)]
    steps_since_shape: [[u32; 2]; 2],
}

impl Hands {
    pub fn new() -> Self {
        let places = [vec2(0.28, 0.55), vec2(0.72, 0.55)].map(|fraction| fraction * field::SIZE);
        Self { places, visited: [None; 2], lean: None, rest: None, steps_since_shape: [[0, u32::MAX]; 2] }
    }

    pub fn shape(&self, side: usize) -> HandShape {
        if self.steps_since_shape[side][HandShape::Open as usize] == 0 { HandShape::Open } else { HandShape::Fist }
    }

    pub(super) fn has_just_had(&self, side: usize, shape: HandShape) -> bool {
        self.steps_since_shape[side][shape as usize] <= SHAPE_MEMORY
    }

    pub(super) fn reaches(&self) -> [Rect; 2] {
        self.visited.map(|visited| visited.map_or(field::AREA, |visited| visited.grown(STRETCH)))
    }

    /// Takes the head's next place as its place of rest.
    pub(super) fn straighten(&mut self) {
        self.rest = None;
    }

    pub(super) fn is_valid(&self) -> bool {
        self.visited.iter().flatten().all(|visited| visited.min.cmple(visited.max).all())
    }

    pub(super) fn step(&mut self, controls: Controls) {
        for (side, aim) in controls.aims.into_iter().enumerate() {
            let moved = |steer: Steer, axis: usize| {
                steer.moved(self.places[side][axis], field::SIZE[axis], KEY_SPEED * STEP_SECONDS)
            };
            let hand = vec2(moved(aim.x, 0), moved(aim.y, 1)).clamp(Vec2::ZERO, field::SIZE);
            let so_far = self.visited[side].unwrap_or(Rect { min: hand, max: hand });
            match (aim.x, aim.y) {
                (Steer::To(_), _) => {
                    self.visited[side] = Some(Rect { min: so_far.min.min(hand), max: so_far.max.max(hand) })
                }
                (Steer::Stay, Steer::Stay) => {}
                _ => self.visited[side] = None,
            }
            self.places[side] = hand;
            let shape = if controls.moves[side] == Some(Move::Grab) { HandShape::Fist } else { HandShape::Open };
            self.steps_since_shape[side] = self.steps_since_shape[side].map(|steps| steps.saturating_add(1));
            self.steps_since_shape[side][shape as usize] = 0;
        }
        self.lean = match controls.head {
            Steer::To(fraction) => Some((fraction - *self.rest.get_or_insert(fraction)) * field::WIDTH),
            Steer::Stay if controls.by_hand => None,
            // A key holds the head to one side, and it comes back by itself.
            Steer::Stay => Some(0.0),
            Steer::Push(tilt) => Some(tilt * LEAN),
            Steer::Back => Some(-LEAN),
            Steer::Forward => Some(LEAN),
        };
    }
}
