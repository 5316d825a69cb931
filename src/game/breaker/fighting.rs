//! What a boss and the rest of a level do to each other.

use glam::{IVec2, Vec2, vec2};
use strum::VariantArray;

use super::boss::{Blow, Danger, HARM_PER_POINT, PINCH, Reaction};
use super::powers::Falling;
use super::{Breaker, Fight};
use crate::game::physics::Part;
use crate::game::{Ball, Event, STEP_SECONDS, Standing, Upgrade, field};
use crate::level::{Boss, Brick, Capsule, Colour};

const POINTS_PER_HIT: u32 = 30;
/// A burning ball deals a boss this many hits.
const BURNING_HITS: u32 = 2;
/// What a surge adds to a rising ball's heading in a second.
const SURGE_BEND: f32 = 0.8;
/// What a boss drops as it enters its second phase, and its third.
const GIFTS: [Capsule; Boss::PHASES - 1] = [Capsule::Wide, Capsule::Multiball];
const HAILSTONES: [Capsule; 2] = [Capsule::Narrow, Capsule::Fast];
const BARRICADE: Brick = Brick { colour: Some(Colour::Grey), ..Brick::PLAIN };
/// A claw lets a ball go this steeply, towards the middle of the field.
const DROP: Vec2 = vec2(0.28, 0.96);
/// A sting spares a player whose ball is within this many seconds of the paddle.
const BUSY_SECONDS: f32 = 0.4;

impl Breaker {
    /// Whether `ball` would harm `part` of the boss, by meeting it where its surface faces `normal`.
    pub(super) fn boss_yields(&self, part: Part, ball: &Ball, normal: Vec2) -> bool {
        part != Part::Armour || self.gets_through_armour(ball, normal)
    }

    pub(super) fn touch_boss(&mut self, ball: &mut Ball, part: Part, normal: Vec2, events: &mut Vec<Event>) {
        let at = ball.position;
        let hits = if self.is_burning(ball) { BURNING_HITS } else { 1 } + self.copies(Upgrade::Anchor);
        let blow = if part == Part::WeakPoint { Blow::BallOnWeakPoint } else { Blow::BallOnBody };
        // The guard spares the boss's health, but a limb breaks at any time.
        let has_effect = self.boss_yields(part, ball, normal)
            && (self.hit_boss(blow, hits, at, events) || matches!(part, Part::Limb(_)));
        if !has_effect {
            return events.push(Event::HitSteel { at });
        }
        ball.idle_steps = 0;
        ball.jumps = 0;
        let Some(fight) = &mut self.fight else { return };
        match fight.touch(part) {
            Reaction::LostLimb => events.push(Event::BrokeLimb { boss: fight.boss, at }),
            // A ball on top of the claw could not be dropped.
            Reaction::Pinch if normal.y > DROP.x => {
                ball.pinched_steps = PINCH;
                ball.heading = DROP.with_x(DROP.x.copysign(field::WIDTH / 2.0 - at.x));
                events.push(Event::Pinched { at });
            }
            Reaction::Pinch | Reaction::Nothing => {}
        }
    }

    /// Returns whether the hit did any harm.
    pub(super) fn hit_boss(&mut self, blow: Blow, hits: u32, at: Vec2, events: &mut Vec<Event>) -> bool {
        let Some(fight) = &mut self.fight else { return false };
        let phase_before = fight.phase();
        let hits = fight.hit(blow, hits);
        if hits == 0 {
            return false;
        }
        let body = fight.trunk();
        if fight.is_beaten() {
            events.push(Event::BossBeaten { boss: fight.boss, body });
        } else if fight.phase() > phase_before {
            self.falling.push(Falling { capsule: GIFTS[fight.phase() - 1], position: body.centre() });
            events.push(Event::BossEnraged { body });
        }
        let points = self.score_hit(POINTS_PER_HIT * hits, at, events);
        let part = if blow == Blow::BallOnWeakPoint { Part::WeakPoint } else { Part::Body };
        events.push(Event::HitBoss { at, part, points });
        true
    }

    /// Returns whether the boss is in the way of a shot that moves by `travel`.
    pub(super) fn shoot_boss(&mut self, shot: Vec2, travel: Vec2, events: &mut Vec<Event>) -> bool {
        let Some(fight) = &self.fight else { return false };
        let Some((part, _)) = fight.sweep(shot, travel, 1.0) else { return false };
        if part != Part::Armour {
            // A shot is not aimed, so it earns no more at the weak point than elsewhere.
            self.hit_boss(Blow::ShotOrBolt, 1, shot, events);
        }
        true
    }

