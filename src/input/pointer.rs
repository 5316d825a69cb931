//! What menus need to know of whatever points at them without touching. A new controller adds a [`Source`].

use glam::Vec2;

use super::{HandPointer, Input};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    /// With the hand's number. A head comes as the first hand.
    Hand(usize),
}

#[derive(Clone, Copy)]
pub struct Pointer {
    pub source: Source,
    /// From 0 to 1 across and down the field. It goes beyond that when the player reaches further.
    pub at: Vec2,
    /// For a hand, this means that it is closed. For a head, it means that the mouth is open.
    pub is_pressed: bool,
    pub stage: PointerStage,
}

/// Only the movement of a `Steady` pointer shows what the player wants.
#[derive(Clone, Copy, PartialEq)]
pub enum PointerStage {
    /// It has just appeared, and is still on its way.
    Arriving,
    /// It has just come to a stop.
    Settling,
    Steady,
    Leaving,
}

impl From<HandPointer<'_>> for Pointer {
    fn from(hand: HandPointer) -> Self {
        let stage = match (hand.gestures.is_arriving(), hand.is_rising) {
            (true, true) => PointerStage::Arriving,
            (true, false) => PointerStage::Settling,
            _ if hand.gestures.is_dropping && !hand.is_head => PointerStage::Leaving,
            _ => PointerStage::Steady,
        };
        Self { source: Source::Hand(hand.hand.number), at: hand.at, is_pressed: hand.is_pressed(), stage }
    }
}

impl Input {
    pub fn pointers(&self) -> impl Iterator<Item = Pointer> {
        self.hands.all().map(Pointer::from)
    }

    pub fn has_pointer(&self) -> bool {
        self.pointers().next().is_some()
    }

    /// The shape to draw around a pointer, in palm widths from it.
    pub fn outline_of(&self, source: Source) -> Vec<Vec2> {
        let Source::Hand(number) = source;
        self.hands
            .all()
            .filter(|hand| hand.hand.number == number)
            .flat_map(|hand| Vec::from_iter(hand.outline()))
            .collect()
    }
}
