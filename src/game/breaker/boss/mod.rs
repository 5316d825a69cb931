//! A boss in play: how it moves, and what a hit does to it. `attacks` has what it does in return.
//!
//! Like a raft, a boss waits for a ball that is in its way, and never pushes one.

mod attacks;
mod threat;

use glam::{Vec2, vec2};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::{Ball, field};
use crate::game::physics::{Collider, Hit, Surface, first_hit};
use crate::game::stepper::{seconds, steps};
use crate::game::{Part, STEP_SECONDS};
use crate::level::{Boss, Gait, WeakPoint};
use crate::rect::Rect;
pub use threat::{Danger, Threat};

/// The height of its body's centre. Five empty rows at the top of a level keep the bricks clear of it.
const LANE: f32 = 100.0;
/// Field units. It keeps this far from the sides, so that a ball can always get round it.
const SIDE_MARGIN: f32 = 70.0;
/// The weak point is wide enough to be aimed at by hand.
const WEAK_SIZE: Vec2 = vec2(64.0, 34.0);
/// A hit on the weak point does this many times the harm of one on the body.
const WEAK_FACTOR: u32 = 4;
/// After a blow, another of its kind does no harm for this long, or a ball that rattles on top would end the fight.
const GUARD: u32 = steps(0.5);
/// Each phase adds this fraction to its speed.
const SPEED_PER_PHASE: f32 = 0.3;
/// A scuttling boss dashes for this long, and then rests for twice as long.
const DASH: u32 = steps(1.2);
/// Field units up and down, and radians a second.
const WEAVE_HEIGHT: f32 = 26.0;
const WEAVE_RATE: f32 = 1.3;
const SWING_RATE: f32 = 0.9;
/// A weak point slides from the middle to an end in this long.
const SLIDE_SECONDS: f32 = 0.3;
const BLINK_EVERY: u32 = steps(8.0);
/// Where a blink will end is shown for this long before it.
const BLINK_WARNING: u32 = steps(1.5);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fight {
    pub boss: Boss,
    pub harm: u32,
    /// The harm that beats it.
    full_health: u32,
    centre: Vec2,
    /// -1 for left, or 1 for right.
    pub way: f32,
    clock: u32,
    /// From -1 at the body's left end to 1 at its right.
    weak_place: f32,
    /// The end that an alternating weak point makes for.
    weak_end: f32,
    /// Steps that are left of the guard against each kind of blow.
    guards: [u32; 3],
    /// It has entered a new phase, and has not yet raised its cover.
    wants_cover: bool,
    pub threat: Option<Threat>,
    /// Steps since the last attack ended.
    calm_steps: u32,
    attacks_made: usize,
    #[serde(alias = "chance")]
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
        Self {
            boss,
            harm: 0,
            full_health: boss.about().health,
            centre: vec2(field::WIDTH / 2.0, LANE),
            way: 1.0,
            clock: 0,
            weak_place: 0.0,
            weak_end: 1.0,
            guards: [0; 3],
            wants_cover: false,
            threat: None,
            calm_steps: 0,
            attacks_made: 0,
            rng: Pcg32::seed_from_u64(seed),
        }
    }

    /// Gives it `scale` times its usual health.
    pub(super) fn toughen(&mut self, scale: f32) {
        self.full_health = (self.boss.about().health as f32 * scale) as u32;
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

    pub fn rect(&self, part: Part) -> Rect {
        let size = self.boss.about().size;
        match part {
            Part::Body => Rect::around(self.centre, size),
            Part::WeakPoint => {
                let offset = vec2(self.weak_place * (size.x - WEAK_SIZE.x), size.y + WEAK_SIZE.y) / 2.0;
                Rect::around(self.centre + offset, WEAK_SIZE)
            }
        }
    }

    /// Whether it has only just been hit.
    pub fn is_flinching(&self) -> bool {
        self.guards.iter().any(|&steps| steps > GUARD / 2)
    }

    /// Where its body is about to appear.
    pub fn blink_target(&self) -> Option<Rect> {
        let is_soon = self.boss.about().gait == Gait::Blink && self.clock % BLINK_EVERY >= BLINK_EVERY - BLINK_WARNING;
        is_soon.then(|| Rect::around(self.centre.with_x(self.across()), self.boss.about().size))
    }

    pub(super) fn is_valid(&self) -> bool {
        self.full_health > 0
            && field::AREA.contains(self.centre)
            && self.weak_place.abs() <= 1.0
            && self.way.abs() == 1.0
    }

    /// The first part that a moving disc touches.
    pub(super) fn sweep(&self, start: Vec2, travel: Vec2, radius: f32) -> Option<(Part, Hit)> {
        let hit = |part| Some((part, first_hit(self.rect(part), start, travel, radius)?));
        [Part::WeakPoint, Part::Body]
            .into_iter()
            .filter_map(hit)
            .min_by(|a, b| a.1.time_of_impact.total_cmp(&b.1.time_of_impact))
    }

    /// Deals `hits`, and returns the harm that they do.
    pub fn hit(&mut self, blow: Blow, hits: u32) -> u32 {
        if self.guards[blow as usize] > 0 || self.is_beaten() {
            return 0;
        }
        self.guards[blow as usize] = GUARD;
        let mut harm = hits;
        if blow == Blow::BallOnWeakPoint {
            harm *= WEAK_FACTOR;
            self.weak_end = -self.weak_end;
        }
        let phase_before = self.phase();
        self.harm += harm;
        self.wants_cover |= self.phase() > phase_before;
        harm
    }

    /// Returns whether it raises its cover now, which it does once in each later phase.
    pub(super) fn takes_cover(&mut self) -> bool {
        std::mem::take(&mut self.wants_cover)
    }

    pub(super) fn step_body(&mut self, balls: &[Ball], ball_radius: f32) {
        self.guards = self.guards.map(|steps| steps.saturating_sub(1));
        let before = (self.centre, self.weak_place, self.clock);
        self.clock = self.clock.wrapping_add(1);
        self.swim();
        self.move_weak_point();
        let meets = |ball: &Ball| {
            [Part::Body, Part::WeakPoint].iter().any(|&part| self.rect(part).distance(ball.position) < ball_radius)
        };
        if balls.iter().any(meets) {
            (self.centre, self.weak_place, self.clock) = before;
        }
    }

    fn swim(&mut self) {
        let about = self.boss.about();
        let mut speed = about.speed * (1.0 + SPEED_PER_PHASE * self.phase() as f32);
        match about.gait {
            Gait::Scuttle if self.clock % (3 * DASH) >= DASH => speed = 0.0,
            Gait::Weave => self.centre.y = LANE + WEAVE_HEIGHT * self.wave(WEAVE_RATE),
            Gait::Blink if self.clock.is_multiple_of(BLINK_EVERY) => self.centre.x = self.across(),
            _ => {}
        }
        let margin = SIDE_MARGIN + about.size.x / 2.0;
        let x = self.centre.x + self.way * speed * STEP_SECONDS;
        self.centre.x = x.clamp(margin, field::WIDTH - margin);
        if self.centre.x != x {
            self.way = (field::WIDTH / 2.0 - x).signum();
        }
    }

    fn move_weak_point(&mut self) {
        let wanted = match self.boss.about().weak_point {
            WeakPoint::Middle => 0.0,
            WeakPoint::Alternating => self.weak_end,
            WeakPoint::Trailing => -self.way,
            WeakPoint::Swinging => self.wave(SWING_RATE),
        };
        let slide = STEP_SECONDS / SLIDE_SECONDS;
        self.weak_place += (wanted - self.weak_place).clamp(-slide, slide);
    }

    /// The x at which a blink ends: a quarter of the way in from the further side.
    fn across(&self) -> f32 {
        field::WIDTH * if self.centre.x < field::WIDTH / 2.0 { 0.75 } else { 0.25 }
    }

    /// A sine of the boss's own time. glam's is the same on every processor.
    fn wave(&self, radians_per_second: f32) -> f32 {
        Vec2::from_angle(radians_per_second * seconds(self.clock)).y
    }
}

impl Collider for Fight {
    fn first_surface(&self, start: Vec2, travel: Vec2, radius: f32) -> Option<(Surface, Hit)> {
        self.sweep(start, travel, radius).map(|(part, hit)| (Surface::Boss(part), hit))
    }
}
