//! A boss in play: its health, and what a hit does to it. `attacks` has what it does in return.
//!
//! Each boss's own file says how its body moves and breaks. In every step, the body gives the list of `piece`s that it
//! now has, and the balls and the picture know only that list.

mod anatomy;
mod angler;
mod attacks;
mod body;
mod crab;
mod eel;
mod octopus;
mod piece;
mod puffer;
mod threat;

pub(super) use anatomy::Reaction;
use anatomy::Situation;
use body::Body;
use glam::Vec2;
pub use piece::{Piece, PieceShape};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};
pub use threat::{Danger, Threat};

use super::field;
use crate::game::Part;
use crate::game::physics::{Collider, Hit, Surface};
use crate::game::stepper::steps;
use crate::level::Boss;
use crate::rect::Rect;

/// Harm is counted in this many parts of a point of health.
pub(super) const HARM_PER_POINT: u32 = 100;
/// A hit on a weak point does this many times the harm of any other.
const WEAK_FACTOR: u32 = 4;
/// After a blow, another of its kind does no harm for this long, or a ball that rattles on top would end the fight.
const GUARD: u32 = steps(0.5);
/// A claw holds a ball for this long.
pub(super) const PINCH: u32 = steps(0.7);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fight {
    pub boss: Boss,
    pub harm: u32,
    /// The harm that beats it.
    full_health: u32,
    body: Body,
    /// The first is the head or the trunk.
    pub pieces: Vec<Piece>,
    /// From 0 to 1: how well the boss is hidden.
    pub gloom: f32,
    clock: u32,
    /// Steps that are left of the guard against each kind of blow.
    guards: [u32; 3],
    pub threat: Option<Threat>,
    /// Steps since the last attack ended.
    calm_steps: u32,
    attacks_made: usize,
    rng: Pcg32,
}

/// Each has a guard of its own, so that a stray shot never spoils a hit with the ball.
#[derive(Clone, Copy, PartialEq)]
pub enum Blow {
    BallOnBody,
    BallOnWeakPoint,
    ShotOrBolt,
}

impl Fight {
    pub fn new(boss: Boss, seed: u64) -> Self {
        let mut fight = Self {
            boss,
            harm: 0,
            full_health: boss.about().health * HARM_PER_POINT,
            body: Body::of(boss),
            pieces: Vec::new(),
            gloom: 0.0,
            clock: 0,
            guards: [0; 3],
            threat: None,
            calm_steps: 0,
            attacks_made: 0,
            rng: Pcg32::seed_from_u64(seed),
        };
        fight.take_shape();
        fight
    }

    /// Gives it `scale` times its usual health.
    pub(super) fn toughen(&mut self, scale: f32) {
        self.full_health = (self.boss.about().health as f32 * scale) as u32 * HARM_PER_POINT;
        self.take_shape();
    }

    /// From 1 at the start to 0 when it is beaten.
    pub fn health(&self) -> f32 {
        (1.0 - self.harm as f32 / self.full_health as f32).max(0.0)
    }

    pub fn is_beaten(&self) -> bool {
        self.harm >= self.full_health
    }

    /// From 0. The boss's health is split equally between the phases.
    pub fn phase(&self) -> usize {
        (self.harm as usize * Boss::PHASES / self.full_health as usize).min(Boss::PHASES - 1)
    }

    /// The box round its head or its trunk.
    pub fn trunk(&self) -> Rect {
        self.pieces[0].bounds()
    }

    /// The middle of its weak point, or else of its trunk.
    pub fn target(&self) -> Vec2 {
        self.pieces.iter().find(|piece| piece.part == Part::WeakPoint).unwrap_or(&self.pieces[0]).centre
    }

    /// Whether it has only just been hit.
    pub fn is_flinching(&self) -> bool {
        self.guards.iter().any(|&steps| steps > GUARD / 2)
    }

    pub(super) fn is_valid(&self) -> bool {
        let is_in_view = |piece: &Piece| {
            field::AREA.grown(field::WIDTH).contains(piece.centre) && (1.0..field::HEIGHT).contains(&piece.radius)
        };
        let body = self.body.get();
        self.full_health > 0
            && body.is_valid()
            && !self.pieces.is_empty()
            && self.pieces.iter().chain(&body.pieces(self.situation())).all(is_in_view)
    }

    /// The first part that a moving disc touches.
    pub(super) fn sweep(&self, start: Vec2, travel: Vec2, radius: f32) -> Option<(Part, Hit)> {
        let hits = self.pieces.iter().filter_map(|piece| Some((piece.part, piece.sweep(start, travel, radius)?)));
        hits.min_by(|a, b| a.1.time_of_impact.total_cmp(&b.1.time_of_impact))
    }

    /// Deals `hits`, and returns how many they count for.
    pub fn hit(&mut self, blow: Blow, hits: u32) -> u32 {
        if self.guards[blow as usize] > 0 || self.is_beaten() {
            return 0;
        }
        self.guards[blow as usize] = GUARD;
        let hits = if blow == Blow::BallOnWeakPoint { hits * WEAK_FACTOR } else { hits };
        let phase_before = self.phase();
        self.harm += hits * self.boss.about().harm_per_hit;
        if self.phase() > phase_before {
            self.body.get_mut().regrow();
        }
        hits
    }

    /// Tells the body that a ball has met `part`.
    pub(super) fn touch(&mut self, part: Part) -> Reaction {
        let reaction = self.body.get_mut().touch(part);
        self.take_shape();
        reaction
    }

    pub(super) fn step_body(&mut self, hand_x: f32) {
        self.guards = self.guards.map(|steps| steps.saturating_sub(1));
        self.clock = self.clock.wrapping_add(1);
        let now = self.situation();
        self.body.get_mut().step(now, hand_x, &mut self.rng);
        self.take_shape();
    }

    fn take_shape(&mut self) {
        self.pieces = self.body.get().pieces(self.situation());
        self.gloom = self.body.get().gloom(self.situation());
    }

    fn situation(&self) -> Situation {
        Situation { clock: self.clock, phase: self.phase(), health: self.health() }
    }
}

impl Collider for Fight {
    fn first_surface(&self, start: Vec2, travel: Vec2, radius: f32) -> Option<(Surface, Hit)> {
        self.sweep(start, travel, radius).map(|(part, hit)| (Surface::Boss(part), hit))
    }
}
