//! The controls of Cut-out, for people who stand far enough back to play with their whole bodies.

use super::{Controller, Steering};
use crate::game::bodies::{Figure, RESTING_SECONDS};
use crate::game::{Aim, Controls};
use crate::input::Input;

/// The camera may miss a body for this long before the game waits for it.
const UNSEEN_SECONDS: f32 = 0.7;

/// For how long the people who play have been out of view, and for how long all their arms have hung.
#[derive(Default)]
pub struct Absence {
    unseen_seconds: f32,
    resting_seconds: f32,
}

impl Steering {
    pub fn follows_bodies(&self) -> bool {
        self.bodies.is_some()
    }

    /// `None` while the hands, the keys or the mouse steer.
    pub(super) fn follow_bodies<'a>(&mut self, launch: bool, input: &'a Input) -> Option<Controls<'a>> {
        let is_lost = self.lost().is_some();
        let is_key_down = (0..self.sides.len()).any(|side| self.aim_of_keys(side, input) != Aim::default());
        if is_key_down || is_lost && launch {
            if self.bodies.take().is_some() {
                self.sides.iter_mut().for_each(|side| side.touch(Controller::Keys, input.now));
            }
            return None;
        }
        if input.figures.is_empty() && input.hands.all().count() == self.sides.len() && is_lost {
            // They have come close, and show both hands.
            self.bodies = None;
        }
        if input.figures.iter().any(Figure::raises_an_arm) && !self.sides[0].was_just_touched(input.now) {
            self.bodies = Some(Absence::default());
        }
        let absence = self.bodies.as_mut()?;
        let count_while = |holds: bool, seconds: f32| if holds { seconds + input.seconds() } else { 0.0 };
        absence.unseen_seconds = count_while(input.figures.is_empty(), absence.unseen_seconds);
        absence.resting_seconds = count_while(input.figures.iter().all(Figure::is_resting), absence.resting_seconds);
        for side in &mut self.sides {
            side.controller = Controller::Hand;
            side.is_lost = absence.unseen_seconds > UNSEEN_SECONDS || absence.resting_seconds > RESTING_SECONDS;
        }
        Some(Controls { figures: Some(&input.figures), launch, by_hand: true, auto_serve: true, ..Controls::default() })
    }
}
