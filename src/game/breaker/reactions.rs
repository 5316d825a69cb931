//! The upgrades that answer an event.

use glam::{IVec2, Vec2};

use super::powers::Falling;
use super::smash_and_grab::SMASH_HEAT;
use super::upgrade_setup::MOST_CAPSULES;
use crate::game::breaker::Breaker;
use crate::game::{Event, Upgrade};
use crate::level::Capsule;

/// With one, two and three copies, the upgrade acts at every this many returns, shots or bricks.
const DEPTH_CHARGE_RETURNS: [u32; 3] = [4, 3, 2];
const TORPEDO_SHOTS: [u32; 3] = [3, 2, 1];
const STATIC_BRICKS: [u32; 3] = [7, 5, 3];
const SALVAGE_BRICKS: [u32; 3] = [12, 9, 6];
const SALVAGE: [Capsule; 5] = [Capsule::Laser, Capsule::Wide, Capsule::Multiball, Capsule::Slow, Capsule::Fireball];
/// The leaps of a bolt, for each copy.
const LAST_GASP_LEAPS: u32 = 4;
const THUNDERCLAP_LEAPS: u32 = 1;
const ALCHEMY_LEAPS: u32 = 3;
const SHRAPNEL_SHOTS: u32 = 3;
/// Field units between shots.
const HARPOON_SPACING: f32 = 60.0;
const SHRAPNEL_SPACING: f32 = 110.0;

impl Breaker {
    /// Answers the events from `first` on, and those that the answers add.
    pub(super) fn react(&mut self, first: usize, events: &mut Vec<Event>) {
        if self.gear.build.is_empty() && self.gear.terms.rule.is_none() {
            return;
        }
        let mut next = first;
        while let Some(&event) = events.get(next) {
            next += 1;
            self.credit_upgrades(event, events);
            match event {
                Event::HitPaddle { at } => self.react_to_return(at, events),
                Event::HitSide { at } if self.gear.build.has(Upgrade::Skimmer) => {
                    self.ignite(Upgrade::Skimmer, at, 1 + self.copies(Upgrade::Skimmer) as u8, events);
                }
                Event::Thrown { at } if self.gear.build.has(Upgrade::Sling) => {
                    self.ignite(Upgrade::Sling, at, SMASH_HEAT, events)
                }
                Event::Smashed { at } | Event::Ignited { at } => {
                    self.split_ball_near(at, self.copies(Upgrade::Splinter));
                    self.call_bolt(at, THUNDERCLAP_LEAPS * self.copies(Upgrade::Thunderclap));
                }
                Event::HitBrick { rect, brick, .. } if brick.hits_left() == Some(0) => {
                    self.react_to_break(rect.centre(), events)
                }
                Event::Multiplied { at, .. } => self.split_ball_near(at, self.copies(Upgrade::Shoal)),
                Event::Exploded { at } => {
                    self.fire(at, SHRAPNEL_SHOTS * self.copies(Upgrade::Shrapnel), SHRAPNEL_SPACING)
                }
                Event::Caught { at, .. } => self.call_bolt(at, ALCHEMY_LEAPS * self.copies(Upgrade::Alchemy)),
                Event::Passed { at, .. } => self.call_bolt(at, LAST_GASP_LEAPS * self.copies(Upgrade::LastGasp)),
                _ => {}
            }
        }
        self.react_with_twists(&events[first..]);
    }

    /// Names the upgrades that have a part in every such `event`. The others name themselves when they act.
    fn credit_upgrades(&self, event: Event, events: &mut Vec<Event>) {
        use Upgrade::*;
        let (at, upgrades): (_, &[_]) = match event {
            Event::Served => (self.balls.first().map_or(Vec2::ZERO, |ball| ball.position), &[Twin, Kindling]),
            Event::HitPaddle { at } => (at, &[Harpoon]),
            Event::HitBrick { rect, brick, .. } if brick.brick.hits > 1 => (rect.centre(), &[Anchor]),
            Event::Smashed { at } | Event::Ignited { at } => (at, &[Splinter, Thunderclap]),
            Event::Multiplied { at, .. } => (at, &[Shoal, Outrigger]),
            Event::Exploded { at } => (at, &[PowderKeg, Shockwave, Shrapnel]),
            Event::Lightning { to, .. } => (to, &[Fork, LiveWire]),
            Event::Caught { at, .. } => (at, &[Alchemy, Magnet]),
            Event::Passed { at, .. } => (at, &[LastGasp]),
            _ => return,
        };
        let held = upgrades.iter().filter(|&&upgrade| self.gear.build.has(upgrade));
        events.extend(held.map(|&upgrade| Event::Boosted { upgrade, at }));
    }

