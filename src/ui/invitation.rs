//! Asks for a hand in words that suit where the player is, and says what would help when one does not get through.

use glam::Vec2;

use crate::inference::ModelFault;
use crate::input::Input;
use crate::render::{Ink, Painter, Style, hand};
use crate::tracking::View;
use crate::vision::{Overlooked, StartGesture};

/// Something must move for this long, with no hand taken, before help is offered. A raise takes a fraction of it.
const HINT_AFTER_SECONDS: f32 = 2.5;
/// The count stops here, and runs down at this share of real time, so that a hint stays long enough to read.
const MOST_SECONDS: f32 = 4.0;
const FADING_RATE: f32 = 0.3;
/// A hand must be overlooked for this long before it is shown what to do. It may be on its way up.
const SIGN_AFTER_SECONDS: f32 = 1.0;
/// A player is far off once their palm is less than this share of the picture's width, and near again once it is more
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
    /// However near they are, the players stand.
    pub has_no_desk: bool,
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
        }
    }
}

impl Invitation {
    /// Call once a frame. `chosen` is what the player has asked for, and `hands` how many the game wants.
    pub fn update(&mut self, view: Option<&View>, chosen: StartGesture, hands: usize, seconds: f32) {
        if let Some(view) = view {
            self.model_fault = view.model_fault.clone();
            self.judge_distance(view, seconds);
        }
        self.start_gesture = if self.model_fault.is_some() { StartGesture::Wave } else { chosen };
        let Some(View { sighting, .. }) = view.filter(|view| view.sighting.playing().count() < hands) else {
            self.ignored_seconds = 0.0;
            self.overlooked = None;
            return;
        };
        let overlooked_seconds = self.overlooked.map_or(0.0, |(_, before)| before + seconds);
        self.overlooked = sighting.overlooked.map(|hand| (hand, overlooked_seconds));
        // With one of two hands up, its own arm moves too, and is rightly ignored.
        let ignored = (sighting.stirring || !sighting.hands.is_empty()) && sighting.playing().next().is_none();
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
    pub fn posture(&self) -> &'static str {
        if self.is_far || self.has_no_desk { "Keep your elbow by your side" } else { "Rest your elbow on the desk" }
    }

    /// What a hand must do: the player's choice, unless the networks are missing.
    pub fn start_gesture(&self) -> StartGesture {
        self.start_gesture
    }

    /// The hand that has been in view for a while, and is not taken.
    pub fn overlooked(&self) -> Option<Overlooked> {
        self.overlooked.filter(|&(_, seconds)| seconds > SIGN_AFTER_SECONDS).map(|(hand, _)| hand)
    }

    /// What the player should do now. Someone who is far behind another person must wave, whatever the setting.
    fn gesture_to_show(&self) -> StartGesture {
        self.overlooked().map_or(self.start_gesture, |hand| hand.needs)
    }

    /// The first word of a prompt, as in "Raise a hand".
    pub fn verb(&self) -> &'static str {
        match self.gesture_to_show() {
            StartGesture::Raise => "Raise",
            StartGesture::Wave => "Wave",
        }
    }

    /// Asks for the hands that are still missing, in a game that needs `hands_needed`.
    pub fn ask_to_steer(&self, hands_needed: usize, input: &Input) -> String {
        let which = if hands_needed > 1 { missing_of_two(input) } else { "a hand to steer" };
        format!("{} {which}", self.verb())
    }

    /// The same, for a game that has paused for want of a hand.
    pub fn ask_to_play_on(&self, hands_needed: usize, input: &Input) -> String {
        let needs_two = hands_needed > 1 || input.hands.all().next().is_some();
        format!("{} {} to play on", self.verb(), if needs_two { missing_of_two(input) } else { "a hand" })
    }

    /// A line to go under a prompt, if there is anything to add.
    pub fn hint(&self) -> Option<String> {
        if self.ignored_seconds < HINT_AFTER_SECONDS {
            return self.model_fault.as_ref().map(|cause| format!("A wave is needed, because {cause}."));
        }
        if let Some(cause) = &self.model_fault {
            return Some(format!("Make three brisk sideways strokes. A wave is needed, because {cause}."));
        }
        let words = match self.gesture_to_show() {
            StartGesture::Wave => "Make three brisk sideways strokes, beside your face.",
            StartGesture::Raise => "Hold your hand beside your face and spread your fingers, or wave.",
        };
        Some(words.into())
    }

    pub fn draw_hint(&self, painter: &mut Painter, at: Vec2) {
        if let Some(hint) = self.hint() {
            painter.block(&hint, at, Style::plain(18.0).ink(Ink::GOLD).centred().within(880.0));
        }
    }

    /// A drawn hand that does what the player should. `seconds` is any steady clock.
    pub fn draw_sign(&self, painter: &mut Painter, at: Vec2, palm: f32, seconds: f64) {
        match self.gesture_to_show() {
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

fn missing_of_two(input: &Input) -> &'static str {
    if input.hands.all().next().is_some() { "your other hand" } else { "both hands" }
}
