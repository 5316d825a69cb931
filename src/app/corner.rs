//! The corner right of the field: what the camera sees, who steers, and what is wrong. It is empty with the camera off.

use glam::Vec2;

use super::screen::ScreenFlags;
use super::services::Services;
use super::webcam::Webcam;
use crate::input::{Controller, Input, Rangefinder, SteerBy, Steering};
use crate::locale::{Message, named, tr};
use crate::modes::Pointing;
use crate::render::camera_view::{self, Enlargement, Layer};
use crate::render::layout::CAMERA;
use crate::render::{Ink, Painter, Style};
use crate::vision::mirrored;

/// The width of the palm of the drawn hand that shows an overlooked one what to do.
const SIGN_PALM: f32 = 24.0;
const STATUS: Style = Style::bold(17.0);
const DETAIL: Style = Style::plain(15.0);

#[derive(Default)]
pub struct Corner(Enlargement);

impl Corner {
    pub fn draw(
        &mut self,
        steering: Option<&Steering>,
        flags: ScreenFlags,
        services: &Services,
        input: &Input,
        painter: &mut Painter,
    ) {
        let webcam = &services.webcam;
        let mut at = CAMERA.at(Vec2::X / 2.0) + Vec2::Y * 16.0;
        // Someone who plays by the keys has hands on them, and needs no hint.
        let is_steered = steering.is_some_and(Steering::is_ready);
        let overlooked = webcam.invitation.overlooked().filter(|_| !is_steered);
        if let Some(view) = webcam.view().filter(|_| services.store.settings.show_camera) {
            let picture = self.0.draw(painter, CAMERA, (webcam.serial, &view.sighting), Layer::Picture);
            input
                .hands
                .all()
                .filter(|pointer| !pointer.is_head)
                .for_each(|pointer| camera_view::reach(painter, picture, pointer.reach));
            if let Some(hand) = overlooked {
                painter.ring(picture.at(mirrored(hand.position)), 12.0, 1.0, 2.0, Ink::GOLD);
            }
            at.y += CAMERA.size().y;
        }
        let mut say = |message: &Message, style: Style| {
            at = painter.paragraph(message, at, style.centred().within(CAMERA.size().x)) + Vec2::Y * 8.0;
        };
        let repeats_the_screen = flags.asks_for_a_hand && webcam.view().is_some() && !input.has_pointer();
        if let Some(hand) = overlooked {
            say(&named("overlooked", hand.needs), STATUS.ink(Ink::GOLD));
        } else if (webcam.on || services.rangefinder.is_some()) && !repeats_the_screen {
            let (message, ink) = who_steers(steering, webcam, input);
            say(&message, STATUS.ink(ink));
        }
        let sensor_trouble = services.rangefinder.as_ref().and_then(Rangefinder::trouble);
        if let Some(trouble) = sensor_trouble.or_else(|| webcam.trouble().filter(|_| webcam.on)) {
            say(&trouble, DETAIL);
        } else if steering.is_some_and(Steering::bars_the_hand) && input.has_pointer() {
            say(&tr!("hand-is-barred"), DETAIL);
        } else if let Some(advice) = webcam.advice().first() {
            say(advice, DETAIL.ink(Ink::GOLD));
        }
        if let Some(hint) = services.hands_free.hint(webcam).filter(|_| !flags.asks_for_a_hand) {
            say(&hint, DETAIL);
        }
        // Outside a run, the title has a large drawn hand in this place.
        if overlooked.is_some() && steering.is_some() {
            webcam.invitation.draw_sign(painter, at + Vec2::Y * 1.2 * SIGN_PALM, SIGN_PALM, input.now.as_secs_f64());
        }
    }
}

/// The line under the camera's view. It is red only for a fault, because lowering a hand is how a player pauses.
pub fn who_steers(steering: Option<&Steering>, webcam: &Webcam, input: &Input) -> (Message, Ink) {
    let mut controllers: Vec<_> = steering.map_or_else(Vec::new, |steering| steering.controllers().collect());
    controllers.retain(|&controller| controller != Controller::None);
    controllers.dedup();
    let is_by_hand = controllers.iter().any(|controller| controller.is_by_camera());
    let by_motion = steering.is_some_and(|steering| steering.scheme.pointing == Pointing::Motion);
    let sides_needed = steering.map_or(1, Steering::hands_needed);
    if is_by_hand && webcam.view().is_none() {
        (tr!("lost-the-camera"), Ink::DANGER)
    } else if is_by_hand && steering.is_some_and(Steering::is_deserted) {
        (tr!("nobody-moves"), Ink::GOLD)
    } else if steering.is_some_and(|steering| steering.follows_bodies() && steering.lost().is_none()) {
        (tr!("steering-body"), Ink::FOAM)
    } else if is_by_hand && by_motion {
        (tr!("steering-motion"), Ink::FOAM)
    } else if steering.and_then(Steering::lost) == Some(Controller::Sensor) {
        (tr!("sensor-sees-no-hand"), Ink::GOLD)
    } else if !controllers.is_empty() && (input.has_pointer() || !is_by_hand) {
        let names = Message::list(controllers.iter().map(|controller| named("controller", controller)), ", ");
        (tr!("steering", controllers = names), if is_by_hand { Ink::FOAM } else { Ink::TEXT })
    } else if input.has_pointer() {
        (tr!("steering", controllers = named("controller", Controller::of_camera(input))), Ink::FOAM)
    } else if input.steer_by() == SteerBy::Switch {
        (tr!("steering", controllers = named("controller", Controller::Switch)), Ink::TEXT)
    } else if webcam.view().is_some() {
        (webcam.invitation.ask_for_hands("ask-to-steer", sides_needed, input), Ink::GOLD)
    } else if sides_needed > 1 {
        (tr!("use-keys"), Ink::QUIET)
    } else {
        (tr!("use-keys-or-mouse"), Ink::QUIET)
    }
}
