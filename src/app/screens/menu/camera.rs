//! What the camera sees, what the tracker makes of it, and what is wrong.

use glam::{Vec2, vec2};

use crate::app::page::Page;
use crate::app::screen::Next;
use crate::app::services::Services;
use crate::camera::Orientation;
use crate::input::Input;
use crate::render::camera_view::{self, Enlargement, Layer};
use crate::render::layout::FIELD;
use crate::render::{Ink, Painter, Style};
use crate::store::Profile;
use crate::ui::{Button, Question, footer, grid, heading, next_higher, on_or_off};
use crate::vision::StartGesture;

const LAYERS: [(Layer, &str); 2] = [
    (Layer::Picture, "Your hand, and the reach that covers the field"),
    (Layer::Foreground, "What stands out from the room"),
];

#[derive(Default)]
pub struct CameraPage([Enlargement; 2]);

#[derive(Clone, Copy)]
pub enum Action {
    Back,
    Switch,
    Sensitivity,
    StartGesture,
    Orient(Orientation),
}

impl Page for CameraPage {
    type Action = Action;

    fn name(&self) -> &'static str {
        "camera"
    }

    fn buttons(&self, services: &Services) -> Vec<Button<Action>> {
        let option = grid(4, 492.0, vec2(202.0, 74.0));
        let (orientation, has_picture) =
            (services.webcam.orientation().unwrap_or_default(), services.webcam.view().is_some());
        let (mirrored, degrees) = (orientation.mirrored, orientation.degrees());
        let orient = |place, label, on, changed| {
            Button::new(option(place), label, Action::Orient(changed))
                .bright_if(on)
                .enabled_if(has_picture)
                .asking(Question::ByHand("Turn the picture? Your hand will steer another way."))
        };
        vec![
            Button::new(footer(2)(1), "Back", Action::Back),
            Button::new(footer(2)(0), "Next camera", Action::Switch)
                .asking(Question::ByHand("Switch to the next camera?")),
            orient(2, "Mirrored", mirrored, Orientation { mirrored: !mirrored, ..orientation })
                .detail(on_or_off(mirrored)),
            orient(3, "Turn", degrees > 0, orientation.turned_to(degrees + 90)).detail(format!("{degrees}°")),
            Button::new(option(0), "Sensitivity", Action::Sensitivity)
                .detail(format!("{}%", services.store.profile().sensitivity_percent)),
            Button::new(option(1), "Start with", Action::StartGesture)
                .detail(match services.webcam.invitation.start_gesture() {
                    StartGesture::Raise => "A raised hand",
                    StartGesture::Wave => "A wave: busy rooms",
                })
                .enabled_if(services.webcam.view().is_none_or(|view| view.model_fault.is_none())),
        ]
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        match action {
            Action::Back => return Next::Pop,
            Action::Switch => services.webcam.switch(),
            Action::Orient(orientation) => services.webcam.set_orientation(orientation, &mut services.store.settings),
            Action::Sensitivity => {
                let sensitivity = next_higher(&Profile::SENSITIVITIES, services.store.profile().sensitivity_percent);
                services.store.change_profile(move |profile| profile.sensitivity_percent = sensitivity);
            }
            Action::StartGesture => {
                let wave_only = services.webcam.invitation.start_gesture() == StartGesture::Raise;
                services.webcam.wave_only_by_flag = false;
                services.store.settings.change(move |settings| settings.wave_only = wave_only);
            }
        }
        Next::Stay
    }

    fn draw(&mut self, services: &Services, input: &Input, painter: &mut Painter) {
        heading(painter, "Camera set-up");
        let centre = |y| FIELD.centre().with_y(y);
        let Some(view) = services.webcam.view() else {
            return painter.block(
                &services.webcam.trouble().unwrap_or_default(),
                centre(280.0),
                Style::plain(24.0).centred().within(760.0),
            );
        };
        let rate = view.rate.map_or_else(String::new, |rate| format!(", {rate:.0} frames a second"));
        painter.text(&format!("{}{rate}", view.source), centre(102.0), Style::quiet(17.0).centred().within(880.0));
        for (index, ((layer, caption), enlargement)) in LAYERS.into_iter().zip(&mut self.0).enumerate() {
            let frame = grid(2, 122.0, vec2(368.0, 276.0))(index);
            let picture = enlargement.draw(painter, frame, (services.webcam.serial, &view.sighting), layer);
            for pointer in input.hands.all() {
                camera_view::reach(painter, picture, pointer.reach);
            }
            painter.text(
                caption,
                frame.at(vec2(0.5, 1.0)) + Vec2::Y * 18.0,
                Style::quiet(16.0).centred().within(376.0),
            );
        }
        let (advice, invitation) = (services.webcam.advice(), &services.webcam.invitation);
        let (verdict, ink) = match (advice.is_empty(), view.sighting.playing().next().is_none()) {
            (false, _) => (advice[..advice.len().min(2)].join("\n"), Ink::GOLD),
            (true, true) => match invitation.hint() {
                Some(hint) => (hint, Ink::GOLD),
                None => {
                    let face = if view.sighting.face.is_some() { ", and your face is in view" } else { "" };
                    (format!("The picture is good{face}. {} a hand.", invitation.verb()), Ink::TEXT)
                }
            },
            (true, false) => ("All is well.".into(), Ink::FOAM),
        };
        painter.block(&verdict, centre(458.0), Style::bold(20.0).ink(ink).centred().within(860.0));
    }
}
