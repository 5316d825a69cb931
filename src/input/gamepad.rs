//! The sticks of the gamepads. Their buttons are keys of the `Keyboard`.

use glam::Vec2;

use super::Input;
use crate::key::{Key, PadButton};

/// A stick counts as a direction key once it is tilted by the first fraction, and until it is back under the second.
const PRESSING_TILT: f32 = 0.6;
const RELEASING_TILT: f32 = 0.4;
/// A worn stick rests up to this far from its middle.
const DEAD_ZONE: f32 = 0.18;
const STICK_KEYS: [(PadButton, Vec2); 4] = [
    (PadButton::StickUp, Vec2::NEG_Y),
    (PadButton::StickLeft, Vec2::NEG_X),
    (PadButton::StickDown, Vec2::Y),
    (PadButton::StickRight, Vec2::X),
];

/// Each stick's tilt runs from -1 to 1, to the right and down.
#[derive(Clone, Copy, Default)]
pub struct Gamepad {
    pub left_stick: Vec2,
    pub right_stick: Vec2,
    pub maker: PadMaker,
}

/// It decides what is printed on the buttons.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum PadMaker {
    #[default]
    Other,
    Sony,
    Nintendo,
}

impl Input {
    /// Call once a frame for each of `gamepads`, with `None` if there is none of that number.
    pub fn see_gamepad(&mut self, number: usize, gamepad: Option<Gamepad>) {
        let before = std::mem::replace(&mut self.gamepads[number], gamepad);
        let Some(gamepad) = gamepad else {
            if before.is_some() {
                self.lost_gamepad = true;
                self.keyboard.forget_gamepad(number);
            }
            return;
        };
        for (button, way) in STICK_KEYS {
            let key = Key::Pad(number, button);
            let tilt = gamepad.left_stick.dot(way);
            if tilt > PRESSING_TILT && !self.keyboard.is_held(key) {
                self.keyboard.press(key, self.now);
            } else if tilt < RELEASING_TILT {
                self.keyboard.release(key, self.now);
            }
        }
    }

    /// The tilt of the stick for `side`. `None` if the side has no stick.
    ///
    /// Either gamepad steers a game with one side. A lone gamepad's right stick takes a second side that must be steered.
    pub(super) fn stick(&self, side: usize, sides: usize, sides_needed: usize) -> Option<Vec2> {
        let tilt = match (self.gamepads[side], self.gamepads[1 - side]) {
            (Some(own), Some(other)) if sides == 1 => own.left_stick + other.left_stick,
            (Some(own), _) => own.left_stick,
            (None, Some(other)) if sides == 1 => other.left_stick,
            (None, Some(other)) if side < sides_needed => other.right_stick,
            (None, _) => return None,
        };
        let past_dead_zone = ((tilt.abs() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(Vec2::ZERO, Vec2::ONE);
        Some(past_dead_zone * tilt.signum())
    }
}

impl PadMaker {
    /// What is printed on `button`.
    pub(super) fn label(self, button: PadButton) -> &'static str {
        let [south, east, west, north, left_shoulder, right_shoulder, left_trigger, right_trigger, start, select] =
            match self {
                Self::Other => ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Start", "Select"],
                Self::Sony => ["×", "○", "□", "△", "L1", "R1", "L2", "R2", "Options", "Share"],
                Self::Nintendo => ["B", "A", "Y", "X", "L", "R", "ZL", "ZR", "+", "−"],
            };
        match button {
            PadButton::South => south,
            PadButton::East => east,
            PadButton::West => west,
            PadButton::North => north,
            PadButton::LeftShoulder => left_shoulder,
            PadButton::RightShoulder => right_shoulder,
            PadButton::LeftTrigger => left_trigger,
            PadButton::RightTrigger => right_trigger,
            PadButton::Start => start,
            PadButton::Select => select,
            PadButton::Up | PadButton::StickUp => "↑",
            PadButton::Left | PadButton::StickLeft => "←",
            PadButton::Down | PadButton::StickDown => "↓",
            PadButton::Right | PadButton::StickRight => "→",
        }
    }
}
