//! What stands over a game while it waits for whoever steered it.

use std::time::Duration;

use crate::app::screens::pictures::{hand_sign, vignette};
use crate::app::services::Services;
use crate::audio::Audio;
use crate::input::Rangefinder;
use crate::input::{Controller, Input, InputAction};
use crate::locale::{Message, tr};
use crate::play::Session;
use crate::render::{Painter, backdrop};
use crate::ui::theme::{DISPLAY, HINT, LABEL, LEAD, MAIN_BUTTON, NOTE};
use crate::ui::{Focus, Venue, Viewer};
use crate::ui::{Layout, Node, Snap, button, column, spacer, text};

/// A hand that is gone for less than this has only slipped out of view, and play goes on when it is back.
const SLIP: Duration = Duration::from_millis(600);
/// A body that is back for this long, and is pressing nothing, plays on. Its hands may be too far off to point.
const BODY_IS_BACK: Duration = Duration::from_millis(1500);

#[derive(Default)]
pub struct Waiting {
    /// How long the hand has been gone.
    away: Duration,
    /// How long a body has been back without pressing anything.
    back: Duration,
    focus: Focus<Choice>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Resume,
    Menu,
}

impl Waiting {
    /// Call once a frame. Returns `None` while the hand is away, and while a hand that has come back has not yet chosen.
    pub fn update(&mut self, session: &Session, viewer: Viewer, input: &Input, audio: &mut Audio) -> Option<Choice> {
        let steering = &session.steering;
        let is_by_hand = steering.is_steered_by_camera() && !session.follows_motion();
        let is_lost = steering.lost().is_some();
        if is_lost {
            self.away += input.elapsed;
        }
        let is_body_back = steering.follows_bodies() && !is_lost && !self.focus.cursor.is_dwelling();
        self.back = if is_body_back { self.back + input.elapsed } else { Duration::ZERO };
        let plays_on = self.back > BODY_IS_BACK || !is_lost && !input.keyboard.presses.is_empty();
        let choice = if !session.is_waiting() || !is_by_hand || plays_on {
            Some(Choice::Resume)
        } else if self.away < SLIP {
            (!is_lost).then_some(Choice::Resume)
        } else {
            let targets = Layout::new(choices(session, None), viewer).targets();
            self.focus.update(&targets, Snap::ToNearest, input, audio).map(|(target, _)| target.action)
        };
        if choice == Some(Choice::Resume) {
            *self = Self::default();
        }
        choice
    }

    pub fn layout<'a>(&self, session: &'a Session, services: &'a Services, input: &'a Input) -> Layout<'a, Choice> {
        let ask = || services.webcam.invitation.ask_for_hands("ask-to-play-on", session.steering.hands_needed(), input);
        let how = if input.hands.is_head() { tr!("how-to-choose-head") } else { tr!("how-to-choose") };
        let view = if self.has_choices(input) {
            choices(session, Some(session.steering.lost().map_or(how, |_| ask())))
        } else {
            paused(session, ask(), services, input)
        };
        Layout::new(view, services.viewer())
    }

    pub fn draw(&self, session: &Session, services: &Services, input: &Input, painter: &mut Painter) {
        backdrop::dim(painter, 0.8);
        self.focus.draw(&self.layout(session, services, input), input, painter);
        if self.has_choices(input) {
            self.focus.cursor.draw(input, painter);
        }
    }

    fn has_choices(&self, input: &Input) -> bool {
        self.away >= SLIP && input.has_pointer()
    }
}

/// A hand that is raised lands half way up the field, and so on Resume.
fn choices<'a>(session: &Session, line: Option<Message>) -> Node<'a, Choice> {
    let resume = button(tr!("resume"), Choice::Resume).primary().enabled_if(session.steering.lost().is_none());
    column((
        column((button(tr!("menu"), Choice::Menu).size(MAIN_BUTTON.with_x(360.0)), spacer())).grow(),
        resume.size(MAIN_BUTTON),
        column(line.map(|line| text(line, LABEL))).grow(),
    ))
}

fn paused<'a>(session: &Session, ask_for_hand: Message, services: &'a Services, input: &'a Input) -> Node<'a, Choice> {
    let steering = &session.steering;
    let (shown, line, hint) = match (steering.lost(), services.webcam.trouble()) {
        (Some(Controller::Hand | Controller::Head), Some(trouble)) => (None, trouble, None),
        (None, Some(_)) => (None, tr!("ready-when-you-are"), None),
        _ if steering.is_deserted() => {
            (Some(vignette(session.run.setup.mode.vignette, input)), tr!("move-to-play-on"), None)
        }
        (Some(Controller::Sensor), _) => {
            let trouble = services.rangefinder.as_ref().and_then(Rangefinder::trouble);
            (None, trouble.unwrap_or(tr!("sensor-to-play-on")), None)
        }
        _ => (Some(hand_sign(services, input)), ask_for_hand, services.webcam.invitation.hint()),
    };
    let keys = steering
        .vacant_side()
        .map_or(input.key_name(InputAction::Confirm), |side| steering.bindings().steering_key_names(side, input));
    let pause = steering.bindings().key_names(&[InputAction::Pause], input);
    let by_keys = tr!("play-on-by-keys", keys = keys, pause = pause);
    column((
        text(tr!("paused"), DISPLAY),
        shown.map(|shown| shown.height(180.0)),
        text(line, LEAD),
        hint.map(|hint| text(hint, HINT)),
        text(by_keys, NOTE).only_at(Venue::Home),
    ))
}
