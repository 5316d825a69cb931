//! Notices an arm that has been up for long, so that the screens between levels can suggest a rest.

use crate::locale::{Message, tr};
use crate::render::Ink;
use crate::ui::theme::{CAPTION, NOTE};
use crate::ui::{Node, Venue, text};

/// About one world.
const LONG_STRETCH_SECONDS: f32 = 8.0 * 60.0;
/// With no hand up for this long, the arm counts as rested.
const REST_SECONDS: f32 = 45.0;

#[derive(Default)]
pub struct Fatigue {
    /// Since the last rest.
    raised_seconds: f32,
    lowered_seconds: f32,
}

impl Fatigue {
    /// Call once a frame.
    pub fn advance(&mut self, seconds: f32, is_hand_up: bool) {
        if is_hand_up {
            self.raised_seconds += seconds;
            self.lowered_seconds = 0.0;
        } else {
            self.lowered_seconds += seconds;
        }
        if self.lowered_seconds >= REST_SECONDS {
            self.raised_seconds = 0.0;
        }
    }

    /// A line for a player who has been using a hand.
    pub fn advice<'a, A>(&self) -> Option<Node<'a, A>> {
        match self.warning() {
            Some(warning) => Some(text(warning, CAPTION.ink(Ink::GOLD))),
            // A kiosk does not wait.
            None => (self.raised_seconds > 0.0).then(|| text(tr!("arm-may-rest"), NOTE).only_at(Venue::Home)),
        }
    }

    fn warning(&self) -> Option<Message> {
        let minutes = (self.raised_seconds / 60.0) as u32;
        (self.raised_seconds >= LONG_STRETCH_SECONDS).then(|| tr!("arm-needs-rest", count = minutes))
    }
}

#[test]
fn a_long_stretch_brings_a_warning_that_only_a_real_rest_ends() {
    let mut fatigue = Fatigue::default();
    let warnings =
        [(300.0, true), (10.0, false), (250.0, true), (30.0, false), (30.0, false)].map(|(seconds, is_up)| {
            fatigue.advance(seconds, is_up);
            fatigue.warning().is_some_and(|words| words.to_string().contains("9 minutes"))
        });
    assert_eq!(warnings, [false, false, true, true, false]);
}
