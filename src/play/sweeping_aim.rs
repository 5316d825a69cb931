//! Playing with one switch. The paddle catches by itself, an aim sweeps from side to side, and a press fixes that aim.

use crate::game::{Controls, Event, Game, field};
use crate::input::{Controller, Input, Steering};

/// The sweep reaches this fraction of the way to the paddle's ends.
const WIDEST_OFFSET: f32 = 0.72;
/// One sweep across takes as long as a menu's scan stays on this many buttons.
const SCANS_PER_SWEEP: f32 = 1.25;

#[derive(Default)]
pub struct SweepingAim {
    /// From 0 to 2, for one sweep and the way back.
    sweeps: f32,
    /// The aim stays fixed until a ball has used it.
    pub is_fixed: bool,
}

impl SweepingAim {
    /// From -1 for the paddle's left end to 1 for its right.
    pub fn offset(&self) -> f32 {
        WIDEST_OFFSET * (1.0 - 2.0 * (self.sweeps - 1.0).abs())
    }

    /// Call once a frame. It steers every side that a switch or the computer has.
    pub fn steer<'a>(
        &mut self,
        mut controls: Controls<'a>,
        steering: &Steering,
        game: &Game,
        input: &Input,
    ) -> Controls<'a> {
        self.is_fixed ^= input.switch.is_pressed;
        if !self.is_fixed {
            self.sweeps = (self.sweeps + input.seconds() / (SCANS_PER_SWEEP * input.setup.scan_seconds())) % 2.0;
        }
        for (side, controller) in steering.controllers().enumerate() {
            match controller {
                Controller::Switch => {
                    controls.aims[side] = game.catching_aim(side, self.is_fixed.then(|| self.offset()))
                }
                Controller::Computer => controls.aims[side] = game.catching_aim(side, Some(self.offset())),
                _ => {}
            }
        }
        controls
    }

    /// Call with each frame's events.
    pub fn watch(&mut self, events: &[Event], game: &Game) {
        let uses_the_aim = |event: &Event| match (event, game) {
            (Event::HitPaddle { at }, Game::Pong(_)) => at.x < field::WIDTH / 2.0,
            (Event::HitPaddle { .. } | Event::Splashed { .. }, _) | (Event::Scored { .. }, Game::Cutout(_)) => true,
            _ => false,
        };
        self.is_fixed &= !events.iter().any(uses_the_aim);
    }
}
