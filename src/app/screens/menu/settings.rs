//! The settings. To add one that is on or off, give it a field in `ComputerSettings`, a `Switch`, a tile and a message.

use strum::VariantArray;

use super::camera::CameraPage;
use super::languages::Languages;
use super::sight::SightPage;
use crate::app::page::Page;
use crate::app::screen::Next;
use crate::app::screens::players::{ControlsPage, Easier};
use crate::app::services::Services;
use crate::game::Difficulty;
use crate::input::Input;
use crate::locale::{named, tr};
use crate::store::{Settings, Store};
use crate::ui::theme::CARD;
use crate::ui::{Node, Question, after, back_button, button, grid, heading, next_higher, on_or_off, page};

pub struct SettingsPage;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Toggle(Switch),
    Difficulty,
    Sound,
    Volume,
    Music,
    Camera,
    SetUpCamera,
    Easier,
    Controls,
    Sight,
    Language,
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Switch {
    Shake,
    Flashes,
    FullScreen,
    CameraView,
}

impl Switch {
    fn field(self) -> fn(&mut Settings) -> &mut bool {
        match self {
            Self::Shake => |settings| &mut settings.shake,
            Self::Flashes => |settings| &mut settings.flashes,
            Self::FullScreen => |settings| &mut settings.fill_screen,
            Self::CameraView => |settings| &mut settings.show_camera,
        }
    }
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

    fn view<'a>(&'a self, services: &'a Services, _: &'a Input) -> Node<'a, Action> {
        let store = &services.store;
        let lit = |label, is_on, action| button(label, action).detail(on_or_off(is_on)).bright_if(is_on);
        let mut settings = store.settings.clone();
        let mut switch =
            |switch: Switch| lit(named("setting", switch), *switch.field()(&mut settings), Action::Toggle(switch));
        let camera_question = Question::ByHand(tr!("camera-off-question"));
        let music = store.settings.music_volume_percent();
        let tiles = vec![
            button(tr!("difficulty"), Action::Difficulty).detail(store.profile().difficulty.title()),
            lit(tr!("setting-sound"), !store.settings.muted, Action::Sound),
            button(tr!("setting-volume"), Action::Volume)
                .detail(tr!("percent", percent = store.settings.volume_percent)),
            button(tr!("setting-music"), Action::Music).detail(if music > 0 {
                tr!("percent", percent = music)
            } else {
                tr!("off")
            }),
            switch(Switch::Shake),
            switch(Switch::Flashes),
            switch(Switch::FullScreen),
            // A flag may have made the camera differ from its setting.
            lit(tr!("setting-camera"), services.webcam.on, Action::Camera).asking(camera_question),
            switch(Switch::CameraView),
            button(tr!("camera-set-up"), Action::SetUpCamera).detail(tr!("camera-set-up-detail")),
            button(tr!("make-it-easier"), Action::Easier).detail(tr!("make-it-easier-detail")),
            button(tr!("setting-controls"), Action::Controls).detail(tr!("controls-detail")),
            button(tr!("setting-sight"), Action::Sight).detail(tr!("sight-detail")),
            button(tr!("language"), Action::Language).detail(tr!("language-name")),
        ];
        page(heading(tr!("settings")), grid(4, CARD, tiles), back_button(Action::Back))
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        let settings = &mut services.store.settings;
        match action {
            Action::Toggle(switch) => settings.toggle(switch.field()),
            Action::Difficulty => next_difficulty(&mut services.store),
            Action::Sound => settings.toggle(|settings| &mut settings.muted),
            Action::Volume => {
                let volume = next_higher(&Settings::VOLUMES, settings.volume_percent);
                settings.change(move |settings| {
                    settings.music_percent = settings.music_percent.or(Some(settings.volume_percent));
                    settings.volume_percent = volume;
                });
            }
            Action::Music => {
                let louder = Settings::VOLUMES.into_iter().find(|&volume| volume > settings.music_volume_percent());
                settings.change(move |settings| {
                    settings.music = louder.is_some();
                    settings.music_percent = louder;
                });
            }
            Action::Camera => {
                let on = !services.webcam.on;
                services.webcam.on = on;
                settings.change(move |settings| settings.camera_on = on);
            }
            Action::SetUpCamera => return CameraPage::default().pushed(),
            Action::Easier => return Easier::default().pushed(),
            Action::Controls => return ControlsPage.pushed(),
            Action::Sight => return SightPage.pushed(),
            Action::Language => return Languages::default().pushed(),
            Action::Back => return Next::Pop,
        }
        Next::Stay
    }
}
