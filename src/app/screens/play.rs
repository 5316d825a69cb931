//! Playing, and waiting for a hand that has gone.

use std::time::Duration;

use super::{help::Help, over::Over, pause::Pause, results::Results};
use crate::app::page::Page;
use crate::app::playing::Playing;
use crate::app::{Next, Screen, Shared};
use crate::camera::Fault;
use crate::game::{Event, Game, Phase};
use crate::input::{Controller, Input};
use crate::key::Key;
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Ink, Painter, Style, backdrop, pieces};
use crate::ui::{Button, Focus};

/// Time to watch the last sparks before the next screen.
const LINGER: Duration = Duration::from_millis(1300);
const SAVE_EVERY: Duration = Duration::from_secs(5);
/// Longer than it takes to notice that a picture is frozen.
const FREEZE_UNNOTICED: Duration = Duration::from_secs(2);
/// While the ball waits, a raised hand finds the menu here.
const MENU_BUTTON: Rect = Rect::new(350.0, -30.0, 260.0, 78.0);

#[derive(Default)]
pub struct Play {
    /// The game waits for a hand or a sensor to come back.
    waiting: bool,
    lingered: Duration,
    unsaved: Duration,
    /// When the last miss was, and the game just after it.
    last_miss: Option<(Duration, Game)>,
    menu: Focus,
}

impl Screen for Play {
    fn name(&self, shared: &Shared) -> &'static str {
        match shared.playing.as_ref().map(Playing::phase) {
            _ if self.waiting => "paused",
            Some(Phase::Serve) => "serve",
            _ => "play",
        }
    }

    fn update(&mut self, shared: &mut Shared, input: &Input) -> Next {
        let comfort = shared.comfort();
        let Some(playing) = &mut shared.playing else { return Next::Pop };
        let controls = playing.steering.update(input);
        let left_the_keys =
            input.lost_focus && !controls.by_hand && (playing.phase() != Phase::Serve || controls.auto_serve);
        let paused = input.keyboard.pressed(playing.steering.scheme.pause) || left_the_keys;
        let raised = self.menu.point(menu_button(playing).as_slice(), input).is_some();
        if playing.is_practice && (raised || input.keyboard.pressed(&[Key::Escape, Key::Function(5)])) {
            return Next::Pop;
        } else if paused && matches!(playing.phase(), Phase::Cleared | Phase::Over) {
            self.lingered = LINGER;
        } else if paused || raised {
            return Next::Push(Pause.screen());
        } else if input.keyboard.pressed(&[Key::Function(1)]) {
            return Next::Push(Help::new(playing.run.setup.mode).screen());
        }
        // A run that is taken up again must not go on before somebody steers.
        let unmanned = playing.phase() == Phase::Play && !playing.steering.is_ready();
        let lost = unmanned || playing.steering.lost().is_some() && playing.phase() != Phase::Cleared;
        if lost && !self.waiting {
            // A frozen picture looks like a resting hand at first, and a life may have gone since.
            let unfair = self.last_miss.take().filter(|(when, _)| {
                input.now < *when + FREEZE_UNNOTICED && shared.webcam.fault() == Some(&Fault::Frozen)
            });
            unfair.into_iter().for_each(|(_, game)| playing.run.game = game);
            playing.run.game.rules_mut().forgive();
            self.unsaved = SAVE_EVERY;
        } else if self.waiting && !lost {
            playing.run.game.rules_mut().resume();
        }
        self.waiting = lost && playing.phase() != Phase::Over;
        if !self.waiting && !self.menu.is_dwelling() {
            let Some(events) = playing.advance(controls, input, &mut shared.audio, comfort) else {
                // Before the serve a long gap costs nothing, and opening the window can cause one.
                return if playing.phase() == Phase::Play { Next::Push(Pause.screen()) } else { Next::Stay };
            };
            if events.iter().any(|event| matches!(event, Event::Missed { .. })) {
                self.last_miss = Some((input.now, playing.run.game.clone()));
            }
            self.unsaved += input.elapsed;
        }
        self.move_on(shared, input)
    }

    fn draw(&mut self, shared: &Shared, input: &Input, painter: &mut Painter) {
        let Some(playing) = &shared.playing else { return };
        playing.draw_with_player(shared, input, painter);
        if self.waiting {
            return draw_waiting(shared, playing, input, painter);
        }
        let status = playing.run.game.rules().status();
        pieces::countdown(painter, FIELD.centre().with_y(452.0), status.countdown);
        let by_hand_alone = playing.steering.controllers().all(|controller| controller == Controller::Hand);
        if status.phase == Phase::Serve && !status.countdown.is_running() && !by_hand_alone {
            let scheme = playing.steering.scheme;
            let by_mouse = playing.steering.controllers().any(|controller| controller == Controller::Mouse);
            pieces::caption(
                painter,
                FIELD.centre().with_y(548.0),
                if by_mouse { "Click to serve" } else { scheme.hint },
                Style::plain(20.0),
            );
            if shared.webcam.view().is_some() && input.hands.all().count() < scheme.sides_needed {
                let invitation = &shared.webcam.invitation;
                let which = if scheme.sides_needed > 1 { missing_hands(input) } else { "a hand to steer" };
                let prompt = format!("{} {which}", invitation.verb());
                pieces::caption(painter, FIELD.centre().with_y(494.0), &prompt, Style::bold(24.0).ink(Ink::GOLD));
                // Someone who is playing by keys or mouse moves too, and needs no help.
                if !playing.steering.is_ready() {
                    invitation.draw_hint(painter, FIELD.centre().with_y(436.0));
                }
            }
        }
        if let Some(button) = menu_button(playing) {
            painter.card(button.rect, 14.0, (1.0, Ink::EDGE), Ink::CARD);
            painter.text(&button.label, button.rect.centre().with_y(24.0), Style::plain(18.0).centred());
            self.menu.draw_ring(painter);
        }
    }

    fn shown(&mut self, shared: &mut Shared) {
        *self = Self::default();
        shared.playing.iter_mut().for_each(|playing| playing.run.game.rules_mut().resume());
    }

    fn is_still(&self) -> bool {
        false
    }
}

