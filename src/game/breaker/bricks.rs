//! What a hit does to a brick and to the score: combos, bombs and lightning.

use glam::{IVec2, Vec2, ivec2};

use super::Breaker;
use super::boss::Blow;
use super::powers::Falling;
use crate::game::stepper::steps;
use crate::game::{Event, Twist, Upgrade};
use crate::level::{Brick, Kind, MAX_MULTIPLE};

const POINTS_PER_HIT: u32 = 10;
/// Every this many hits in a combo raise the multiple by one.
const COMBO_PER_MULTIPLE: u32 = 5;
/// The time from a bomb's blast until its neighbours break.
const FUSE: u32 = steps(0.07);
/// A strike takes this many bricks, or `LIGHTNING_SHARE` of the needed bricks that stand if that is more.
const LIGHTNING_BRICKS: usize = 3;
const LIGHTNING_FRACTION: f32 = 0.15;
/// Multiplies the points for a brick that lightning breaks.
const LIGHTNING_WORTH: u32 = 2;
/// The storm's pace in halves of the usual. It is faster in a fight, because a boss can be hard to reach.
const FIGHT_STORM_HALVES: u32 = 3;
const THUNDER_STORM_HALVES: u32 = 4;
/// The leaps that each copy of Fork adds.
const FORK_LEAPS: usize = 2;

impl Breaker {
    /// What the combo multiplies points by.
    pub fn multiple(&self) -> u32 {
        (1 + self.combo / COMBO_PER_MULTIPLE).min(MAX_MULTIPLE)
    }

    /// How far the combo is towards the next multiple, from 0 to 1.
    pub fn towards_next_multiple(&self) -> f32 {
        if self.multiple() == MAX_MULTIPLE {
            1.0
        } else {
            (self.combo % COMBO_PER_MULTIPLE) as f32 / COMBO_PER_MULTIPLE as f32
        }
    }

    /// Counts a hit at `at` towards the combo, the meters and the score. Returns what its `points` come to.
    pub(super) fn score_hit(&mut self, points: u32, at: Vec2, events: &mut Vec<Event>) -> u32 {
        self.combo += 1;
        self.moves.brick_hit();
        self.hit_since_return = true;
        if !self.storm_keeps_charge() {
            self.storm.brick_hit(self.targets_left());
        }
        if self.combo.is_multiple_of(COMBO_PER_MULTIPLE) && self.combo < COMBO_PER_MULTIPLE * MAX_MULTIPLE {
            events.push(Event::Multiplied { at, multiple: self.multiple() });
        }
        let points = self.gear.build.worth_of(points * self.multiple());
        self.score = self.score.saturating_add(points);
        points
    }

    /// How many steps of charge the storm gains in this step.
    pub(super) fn storm_pace(&self) -> u32 {
        let halves = if self.gear.has(Twist::Thunder) {
            THUNDER_STORM_HALVES
        } else if self.fight.is_some() {
            FIGHT_STORM_HALVES
        } else if self.gear.has(Twist::SlowStorm) {
            1
        } else {
            2
        };
        (halves + self.rally_steps % 2) / 2
    }

    /// As the storm counts them. A boss is never one of the last few bricks.
    pub(super) fn targets_left(&self) -> usize {
        if self.fight.is_some() { usize::MAX } else { self.wall.remaining() }
    }

    /// Whether a hit leaves the storm its charge, however many bricks are left. That keeps the opening of Endless short.
    fn storm_keeps_charge(&self) -> bool {
        self.gear.has(Twist::Thunder) || self.gear.meets_young_boss && self.fight.is_none()
    }

    /// Deals `hits` to the brick in `cell`, unless the cell is steel or empty. `worth` multiplies the points.
    pub(super) fn hit_brick(&mut self, cell: IVec2, hits: u8, worth: u32, events: &mut Vec<Event>) {
        let Some(before) = self.wall.get(cell) else { return };
        let rect = self.wall.rect(cell);
        let Some(after) = self.wall.damage(cell, hits) else { return };
        let points =
            self.score_hit(POINTS_PER_HIT * u32::from(after.damage - before.damage) * worth, rect.centre(), events);
        events.push(Event::HitBrick { rect, row: cell.y, brick: after, combo: self.combo, points });
        if after.hits_left() != Some(0) {
            return;
        }
        let at = rect.centre();
        if let Some(capsule) = after.brick.capsule {
            self.falling.push(Falling { capsule, position: at });
        }
        if after.brick.kind == Kind::Switch {
            events.extend(self.wall.open_gates(at).into_iter().map(|rect| Event::Opened { rect, switch: at }));
        }
        if after.brick.kind == Kind::Bomb {
            self.blast(at, events);
        }
    }

    /// Lights a fuse to each brick around the cell at `at`.
    pub(super) fn blast(&mut self, at: Vec2, events: &mut Vec<Event>) {
        let cell = self.wall.cell_at(at);
        let across = 1 + self.copies(Upgrade::Shockwave) as i32;
        for y in -1..=1 {
            for x in -across..=across {
                self.fuses.extend(self.wall.occupants(cell + ivec2(x, y)).into_iter().map(|cell| (cell, FUSE)));
            }
        }
        events.push(Event::Exploded { at });
    }

    pub(super) fn step_fuses(&mut self, events: &mut Vec<Event>) {
        for (cell, steps_left) in std::mem::take(&mut self.fuses) {
            match steps_left {
                0 => self.hit_brick(cell, self.gear.build.force(), 1, events),
                _ => self.fuses.push((cell, steps_left - 1)),
            }
        }
    }

    /// The storm's strike.
    pub(super) fn strike_lightning(&mut self, from: Vec2, events: &mut Vec<Event>) {
        let leaps = LIGHTNING_BRICKS.max((self.wall.remaining() as f32 * LIGHTNING_FRACTION) as usize);
        self.chain_lightning(from, leaps, Brick::MAX_HITS, LIGHTNING_WORTH, events);
    }

    /// Hits a chain of needed bricks, each the nearest to the one before, and ends on any boss. Steel does not stop
    /// lightning. `worth` multiplies the points for bricks, and is the harm to a boss.
    pub(super) fn chain_lightning(
        &mut self,
        mut from: Vec2,
        leaps: usize,
        hits: u8,
        worth: u32,
        events: &mut Vec<Event>,
    ) {
        for leap in 0..leaps + FORK_LEAPS * self.copies(Upgrade::Fork) as usize {
            let needed = self.wall.bricks().filter(|(_, placed)| placed.needed);
            let nearest = needed
                .map(|(cell, _)| (cell, self.wall.rect(cell).centre()))
                .min_by(|(_, a), (_, b)| a.distance_squared(from).total_cmp(&b.distance_squared(from)));
            let Some((cell, to)) = nearest else { break };
            events.push(Event::Lightning { from, to });
            self.hit_brick(cell, hits, worth, events);
            if leap < self.copies(Upgrade::LiveWire) as usize {
                self.blast(to, events);
            }
            from = to;
        }
        if let Some(to) = self.fight.as_ref().map(|fight| fight.trunk().centre()) {
            events.push(Event::Lightning { from, to });
            self.hit_boss(Blow::ShotOrBolt, worth, to, events);
        }
    }
}
