//! Finds a hand that closes on purpose.
//!
//! The tracker's grip is not enough: it flickers for a hand that is always half curled, and some people steer with a
//! fist. So a clench is a fist that was much more open a moment ago.

use crate::vision::Grip;

/// On the scale of `Hand::openness`, a hand must have closed by this much, from a peak that sinks by this much a second.
const LEAST_DROP: f32 = 0.45;
const PEAK_DECAY: f32 = 0.15;

#[derive(Default)]
pub struct Clench {
    peak: f32,
    is_closed: bool,
}

impl Clench {
    /// Takes in the hand's grip and openness, `seconds` after the last.
    pub fn watch(&mut self, grip: Grip, openness: f32, seconds: f32, may_close: bool) {
        // A clench uses its peak up, so fingers that waver as they open do not make another.
        let has_peak = may_close && !self.is_closed;
        self.peak = if has_peak { openness.max(self.peak - PEAK_DECAY * seconds) } else { openness };
        self.is_closed = grip == Grip::Fist && (self.is_closed || self.peak - openness > LEAST_DROP);
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether the hand is closed after each of `spells`, which are seconds and an openness.
    fn closed_after<const N: usize>(spells: [(f32, f32); N]) -> [bool; N] {
        let [at_15, at_30] = [15.0, 30.0].map(|rate| {
            let mut clench = Clench::default();
            spells.map(|(seconds, openness)| {
                let grip = if openness < 1.25 { Grip::Fist } else { Grip::Open };
                (0..(seconds * rate) as u32).for_each(|_| clench.watch(grip, openness, 1.0 / rate, true));
                clench.is_closed()
            })
        });
        assert_eq!(at_15, at_30);
        at_30
    }

    #[test]
    fn a_fist_counts_at_once_even_if_it_closes_slowly_and_lasts_until_it_opens() {
        assert_eq!(closed_after([(1.0, 1.8), (0.1, 0.9), (9.0, 1.2), (0.1, 1.4)]), [false, true, true, false]);
        assert_eq!(closed_after([(1.0, 1.7), (1.5, 1.3), (0.1, 0.8)]), [false, false, true]);
    }

    #[test]
    fn fingers_that_waver_as_they_open_make_no_second_clench() {
        assert_eq!(closed_after([(1.0, 1.8), (0.3, 0.8), (0.1, 1.4), (0.1, 1.1)]), [false, true, false, false]);
    }

    #[test]
    fn a_half_curled_hand_and_a_hand_that_is_always_a_fist_do_not() {
        assert_eq!(closed_after([(1.0, 1.35), (1.0, 1.0)]), [false; 2]);
        assert_eq!(closed_after([(3.0, 0.8)]), [false]);
    }
}
