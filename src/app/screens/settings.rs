//! The settings.

use glam::vec2;

use super::camera::CameraPage;
use crate::app::page::Page;
use crate::app::{Next, Shared};
use crate::input::Input;
use crate::render::Painter;
use crate::store::Settings;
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

impl Page for SettingsPage {
    type Action = Action;

    fn name(&self) -> &'static str {
        "settings"
    }

    fn buttons(&self, shared: &Shared) -> Vec<Button<Action>> {
        let (settings, place) = (&shared.store.settings, grid(3, 124.0, vec2(282.0, 128.0)));
        let switch =
            |index, label, on, action| Button::new(place(index), label, action).detail(on_or_off(on)).bright_if(on);
        let camera = switch(6, "Camera", shared.webcam.on, Action::Camera);
        vec![
            switch(0, "Sound", !settings.muted, Action::Toggle(|settings| &mut settings.muted)),
            Button::new(place(1), "Volume", Action::Volume).detail(format!("{}%", settings.volume_percent)),
            switch(2, "Music", settings.music, Action::Toggle(|settings| &mut settings.music)),
            switch(3, "Shake", settings.shake, Action::Toggle(|settings| &mut settings.shake)),
            switch(4, "Flashes", settings.flashes, Action::Toggle(|settings| &mut settings.flashes)),
            switch(5, "Fill the screen", settings.fill_screen, Action::Toggle(|settings| &mut settings.fill_screen)),
            camera.asking(Question::OnDwell("Turn the camera off? You will need the keys or the mouse.")),
            switch(7, "Camera view", settings.show_camera, Action::Toggle(|settings| &mut settings.show_camera)),
            Button::new(place(8), "Camera set-up", Action::SetUpCamera).detail("Light, reach and waving"),
            Button::new(footer(1)(0), "Back", Action::Back),
        ]
    }

    fn act(&mut self, action: Action, shared: &mut Shared) -> Next {
        match action {
            Action::Toggle(setting) => shared.toggle(setting),
            Action::Volume => {
                let volume = next_higher(&Settings::VOLUMES, shared.store.settings.volume_percent);
                shared.store.settings.change(move |settings| settings.volume_percent = volume);
            }
            Action::Camera => {
                let on = !shared.webcam.on;
                shared.webcam.on = on;
                shared.store.settings.change(move |settings| settings.camera_on = on);
            }
            Action::SetUpCamera => return Next::Push(CameraPage::default().screen()),
            Action::Back => return Next::Pop,
        }
        Next::Stay
    }

    fn draw(&mut self, _: &Shared, _: &Input, painter: &mut Painter) {
        heading(painter, "Settings");
    }
}
