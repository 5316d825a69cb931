//! From devices to controls: who steers now, and where.
//!
//! Nothing here has a clock. Each call is given the time since the start.

mod actions;
mod bindings;
mod clench;
mod default_keys;
mod dwell;
mod figures;
mod fitting;
mod flick;
mod gamepad;
mod gestures;
mod glide;
mod hands;
mod keyboard;
mod labels;
mod pointer;
mod rangefinder;
mod reach;
mod setup;
mod steering;
mod switch;
#[cfg(test)]
mod tests;
mod tremor;

use std::time::Duration;

pub use actions::{Direction, InputAction};
pub use dwell::Dwell;
pub use figures::figures_in;
pub use fitting::{Fitting, FittingStep};
pub use gamepad::{Gamepad, PadMaker};
use glam::Vec2;
pub use hands::{HandPointer, Hands};
pub use keyboard::{Keyboard, Modifiers, Press};
pub use labels::KeyLabels;
pub use pointer::{Pointer, PointerStage};
pub use rangefinder::Rangefinder;
pub use reach::{Settling, Sizing};
pub use setup::{Bindings, ControlSetup, Rebinding, SteerBy};
pub use steering::{Controller, Steering};

use crate::game::Contour;
use crate::game::bodies::Figure;

/// The state of every device in one frame.
#[derive(Default)]
pub struct Input {
    pub now: Duration,
    /// The time since the frame before.
    pub elapsed: Duration,
    /// Of whoever plays now.
    pub setup: ControlSetup,
    pub keyboard: Keyboard,
    pub gamepads: [Option<Gamepad>; 2],
    /// A gamepad has been unplugged in this frame.
    pub lost_gamepad: bool,
    pub switch: switch::Switch,
    pub mouse: Mouse,
    pub hands: Hands,
    /// The middle of the player's face, from 0 to 1 across the mirrored picture, while it is in view.
    pub face: Option<Vec2>,
    pub motion: Motion,
    /// Empty unless the tracker has been asked for bodies.
    pub figures: Vec<Figure>,
    /// From 0 to 1, for each distance that a sensor is giving.
    pub distances: [Option<f32>; 2],
    /// The window has lost the focus in this frame.
    pub lost_focus: bool,
    /// The window has lost the focus, and not had it since. This stays false on a window system that never gives the
    /// focus at all.
    pub unfocused: bool,
}

/// What the camera sees moving.
#[derive(Default, PartialEq)]
pub enum Motion {
    /// The camera is off, or has a fault.
    #[default]
    Unseen,
    /// The camera has yet to send its first picture.
    Awaited,
    /// Mirrored, and empty unless the tracker has been asked for motion.
    Seen(Vec<Contour>),
}

impl Motion {
    pub fn contours(&self) -> &[Contour] {
        match self {
            Self::Seen(contours) => contours,
            Self::Unseen | Self::Awaited => &[],
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Mouse {
    /// In field units, and possibly outside the field.
    pub at: Vec2,
    pub moved: bool,
    pub left_down: bool,
    pub right_down: bool,
    /// The left button has just gone down.
    pub clicked: bool,
}

impl Input {
    /// Whether someone plays before the camera or over the sensor.
    pub fn is_touchless(&self) -> bool {
        self.has_pointer() || !self.motion.contours().is_empty() || self.distances.iter().any(Option::is_some)
    }

    /// Whether a key has been pressed or the mouse has been used in this frame.
    pub fn is_touched(&self) -> bool {
        !self.keyboard.presses.is_empty() || self.switch.is_pressed || self.mouse.moved || self.mouse.clicked
    }

    pub fn steer_by(&self) -> SteerBy {
        self.setup.steer_by
    }

    pub fn seconds(&self) -> f32 {
        self.elapsed.as_secs_f32()
    }
}
