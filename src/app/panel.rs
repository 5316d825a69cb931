//! The column beside the field: the score, who steers, and what the camera sees.

use glam::vec2;

use super::services::Services;
use super::webcam::Webcam;
use crate::input::{Controller, Input, Rangefinder, Steering};
use crate::modes::Pointing;
use crate::play::Session;
use crate::render::camera_view::{self, Enlargement, Layer};
use crate::render::layout::{CAMERA, PANEL};
use crate::render::{Ink, Painter, Style, scoreboard};

const KEYS: [(&str, &str); 6] = [
    ("Arrows", "Move"),
    ("Enter", "Choose"),
    ("Esc", "Go back"),
    ("F1", "Help"),
    ("M", "Mute"),
    ("F11", "Fill the screen"),
];

#[derive(Default)]
pub struct Panel(Enlargement);

impl Panel {
    pub fn draw(&mut self, session: Option<&Session>, services: &Services, input: &Input, painter: &mut Painter) {
        match session {
            Some(session) => {
                let table = session.table().map(|table| services.store.progress.table(&table));
                let best = match session.day() {
                    Some(day) => services.store.progress.day_best(day).map(|best| best.score),
                    None => table.unwrap_or_default().first().map(|entry| entry.score),
                };
                scoreboard::draw(painter, &session.run, best);
            }
            None => draw_keys(&services.webcam, painter),
        }
        let (words, ink) = who_steers(session.map(|session| &session.steering), &services.webcam, input);
        painter.dot(CAMERA.min + vec2(6.0, -20.0), 6.0, ink);
        painter.text(&words, CAMERA.min + vec2(20.0, -20.0), Style::bold(17.0).ink(ink).within(PANEL.size().x - 20.0));
        painter.card(CAMERA, 6.0, (1.0, Ink::EDGE), Ink::SEA_TOP);
        let message = Style::plain(16.0).centred().within(CAMERA.size().x - 28.0);
        let sensor_trouble = services.rangefinder.as_ref().and_then(Rangefinder::trouble);
        match (services.webcam.view(), sensor_trouble.or_else(|| services.webcam.trouble())) {
            (Some(view), None) if services.store.settings.show_camera => {
                let picture =
                    self.0.draw(painter, CAMERA.grown(-2.0), (services.webcam.serial, &view.sighting), Layer::Picture);
                input.hands.all().for_each(|pointer| camera_view::reach(painter, picture, pointer.reach));
            }
            (_, Some(trouble)) => painter.block(&trouble.replacen(". ", ".\n", 1), CAMERA.centre(), message),
            _ => painter.block("The camera is on.\nIts view is hidden.", CAMERA.centre(), message.ink(Ink::QUIET)),
        }
        if let Some(advice) = services.webcam.advice().first() {
            painter.block(
                advice,
                CAMERA.min + vec2(0.0, -58.0),
                Style::plain(14.0).ink(Ink::GOLD).within(PANEL.size().x),
            );
        }
    }
}

fn draw_keys(webcam: &Webcam, painter: &mut Painter) {
    let width = PANEL.size().x;
    painter.text("By hand", vec2(PANEL.min.x, 14.0), Style::bold(19.0));
    let words = match webcam.view() {
        Some(_) => format!(
            "{} a hand. Close it over a button, or hold it there until the ring fills.",
            webcam.invitation.verb()
        ),
        None => "With a camera, a bare hand works the menus and the games.".into(),
    };
    painter.paragraph(&words, vec2(PANEL.min.x, 46.0), Style::quiet(16.0).within(width));
    painter.text("By keys", vec2(PANEL.min.x, 150.0), Style::bold(19.0));
    for (row, (key, action)) in KEYS.into_iter().enumerate() {
        let at = vec2(PANEL.min.x, 182.0 + 26.0 * row as f32);
        painter.text(key, at, Style::plain(16.0));
        painter.text(action, at + vec2(84.0, 0.0), Style::quiet(16.0));
    }
}

/// The line above the camera's view.
pub fn who_steers(steering: Option<&Steering>, webcam: &Webcam, input: &Input) -> (String, Ink) {
    let mut controllers: Vec<_> = steering.map_or_else(Vec::new, |steering| steering.controllers().collect());
    controllers.retain(|&controller| controller != Controller::None);
    controllers.dedup();
    let sees_hand = input.hands.all().next().is_some();
    let by_motion = steering.is_some_and(|steering| steering.scheme.pointing == Pointing::Motion);
    if by_motion && controllers == [Controller::Hand] {
        if webcam.view().is_some() {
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
