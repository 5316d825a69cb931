//! What stands over a game while it waits for whoever steered it.

use std::time::Duration;

use crate::app::webcam::Webcam;
use crate::audio::Audio;
use crate::input::{Controller, Input, Rangefinder};
use crate::modes::Pointing;
use crate::play::Session;
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Painter, Style, backdrop, vignettes};
use crate::ui::{Button, Focus, Look};

/// A hand that is gone for less than this has only slipped out of view, and play goes on when it is back.
const SLIP: Duration = Duration::from_millis(600);
/// A hand that is raised lands half way up the field, and as a rule on Resume.
const RESUME: Rect = Rect::new(190.0, 270.0, 580.0, 150.0);
const MENU: Rect = Rect::new(300.0, 20.0, 360.0, 180.0);

#[derive(Default)]
pub struct Waiting {
    /// How long the hand has been gone.
    away: Duration,
    focus: Focus,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PauseChoice {
    Resume,
    Menu,
    /// The hand has yet to choose.
    Undecided,
}

impl Waiting {
    /// Call once a frame. It is `Resume`, unless the hand is away, or was away for longer than a slip and must choose.
    pub fn update(&mut self, session: &Session, input: &Input, audio: &mut Audio) -> PauseChoice {
        let steering = &session.steering;
        let is_by_hand = steering.is_steered_by(Controller::Hand) && steering.scheme.pointing != Pointing::Motion;
        let is_lost = steering.lost().is_some();
        if is_lost {
            self.away += input.elapsed;
        }
        let choice = if !session.is_waiting() || !is_by_hand || !is_lost && !input.keyboard.presses.is_empty() {
            PauseChoice::Resume
        } else if self.away < SLIP {
            if is_lost { PauseChoice::Undecided } else { PauseChoice::Resume }
        } else {
            let buttons = buttons(session);
            self.focus
                .update(&buttons, input, audio)
                .and_then(|pressed| buttons[pressed.index].action)
                .unwrap_or(PauseChoice::Undecided)
        };
        if choice == PauseChoice::Resume {
            *self = Self::default();
        }
        choice
    }

    /// The buttons on screen, once a hand is up to choose among them.
    pub fn buttons(&self, session: &Session) -> Option<[Button<PauseChoice>; 2]> {
        (self.away >= SLIP).then(|| buttons(session))
    }

    pub fn draw(
        &self,
        session: &Session,
        webcam: &Webcam,
        sensor: Option<&Rangefinder>,
        input: &Input,
        painter: &mut Painter,
    ) {
        let centre = |y| FIELD.centre().with_y(y);
        let ask_for_hand = || webcam.invitation.ask_to_play_on(session.steering.scheme.sides_needed, input);
        if let Some(buttons) = self.buttons(session).filter(|_| input.hands.all().next().is_some()) {
            backdrop::dim(painter, 0.85);
            self.focus.draw_buttons(&buttons, painter);
            let words = match session.steering.lost() {
                Some(_) => ask_for_hand(),
                None => "Paused. Hold still on a button, or close your hand over it".into(),
            };
            painter.text(&words, centre(490.0), Style::bold(24.0).centred());
            return self.focus.draw_cursor(input, painter);
        }
        backdrop::dim(painter, 0.72);
        painter.text("Paused", centre(170.0), Style::bold(56.0).centred());
        let cause = match (session.steering.lost(), webcam.trouble()) {
            (Some(Controller::Hand), Some(trouble)) => trouble,
            (None, Some(_)) => "Ready when you are".into(),
            _ if session.steering.is_deserted() => {
                let picture = Rect::around(centre(296.0), glam::vec2(272.0, 170.0));
                vignettes::draw(painter, picture, session.run.setup.mode.vignette, input.now.as_secs_f64());
                "Move to play on".into()
            }
            (Some(Controller::Sensor), _) => {
                sensor.and_then(Rangefinder::trouble).unwrap_or("Hold your hand over the sensor to play on".into())
            }
            _ => {
                webcam.invitation.draw_sign(painter, centre(310.0), 56.0, input.now.as_secs_f64());
                webcam.invitation.draw_hint(painter, centre(456.0));
                ask_for_hand()
            }
        };
        painter.block(&cause, centre(410.0), Style::bold(26.0).centred().within(800.0));
        let keys = input.keyboard.labels.fill(session.steering.awaited_keys().unwrap_or("Enter"));
        painter.text(
            &format!("Press {keys} to play by keys   ·   Esc opens the menu"),
            centre(520.0),
            Style::quiet(20.0).centred(),
        );
    }
}

fn buttons(session: &Session) -> [Button<PauseChoice>; 2] {
    [
        Button::new(RESUME, "Resume", PauseChoice::Resume)
            .look(Look::Bright)
            .enabled_if(session.steering.lost().is_none()),
        Button::new(MENU, "Menu", PauseChoice::Menu),
    ]
}