    /// For a ball that has just hit the brick in `cell`, which stood at `at`. Returns whether the ball goes on through.
    pub(super) fn react_to_ball(&mut self, cell: IVec2, at: Vec2, events: &mut Vec<Event>) -> bool {
        if std::mem::take(&mut self.gear.is_charge_armed) {
            events.push(Event::Boosted { upgrade: Upgrade::DepthCharge, at });
            self.blast(at, events);
        }
        let drills_through = self.gear.drills > 0 && self.wall.get(cell).is_none();
        if drills_through {
            self.gear.drills -= 1;
            events
                .extend(self.gear.build.has(Upgrade::Drill).then_some(Event::Boosted { upgrade: Upgrade::Drill, at }));
        }
        drills_through
    }

    /// For a shot that has just hit the brick that stood at `at`.
    pub(super) fn react_to_shot(&mut self, at: Vec2, events: &mut Vec<Event>) {
        if self.gear.build.has(Upgrade::Torpedo) {
            self.gear.shots_landed += 1;
            if self.is_due(Upgrade::Torpedo, self.gear.shots_landed, TORPEDO_SHOTS) {
                events.push(Event::Boosted { upgrade: Upgrade::Torpedo, at });
                self.blast(at, events);
            }
        }
    }

    fn react_to_return(&mut self, at: Vec2, events: &mut Vec<Event>) {
        let Some(middle) = self.paddles.first().map(|paddle| paddle.seat(0.0, 0.0)) else { return };
        self.gear.returns += 1;
        self.gear.is_charge_armed |= self.is_due(Upgrade::DepthCharge, self.gear.returns, DEPTH_CHARGE_RETURNS);
        self.gear.drills = self.copies(Upgrade::Drill);
        self.fire(middle, self.copies(Upgrade::Harpoon), HARPOON_SPACING);
        for _ in 0..self.copies(Upgrade::Sling) {
            self.moves.brick_hit();
        }
        if (at.x - middle.x).abs() < self.gear.sweet_spot() {
            self.ignite(Upgrade::SweetSpot, at, SMASH_HEAT, events);
        }
    }

    fn react_to_break(&mut self, at: Vec2, events: &mut Vec<Event>) {
        self.gear.bricks_broken += 1;
        let broken = self.gear.bricks_broken;
        if self.is_due(Upgrade::Static, broken, STATIC_BRICKS) {
            events.push(Event::Boosted { upgrade: Upgrade::Static, at });
            self.call_bolt(at, 1);
        }
        if self.is_due(Upgrade::Salvage, broken, SALVAGE_BRICKS) && self.falling.len() < MOST_CAPSULES {
            events.push(Event::Boosted { upgrade: Upgrade::Salvage, at });
            self.falling.push(Falling { capsule: SALVAGE[broken as usize % SALVAGE.len()], position: at });
        }
    }

    /// Whether `upgrade` is held, and `count` has come round to its interval.
    fn is_due(&self, upgrade: Upgrade, count: u32, intervals: [u32; 3]) -> bool {
        let interval = (self.copies(upgrade) as usize).checked_sub(1).and_then(|index| intervals.get(index));
        interval.is_some_and(|&interval| count.is_multiple_of(interval))
    }

    /// Smashes the ball at `at`, if it is rising freely and not yet burning.
    fn ignite(&mut self, upgrade: Upgrade, at: Vec2, heat: u8, events: &mut Vec<Event>) {
        let Some(ball) = self.ball_near(at).map(|index| &mut self.balls[index]) else { return };
        if ball.heat == 0 && ball.heading.y < 0.0 && ball.held.is_none() {
            ball.heat = heat;
            events.extend([Event::Ignited { at }, Event::Boosted { upgrade, at }]);
        }
    }

    pub(super) fn split_ball_near(&mut self, at: Vec2, count: u32) {
        if let Some(index) = self.ball_near(at) {
            self.split_ball(index, count);
        }
    }

    fn ball_near(&self, at: Vec2) -> Option<usize> {
        let distance = |&index: &usize| self.balls[index].position.distance_squared(at);
        (0..self.balls.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}
