//! The upgrades that act at the start of a wall or a serve. `reactions` has those that answer an event, and `forces`
//! those that act all the time.
//!
//! Upgrades combine because one's events set off another. Whatever they add has a limit here, so that no build can slow
//! the game.

use glam::{IVec2, Vec2};
use rand::seq::IteratorRandom;

use super::Breaker;
use super::upgrades::{Build, Gear, Price, Terms};
use crate::game::stepper::steps;
use crate::game::{Standing, Upgrade};
use crate::level::{Capsule, Kind};

/// Upgrades add nothing beyond these. A multiball capsule has its own limit.
const SPLITS_STOP_AT_BALLS: usize = 12;
/// Balls can split faster than they are lost, so each serve has only this many to give.
const MOST_SPLITS: u32 = 14;
const MOST_SHOTS: usize = 24;
pub(super) const MOST_CAPSULES: usize = 6;
const MOST_WAITING_BOLTS: usize = 4;

/// Radians between a ball and each one that is split from it.
const FAN_ANGLE: f32 = 17_f32.to_radians();
/// A fraction of a boss's usual health.
const YOUNG_BOSS_HEALTH: f32 = 0.45;
const KEG_BOMBS: usize = 3;
/// Kindling burns for this long, and this much longer for each copy.
const KINDLING: u32 = steps(4.0);
const KINDLING_PER_COPY: u32 = steps(4.0);

impl Breaker {
    /// Takes `upgrade`, between two walls.
    pub fn take(&mut self, upgrade: Upgrade) {
        self.gear.build.add(upgrade);
        self.gear.nets += u32::from(upgrade == Upgrade::Net);
        if upgrade.about().price == Some(Price::Life) && self.lives > 1 {
            self.lives -= 1;
        }
    }

    /// For a new wall, with the gear from the one before.
    pub(super) fn rig(&mut self, Gear { build, terms, nets, meets_young_boss, .. }: Gear) {
        let nets = if self.fight.is_some() { build.copies(Upgrade::Net) } else { nets };
        self.gear = Gear { build, terms, nets, meets_young_boss, ..Gear::default() };
        self.twist_wall();
        self.toughen_boss();
        let bombs = KEG_BOMBS * self.copies(Upgrade::PowderKeg) as usize;
        if bombs > 0 {
            let plain = self.wall.bricks().filter(|(_, placed)| placed.brick.kind == Kind::Plain).map(|(cell, _)| cell);
            let cells: Vec<IVec2> = plain.sample(&mut self.bounce_rng, bombs);
            for cell in cells {
                self.wall.make_bomb(cell);
            }
        }
    }

    pub(super) fn rig_serve(&mut self) {
        self.gear.splits = 0;
        let twins = self.copies(Upgrade::Twin) + self.extra_served_balls();
        self.split_ball(0, twins);
        let held = self.balls[0].held;
        for twin in self.balls.iter_mut().rev().take(twins as usize) {
            twin.held = held;
        }
        if self.gear.build.has(Upgrade::Kindling) {
            self.powers.start_for(Capsule::Fireball, KINDLING + KINDLING_PER_COPY * self.copies(Upgrade::Kindling));
        }
    }

    pub(super) fn count_gear(&self, standing: &mut Standing) {
        self.gear.build.count_in(standing);
        self.gear.terms.count_in(standing);
        standing.set("nets", self.gear.nets);
        standing.set("rerolls", self.gear.rerolls);
        standing.set("young_boss", self.gear.meets_young_boss.into());
    }

    pub(super) fn restore_gear(&mut self, standing: &Standing) {
        let (nets, rerolls) = (standing.count("nets"), standing.count("rerolls"));
        let meets_young_boss = standing.count("young_boss") > 0;
        let terms = Terms::from_counts(standing);
        self.gear =
            Gear { build: Build::from_counts(standing), terms, nets, rerolls, meets_young_boss, ..Gear::default() };
        self.toughen_boss();
        self.rig_serve();
    }

    fn toughen_boss(&mut self) {
        let age = if self.gear.meets_young_boss { YOUNG_BOSS_HEALTH } else { 1.0 };
        let scale = self.gear.build.boss_scale() * age * self.twist_boss_scale();
        if let Some(fight) = &mut self.fight {
            fight.toughen(scale);
        }
    }

    pub(super) fn copies(&self, upgrade: Upgrade) -> u32 {
        self.gear.build.copies(upgrade)
    }

    /// Fans `count` new balls out from the ball at `index`, to one side and the other in turn.
    pub(super) fn split_ball(&mut self, index: usize, count: u32) {
        for number in 0..count {
            let side = if number.is_multiple_of(2) { -1.0 } else { 1.0 };
            if self.balls.len() < SPLITS_STOP_AT_BALLS && self.gear.splits < MOST_SPLITS {
                self.gear.splits += 1;
                self.balls.push(self.balls[index].split(side * FAN_ANGLE * (1 + number / 2) as f32));
            }
        }
    }

    pub(super) fn call_bolt(&mut self, from: Vec2, leaps: u32) {
        if leaps > 0 && self.gear.waiting_bolts.len() < MOST_WAITING_BOLTS {
            self.gear.waiting_bolts.push((from, leaps));
        }
    }

    /// Fires `count` shots upward, side by side about `from`.
    pub(super) fn fire(&mut self, from: Vec2, count: u32, spacing: f32) {
        for number in 0..count {
            if self.shots.len() < MOST_SHOTS {
                self.shots.push(from + Vec2::X * spacing * (number as f32 - (count - 1) as f32 / 2.0));
            }
        }
    }
}
