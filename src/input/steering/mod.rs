//! Decides who steers, with no mode to switch.
//!
//! Keys and the mouse take over at once. A hand that happens to be in view must not snatch the
//! paddle back, so it has to wait a moment and then move on purpose. Someone who has turned to the
//! mouse has a hand to spare, so after that a hand must also be raised afresh.

mod mouse_claim;
mod moves;
mod stir;

use std::time::Duration;
use strum::Display;

use glam::Vec2;

use self::mouse_claim::MouseClaim;
use super::{Input, Pointer};
use crate::game::{Aim, Controls, Steer, field};
use crate::key::Key;
use crate::modes::{Axis, Pointing, Scheme};

/// A hand or a sensor cannot take over for this long after the keys or the mouse were used.
const AFTER_LAST_KEY: Duration = Duration::from_secs(1);
/// The share of its reach that a hand must move to take the paddle back.
const ON_PURPOSE: f32 = 0.1;
/// A hand that has played alone for this long keeps its side when a second hand joins, wherever that one comes up.
const OWNS_SIDE_AFTER: Duration = Duration::from_secs(3);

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
}

impl Controller {
    fn is_touchless(self) -> bool {
        matches!(self, Self::Hand | Self::Sensor)
    }
}

pub struct Steering {
    pub scheme: Scheme,
    sides: Vec<Side>,
    /// The number of the hand that has the first side while the computer has the second.
    lone_hand: Option<usize>,
    played_alone: Duration,
    seating: Seating,
    /// How long nothing has stirred, in a game that follows no hand.
    still_for: Duration,
}

/// Which of two hands has the first side.
#[derive(Clone, Copy, PartialEq)]
enum Seating {
    LeftFirst,
    RightFirst,
}

#[derive(Clone, Default)]
struct Side {
    controller: Controller,
    /// The hand or sensor that steers this side has gone.
    lost: bool,
    last_touched: Option<Duration>,
    /// Where the hand and the sensor were when they began to wait. Each takes over by moving `ON_PURPOSE` from there.
    waiting_at: [Option<Vec2>; 2],
    mouse_claim: MouseClaim,
}

impl Steering {
    pub fn new(scheme: Scheme) -> Self {
        Self {
            scheme,
            sides: vec![Side::default(); scheme.sides.len()],
            lone_hand: None,
            played_alone: Duration::ZERO,
            seating: Seating::LeftFirst,
            still_for: Duration::ZERO,
        }
    }

    /// The controller of each thing that is steered.
    pub fn controllers(&self) -> impl Iterator<Item = Controller> {
        self.sides.iter().map(|side| side.controller)
    }

    /// The hand or sensor that steered and has gone, if one has.
    pub fn lost(&self) -> Option<Controller> {
        self.sides.iter().find(|side| side.lost).map(|side| side.controller)
    }

