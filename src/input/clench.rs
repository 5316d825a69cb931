//! Finds a hand that closes on purpose.
//!
//! The tracker's grip is not enough. It flickers for a hand that is always half curled, and a face behind a fist can
//! pass for fingers. So a clench is a large drop in the fingers' spread from what is usual for this hand.

use crate::vision::{Grip, Hand};

/// The usual spread is an average over about this long.
const USUAL_SECONDS: f32 = 1.2;
/// The hand closes once its spread has been this far below the usual one for this long. Blur lasts less long.
const CLOSING_DROP: f32 = 0.32;
const CLOSING_SECONDS: f32 = 0.12;
/// The hand opens once its spread has made up this share of its drop for this long.
const OPENING_SHARE: f32 = 0.6;
const OPENING_SECONDS: f32 = 0.06;
/// A hand may open less wide than it was. The tracker's word that it is open is taken in about this long.
const DOUBT_SECONDS: f32 = 4.0;

#[derive(Default)]
pub struct Clench {
    age_seconds: f32,
    usual_spread: f32,
    /// The least spread since the hand closed. `None` while the hand is open.
    tightest: Option<f32>,
    /// How long the hand has looked closed while it counts as open, or the other way round.
    otherwise_seconds: f32,
}

impl Clench {
    /// Takes in the hand, `seconds` after it was last seen.
    pub fn watch(&mut self, hand: &Hand, seconds: f32, may_close: bool) {
        self.age_seconds += seconds;
        match self.tightest {
            None if may_close && hand.spread < self.usual_spread - CLOSING_DROP => {
                self.otherwise_seconds += seconds;
                if self.otherwise_seconds >= CLOSING_SECONDS {
                    (self.tightest, self.otherwise_seconds) = (Some(hand.spread), 0.0);
                }
            }
            None => {
                self.otherwise_seconds = 0.0;
                // A hand that has just come up has no past to average over.
                self.learn(hand.spread, seconds / USUAL_SECONDS.min(self.age_seconds / 2.0));
            }
            Some(tightest) => self.watch_fist(hand, tightest.min(hand.spread), seconds),
        }
    }

    pub fn is_closed(&self) -> bool {
        self.tightest.is_some()
    }

    fn watch_fist(&mut self, hand: &Hand, tightest: f32, seconds: f32) {
        let has_spread = hand.spread > tightest + OPENING_SHARE * (self.usual_spread - tightest);
        let looks_open = hand.grip == Grip::Open && has_spread;
        self.otherwise_seconds = if looks_open { self.otherwise_seconds + seconds } else { 0.0 };
        if hand.grip == Grip::Open {
            self.learn(hand.spread, seconds / DOUBT_SECONDS);
        }
        if self.otherwise_seconds >= OPENING_SECONDS {
            (self.tightest, self.otherwise_seconds) = (None, 0.0);
        } else {
            self.tightest = Some(tightest);
        }
    }

    fn learn(&mut self, spread: f32, share: f32) {
        self.usual_spread += (spread - self.usual_spread) * share.min(1.0);
    }
}

#[cfg(test)]
mod tests {
    use glam::Vec2;

    use super::*;
    use crate::vision::Home;

    /// Whether the hand is closed after each of `spells`, which are seconds, a spread and the tracker's grip.
    fn closed_after<const N: usize>(spells: [(f32, f32, Grip); N]) -> [bool; N] {
        let [at_15, at_30] = [15.0, 30.0].map(|rate| {
            let mut clench = Clench::default();
            spells.map(|(seconds, spread, grip)| {
                let (position, size, home) = (Vec2::ZERO, Vec2::ONE, Home::Taken(Vec2::ZERO));
                let hand = Hand { number: 0, position, size, grip, spread, home, outline: Vec::new() };
                (0..(seconds * rate) as u32).for_each(|_| clench.watch(&hand, 1.0 / rate, true));
                clench.is_closed()
            })
        });
        assert_eq!(at_15, at_30);
        at_30
    }

    #[test]
    fn a_fist_counts_even_where_a_face_fools_the_grip() {
        let spells = [(1.0, 0.9, Grip::Open), (0.2, 0.45, Grip::Open), (1.0, 0.55, Grip::Open), (0.2, 0.9, Grip::Open)];
        assert_eq!(closed_after(spells), [false, true, true, false]);
    }

    #[test]
    fn blur_a_half_curled_hand_and_a_hand_that_is_always_a_fist_do_not() {
        assert_eq!(closed_after([(1.0, 0.9, Grip::Open), (0.1, 0.2, Grip::Fist)]), [false; 2]);
        assert_eq!(closed_after([(1.0, 0.6, Grip::Open), (1.0, 0.4, Grip::Fist)]), [false; 2]);
        assert_eq!(closed_after([(3.0, 0.1, Grip::Fist)]), [false]);
    }

    #[test]
    fn a_hand_that_opens_less_wide_than_before_lets_go_in_the_end() {
        let spells = [(1.0, 0.95, Grip::Open), (9.0, 0.1, Grip::Fist), (2.0, 0.55, Grip::Open)];
        assert_eq!(closed_after(spells), [false, true, false]);
    }
}