    pub(super) fn provoke_boss(&mut self, returned_at: Vec2, events: &mut Vec<Event>) {
        let x = self.paddles.first().map_or(returned_at.x, |paddle| paddle.x);
        if let Some(fight) = &mut self.fight
            && fight.threaten(x, &self.wall)
        {
            events.push(Event::BossWarned { at: vec2(x, field::PADDLE_TOP) });
        }
    }

    pub(super) fn step_boss(&mut self, events: &mut Vec<Event>) {
        // Splash has no paddle, and there the player is wherever the ball is.
        let hand_x = self.paddles.first().map(|paddle| paddle.x).or(self.lowest_ball().map(|ball| ball.position.x));
        let Some(fight) = &mut self.fight else { return };
        fight.step_body(hand_x.unwrap_or(field::WIDTH / 2.0));
        if let Some(threat) = &fight.threat
            && let Danger::Surge(way) = threat.danger
            && threat.is_made()
        {
            // A surge spoils aim. It leaves a falling ball alone, so that the player can still read the landing.
            for ball in self.balls.iter_mut().filter(|ball| ball.held.is_none() && ball.heading.y < 0.0) {
                ball.bend(way * SURGE_BEND * STEP_SECONDS);
            }
        }
        let danger = fight.step_threat();
        let at = fight.trunk().centre();
        if let Some(danger) = danger {
            events.push(Event::BossAttacked { at });
            self.suffer(danger, at.y, events);
        }
    }

    /// `height` is where the attack comes from.
    fn suffer(&mut self, danger: Danger, height: f32, events: &mut Vec<Event>) {
        match danger {
            // Nobody should have to choose between the ball and a dodge.
            Danger::Sting(_) if self.is_busy_with_ball() => {}
            Danger::Sting(stretches) => {
                if let Some(paddle) =
                    self.paddles.iter().find(|paddle| stretches.iter().any(|stretch| stretch.contains(&paddle.x)))
                {
                    events.push(Event::Stung { at: paddle.seat(0.0, 0.0) });
                    self.powers.start(Capsule::Narrow);
                    self.combo = 0;
                }
            }
            Danger::Hail(places) => {
                let hailstone = |(x, capsule)| Falling { capsule, position: vec2(x, height) };
                self.falling.extend(places.into_iter().zip(HAILSTONES).map(hailstone));
            }
            Danger::Barricade(cells) => {
                for cell in cells {
                    self.raise_brick(cell, BARRICADE);
                }
            }
            Danger::Surge(_) => {}
        }
    }

    /// Whether a ball is about to reach the paddle, or has only just left it.
    fn is_busy_with_ball(&self) -> bool {
        let near = BUSY_SECONDS * self.ball_speed();
        self.balls
            .iter()
            .any(|ball| ball.held.is_none() && (field::PADDLE_TOP - ball.position.y) / ball.heading.y.abs() < near)
    }

    fn raise_brick(&mut self, cell: IVec2, brick: Brick) {
        let rect = self.wall.rect(cell);
        if self.balls.iter().all(|ball| rect.distance(ball.position) > self.wall.ball_radius()) {
            self.wall.raise(cell, brick);
        }
    }

    /// Adds the boss to what a saved run keeps.
    pub(super) fn count_boss(&self, standing: &mut Standing) {
        if let Some(fight) = &self.fight {
            standing.set("boss", fight.boss as u32 + 1);
            standing.set("boss_harm", fight.harm / HARM_PER_POINT);
            standing.set("boss_harm_hundredths", fight.harm % HARM_PER_POINT);
        }
    }

    pub(super) fn restore_boss(&mut self, standing: &Standing) {
        if let Some(&boss) =
            (standing.count("boss") as usize).checked_sub(1).and_then(|place| Boss::VARIANTS.get(place))
        {
            let fight = self.fight.insert(Fight::new(boss, standing.score.into()));
            let points = standing.count("boss_harm").saturating_mul(HARM_PER_POINT);
            fight.harm = points.saturating_add(standing.count("boss_harm_hundredths"));
        }
    }
}
