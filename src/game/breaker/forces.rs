//! The upgrades that act in every step of play.

use glam::Vec2;

use crate::game::breaker::Breaker;
use crate::game::stepper::steps;
use crate::game::{Ball, Event, STEP_SECONDS, Upgrade, field};
use crate::level::Capsule;

/// What each copy adds to a ball's heading in a second.
const SEEKER_BEND: f32 = 0.9;
const HOMING_BEND: f32 = 0.35;
/// Field units. Homing leaves a ball alone that will land this near the paddle's middle, so that it can still be aimed.
const HOMING_SLACK: f32 = 50.0;
/// Below this height each copy of Feather makes the ball take this fraction longer.
const FEATHER_TOP: f32 = 450.0;
const FEATHER_DRAG: f32 = 0.2;
/// Field units a second, for each copy.
const MAGNET_PULL: f32 = 200.0;
/// With one copy, the paddle sweeps this many field units for each bolt.
const DYNAMO_SWEEP: f32 = 2200.0;
/// Field units a second. A faster sweep charges no faster, so shaking a mouse does not beat a hand.
const DYNAMO_TOP_SPEED: f32 = 800.0;
const DYNAMO_LEAPS: u32 = 2;
/// Each copy of Outrigger adds this fraction to the paddle for each rise of the combo.
const OUTRIGGER_GROWTH: f32 = 0.035;
const BETWEEN_BOLTS: u32 = steps(0.15);

impl Breaker {
    pub(super) fn step_gear(&mut self, events: &mut Vec<Event>) {
        if self.gear.build.is_empty() {
            return;
        }
        let Some(paddle) = self.paddles.first() else { return };
        let middle = paddle.seat(0.0, 0.0);
        let swept = (paddle.x - paddle.previous_x).abs();
        let mut balls = std::mem::take(&mut self.balls);
        for ball in balls.iter_mut().filter(|ball| ball.held.is_none()) {
            self.guide(ball, middle.x);
        }
        self.balls = balls;
        self.work_on_capsules(middle.x);
        self.cast_net(events);
        if self.balls.iter().any(|ball| ball.held.is_none()) {
            self.gear.swept += swept.min(DYNAMO_TOP_SPEED * STEP_SECONDS) * self.copies(Upgrade::Dynamo) as f32;
        }
        if self.gear.swept >= DYNAMO_SWEEP {
            self.gear.swept = 0.0;
            events.push(Event::Boosted { upgrade: Upgrade::Dynamo, at: middle });
            self.call_bolt(middle, DYNAMO_LEAPS);
        }
        self.gear.steps_to_next_bolt = self.gear.steps_to_next_bolt.saturating_sub(1);
        if self.gear.steps_to_next_bolt == 0 && !self.gear.waiting_bolts.is_empty() {
            let (from, leaps) = self.gear.waiting_bolts.remove(0);
            self.gear.steps_to_next_bolt = BETWEEN_BOLTS;
            self.chain_lightning(from, leaps as usize, self.gear.build.force(), 1, events);
        }
    }

    /// Multiplies the paddle's width.
    pub(super) fn gear_paddle_scale(&self) -> f32 {
        let growth = OUTRIGGER_GROWTH * (self.copies(Upgrade::Outrigger) * (self.multiple() - 1)) as f32;
        self.gear.build.paddle_scale() * (1.0 + growth) * self.twist_paddle_scale()
    }

    /// The upgrade that is steering or slowing `ball`, if one is.
    pub fn guide_of(&self, ball: &Ball) -> Option<Upgrade> {
        let is_falling = ball.heading.y > 0.0;
        let guides = [
            (Upgrade::Feather, is_falling && ball.position.y > FEATHER_TOP),
            (Upgrade::Homing, is_falling),
            (Upgrade::Seeker, !is_falling && ball.held.is_none()),
        ];
        guides
            .into_iter()
            .find(|&(upgrade, applies)| applies && self.gear.build.has(upgrade))
            .map(|(upgrade, _)| upgrade)
    }

    fn guide(&self, ball: &mut Ball, paddle_x: f32) {
        let strength = |upgrade| self.copies(upgrade) as f32;
        let is_falling = ball.heading.y > 0.0;
        ball.pace = if is_falling && ball.position.y > FEATHER_TOP {
            1.0 / (1.0 + FEATHER_DRAG * strength(Upgrade::Feather))
        } else {
            1.0
        };
        if !is_falling
            && self.gear.build.has(Upgrade::Seeker)
            && let Some(prey) = self.prey_above(ball.position)
        {
            let turn = ball.heading.perp_dot(prey - ball.position).signum();
            ball.bend(turn * SEEKER_BEND * strength(Upgrade::Seeker) * STEP_SECONDS);
        }
        if self.gear.build.has(Upgrade::Homing)
            && let Some(way) = ball.way_down()
        {
            let miss = paddle_x - ball.landing(self.wall.ball_radius(), field::WIDTH);
            // After a bounce off a side, a push to the right ends further left.
            let must_bounce = !(0.0..field::WIDTH).contains(&(ball.position.x + ball.heading.x * way));
            let push = if must_bounce { -miss.signum() } else { miss.signum() };
            if miss.abs() > HOMING_SLACK {
                ball.bend(push * HOMING_BEND * strength(Upgrade::Homing) * STEP_SECONDS);
            }
        }
    }

    /// The boss's weak point, or else the nearest needed brick that is higher than `from`.
    fn prey_above(&self, from: Vec2) -> Option<Vec2> {
        if let Some(fight) = &self.fight {
            return Some(fight.target());
        }
        let needed =
            self.wall.bricks().filter(|(_, placed)| placed.needed).map(|(cell, _)| self.wall.rect(cell).centre());
        needed.filter(|at| at.y < from.y).min_by(|a, b| a.distance_squared(from).total_cmp(&b.distance_squared(from)))
    }

    fn work_on_capsules(&mut self, paddle_x: f32) {
        let pull = MAGNET_PULL * self.copies(Upgrade::Magnet) as f32 * STEP_SECONDS;
        for falling in &mut self.falling {
            if self.gear.build.has(Upgrade::Alchemy) && !falling.capsule.about().is_good {
                falling.capsule = Capsule::Fireball;
            }
            let towards = (paddle_x - falling.position.x).clamp(-pull, pull);
            let moved = falling.position.x + if falling.capsule.about().is_good { towards } else { -towards };
            falling.position.x = moved.clamp(0.0, field::WIDTH);
        }
    }

    /// A net is a shield that rises only when every ball has gone by the paddle.
    fn cast_net(&mut self, events: &mut Vec<Event>) {
        let is_past = |ball: &Ball| ball.heading.y > 0.0 && ball.position.y > self.paddles[0].rect(1.0).max.y;
        let can_be_saved = |ball: &Ball| ball.position.y < field::SHIELD_TOP;
        if self.gear.nets > 0
            && !self.powers.has(Capsule::Shield)
            && self.balls.iter().all(is_past)
            && self.balls.iter().any(can_be_saved)
        {
            self.gear.nets -= 1;
            events.push(Event::Boosted { upgrade: Upgrade::Net, at: self.balls[0].position });
            self.powers.start(Capsule::Shield);
        }
    }
}
