//! One thing that is steered, and which controller has it.

use std::time::Duration;

use glam::Vec2;
use strum::Display;

use super::mouse_claim::{MouseClaim, ON_PURPOSE};
use crate::input::{Input, SteerBy};

/// A hand or a sensor cannot take over for this long after the keys or the mouse were used.
const AFTER_LAST_KEY: Duration = Duration::from_secs(1);

/// The trace spells it in lower case, so the names must not change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Controller {
    #[default]
    None,
    Hand,
    Keys,
    Mouse,
    Sensor,
    Head,
    Gamepad,
    Switch,
    /// It takes the second side for a player who has only a head to steer with.
    Computer,
}

impl Controller {
    pub(super) fn is_touchless(self) -> bool {
        self.is_by_camera() || self == Self::Sensor
    }

    pub fn is_by_camera(self) -> bool {
        matches!(self, Self::Hand | Self::Head)
    }

    /// Whether the player has since chosen to steer in a way that leaves this controller out.
    pub(super) fn is_for_another_setup(self, input: &Input) -> bool {
        match self {
            Self::Hand => input.steer_by() == SteerBy::Head,
            Self::Head | Self::Computer => input.steer_by() != SteerBy::Head,
            Self::Switch => input.steer_by() != SteerBy::Switch,
            Self::Keys | Self::Mouse | Self::Gamepad => input.steer_by() == SteerBy::Switch,
            Self::Sensor | Self::None => false,
        }
    }

    /// What the camera follows for the player.
    pub fn of_camera(input: &Input) -> Self {
        if input.hands.is_head() { Self::Head } else { Self::Hand }
    }
}

#[derive(Clone, Default)]
pub struct Side {
    pub controller: Controller,
    /// The hand or sensor that steers this side has gone.
    pub is_lost: bool,
    pub mouse_claim: MouseClaim,
    last_touched: Option<Duration>,
    /// Where the hand and the sensor were when they began to wait. Each takes over by moving `ON_PURPOSE` from there.
    waiting_at: [Option<Vec2>; 2],
}

impl Side {
    /// Gives the side to the keys or the mouse.
    pub fn touch(&mut self, controller: Controller, now: Duration) {
        self.controller = controller;
        self.last_touched = Some(now);
    }

    pub fn was_just_touched(&self, now: Duration) -> bool {
        self.last_touched.is_some_and(|touched| now < touched + AFTER_LAST_KEY)
    }

    /// Gives the side to the hand or the sensor if it has moved on purpose, or if the side is needed and has no controller.
    pub fn offer(&mut self, pointers: [(Controller, Option<Vec2>); 2], is_needed: bool, now: Duration) {
        let is_too_soon = self.was_just_touched(now);
        for ((controller, at), waiting_at) in pointers.into_iter().zip(&mut self.waiting_at) {
            if is_too_soon || waiting_at.is_none() || at.is_none() || self.controller == controller {
                *waiting_at = at;
            }
            let has_moved = at.zip(*waiting_at).is_some_and(|(at, waiting_at)| at.distance(waiting_at) >= ON_PURPOSE);
            let fills_a_vacancy = is_needed && at.is_some() && self.controller == Controller::None;
            if has_moved || fills_a_vacancy {
                self.controller = controller;
            }
        }
    }
}
