//! The settings.

use glam::vec2;

use super::camera::CameraPage;
use crate::app::page::Page;
use crate::app::screen::Next;
use crate::app::services::Services;
use crate::input::Input;
use crate::render::Painter;
use crate::store::{Settings, Stored};
use crate::ui::{Button, Question, footer, grid, heading, next_higher, on_or_off};

pub struct SettingsPage;

#[derive(Clone, Copy)]
pub enum Action {
    Toggle(fn(&mut Settings) -> &mut bool),
    Volume,
    Camera,
    SetUpCamera,
    Back,
}

pub struct Uses<'a> {
    settings: &'a mut Stored<Settings>,
    /// Whether the camera is on now, which a flag may have made differ from the setting.
    camera_on: &'a mut bool,
}

impl Page for SettingsPage {
    type Action = Action;
    type Uses<'a> = Uses<'a>;

    fn uses(services: &mut Services) -> Uses<'_> {
        Uses { settings: &mut services.store.settings, camera_on: &mut services.webcam.on }
    }

    fn name(&self) -> &'static str {
        "settings"
    }

    fn buttons(&self, uses: Uses<'_>) -> Vec<Button<Action>> {
        let (settings, place) = (uses.settings, grid(3, 124.0, vec2(282.0, 128.0)));
        let switch =
            |index, label, on, action| Button::new(place(index), label, action).detail(on_or_off(on)).bright_if(on);
        let camera = switch(6, "Camera", *uses.camera_on, Action::Camera);
        vec![
            switch(0, "Sound", !settings.muted, Action::Toggle(|settings| &mut settings.muted)),
            Button::new(place(1), "Volume", Action::Volume).detail(format!("{}%", settings.volume_percent)),
            switch(2, "Music", settings.music, Action::Toggle(|settings| &mut settings.music)),
            switch(3, "Shake", settings.shake, Action::Toggle(|settings| &mut settings.shake)),
            switch(4, "Flashes", settings.flashes, Action::Toggle(|settings| &mut settings.flashes)),
            switch(5, "Fill the screen", settings.fill_screen, Action::Toggle(|settings| &mut settings.fill_screen)),
            camera.asking(Question::ByHand("Turn the camera off? You will need the keys or the mouse.")),
            switch(7, "Camera view", settings.show_camera, Action::Toggle(|settings| &mut settings.show_camera)),
            Button::new(place(8), "Camera set-up", Action::SetUpCamera).detail("Light, reach, mirroring"),
            Button::new(footer(1)(0), "Back", Action::Back),
        ]
    }

    fn act(&mut self, action: Action, uses: Uses<'_>) -> Next {
        match action {
            Action::Toggle(setting) => uses.settings.toggle(setting),
            Action::Volume => {
                let volume = next_higher(&Settings::VOLUMES, uses.settings.volume_percent);
                uses.settings.change(move |settings| settings.volume_percent = volume);
            }
            Action::Camera => {
                let on = !*uses.camera_on;
                *uses.camera_on = on;
                uses.settings.change(move |settings| settings.camera_on = on);
            }
            Action::SetUpCamera => return Next::Push(CameraPage::default().boxed()),
            Action::Back => return Next::Pop,
        }
        Next::Stay
    }

    fn draw(&mut self, _: Uses<'_>, _: &Input, painter: &mut Painter) {
        heading(painter, "Settings");
    }
}