    /// The keys of the first side that is needed and that nobody steers, as a prompt names them.
    pub fn awaited_keys(&self) -> Option<&'static str> {
        let is_awaited = |(index, side): (usize, &Side)| {
            side.lost || side.controller == Controller::None && index < self.scheme.sides_needed
        };
        Some(self.scheme.sides[self.sides.iter().enumerate().position(is_awaited)?].steering_words)
    }

    /// Whether `controller` has any of the sides.
    pub fn is_steered_by(&self, controller: Controller) -> bool {
        self.controllers().any(|steering| steering == controller)
    }

    /// Whether a hand must be lowered and raised again to take over from the mouse.
    pub fn bars_the_hand(&self) -> bool {
        self.sides[0].mouse_claim.bars_the_hand()
    }

    /// Lets a hand that is already up take over from a resting mouse, where the player has been asked to use it.
    pub fn invite_the_hand(&mut self) {
        self.sides[0].mouse_claim.lift();
    }

    /// Whether play can start: every side that is needed has a controller.
    pub fn is_ready(&self) -> bool {
        self.controllers().take(self.scheme.sides_needed).all(|controller| controller != Controller::None)
    }

    /// The hand that steers each side, or that would if it moved.
    pub fn hands<'a>(&self, input: &'a Input) -> [Option<Pointer<'a>>; 2] {
        if !self.has_open_side() {
            let [left, right] = input.hands.sided(self.sides.len());
            return if self.seating == Seating::LeftFirst { [left, right] } else { [right, left] };
        }
        // Wherever a lone hand is, it is the player's. Only a second hand can take the open side.
        let mut hands: Vec<_> = input.hands.all().collect();
        hands.sort_by_key(|pointer| Some(pointer.hand.number) != self.lone_hand);
        [hands.first().copied(), hands.get(1).copied()]
    }

    /// Call once a frame.
    pub fn update<'a>(&mut self, input: &'a Input) -> Controls<'a> {
        let launch = input.keyboard.pressed(self.scheme.launch) || input.mouse.clicked;
        if self.scheme.pointing == Pointing::Motion {
            return self.stir(launch, input);
        }
        let hands = self.hands(input);
        if self.has_open_side() {
            self.note_lone_hand(hands, input);
        }
        let mut aims = [Aim::default(); 2];
        for index in 0..self.sides.len() {
            aims[index] = self.steer_side(index, hands[index], launch, input);
        }
        let by_hand = self.controllers().any(Controller::is_touchless);
        let auto_serve = self.is_ready() && (by_hand || self.sides.len() > 1);
        let head = match (pushed(self.scheme.lean, input), input.face) {
            (Steer::Stay, Some(face)) if by_hand => Steer::To(face.x),
            (keys, _) => keys,
        };
        Controls { aims, head, moves: self.moves(input), launch, by_hand, auto_serve, ..Controls::default() }
    }

    fn note_lone_hand(&mut self, hands: [Option<Pointer>; 2], input: &Input) {
        let number = |hand: Option<Pointer>| hand.map(|pointer| pointer.hand.number);
        self.lone_hand = number(hands[0]);
        if let [Some(_), None] = hands {
            self.played_alone += input.elapsed;
        }
        let is_on_the_right = self.lone_hand.is_some() && self.lone_hand == number(input.hands.sided(2)[1]);
        let owns_its_side = self.played_alone >= OWNS_SIDE_AFTER;
        self.seating = if is_on_the_right && owns_its_side { Seating::RightFirst } else { Seating::LeftFirst };
    }

    /// Whether the second side is the computer's, until somebody takes it.
    fn has_open_side(&self) -> bool {
        self.sides.get(self.scheme.sides_needed).is_some_and(|side| side.controller != Controller::Hand)
    }

    fn steer_side(&mut self, index: usize, hand: Option<Pointer>, launch: bool, input: &Input) -> Aim {
        let Scheme { sides, sides_needed, pointing, .. } = self.scheme;
        let hand = hand.map(|hand| match pointing {
            Pointing::Sideways => hand.steady,
            Pointing::UpAndDown => hand.at,
            Pointing::WholePicture | Pointing::Motion => hand.in_picture,
        });
        let sensor = if pointing == Pointing::WholePicture { None } else { input.distances[index].map(Vec2::splat) };
        let keys = Aim { x: pushed(sides[index].x, input), y: pushed(sides[index].y, input) };
        let (side, is_needed) = (&mut self.sides[index], index < sides_needed);
        let is_vacant = side.lost || side.controller == Controller::None && is_needed;
        let any_arrow = input.keyboard.down().any(|key| matches!(key, Key::Left | Key::Right | Key::Up | Key::Down));
        // One person cannot steer two sides with a mouse, so there it only stands in for someone who is missing.
        let mouse_takes =
            if sides_needed == 1 { input.mouse.moved || input.mouse.clicked } else { is_vacant && input.mouse.clicked };
        if keys != Aim::default() || sides.len() == 1 && side.lost && any_arrow {
            side.touch(Controller::Keys, input.now);
        } else if index == 0 && mouse_takes {
            side.touch(Controller::Mouse, input.now);
        } else if is_vacant && launch {
            side.touch(Controller::Keys, input.now);
        }
        side.mouse_claim.update(side.controller == Controller::Mouse, hand.is_some(), input);
        let hand = hand.filter(|_| !side.mouse_claim.bars_the_hand());
        side.offer([(Controller::Hand, hand), (Controller::Sensor, sensor)], is_needed, input.now);
        let pointed = match side.controller {
            Controller::Hand => hand,
            Controller::Sensor => sensor,
            Controller::Mouse => Some(input.mouse.at / field::SIZE),
            Controller::Keys | Controller::None => None,
        };
        side.lost = side.controller.is_touchless() && pointed.is_none();
        match pointed {
            Some(at) => Aim { x: Steer::To(at.x), y: Steer::To(at.y) },
            None => keys,
        }
    }
}

impl Side {
    fn touch(&mut self, controller: Controller, now: Duration) {
        (self.controller, self.last_touched) = (controller, Some(now));
    }

    /// Lets the hand or the sensor take this side, if it is needed and nothing steers it, or if they have moved on purpose.
    fn offer(&mut self, pointers: [(Controller, Option<Vec2>); 2], is_needed: bool, now: Duration) {
        let too_soon = self.last_touched.is_some_and(|touched| now < touched + AFTER_LAST_KEY);
        for ((controller, at), waiting_at) in pointers.into_iter().zip(&mut self.waiting_at) {
            if too_soon || waiting_at.is_none() || at.is_none() || self.controller == controller {
                *waiting_at = at;
            }
            let moved = at.zip(*waiting_at).is_some_and(|(at, waiting_at)| at.distance(waiting_at) >= ON_PURPOSE);
            if moved || is_needed && at.is_some() && self.controller == Controller::None {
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
