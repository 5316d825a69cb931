//! Which keys, buttons and gestures make which move.

use super::{Controller, Steering};
use crate::game::Move;
use crate::input::{HandPointer, Input, InputAction};
use crate::modes::Pointing;
use crate::vision::Grip;

impl Steering {
    /// The move that is being made on each side. Keys and buttons make moves whoever steers.
    pub fn moves(&self, input: &Input) -> [Option<Move>; 2] {
        let mut moves = [None; 2];
        let bindings = self.bindings();
        let is_held = |action| self.held(input).any(|held| held == action);
        for (index, (side, hand)) in self.sides.iter().zip(self.hands(input)).enumerate() {
            let opens_mouth = side.controller == Controller::Head && hand.is_some_and(|head| head.is_pressed());
            let hand = hand.filter(|_| side.controller == Controller::Hand);
            let has_mouse = side.controller == Controller::Mouse;
            let smash = InputAction::Smash(index);
            let grab = InputAction::Grab(index);
            let smashes = is_held(smash)
                || opens_mouth
                || has_mouse && input.mouse.left_down
                || hand.is_some_and(|hand| self.is_flicking(index, hand));
            let grabs =
                is_held(grab) || has_mouse && input.mouse.right_down || hand.is_some_and(|hand| self.is_closed(hand));
            if smashes && bindings.offers(smash) {
                moves[index] = Some(Move::Smash);
            } else if grabs && bindings.offers(grab) {
                moves[index] = Some(Move::Grab);
            }
        }
        moves
    }

    /// Where up and down steer, a quick stroke upward is no flick. There a flick goes towards the other side.
    fn is_flicking(&self, side: usize, hand: HandPointer) -> bool {
        let flick = match (self.scheme.pointing, side) {
            (Pointing::UpAndDown, 0) => &hand.gestures.right,
            (Pointing::UpAndDown, _) => &hand.gestures.left,
            _ => &hand.gestures.up,
        };
        flick.is_being_made()
    }

    /// In a game that uses the whole picture, any fist counts, even a low one.
    fn is_closed(&self, hand: HandPointer) -> bool {
        hand.gestures.is_closed() || self.scheme.pointing == Pointing::WholePicture && hand.hand.grip == Grip::Fist
    }
}
