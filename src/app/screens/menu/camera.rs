//! What the camera sees, what the tracker makes of it, and what is wrong.

use std::cell::RefCell;

use crate::app::page::Page;
use crate::app::screen::Next;
use crate::app::services::Services;
use crate::app::webcam::Webcam;
use crate::camera::Orientation;
use crate::input::Input;
use crate::locale::{Message, named, tr};
use crate::render::camera_view::{self, Enlargement, Layer};
use crate::render::{Ink, Painter};
use crate::store::Profile;
use crate::tracking::View;
use crate::ui::theme::{BODY, CAPTION, NOTE, SMALL_GAP};
use crate::ui::{
    Node, Question, back_button, button, column, footer, heading, next_higher, on_or_off, page, picture, row, text,
};
use crate::vision::StartGesture;

/// One for each of the two layers.
#[derive(Default)]
pub struct CameraPage([RefCell<Enlargement>; 2]);

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Back,
    Switch,
    Sensitivity,
    StartGesture,
    Mirror,
    Rotate,
}

impl CameraPage {
    fn pictures<'a>(&'a self, webcam: &'a Webcam, view: &'a View, input: &'a Input) -> Node<'a, Action> {
        let layers = [(Layer::Picture, tr!("camera-picture")), (Layer::Foreground, tr!("camera-foreground"))];
        let shown = layers.into_iter().zip(&self.0).map(|((layer, caption), enlargement)| {
            let draw = move |painter: &mut Painter, frame| {
                let filled = enlargement.borrow_mut().draw(painter, frame, (webcam.serial, &view.sighting), layer);
                input.hands.all().for_each(|hand| camera_view::reach(painter, filled, hand.reach));
            };
            column((picture(draw), text(caption, NOTE))).gap(SMALL_GAP).grow()
        });
        let rate = view.rate.map(|rate| tr!("frame-rate", count = rate.round() as u32));
        let source = Message::facts([Message::verbatim(&view.source)].into_iter().chain(rate));
        column((text(source, NOTE), row(Vec::from_iter(shown)).grow(), verdict(webcam, view).height(56.0)))
            .gap(SMALL_GAP)
    }
}

fn verdict<'a>(webcam: &Webcam, view: &View) -> Node<'a, Action> {
    let advice = webcam.advice();
    if !advice.is_empty() {
        text(Message::list(advice.into_iter().take(2), "\n"), CAPTION.ink(Ink::GOLD))
    } else if view.sighting.playing().next().is_some() {
        text(tr!("camera-all-well"), CAPTION.ink(Ink::FOAM))
    } else if let Some(hint) = webcam.invitation.hint() {
        text(hint, CAPTION.ink(Ink::GOLD))
    } else {
        text(webcam.invitation.ask("ask-good-picture"), CAPTION)
    }
}

impl Page for CameraPage {
    type Action = Action;

    fn name(&self) -> &'static str {
        "camera"
    }

    fn view<'a>(&'a self, services: &'a Services, input: &'a Input) -> Node<'a, Action> {
        let Services { webcam, store, .. } = services;
        let orientation = webcam.orientation().unwrap_or_default();
        let orient = |label, detail, is_on, action| {
            let question = Question::ByHand(tr!("turn-picture-question"));
            button(label, action).detail(detail).bright_if(is_on).enabled_if(webcam.view().is_some()).asking(question)
        };
        let options = footer((
            button(tr!("sensitivity"), Action::Sensitivity)
                .detail(tr!("percent", percent = store.profile().sensitivity_percent)),
            button(tr!("start-with"), Action::StartGesture)
                .detail(named("start-with", webcam.start_gesture(&store.settings)))
                .enabled_if(!webcam.lacks_networks),
            orient(tr!("mirrored"), on_or_off(orientation.mirrored), orientation.mirrored, Action::Mirror),
            orient(
                tr!("turn-picture"),
                tr!("degrees", degrees = u32::from(orientation.degrees())),
                orientation.degrees() > 0,
                Action::Rotate,
            ),
        ));
        let seen = match webcam.view() {
            Some(view) => self.pictures(webcam, view, input),
            None => column(webcam.trouble().map(|trouble| text(trouble, BODY))),
        };
        let switch = button(tr!("next-camera"), Action::Switch).asking(Question::ByHand(tr!("next-camera-question")));
        page(
            heading(tr!("camera-set-up")),
            (seen.grow(), options),
            (switch, back_button(Action::Back).default_if(true)),
        )
    }

    fn act(&mut self, action: Action, Services { webcam, store, .. }: &mut Services) -> Next {
        let orientation = webcam.orientation().unwrap_or_default();
        match action {
            Action::Back => return Next::Pop,
            Action::Switch => webcam.switch(),
            Action::Mirror => webcam
                .set_orientation(Orientation { mirrored: !orientation.mirrored, ..orientation }, &mut store.settings),
            Action::Rotate => {
                webcam.set_orientation(orientation.turned_to(orientation.degrees() + 90), &mut store.settings)
            }
            Action::Sensitivity => {
                let sensitivity = next_higher(&Profile::SENSITIVITIES, store.profile().sensitivity_percent);
                store.change_profile(move |profile| profile.sensitivity_percent = sensitivity);
            }
            Action::StartGesture => {
                let wave_only = webcam.start_gesture(&store.settings) == StartGesture::Raise;
                webcam.wave_only_by_flag = false;
                store.settings.change(move |settings| settings.wave_only = wave_only);
            }
        }
        Next::Stay
    }
}
