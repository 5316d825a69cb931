//! Duo: two paddles, each with a ball of its own. Missing either costs a life. `breaker::team` has their bricks and clap.
//!
//! Nobody can watch two balls land at once, so of two that would, the later one hangs back.

use serde::{Deserialize, Serialize};

use super::{Breaker, Controls, Difficulty, Event, Move, Rules, STEP_SECONDS, Standing, Status};
use crate::level::Level;

/// Fractions of the one-paddle speed: as a rule, and while hanging back.
const USUAL_PACE: f32 = 0.76;
const WAITING_PACE: f32 = 0.34;
/// The change of pace in a second: quick enough to work, and too smooth to look like a trick.
const PACE_CHANGE: f32 = 1.6;
/// Seconds that a player needs between the two balls.
const LEAST_GAP_SECONDS: f32 = 0.7;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Duo(pub Breaker);

impl Duo {
    pub fn new(level: &Level, difficulty: Difficulty, seed: u64) -> Self {
        Self(Breaker::with_pairs(2, level, difficulty, seed))
    }

    fn space_the_balls(&mut self) {
        let speed = self.0.ball_speed() * USUAL_PACE;
        let arrivals: Vec<_> =
            self.0.balls.iter().map(|ball| (ball.side, ball.way_down().map(|way| way / speed))).collect();
        for (ball, &(side, own)) in self.0.balls.iter_mut().zip(&arrivals) {
            let is_just_ahead = |&(other_side, other): &(usize, Option<f32>)| {
                let (Some(own), Some(other)) = (own, other) else { return false };
                other_side != side && (other, other_side) < (own, side) && own - other < LEAST_GAP_SECONDS
            };
            let wanted = if arrivals.iter().any(is_just_ahead) { WAITING_PACE } else { USUAL_PACE };
            ball.pace = ball.pace.min(USUAL_PACE);
            ball.pace += (wanted - ball.pace).clamp(-PACE_CHANGE * STEP_SECONDS, PACE_CHANGE * STEP_SECONDS);
        }
    }
}

impl Rules for Duo {
    fn step(&mut self, controls: Controls, events: &mut Vec<Event>) {
        self.space_the_balls();
        self.0.step(controls, events);
    }

    fn resume(&mut self) {
        self.0.resume();
    }

    fn is_miss_under_way(&self) -> bool {
        self.0.is_miss_under_way()
    }

    fn forgive(&mut self) {
        self.0.forgive();
    }

    fn status(&self) -> Status {
        self.0.status()
    }

    fn offers(&self, side: usize, which: Move) -> bool {
        self.0.offers(side, which)
    }

    fn next_level(&mut self, level: &Level) {
        self.0.next_level(level);
    }

    fn standing(&self) -> Standing {
        self.0.standing()
    }

    fn restore(&mut self, standing: &Standing) {
        self.0.restore(standing);
    }

    fn is_valid(&self) -> bool {
        self.0.is_valid_with(2)
    }
}
