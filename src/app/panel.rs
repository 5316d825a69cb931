//! The column beside the field: the score, who steers, and what the camera sees.

use glam::vec2;

use super::Shared;
use crate::input::{Controller, Input};
use crate::render::camera_view::{self, Enlargement, Layer};
use crate::render::layout::{CAMERA, PANEL};
use crate::render::{Ink, Painter, Style, scoreboard};

const KEYS: [(&str, &str); 5] =
    [("Arrows", "Move"), ("Enter", "Choose"), ("Esc", "Go back"), ("M", "Mute"), ("F11", "Fill the screen")];

#[derive(Default)]
pub struct Panel(Enlargement);

impl Panel {
    pub fn draw(&mut self, shared: &Shared, input: &Input, painter: &mut Painter) {
        match &shared.playing {
            Some(playing) => {
                let best = playing
                    .table()
                    .and_then(|(mode, difficulty)| shared.store.progress.table(mode, difficulty).first());
                scoreboard::draw(painter, &playing.run, best.map(|entry| entry.score));
            }
            None => draw_keys(shared.webcam.invitation.verb(), painter),
        }
        let (words, ink) = who_steers(shared, input);
        painter.dot(CAMERA.min + vec2(6.0, -20.0), 6.0, ink);
        painter.text(&words, CAMERA.min + vec2(20.0, -20.0), Style::bold(17.0).ink(ink).within(PANEL.size().x - 20.0));
        painter.card(CAMERA, 6.0, (1.0, Ink::EDGE), Ink::SEA_TOP);
        let message = Style::plain(16.0).centred().within(CAMERA.size().x - 28.0);
        match (shared.webcam.view(), shared.sensor_trouble().or_else(|| shared.webcam.trouble())) {
            (Some(view), None) if shared.store.settings.show_camera => {
                let picture =
                    self.0.draw(painter, CAMERA.grown(-2.0), (shared.webcam.serial, &view.sighting), Layer::Picture);
                input.hands.all().for_each(|pointer| camera_view::reach(painter, picture, pointer.reach));
            }
            (_, Some(trouble)) => painter.block(&trouble.replacen(". ", ".\n", 1), CAMERA.centre(), message),
            _ => painter.block("The camera is on.\nIts view is hidden.", CAMERA.centre(), message.ink(Ink::QUIET)),
        }
        if let Some(advice) = shared.webcam.advice().first() {
            painter.block(
                advice,
                CAMERA.min + vec2(0.0, -58.0),
                Style::plain(14.0).ink(Ink::GOLD).within(PANEL.size().x),
            );
        }
    }
}

fn draw_keys(verb: &str, painter: &mut Painter) {
    let width = PANEL.size().x;
    painter.text("By hand", vec2(PANEL.min.x, 14.0), Style::bold(19.0));
    painter.paragraph(
        &format!("{verb} a hand. Then hold it over a button until the ring fills."),
        vec2(PANEL.min.x, 46.0),
        Style::quiet(16.0).within(width),
    );
    painter.text("By keys", vec2(PANEL.min.x, 150.0), Style::bold(19.0));
    for (row, (key, action)) in KEYS.into_iter().enumerate() {
        let at = vec2(PANEL.min.x, 182.0 + 26.0 * row as f32);
        painter.text(key, at, Style::plain(16.0));
        painter.text(action, at + vec2(84.0, 0.0), Style::quiet(16.0));
    }
}

fn who_steers(shared: &Shared, input: &Input) -> (String, Ink) {
    let steering = shared.playing.as_ref().map(|playing| &playing.steering);
    let mut controllers: Vec<_> = steering
        .iter()
        .flat_map(|steering| steering.controllers())
        .filter(|&controller| controller != Controller::None)
        .collect();
    controllers.dedup();
    if let Some(lost) = steering.and_then(|steering| steering.lost()).filter(|_| input.hands.all().next().is_none()) {
        (format!("Lost the {}", lost.word()), Ink::DANGER)
    } else if !controllers.is_empty() {
        let words: Vec<_> = controllers.iter().map(|controller| controller.word()).collect();
        (
            format!("Steering: {}", words.join(" and ")),
            if controllers.contains(&Controller::Hand) { Ink::FOAM } else { Ink::TEXT },
        )
    } else if input.hands.all().next().is_some() {
        ("Steering: hand".into(), Ink::FOAM)
    } else if shared.webcam.view().is_some() {
        let needs_two = shared.playing.as_ref().is_some_and(|playing| playing.steering.scheme.sides_needed > 1);
        let which = if needs_two { "both hands" } else { "a hand to steer" };
        (format!("{} {which}", shared.webcam.invitation.verb()), Ink::GOLD)
    } else {
        ("Keys or mouse".into(), Ink::QUIET)
    }
}
