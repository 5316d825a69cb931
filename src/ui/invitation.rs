//! Asks for a hand in words that suit where the player is, and says what would help when one does not get through.

use glam::Vec2;

use crate::inference::ModelFault;
use crate::input::Input;
use crate::locale::{Message, named, tr};
use crate::render::{Icon, Ink, Painter, hand};
use crate::tracking::View;
use crate::vision::{Overlooked, StartGesture};

/// Something must move for this long, with no hand taken, before help is offered. Raising a hand takes much less time.
const HINT_AFTER_SECONDS: f32 = 2.5;
/// `ignored_seconds` stops at `MOST_SECONDS`, and falls by `FADING_RATE` each second. So a hint stays long enough to read.
const MOST_SECONDS: f32 = 4.0;
const FADING_RATE: f32 = 0.3;
/// A hand must be overlooked for this long before it is shown what to do. It may be on its way up.
const SIGN_AFTER_SECONDS: f32 = 1.0;
/// A player is far off once their palm is less than this fraction of the picture's width, and near again once it is more
/// than this. At a desk it is about 0.1. The palm's width is an average over about this long.
const FAR_PALM: f32 = 0.055;
const NEAR_PALM: f32 = 0.068;
const PALM_SECONDS: f32 = 1.0;

pub struct Invitation {
    start_gesture: StartGesture,
    model_fault: Option<ModelFault>,
    /// How long something has moved without being taken.
    ignored_seconds: f32,
    /// A hand that is seen and not taken, and for how long there has been one.
    overlooked: Option<(Overlooked, f32)>,
    palm: Option<f32>,
    /// Whether the player is across a room, and not at a desk. It stays as it is while no hand is up.
    pub is_far: bool,
    /// The players stand, even when they are near the camera.
    pub has_no_desk: bool,
    /// The player steers with their head, so no hand is asked for.
    pub wants_a_head: bool,
}

impl Default for Invitation {
    fn default() -> Self {
        Self {
            start_gesture: StartGesture::Raise,
            model_fault: None,
            ignored_seconds: 0.0,
            overlooked: None,
            palm: None,
            is_far: false,
            has_no_desk: false,
            wants_a_head: false,
        }
    }
}

impl Invitation {
    /// Call once a frame. `hands` is how many hands the game wants.
    pub fn update(&mut self, view: Option<&View>, start_gesture: StartGesture, hands: usize, seconds: f32) {
        if let Some(view) = view {
            self.model_fault = view.model_fault.clone();
            self.judge_distance(view, seconds);
        }
        self.start_gesture = start_gesture;
        let Some(View { sighting, .. }) = view.filter(|view| view.sighting.playing().count() < hands) else {
            self.ignored_seconds = 0.0;
            self.overlooked = None;
            return;
        };
        let overlooked_seconds = self.overlooked.map_or(0.0, |(_, before)| before + seconds);
        self.overlooked = sighting.overlooked.map(|hand| (hand, overlooked_seconds));
        // With one of two hands up, its own arm moves too, and is rightly ignored.
        let ignored = (sighting.sees_motion || !sighting.hands.is_empty()) && sighting.playing().next().is_none();
        let change = if ignored { seconds } else { -FADING_RATE * seconds };
        self.ignored_seconds = (self.ignored_seconds + change).clamp(0.0, MOST_SECONDS);
    }

    fn judge_distance(&mut self, view: &View, seconds: f32) {
        let seen = view.sighting.playing().map(|hand| hand.size.x).reduce(f32::max);
        self.palm =
            seen.map(|seen| self.palm.map_or(seen, |palm| palm + (seen - palm) * (seconds / PALM_SECONDS).min(1.0)));
        if let Some(palm) = self.palm {
            self.is_far = palm < if self.is_far { NEAR_PALM } else { FAR_PALM };
        }
    }

    /// How to hold the arm so that it does not tire.
    pub fn posture(&self) -> Message {
        if self.wants_a_head {
            tr!("posture-head")
        } else if self.is_far || self.has_no_desk {
            tr!("posture-standing")
        } else {
            tr!("posture-desk")
        }
    }

    /// The hand that has been in view for a while, and is not taken.
    pub fn overlooked(&self) -> Option<Overlooked> {
        self.overlooked.filter(|&(_, seconds)| seconds > SIGN_AFTER_SECONDS).map(|(hand, _)| hand)
    }

    /// What the player should do now. Someone who is far behind another person must wave, whatever the setting.
    fn gesture_to_show(&self) -> StartGesture {
        self.overlooked().map_or(self.start_gesture, |hand| hand.needs)
    }

    /// The message that has `prefix` and the gesture that is needed, such as `ask-to-start-raise`.
    pub fn ask(&self, prefix: &str) -> Message {
        if self.wants_a_head { tr!("ask-for-face") } else { named(prefix, self.gesture_to_show()) }
    }

    /// Asks for the hands that are still missing, in a game that needs `hands_needed`. `prefix` is for a game that needs one.
    pub fn ask_for_hands(&self, prefix: &str, hands_needed: usize, input: &Input) -> Message {
        self.ask(match (input.has_pointer(), hands_needed) {
            (true, _) => "ask-other",
            (false, 2..) => "ask-both",
            (false, _) => prefix,
        })
    }

    /// A line to go under a prompt, if there is anything to add.
    pub fn hint(&self) -> Option<Message> {
        let how = (self.ignored_seconds >= HINT_AFTER_SECONDS).then(|| named("how-to", self.gesture_to_show()));
        let Some(fault) = &self.model_fault else { return how };
        let why = tr!("wave-needed", cause = fault.message());
        Some(Message::list(how.into_iter().chain([why]), " "))
    }

    /// A drawn hand that does what the player should. `seconds` is any steady clock.
    pub fn draw_sign(&self, painter: &mut Painter, at: Vec2, palm: f32, seconds: f64) {
        match self.gesture_to_show() {
            _ if self.wants_a_head => painter.icon(Icon::Face, at, 2.4 * palm, Ink::FOAM),
            StartGesture::Wave => {
                let swing = 0.6 * (seconds * 7.0).sin() as f32;
                hand::figure(painter, at + Vec2::X * swing * palm, palm, false, Ink::FOAM);
            }
            StartGesture::Raise => {
                // It comes up in the first third of every two seconds, and then stays.
                let to_go = 1.0 - ((seconds / 2.0).fract() as f32 * 3.0).min(1.0);
                hand::figure(painter, at + Vec2::Y * to_go.powi(2) * 0.7 * palm, palm, false, Ink::FOAM);
            }
        }
    }
}
