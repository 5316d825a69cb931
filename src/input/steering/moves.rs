//! Which keys, buttons and gestures make which move.

use super::{Controller, Steering};
use crate::game::Move;
use crate::input::{Input, Pointer};
use crate::key::Key;
use crate::modes::Pointing;
use crate::vision::Grip;

impl Steering {
    /// The move that is being made on each side. Keys and buttons make moves whoever steers.
    pub fn moves(&self, input: &Input) -> [Option<Move>; 2] {
        let mut moves = [None; 2];
        for (index, (keys, hand)) in self.scheme.sides.iter().zip(self.hands(input)).enumerate() {
            let is_down = |keys: &[Key]| input.keyboard.down().any(|key| keys.contains(&key));
            let (controller, mouse) = (self.sides[index].controller, input.mouse);
            let hand = hand.filter(|_| controller == Controller::Hand);
            let has_mouse = controller == Controller::Mouse;
            let smashes = is_down(keys.smash)
                || has_mouse && mouse.left_down
                || hand.is_some_and(|hand| self.is_flicking(index, hand));
            let grabs =
                is_down(keys.grab) || has_mouse && mouse.right_down || hand.is_some_and(|hand| self.is_closed(hand));
            // A game with no key for a move does not have that move.
            if smashes && !keys.smash.is_empty() {
                moves[index] = Some(Move::Smash);
            } else if grabs && !keys.grab.is_empty() {
                moves[index] = Some(Move::Grab);
            }
        }
        moves
    }

    /// Where up and down steer, a quick stroke upward is no flick. There a flick goes towards the other side.
    fn is_flicking(&self, side: usize, hand: Pointer) -> bool {
        let flick = match (self.scheme.pointing, side) {
            (Pointing::UpAndDown, 0) => &hand.gestures.right,
            (Pointing::UpAndDown, _) => &hand.gestures.left,
            _ => &hand.gestures.up,
        };
        flick.is_being_made()
    }

    /// A hand that goes all over the picture may well close low down, so there any fist counts.
    fn is_closed(&self, hand: Pointer) -> bool {
        hand.gestures.is_closed() || self.scheme.pointing == Pointing::WholePicture && hand.hand.grip == Grip::Fist
    }
}
