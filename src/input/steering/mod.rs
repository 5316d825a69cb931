//! Decides which controller steers each side. The player never has to choose one in a menu.
//!
//! The keys and the mouse take over at once. A hand that is in view by chance must not take the paddle back, so it has
//! to wait a moment and then move on purpose. A player who uses the mouse has one hand free, and that hand may move in
//! view. So after the mouse has been used, a hand must also be lowered and raised again.

mod bodies;
mod keys;
mod motion;
mod mouse_claim;
mod moves;
mod side;

use std::time::Duration;

use glam::Vec2;

use super::{Bindings, Direction, HandPointer, Input, InputAction, SteerBy};
use crate::game::{Aim, Controls, Steer, field};
use crate::modes::{Pointing, Scheme};
pub use side::Controller;
use side::Side;

/// A hand that has played alone for this long keeps its side when a second hand joins, wherever that hand comes up.
const OWNS_SIDE_AFTER: Duration = Duration::from_secs(3);

pub struct Steering {
    pub scheme: Scheme,
    sides: Vec<Side>,
    /// The number of the hand that has the first side while the computer has the second.
    lone_hand: Option<usize>,
    played_alone: Duration,
    seating: Seating,
    /// How long nothing has moved, in a game that follows no hand.
    still_for: Duration,
    /// `None` unless whole bodies steer.
    bodies: Option<bodies::Absence>,
    /// What has been tapped on, for a player who cannot hold a key.
    latched: Vec<InputAction>,
}

/// Which of two hands has the first side.
#[derive(Clone, Copy, PartialEq)]
enum Seating {
    LeftFirst,
    RightFirst,
}

impl Steering {
    pub fn new(scheme: Scheme) -> Self {
        Self {
            scheme,
            sides: vec![Side::default(); scheme.sides],
            lone_hand: None,
            played_alone: Duration::ZERO,
            seating: Seating::LeftFirst,
            still_for: Duration::ZERO,
            bodies: None,
            latched: Vec::new(),
        }
    }

    /// The controller of each thing that is steered.
    pub fn controllers(&self) -> impl Iterator<Item = Controller> {
        self.sides.iter().map(|side| side.controller)
    }

    /// The hand or sensor that steered and has gone, if one has.
    pub fn lost(&self) -> Option<Controller> {
        self.sides.iter().find(|side| side.is_lost).map(|side| side.controller)
    }

    pub fn bindings(&self) -> Bindings {
        Bindings::Game(self.scheme.keys)
    }

    /// The first side that needs a controller and has none.
    pub fn vacant_side(&self) -> Option<usize> {
        (0..self.sides.len()).find(|&index| self.is_vacant(index))
    }

    /// Whether `controller` has any of the sides.
    pub fn is_steered_by(&self, controller: Controller) -> bool {
        self.controllers().any(|steering| steering == controller)
    }

    pub fn is_steered_by_camera(&self) -> bool {
        self.controllers().any(Controller::is_by_camera)
    }

    /// Whether a hand must be lowered and raised again to take over from the mouse.
    pub fn bars_the_hand(&self) -> bool {
        self.sides[0].mouse_claim.bars_the_hand()
    }

    /// Lets a hand that is already up take over from a resting mouse, where the player has been asked to use it.
    pub fn invite_the_hand(&mut self) {
        self.sides[0].mouse_claim.lift();
    }

    /// How many hands must be raised to play on.
    pub fn hands_needed(&self) -> usize {
        if self.follows_bodies() { 1 } else { self.scheme.sides_needed }
    }

    /// Whether play can start: every side that is needed has a controller.
    pub fn is_ready(&self) -> bool {
        self.controllers().take(self.scheme.sides_needed).all(|controller| controller != Controller::None)
    }

