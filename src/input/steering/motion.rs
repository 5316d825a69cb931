//! The controls of a game that follows no hand.

use std::time::Duration;

use super::{Controller, Steering};
use crate::game::{Aim, Controls, Steer, field};
use crate::input::{Input, Motion, SteerBy};

impl Steering {
    /// When nothing has moved for this long, everyone has left.
    pub const DESERTED_AFTER: Duration = Duration::from_secs(3);

    pub fn is_deserted(&self) -> bool {
        self.still_for >= Self::DESERTED_AFTER
    }

    /// What moves before the camera always counts. The controller only decides the hints, and when to pause.
    pub(super) fn follow_motion<'a>(&mut self, launch: bool, input: &'a Input) -> Controls<'a> {
        let mut aim = self.aim_of_keys(0, input);
        let pushing = self.pushing_controller(0, input);
        let side = &mut self.sides[0];
        let is_seen = matches!(input.motion, Motion::Seen(_));
        if input.steer_by() == SteerBy::Switch {
            side.touch(Controller::Switch, input.now);
        } else if aim != Aim::default() || side.is_lost && launch {
            side.touch(pushing, input.now);
        } else if input.mouse.moved || input.mouse.clicked {
            side.touch(Controller::Mouse, input.now);
            let at = input.mouse.at / field::SIZE;
            aim = Aim { x: Steer::To(at.x), y: Steer::To(at.y) };
        } else if is_seen && !side.was_just_touched(input.now) {
            side.controller = Controller::Hand;
        }
        let by_hand = side.controller == Controller::Hand;
        let is_still = by_hand && is_seen && input.motion.contours().is_empty();
        self.still_for = if is_still { self.still_for + input.elapsed } else { Duration::ZERO };
        side.is_lost = by_hand && (!is_seen || self.still_for >= Self::DESERTED_AFTER);
        let auto_serve = input.motion != Motion::Awaited || side.controller != Controller::None;
        Controls {
            aims: [aim; 2],
            contours: input.motion.contours(),
            launch,
            auto_serve,
            by_hand,
            ..Controls::default()
        }
    }
}
