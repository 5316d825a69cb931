//! Decides who steers, with no mode to switch.
//!
//! Keys and the mouse take over at once. A hand that happens to be in view must not snatch the
//! paddle back, so it has to wait a moment and then move on purpose.

use std::time::Duration;

use glam::Vec2;

use super::Input;
use crate::game::{Aim, Axis, Controls, Scheme, Steer, field};
use crate::key::Key;

/// A hand or a sensor cannot take over for this long after the keys or the mouse were used.
const AFTER_LAST_KEY: Duration = Duration::from_secs(1);
/// The share of its reach that a hand must move to take the paddle back.
const ON_PURPOSE: f32 = 0.1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Controller {
    #[default]
    None,
    Hand,
    Keys,
    Mouse,
    Sensor,
}

impl Controller {
    /// As the trace spells it.
    pub fn word(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Hand => "hand",
            Self::Keys => "keys",
            Self::Mouse => "mouse",
            Self::Sensor => "sensor",
        }
    }

    fn is_touchless(self) -> bool {
        matches!(self, Self::Hand | Self::Sensor)
    }
}

pub struct Steering {
    pub scheme: Scheme,
    sides: Vec<Side>,
}

#[derive(Clone, Default)]
struct Side {
    controller: Controller,
    /// The hand or sensor that steers this side has gone.
    lost: bool,
    last_touched: Option<Duration>,
    /// Where the hand and the sensor were when they began to wait. Each takes over by moving `ON_PURPOSE` from there.
    waiting_at: [Option<Vec2>; 2],
}

impl Steering {
    pub fn new(scheme: Scheme) -> Self {
        Self { scheme, sides: vec![Side::default(); scheme.sides.len()] }
    }

    /// The controller of each thing that is steered.
    pub fn controllers(&self) -> impl Iterator<Item = Controller> {
        self.sides.iter().map(|side| side.controller)
    }

    /// The hand or sensor that steered and has gone, if one has.
    pub fn lost(&self) -> Option<Controller> {
        self.sides.iter().find(|side| side.lost).map(|side| side.controller)
    }

    /// Whether play can start: every side that is needed has a controller, or any side is steered by keys.
    pub fn is_ready(&self) -> bool {
        self.controllers().take(self.scheme.sides_needed).all(|controller| controller != Controller::None)
            || self.controllers().any(|controller| controller == Controller::Keys)
    }

    /// Call once a frame.
    pub fn update(&mut self, input: &Input) -> Controls {
        let count = self.sides.len();
        let keyed = |axes: &[Axis; 2]| Aim { x: pushed(axes[0], input), y: pushed(axes[1], input) };
        let launch = input.keyboard.pressed(self.scheme.launch) || input.mouse.clicked;
        let is_arrow = |key| matches!(key, Key::Left | Key::Right | Key::Up | Key::Down);
        let any_key =
            input.keyboard.down().any(is_arrow) || self.scheme.sides.iter().any(|axes| keyed(axes) != Aim::default());
        let mut aims = [Aim::default(); 2];
        for (index, (side, hand)) in self.sides.iter_mut().zip(input.hands.sided(count)).enumerate() {
            let hand = hand.map(|hand| if self.scheme.whole_picture { hand.in_picture } else { hand.at });
            let sensor = if self.scheme.whole_picture { None } else { input.distances[index].map(Vec2::splat) };
            let keys = keyed(&self.scheme.sides[index]);
            let launched_first = side.controller == Controller::None && input.keyboard.pressed(self.scheme.launch);
            if keys != Aim::default() || side.lost && any_key || launched_first {
                side.touch(Controller::Keys, input.now);
            } else if count == 1 && (input.mouse.moved || input.mouse.clicked) {
                side.touch(Controller::Mouse, input.now);
            }
            side.offer([(Controller::Hand, hand), (Controller::Sensor, sensor)], input.now);
            let pointed = match side.controller {
                Controller::Hand => hand,
                Controller::Sensor => sensor,
                Controller::Mouse => Some(input.mouse.at / field::SIZE),
                Controller::Keys | Controller::None => None,
            };
            side.lost = side.controller.is_touchless() && pointed.is_none();
            aims[index] = match pointed {
                Some(at) => Aim { x: Steer::To(at.x), y: Steer::To(at.y) },
                None => keys,
            };
        }
        let by_hand = self.controllers().any(Controller::is_touchless);
        Controls { aims, launch, by_hand, auto_serve: self.is_ready() && (by_hand || count > 1) }
    }
}

impl Side {
    fn touch(&mut self, controller: Controller, now: Duration) {
        (self.controller, self.last_touched) = (controller, Some(now));
    }

    /// Lets the hand or the sensor take this side, if nothing steers it or if they have moved on purpose.
    fn offer(&mut self, pointers: [(Controller, Option<Vec2>); 2], now: Duration) {
        let too_soon = self.last_touched.is_some_and(|touched| now < touched + AFTER_LAST_KEY);
        for ((controller, at), waiting_at) in pointers.into_iter().zip(&mut self.waiting_at) {
            if too_soon || waiting_at.is_none() || at.is_none() || self.controller == controller {
                *waiting_at = at;
            }
            let moved = at.zip(*waiting_at).is_some_and(|(at, waiting_at)| at.distance(waiting_at) >= ON_PURPOSE);
            if moved || at.is_some() && self.controller == Controller::None {
                self.controller = controller;
            }
        }
    }
}

/// The way that the keys push along one axis. With keys for both ways down, the later press wins.
fn pushed([back, forward]: Axis, input: &Input) -> Steer {
    for key in input.keyboard.down() {
        if back.contains(&key) {
            return Steer::Back;
        }
        if forward.contains(&key) {
            return Steer::Forward;
        }
    }
    Steer::default()
}
