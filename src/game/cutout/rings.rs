//! Cut-out by the hands alone: each wall has a ring for each hand, and a place for the head.

use serde::{Deserialize, Serialize};

use super::Cutout;
use super::pose::{self, HandShape, Twists};
use crate::game::stepper::steps;
use crate::game::{Controls, Difficulty, Event, Phase};

/// How long the first wall and the quickest walls take to come from the horizon.
const FIRST_SECONDS: f32 = 4.2;
const LEAST_SECONDS: f32 = 1.25;
/// Field units by which the head may be off an upright hole, and may fall short of a leaning one. Heads sway.
const UPRIGHT_MARGIN: f32 = 80.0;
const LEANING_MARGIN: f32 = 45.0;

/// Why the player did not get through a wall.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Misfit {
    /// The hand on this side was not in its hole.
    Hand(usize),
    BothHands,
    HandShape(usize, HandShape),
    Head,
}

/// What the player has once been seen to do. Some cameras cannot see a fist or a lean, so until then it costs no heart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Proven {
    shapes: bool,
    lean: bool,
}

impl Cutout {
    /// How near to a hole's centre a hand must be.
    pub fn margin(&self) -> f32 {
        match self.difficulty {
            Difficulty::Easy => pose::CLEARANCE,
            Difficulty::Normal => 60.0,
            Difficulty::Hard => 46.0,
        }
    }

    /// Whether the hand on `side` is in its hole, in the shape that the hole asks for.
    pub fn fits(&self, side: usize) -> bool {
        self.hand_misfit(side).is_none()
    }

    /// A head that the camera does not see fits. Leaning further than the hole asks does no harm.
    pub fn head_fits(&self) -> bool {
        let (Some(wall), Some(lean)) = (self.wall, self.hands.lean) else { return true };
        let wanted = wall.twists.lean;
        if wanted == 0.0 {
            lean.abs() <= UPRIGHT_MARGIN
        } else {
            lean * wanted.signum() >= wanted.abs() - LEANING_MARGIN
        }
    }

    /// Whether the last miss is one that the camera may be to blame for.
    pub fn is_excused(&self) -> bool {
        match self.misfit {
            Some(Misfit::HandShape(..)) => !self.proven.shapes,
            Some(Misfit::Head) => !self.proven.lean,
            Some(Misfit::Hand(_) | Misfit::BothHands) | None => false,
        }
    }

    /// From 0 at the horizon to 1 at the player.
    pub fn nearness(&self) -> f32 {
        self.wall.map_or(0.0, |wall| (self.wall_steps as f32 / steps(wall.seconds).max(1) as f32).min(1.0))
    }

    fn hand_misfit(&self, side: usize) -> Option<Misfit> {
        let wall = self.wall?;
        if wall.arms_at(self.nearness())[side].hand.distance(self.hands.places[side]) > self.margin() {
            return Some(Misfit::Hand(side));
        }
        let wanted = wall.twists.shapes[side]?;
        if self.hands.has_just_had(side, wanted) { None } else { Some(Misfit::HandShape(side, wanted)) }
    }

    /// A hand that is out of its hole comes first, since that is never excused.
    fn worst_misfit(&self) -> Option<Misfit> {
        let mut misfits: Vec<_> = (0..2).filter_map(|side| self.hand_misfit(side)).collect();
        if misfits == [Misfit::Hand(0), Misfit::Hand(1)] {
            return Some(Misfit::BothHands);
        }
        if !self.head_fits() {
            misfits.push(Misfit::Head);
        }
        misfits.into_iter().min_by_key(|misfit| !matches!(misfit, Misfit::Hand(_)))
    }

    pub(super) fn move_hands(&mut self, controls: Controls) {
        // The player may have shifted in a pause. But one who is being asked to lean may be doing so already.
        let is_asked_to_lean = self.wall.is_some_and(|wall| wall.twists.lean != 0.0);
        if self.phase == Phase::Serve || self.countdown.is_running() && !is_asked_to_lean {
            self.hands.straighten();
        }
        self.hands.step(controls);
        if let Some(wall) = self.wall.as_mut().filter(|_| controls.shared_assists().plain_goals) {
            wall.twists.shapes = [None; 2];
        }
    }

    pub(super) fn send_rings(&mut self) {
        let seconds = self.wall_seconds(FIRST_SECONDS, LEAST_SECONDS);
        let twists = Twists::for_wall(self.walls_done, &mut self.rng);
        self.wall = Some(pose::generate(self.hands.places, self.hands.reaches(), seconds, twists, &mut self.rng));
        self.wall_steps = 0;
    }

    pub(super) fn advance_rings(&mut self, events: &mut Vec<Event>) {
        let Some(wall) = self.wall else { return self.send_rings() };
        self.wall_steps += 1;
        if self.nearness() < 1.0 {
            return;
        }
        self.misfit = self.worst_misfit();
        if let Some(misfit) = self.misfit {
            let at = match misfit {
                Misfit::Hand(side) | Misfit::HandShape(side, _) => wall.arms[side].hand,
                Misfit::BothHands => wall.arms[0].hand,
                Misfit::Head => wall.twists.head(),
            };
            return self.miss(at, events);
        }
        let has_shapes = wall.twists.shapes != [None; 2];
        let has_leaned = wall.twists.lean != 0.0 && self.hands.lean.is_some();
        self.proven.shapes |= has_shapes;
        self.proven.lean |= has_leaned;
        self.score_fit(&[has_shapes, has_leaned, wall.twists.slides]);
        events.extend(wall.arms.map(|arm| Event::Scored { at: arm.hand }));
        self.pass_wall(events);
    }
}
