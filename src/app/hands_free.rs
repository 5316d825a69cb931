//! Lets someone who is alone ask for a head or one switch, with no help from a hand.
//!
//! A mouth that is held open asks for a head, and Confirm that is held down asks for a switch. Either only opens a question.

use super::screen_flags::ScreenFlags;
use super::webcam::Webcam;
use crate::input::{Bindings, Input, InputAction, SteerBy};
use crate::locale::{Message, tr};
use crate::vision::Grip;

/// The mouth is watched only on a menu, and once no hand or key has been used for this long.
const IDLE_SECONDS: f32 = 3.0;
const MOUTH_SECONDS: f32 = 1.2;
const KEY_SECONDS: f32 = 3.0;

#[derive(Default)]
pub struct HandsFree {
    idle_seconds: f32,
    mouth_seconds: f32,
    key_seconds: f32,
}

impl HandsFree {
    pub fn watches_the_mouth(&self) -> bool {
        self.idle_seconds > IDLE_SECONDS
    }

    /// How to ask for a head, while the camera sees a face that could.
    pub fn hint(&self, webcam: &Webcam) -> Option<Message> {
        let sees_a_face = webcam.view().is_some_and(|view| matches!(view.head, Ok(Some(_))));
        (self.watches_the_mouth() && sees_a_face).then(|| tr!("head-hint"))
    }

    /// Call once a frame. Returns what the player has just asked for.
    pub fn update(&mut self, flags: ScreenFlags, webcam: &Webcam, input: &Input) -> Option<SteerBy> {
        if input.steer_by() != SteerBy::Hand || flags.is_workbench || flags.takes_letters {
            *self = Self::default();
            return None;
        }
        let count_while = |holds: bool, seconds: f32| if holds { seconds + input.seconds() } else { 0.0 };
        let head = webcam.view().and_then(|view| view.head.as_ref().ok()?.as_ref());
        let is_idle = !flags.plays_the_run && !input.has_pointer() && !input.is_touched();
        self.idle_seconds = count_while(is_idle, self.idle_seconds);
        self.mouth_seconds =
            count_while(is_idle && head.is_some_and(|head| head.grip == Grip::Fist), self.mouth_seconds);
        let holds_confirm = Bindings::Menus.held(input).any(|action| action == InputAction::Confirm);
        // It must go down on a menu, although that press may well have started a game.
        let began_on_a_menu = self.key_seconds > 0.0 || !flags.plays_the_run;
        self.key_seconds = count_while(holds_confirm && began_on_a_menu, self.key_seconds);
        let asked = (self.mouth_seconds > MOUTH_SECONDS).then_some(SteerBy::Head);
        let asked = asked.or((self.key_seconds > KEY_SECONDS).then_some(SteerBy::Switch))?;
        *self = Self::default();
        Some(asked)
    }
}
