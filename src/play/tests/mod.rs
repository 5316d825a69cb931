mod coming_back;
mod own_levels;
mod saving;

use std::time::Duration;

use super::Session;
use crate::game::{Autopilot, Controls, Difficulty, Phase};
use crate::input::Input;
use crate::modes::{Mode, Setup};

fn setup(mode: Mode) -> Setup {
    Setup::new(mode, Difficulty::Easy, u64::MAX)
}

/// Plays with nobody moving.
fn idle(session: &mut Session, seconds: u32) {
    let input = Input { elapsed: Duration::from_millis(100), ..Input::default() };
    for _ in 0..10 * seconds {
        session.advance(1.0, Controls::HAND_AT_REST, &input).unwrap();
    }
}

/// Lets the autopilot play until `is_done`.
fn play_until(session: &mut Session, is_done: impl Fn(&Session) -> bool) {
    let mut pilot = Autopilot::new(0, 1);
    while !is_done(session) {
        assert!(!session.phase().is_decided());
        let controls = pilot.controls(session.run.game.breaker().unwrap());
        session.run.step(controls, &mut Vec::new());
    }
}

fn clear_level(session: &mut Session) {
    play_until(session, |session| session.phase() == Phase::Cleared);
}