impl Play {
    /// Saves now and then, and leaves once the level or the run has ended.
    fn move_on(&mut self, shared: &mut Shared, input: &Input) -> Next {
        if self.unsaved >= SAVE_EVERY {
            self.unsaved = Duration::ZERO;
            shared.save_run();
        }
        let Some(playing) =
            shared.playing.as_ref().filter(|playing| matches!(playing.phase(), Phase::Cleared | Phase::Over))
        else {
            self.lingered = Duration::ZERO;
            return Next::Stay;
        };
        self.lingered += input.elapsed;
        match (self.lingered >= LINGER, playing.is_practice, playing.has_ended()) {
            (false, ..) => Next::Stay,
            (true, true, _) => Next::Pop,
            (true, false, true) => Next::Replace(Over::new(shared).screen()),
            (true, false, false) => Next::Push(Results.screen()),
        }
    }
}

fn menu_button(playing: &Playing) -> Option<Button<()>> {
    let status = playing.run.game.rules().status();
    let by_hand = playing.steering.controllers().any(|controller| controller == Controller::Hand);
    (by_hand && (status.countdown.is_running() || status.phase == Phase::Serve))
        .then(|| Button::new(MENU_BUTTON, "Reach up here for the menu", ()))
}

/// What to ask for in a game that needs two hands.
fn missing_hands(input: &Input) -> &'static str {
    if input.hands.all().next().is_some() { "your other hand" } else { "both hands" }
}

fn draw_waiting(shared: &Shared, playing: &Playing, input: &Input, painter: &mut Painter) {
    let centre = |y| FIELD.centre().with_y(y);
    backdrop::dim(painter, 0.72);
    painter.text("Paused", centre(170.0), Style::bold(56.0).centred());
    let cause = match (playing.steering.lost(), shared.webcam.trouble()) {
        (Some(Controller::Hand), Some(trouble)) => trouble,
        (None, Some(_)) => "Ready when you are".into(),
        (Some(Controller::Sensor), _) => {
            shared.sensor_trouble().unwrap_or("Hold your hand over the sensor to play on".into())
        }
        _ => {
            let invitation = &shared.webcam.invitation;
            invitation.draw_sign(painter, centre(310.0), 56.0, input.now.as_secs_f64());
            invitation.draw_hint(painter, centre(452.0));
            let needs_two = playing.steering.scheme.sides_needed > 1 || input.hands.all().next().is_some();
            let which = if needs_two { missing_hands(input) } else { "a hand" };
            format!("{} {which} to play on", invitation.verb())
        }
    };
    painter.block(&cause, centre(410.0), Style::bold(26.0).centred().within(800.0));
    painter.text("An arrow key takes over   ·   Esc opens the menu", centre(506.0), Style::quiet(20.0).centred());
}
