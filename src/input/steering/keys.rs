//! Steering by keys, buttons and sticks.

use glam::Vec2;

use super::{Controller, Steering};
use crate::game::{Aim, Steer};
use crate::input::{Direction, Input, InputAction};

impl Steering {
    /// Call once a frame. With latching keys, a tap starts an action, and a second tap ends it.
    pub(super) fn follow_taps(&mut self, input: &Input) {
        let bindings = self.bindings();
        if !input.setup.latches_keys {
            return self.latched.clear();
        }
        for action in bindings.actions().filter(|&action| is_lasting(action) && bindings.began(action, input)) {
            let was_on = self.latched.contains(&action);
            self.latched.retain(|&other| !is_same_kind(action, other));
            self.latched.extend((!was_on).then_some(action));
        }
    }

    /// The actions that are on, the latest first.
    pub(super) fn held(&self, input: &Input) -> impl Iterator<Item = InputAction> {
        let held = self.bindings().held(input).filter(|&action| !input.setup.latches_keys || !is_lasting(action));
        held.chain(self.latched.iter().copied())
    }

    pub(super) fn aim_of_keys(&self, side: usize, input: &Input) -> Aim {
        let tilt = self.tilt(side, input);
        let along = |back, forward, tilt: f32| match self.push(
            InputAction::Steer(side, back),
            InputAction::Steer(side, forward),
            input,
        ) {
            Steer::Stay if tilt != 0.0 && self.bindings().offers(InputAction::Steer(side, back)) => Steer::Push(tilt),
            keys => keys,
        };
        Aim { x: along(Direction::Left, Direction::Right, tilt.x), y: along(Direction::Up, Direction::Down, tilt.y) }
    }

    /// The way that the keys push along one axis. If the keys for both ways are down, the later one wins.
    pub(super) fn push(&self, back: InputAction, forward: InputAction, input: &Input) -> Steer {
        match self.held(input).find(|&action| action == back || action == forward) {
            Some(action) if action == back => Steer::Back,
            Some(_) => Steer::Forward,
            None => Steer::Stay,
        }
    }

    /// Whether it is the keyboard or a gamepad that steers `side` now.
    pub(super) fn pushing_controller(&self, side: usize, input: &Input) -> Controller {
        let steers = |&key: &_| self.bindings().actions_of(key, input).any(|action| action.side() == Some(side));
        let is_on_a_pad = match input.keyboard.down().find(steers) {
            Some(key) => key.is_on_a_pad(),
            None => self.tilt(side, input) != Vec2::ZERO || input.keyboard.latest_gamepad.is_some(),
        };
        if is_on_a_pad { Controller::Gamepad } else { Controller::Keys }
    }

    fn tilt(&self, side: usize, input: &Input) -> Vec2 {
        input.stick(side, self.sides.len(), self.scheme.sides_needed).unwrap_or_default()
    }
}

/// Whether the action lasts for as long as its key is down.
fn is_lasting(action: InputAction) -> bool {
    matches!(action, InputAction::Steer(..) | InputAction::Grab(_) | InputAction::Lean(_))
}

/// One side goes only one way at a time.
fn is_same_kind(one: InputAction, other: InputAction) -> bool {
    std::mem::discriminant(&one) == std::mem::discriminant(&other) && one.side() == other.side()
}
