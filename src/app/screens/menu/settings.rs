//! The settings. To add one, give it a field in `store::Settings` and a row in `TILES`.

use glam::vec2;
use strum::VariantArray;

use super::camera::CameraPage;
use crate::app::page::Page;
use crate::app::screen::Next;
use crate::app::screens::players::Easier;
use crate::app::services::Services;
use crate::game::Difficulty;
use crate::input::Input;
use crate::render::Painter;
use crate::store::{Settings, Store};
use crate::ui::{Button, Question, after, footer, grid, heading, next_higher, on_or_off};

const TILES: &[(&str, Action)] = &[
    ("Difficulty", Action::Difficulty),
    ("Sound", Action::Sound),
    ("Volume", Action::Volume),
    ("Music", Action::Toggle(|settings| &mut settings.music)),
    ("Shake and zoom", Action::Toggle(|settings| &mut settings.shake)),
    ("Flashes", Action::Toggle(|settings| &mut settings.flashes)),
    ("Fill the screen", Action::Toggle(|settings| &mut settings.fill_screen)),
    ("Camera", Action::Camera),
    ("Camera view", Action::Toggle(|settings| &mut settings.show_camera)),
    ("Camera set-up", Action::SetUpCamera),
    ("Make it easier", Action::Easier),
];
/// The tiles share this many rows, however many there are.
const ROWS: usize = 3;

pub struct SettingsPage;

#[derive(Clone, Copy)]
pub enum Action {
    Toggle(fn(&mut Settings) -> &mut bool),
    Difficulty,
    Sound,
    Volume,
    Camera,
    SetUpCamera,
    Easier,
    Back,
}

pub fn next_difficulty(store: &mut Store) {
    let difficulty = after(Difficulty::VARIANTS, store.profile().difficulty);
    store.change_profile(move |profile| profile.difficulty = difficulty);
}

impl Page for SettingsPage {
    type Action = Action;

    fn name(&self) -> &'static str {
        "settings"
    }

    fn buttons(&self, services: &Services) -> Vec<Button<Action>> {
        let (mut settings, columns) = (services.store.settings.clone(), TILES.len().div_ceil(ROWS));
        let place = grid(columns, 124.0, vec2(900.0 / columns as f32 - 18.0, 128.0));
        let switch = |button: Button<Action>, on| button.detail(on_or_off(on)).bright_if(on);
        let tile = |(index, &(label, action))| {
            let button = Button::new(place(index), label, action);
            match action {
                Action::Toggle(setting) => switch(button, *setting(&mut settings)),
                Action::Difficulty => button.detail(services.store.profile().difficulty.to_string()),
                Action::Sound => switch(button, !settings.muted),
                Action::Volume => button.detail(format!("{}%", settings.volume_percent)),
                // A flag may have made the camera differ from its setting.
                Action::Camera => switch(button, services.webcam.on)
                    .asking(Question::ByHand("Turn the camera off? You will need the keys or the mouse.")),
                Action::SetUpCamera => button.detail("Light, reach, mirroring"),
                Action::Easier => button.detail("Speed, paddle, lives"),
                Action::Back => button,
            }
        };
        TILES.iter().enumerate().map(tile).chain([Button::new(footer(1)(0), "Back", Action::Back)]).collect()
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        let settings = &mut services.store.settings;
        match action {
            Action::Toggle(setting) => settings.toggle(setting),
            Action::Difficulty => next_difficulty(&mut services.store),
            Action::Sound => settings.toggle(|settings| &mut settings.muted),
            Action::Volume => {
                let volume = next_higher(&Settings::VOLUMES, settings.volume_percent);
                settings.change(move |settings| settings.volume_percent = volume);
            }
            Action::Camera => {
                let on = !services.webcam.on;
                services.webcam.on = on;
                settings.change(move |settings| settings.camera_on = on);
            }
            Action::SetUpCamera => return Next::Push(CameraPage::default().boxed()),
            Action::Easier => return Next::Push(Easier.boxed()),
            Action::Back => return Next::Pop,
        }
        Next::Stay
    }

    fn draw(&mut self, _: &Services, _: &Input, painter: &mut Painter) {
        heading(painter, "Settings");
    }
}
