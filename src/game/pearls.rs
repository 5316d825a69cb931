//! The pearls that broken bricks let fall. They read the game and never change it, so they add nothing to a score.

use glam::{Vec2, vec2};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::contour::is_near;
use super::{Contour, Event, Game, Part, Phase, field};
use crate::rect::Rect;

/// Past this many, a new pearl adds its worth to the last one.
pub(super) const MOST_FALLING: usize = 48;
const FROM_A_WEAK_POINT: u32 = 3;
/// A beaten boss bursts into this many. They can be scooped for this long before they fly home.
const FROM_A_BOSS: u32 = 40;
const SCOOPING_SECONDS: f32 = 1.5;
/// Units a second. A pearl sinks at about half a ball's speed, so that the two are not confused.
const SINKING_SPEED: f32 = 170.0;
/// The fastest throws, in units a second, to either side and down. A burst that went up would leave the field.
const HOP: Vec2 = vec2(150.0, -150.0);
const BURST: Vec2 = vec2(750.0, 750.0);
/// A pearl takes about this long to lose its own speed to the water.
const DRAG_SECONDS: f32 = 0.45;
/// A pearl is taken from this many units away.
const REACH: f32 = 14.0;
/// Units a second, at which the pearls that are left fly to the paddle once the level is cleared.
const HOMING_SPEED: f32 = 900.0;

pub struct Pearls {
    pub falling: Vec<Pearl>,
    /// Since the run was started or continued.
    pub gathered: u32,
    /// The body of a beaten boss, and the seconds until it bursts. They go on below zero.
    hoard: Option<(Rect, f32)>,
    rng: Pcg32,
}

pub struct Pearl {
    pub position: Vec2,
    velocity: Vec2,
    worth: u32,
}

impl Default for Pearls {
    fn default() -> Self {
        Self { falling: Vec::new(), gathered: 0, hoard: None, rng: Pcg32::seed_from_u64(0) }
    }
}

impl Pearls {
    /// From the blow that beats a boss until it bursts.
    pub const BURST_AFTER_SECONDS: f32 = 1.8;

    /// Call after `game` has played for `seconds` and made `events`. `hands` are outlines, in palms from the palm.
    pub fn advance(&mut self, seconds: f32, game: &Game, hands: &[Option<Contour>; 2], events: &mut Vec<Event>) {
        let Some(bricks) = game.breaker() else { return };
        let is_cleared = bricks.phase == Phase::Cleared;
        self.hoard = self.hoard.filter(|_| is_cleared);
        events.iter().for_each(|event| self.notice(event));
        let is_scooping = self.burst_when_due(seconds);
        let is_homing = is_cleared && !is_scooping;
        let home =
            bricks.paddles.first().map_or(vec2(field::WIDTH / 2.0, field::PADDLE_TOP), |paddle| paddle.seat(0.0, 0.0));
        let is_scooped = |at: Vec2| {
            let by_paddle = bricks.paddles.iter().zip(hands).any(|(paddle, hand)| {
                let in_palms = (at - paddle.palm(1.0)) / field::PALM;
                paddle.rect(1.0).distance(at) <= REACH
                    || hand.as_ref().is_some_and(|hand| is_near(hand, in_palms, REACH / field::PALM))
            });
            by_paddle || matches!(game, Game::Splash(splash) if splash.water.touches(at, REACH))
        };
        self.falling.retain_mut(|pearl| {
            pearl.fly(seconds, is_homing.then_some(home));
            let is_taken = is_scooped(pearl.position) || is_homing && pearl.position.distance(home) <= REACH;
            // A player who skips the flight home loses none.
            if is_taken || is_cleared {
                self.gathered += std::mem::take(&mut pearl.worth);
            }
            events.extend(is_taken.then_some(Event::Gathered { at: pearl.position }));
            !is_taken && pearl.position.y < field::HEIGHT
        });
    }

    fn notice(&mut self, event: &Event) {
        match *event {
            Event::HitBrick { rect, brick, .. } if brick.hits_left() == Some(0) => {
                self.shed(rect, brick.brick.hits.div_ceil(2).into(), HOP, 1);
            }
            Event::HitBoss { at, part, .. } => {
                let count = if part == Part::WeakPoint { FROM_A_WEAK_POINT } else { 1 };
                self.shed(Rect::around(at, Vec2::ZERO), count, HOP, 1);
            }
            // Its pearls count at once, so that a player who skips its end loses none.
            Event::BossBeaten { body, .. } => {
                self.hoard = Some((body, Self::BURST_AFTER_SECONDS));
                self.gathered += FROM_A_BOSS;
            }
            _ => {}
        }
    }

    /// Returns whether a boss's pearls are still left to the player.
    fn burst_when_due(&mut self, seconds: f32) -> bool {
        let Some((body, due_in)) = self.hoard else { return false };
        self.hoard = Some((body, due_in - seconds));
        if due_in > 0.0 && due_in <= seconds {
            self.shed(body, FROM_A_BOSS, BURST, 0);
        }
        (-SCOOPING_SECONDS..=seconds).contains(&due_in)
    }

    fn shed(&mut self, from: Rect, count: u32, throw: Vec2, worth: u32) {
        for _ in 0..count {
            if self.falling.len() == MOST_FALLING {
                self.falling[MOST_FALLING - 1].worth += worth;
                continue;
            }
            let position = from.at(vec2(self.rng.random(), self.rng.random()));
            let velocity = vec2(self.rng.random_range(-1.0..1.0), self.rng.random()) * throw;
            self.falling.push(Pearl { position, velocity, worth });
        }
    }
}

impl Pearl {
    fn fly(&mut self, seconds: f32, home: Option<Vec2>) {
        self.position = match home {
            Some(home) => self.position.move_towards(home, HOMING_SPEED * seconds),
            None => {
                self.velocity = self.velocity.lerp(Vec2::Y * SINKING_SPEED, (seconds / DRAG_SECONDS).min(1.0));
                self.position + self.velocity * seconds
            }
        };
        self.position.x = self.position.x.clamp(REACH, field::WIDTH - REACH);
    }
}