    /// The hand that steers each side, or that would if it moved.
    pub fn hands<'a>(&self, input: &'a Input) -> [Option<HandPointer<'a>>; 2] {
        if input.hands.is_head() {
            return [input.hands.all().next(), None];
        }
        if !self.has_open_side() {
            let [left, right] = input.hands.sided(self.sides.len());
            return if self.seating == Seating::LeftFirst { [left, right] } else { [right, left] };
        }
        // A lone hand belongs to the first player, wherever it is. Only a second hand can take the open side.
        let mut hands: Vec<_> = input.hands.all().collect();
        hands.sort_by_key(|pointer| Some(pointer.hand.number) != self.lone_hand);
        [hands.first().copied(), hands.get(1).copied()]
    }

    /// Call once a frame.
    pub fn update<'a>(&mut self, input: &'a Input) -> Controls<'a> {
        self.follow_taps(input);
        let launch = self.bindings().began(InputAction::Serve, input) || input.mouse.clicked || input.switch.is_pressed;
        if self.scheme.pointing == Pointing::Motion {
            return self.follow_motion(launch, input);
        }
        if self.scheme.pointing == Pointing::WholePicture
            && let Some(controls) = self.follow_bodies(launch, input)
        {
            return controls;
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
        let auto_serve = self.is_ready() && (by_hand || self.sides.len() > 1 || self.is_steered_by(Controller::Switch));
        let head = match (
            self.push(InputAction::Lean(Direction::Left), InputAction::Lean(Direction::Right), input),
            input.face,
        ) {
            (Steer::Stay, Some(face)) if by_hand => Steer::To(face.x),
            (keys, _) => keys,
        };
        Controls { aims, head, moves: self.moves(input), launch, by_hand, auto_serve, ..Controls::default() }
    }

    fn note_lone_hand(&mut self, hands: [Option<HandPointer>; 2], input: &Input) {
        let number = |hand: Option<HandPointer>| hand.map(|pointer| pointer.hand.number);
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

    fn steer_side(&mut self, index: usize, hand: Option<HandPointer>, launch: bool, input: &Input) -> Aim {
        let pointing = self.scheme.pointing;
        let hand = hand.map(|hand| match pointing {
            _ if hand.is_head => hand.at,
            Pointing::Sideways => hand.steady,
            Pointing::UpAndDown => hand.at,
            Pointing::WholePicture | Pointing::Motion => hand.in_picture,
        });
        let sensor = if pointing == Pointing::WholePicture { None } else { input.distances[index].map(Vec2::splat) };
        let keys = self.aim_of_keys(index, input);
        let is_needed = index < self.scheme.sides_needed;
        let touched = self.touched_controller(index, keys, launch, input);

        let side = &mut self.sides[index];
        if side.controller.is_for_another_setup(input) {
            *side = Side::default();
        }
        if let Some(controller) = touched {
            side.touch(controller, input.now);
        }
        side.mouse_claim.update(side.controller == Controller::Mouse, hand.is_some(), input);
        let hand = hand.filter(|_| !side.mouse_claim.bars_the_hand());
        side.offer([(Controller::of_camera(input), hand), (Controller::Sensor, sensor)], is_needed, input.now);
        let pointed = match side.controller {
            Controller::Hand | Controller::Head => hand,
            Controller::Sensor => sensor,
            Controller::Mouse => Some(input.mouse.at / field::SIZE),
            Controller::Keys | Controller::Gamepad | Controller::Switch | Controller::Computer | Controller::None => {
                None
            }
        };
        side.is_lost = side.controller.is_touchless() && pointed.is_none();
        pointed.map_or(keys, |at| Aim { x: Steer::To(at.x), y: Steer::To(at.y) })
    }

    /// What claims the side at `index` in this frame.
    fn touched_controller(&self, index: usize, keys: Aim, launch: bool, input: &Input) -> Option<Controller> {
        let is_vacant = self.is_vacant(index);
        let is_needed = index < self.scheme.sides_needed;
        if input.steer_by() == SteerBy::Switch {
            return (is_needed && (is_vacant || index == 0 && launch)).then_some(Controller::Switch);
        }
        // A lone player who has lost their hand may press any arrow, even one that does not steer this game.
        let is_any_arrow_enough = self.sides.len() == 1 && self.sides[index].is_lost;
        if keys != Aim::default() || is_any_arrow_enough && input.holds_a_direction() {
            return Some(self.pushing_controller(index, input));
        }
        if input.hands.is_head() && index > 0 && is_vacant {
            return Some(Controller::Computer);
        }
        // One person cannot steer two sides with a mouse, so in a game for two it only replaces a missing player.
        let is_mouse_used = match self.scheme.sides_needed {
            1 => input.mouse.moved || input.mouse.clicked,
            _ => is_vacant && input.mouse.clicked,
        };
        if index == 0 && is_mouse_used {
            return Some(Controller::Mouse);
        }
        let is_on_a_pad = input.keyboard.latest_gamepad.is_some();
        (is_vacant && launch).then_some(if is_on_a_pad { Controller::Gamepad } else { Controller::Keys })
    }

    /// Whether the side at `index` needs a controller and has none.
    fn is_vacant(&self, index: usize) -> bool {
        let side = &self.sides[index];
        side.is_lost || side.controller == Controller::None && index < self.scheme.sides_needed
    }
}
