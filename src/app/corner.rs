//! The corner right of the field: what the camera sees, who steers, and what is wrong. It is empty with the camera off.

use glam::Vec2;

use super::services::Services;
use super::webcam::Webcam;
use crate::input::{Controller, Input, Rangefinder, Steering};
use crate::modes::Pointing;
use crate::render::camera_view::{self, Enlargement, Layer};
use crate::render::layout::CAMERA;
use crate::render::{Ink, Painter, Style};
use crate::vision::{StartGesture, mirrored};

/// The width of the palm of the drawn hand that shows an overlooked one what to do.
const SIGN_PALM: f32 = 24.0;

#[derive(Default)]
pub struct Corner(Enlargement);

impl Corner {
    pub fn draw(&mut self, steering: Option<&Steering>, services: &Services, input: &Input, painter: &mut Painter) {
        let (webcam, mut at) = (&services.webcam, CAMERA.at(Vec2::X / 2.0) + Vec2::Y * 16.0);
        // Someone who plays by the keys has hands on them, and needs no hint.
        let is_steered = steering.is_some_and(Steering::is_ready);
        let overlooked = webcam.invitation.overlooked().filter(|_| !is_steered);
        if let Some(view) = webcam.view().filter(|_| services.store.settings.show_camera) {
            let picture = self.0.draw(painter, CAMERA, (webcam.serial, &view.sighting), Layer::Picture);
            input.hands.all().for_each(|pointer| camera_view::reach(painter, picture, pointer.reach));
            if let Some(hand) = overlooked {
                painter.ring(picture.at(mirrored(hand.position)), 12.0, 1.0, 2.0, Ink::GOLD);
            }
            at.y += CAMERA.size().y;
        }
        let mut say = |words: &str, style: Style| {
            at = painter.paragraph(words, at, style.centred().within(CAMERA.size().x)) + Vec2::Y * 8.0;
        };
        if webcam.on || services.rangefinder.is_some() {
            let (words, ink) = match overlooked.map(|hand| hand.needs) {
                Some(StartGesture::Raise) => ("Show your palm".into(), Ink::GOLD),
                Some(StartGesture::Wave) => ("Wave your hand".into(), Ink::GOLD),
                None => who_steers(steering, webcam, input),
            };
            say(&words, Style::bold(17.0).ink(ink));
        }
        let sensor_trouble = services.rangefinder.as_ref().and_then(Rangefinder::trouble);
        if let Some(trouble) = sensor_trouble.or_else(|| webcam.trouble().filter(|_| webcam.on)) {
            say(&trouble, Style::plain(15.0));
        } else if steering.is_some_and(Steering::bars_the_hand) && input.hands.all().next().is_some() {
            say("To steer by hand, lower it, raise it and sweep.", Style::plain(15.0));
        } else if let Some(advice) = webcam.advice().first() {
            say(advice, Style::plain(15.0).ink(Ink::GOLD));
        }
        // Outside a run, the title has a large drawn hand in this place.
        if overlooked.is_some() && steering.is_some() {
            webcam.invitation.draw_sign(painter, at + Vec2::Y * 1.2 * SIGN_PALM, SIGN_PALM, input.now.as_secs_f64());
        }
    }
}

/// The line under the camera's view.
pub fn who_steers(steering: Option<&Steering>, webcam: &Webcam, input: &Input) -> (String, Ink) {
    let mut controllers: Vec<_> = steering.map_or_else(Vec::new, |steering| steering.controllers().collect());
    controllers.retain(|&controller| controller != Controller::None);
    controllers.dedup();
    let sees_hand = input.hands.all().next().is_some();
    let by_motion = steering.is_some_and(|steering| steering.scheme.pointing == Pointing::Motion);
    if by_motion && controllers == [Controller::Hand] {
        if steering.is_some_and(Steering::is_deserted) {
            ("Nobody moves".into(), Ink::GOLD)
        } else if webcam.view().is_some() {
            ("Steering: all that moves".into(), Ink::FOAM)
        } else {
            ("Lost the camera".into(), Ink::DANGER)
        }
    } else if !sees_hand && let Some(lost) = steering.and_then(Steering::lost) {
        (format!("Lost the {lost}"), Ink::DANGER)
    } else if !controllers.is_empty() && (sees_hand || !controllers.contains(&Controller::Hand)) {
        let words: Vec<_> = controllers.iter().map(Controller::to_string).collect();
        let ink = if controllers.contains(&Controller::Hand) { Ink::FOAM } else { Ink::TEXT };
        (format!("Steering: {}", words.join(" and ")), ink)
    } else if sees_hand {
        ("Steering: hand".into(), Ink::FOAM)
    } else if webcam.view().is_some() {
        (webcam.invitation.ask_to_steer(steering.map_or(1, |steering| steering.scheme.sides_needed), input), Ink::GOLD)
    } else if steering.is_some_and(|steering| steering.scheme.sides_needed > 1) {
        ("Keys".into(), Ink::QUIET)
    } else {
        ("Keys or mouse".into(), Ink::QUIET)
    }
}
