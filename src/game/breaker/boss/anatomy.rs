//! What all bosses' bodies have in common. To add one, implement [`Anatomy`] in a file of its own, and list it in `body`.

use glam::Vec2;
use rand_pcg::Pcg32;

use super::Piece;
use crate::game::{Part, field, seconds};

/// Each phase adds this fraction to a boss's speed.
const SPEED_PER_PHASE: f32 = 0.3;

/// How the fight stands, for a body that is about to move.
#[derive(Clone, Copy)]
pub struct Situation {
    /// Steps since the fight began.
    pub clock: u32,
    pub phase: usize,
    /// From 1 at the start to 0.
    pub health: f32,
}

/// What a ball's touch has done to a body, besides any harm.
#[derive(Clone, Copy, PartialEq)]
pub enum Reaction {
    Nothing,
    LostLimb,
    /// It holds the ball for a moment.
    Pinch,
}

pub trait Anatomy {
    /// `hand_x` is where the player steers. Every boss reacts to it.
    fn step(&mut self, now: Situation, hand_x: f32, rng: &mut Pcg32);

    /// The first is the head or the trunk.
    fn pieces(&self, now: Situation) -> Vec<Piece>;

    /// Whether a saved body can be stepped, if its pieces are in view.
    fn is_valid(&self) -> bool {
        true
    }

    fn touch(&mut self, _: Part) -> Reaction {
        Reaction::Nothing
    }

    /// Call when a new phase begins.
    fn regrow(&mut self) {}

    /// From 0 to 1: how well it is hidden, except where the player's hand or a ball is.
    fn gloom(&self, _: Situation) -> f32 {
        0.0
    }
}

impl Situation {
    /// Multiplies a boss's speed.
    pub fn haste(self) -> f32 {
        1.0 + SPEED_PER_PHASE * self.phase as f32
    }

    /// A sine of the fight's time. glam's is the same on every processor.
    pub fn wave(self, radians_per_second: f32, offset: f32) -> f32 {
        Vec2::from_angle(radians_per_second * seconds(self.clock) + offset).y
    }
}

/// Takes one hit off the limb that `part` names, if it names one. `limbs` has the hits that each has left.
pub fn wear_down(limbs: &mut [u8], part: Part) -> Reaction {
    let Part::Limb(index) = part else { return Reaction::Nothing };
    let Some(hits_left) = limbs.get_mut(usize::from(index)) else { return Reaction::Nothing };
    *hits_left = hits_left.saturating_sub(1);
    if *hits_left == 0 { Reaction::LostLimb } else { Reaction::Nothing }
}

/// The indices of the limbs that are not broken.
pub fn whole(limbs: &[u8]) -> impl Iterator<Item = u8> {
    (0..).zip(limbs).filter(|&(_, &hits_left)| hits_left > 0).map(|(index, _)| index)
}

/// Moves `x` by `step`, and turns `way` round at `margin` from a side. `way` is -1 or 1.
pub fn patrol(x: &mut f32, way: &mut f32, step: f32, margin: f32) {
    *x += *way * step;
    if !(margin..=field::WIDTH - margin).contains(x) {
        *way = (field::WIDTH / 2.0 - *x).signum();
    }
}
