//! The pearls that broken bricks let fall. They read the game and never change it, so they add nothing to a score.

use glam::{Vec2, vec2};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::contour::is_near;
use super::{Contour, Event, Game, Phase, field};

/// Past this many, a new pearl adds its worth to the last one.
pub(super) const MOST_FALLING: usize = 48;
const FROM_A_BOSS: u32 = 40;
/// Units a second. A pearl sinks at about half a ball's speed, so that the two are not confused.
const SINKING_SPEED: f32 = 170.0;
const SCATTER_SPEED: f32 = 150.0;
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
    rng: Pcg32,
}

pub struct Pearl {
    pub position: Vec2,
    velocity: Vec2,
    worth: u32,
}

impl Default for Pearls {
    fn default() -> Self {
        Self { falling: Vec::new(), gathered: 0, rng: Pcg32::seed_from_u64(0) }
    }
}

impl Pearls {
    /// Call after `game` has played for `seconds` and made `events`. `hands` are outlines, in palms from the palm.
    pub fn advance(&mut self, seconds: f32, game: &Game, hands: &[Option<Contour>; 2], events: &mut Vec<Event>) {
        let Some(bricks) = game.breaker() else { return };
        events.iter().for_each(|event| self.shed(event));
        let is_cleared = bricks.phase == Phase::Cleared;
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
            pearl.fly(seconds, is_cleared.then_some(home));
            let is_taken = is_scooped(pearl.position) || is_cleared && pearl.position.distance(home) <= REACH;
            // A player who skips the flight home loses none.
            if is_taken || is_cleared {
                self.gathered += std::mem::take(&mut pearl.worth);
            }
            events.extend(is_taken.then_some(Event::Gathered { at: pearl.position }));
            !is_taken && pearl.position.y < field::HEIGHT
        });
    }

    fn shed(&mut self, event: &Event) {
        let (from, count) = match *event {
            Event::HitBrick { rect, brick, .. } if brick.hits_left() == Some(0) => {
                (rect, brick.brick.hits.div_ceil(2).into())
            }
            Event::BossBeaten { body, .. } => (body, FROM_A_BOSS),
            _ => return,
        };
        for _ in 0..count {
            if self.falling.len() == MOST_FALLING {
                self.falling[MOST_FALLING - 1].worth += 1;
                continue;
            }
            let position = from.at(vec2(self.rng.random(), self.rng.random()));
            let velocity = vec2(self.rng.random_range(-1.0..1.0), -self.rng.random::<f32>()) * SCATTER_SPEED;
            self.falling.push(Pearl { position, velocity, worth: 1 });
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
