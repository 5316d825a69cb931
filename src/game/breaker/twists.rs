//! What the hardships of a tide and the rules of the Daily do.

use rand::RngExt;
use rand::seq::IndexedRandom;
use strum::VariantArray;

use super::powers::Falling;
use super::upgrade_setup::MOST_CAPSULES;
use super::{Breaker, Terms, Twist};
use crate::game::stepper::steps;
use crate::game::{Event, STEP_SECONDS};
use crate::level::{Brick, Capsule, Kind};

/// These multiply the ball's speed, and the paddle's width.
const SPEEDS: [(Twist, f32); 4] =
    [(Twist::FasterBall, 1.12), (Twist::HeavyBall, 0.9), (Twist::Tiny, 0.72), (Twist::Pinball, 1.4)];
const WIDTHS: [(Twist, f32); 5] = [
    (Twist::NarrowPaddle, 0.85),
    (Twist::OneLife, 2.0),
    (Twist::Tiny, 0.6),
    (Twist::Swarm, 0.85),
    (Twist::Shrinking, 1.5),
];
/// These are always on.
const POWERS: [(Twist, Capsule); 3] =
    [(Twist::Guns, Capsule::Laser), (Twist::Sticky, Capsule::Catch), (Twist::Pinball, Capsule::Shield)];
const TOUGH_BOSS_HEALTH: f32 = 1.5;
/// Each rise of the combo takes this fraction off a shrinking paddle.
const SHRINKING_PER_MULTIPLE: f32 = 0.075;
/// A heavy ball goes through this many bricks after each return.
const HEAVY_DRILLS: u32 = 5;
const SWARM_BALLS: u32 = 4;
/// What the wind adds to a rising ball's heading in a second, and how long it blows one way.
const WIND_BEND: f32 = 1.1;
const GUST: u32 = steps(12.0);
const RAIN_CHANCE: f64 = 0.35;

impl Breaker {
    /// Call before the first wall is entered.
    pub fn accept(&mut self, terms: Terms) {
        self.gear.terms = terms;
        if self.gear.has(Twist::OneLife) {
            self.lives = 1;
        } else if self.gear.has(Twist::FewerHearts) {
            self.lives -= 1;
        }
    }

    /// -1 for a wind to the left, or 1 for one to the right.
    pub fn wind(&self) -> Option<f32> {
        self.gear.has(Twist::Wind).then_some(if (self.rally_steps / GUST).is_multiple_of(2) { 1.0 } else { -1.0 })
    }

    pub(super) fn twist_speed_scale(&self) -> f32 {
        self.product_of(&SPEEDS)
    }

    pub(super) fn twist_paddle_scale(&self) -> f32 {
        let rises = if self.gear.has(Twist::Shrinking) { self.multiple() - 1 } else { 0 };
        self.product_of(&WIDTHS) * (1.0 - SHRINKING_PER_MULTIPLE * rises as f32)
    }

    pub(super) fn twist_boss_scale(&self) -> f32 {
        self.product_of(&[(Twist::ToughBosses, TOUGH_BOSS_HEALTH)])
    }

    pub(super) fn extra_served_balls(&self) -> u32 {
        if self.gear.has(Twist::Swarm) { SWARM_BALLS - 1 } else { 0 }
    }

    /// For a new wall.
    pub(super) fn twist_wall(&mut self) {
        let terms = self.gear.terms;
        self.wall.change_bricks(|cell, brick| {
            let is_heart = brick.capsule == Some(Capsule::Life);
            let has_no_hearts = terms.has(Twist::NoNewHearts) || terms.has(Twist::OneLife);
            if is_heart && has_no_hearts || terms.has(Twist::FewCapsules) && cell.x % 2 == 0 {
                brick.capsule = None;
            }
            if brick.kind == Kind::Plain && terms.has(Twist::AllBombs) {
                *brick = Brick { capsule: brick.capsule, ..Brick::of(Kind::Bomb) };
            }
            if brick.kind == Kind::Plain && terms.has(Twist::ThickWalls) {
                brick.hits = (brick.hits + 1).min(Brick::MAX_HITS);
            }
        });
    }

    /// Call once a step of play.
    pub(super) fn step_twists(&mut self) {
        if self.gear.terms.rule.is_none() {
            return;
        }
        for (twist, capsule) in POWERS {
            if self.gear.has(twist) && !self.powers.has(capsule) {
                self.powers.start(capsule);
            }
        }
        if let Some(way) = self.wind() {
            for ball in self.balls.iter_mut().filter(|ball| ball.held.is_none() && ball.heading.y < 0.0) {
                ball.bend(way * WIND_BEND * STEP_SECONDS);
            }
        }
    }

    pub(super) fn react_with_twists(&mut self, events: &[Event]) {
        for event in events {
            match *event {
                Event::HitPaddle { .. } | Event::Served if self.gear.has(Twist::HeavyBall) => {
                    self.gear.drills += HEAVY_DRILLS
                }
                Event::HitPaddle { at } if self.gear.has(Twist::Swarm) && self.balls.len() < SWARM_BALLS as usize => {
                    self.split_ball_near(at, 1)
                }
                Event::HitShield { .. } if self.gear.has(Twist::Pinball) => self.combo = 0,
                Event::HitBrick { rect, brick, .. } if self.gear.has(Twist::Rain) && brick.hits_left() == Some(0) => {
                    let capsule = Capsule::VARIANTS
                        .choose(&mut self.bounce_rng)
                        .copied()
                        .filter(|&capsule| capsule != Capsule::Life);
                    if self.bounce_rng.random_bool(RAIN_CHANCE) && self.falling.len() < MOST_CAPSULES {
                        self.falling.extend(capsule.map(|capsule| Falling { capsule, position: rect.centre() }));
                    }
                }
                _ => {}
            }
        }
    }

    fn product_of(&self, scales: &[(Twist, f32)]) -> f32 {
        scales.iter().filter(|&&(twist, _)| self.gear.has(twist)).map(|&(_, scale)| scale).product()
    }
}
