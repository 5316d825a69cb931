//! The player's choices.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::damage::{Damage, Fields};
use super::file::{Document, Version};
use crate::game::Difficulty;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub difficulty: Difficulty,
    pub volume_percent: u8,
    pub muted: bool,
    pub music: bool,
    pub shake: bool,
    pub flashes: bool,
    pub fill_screen: bool,
    pub camera_on: bool,
    /// The name of the camera to try first.
    pub camera: Option<String>,
    pub show_camera: bool,
    /// Only a hand that waves is taken. An older file's `wave_to_start` is ignored, since that was on by default.
    pub wave_only: bool,
    /// Higher means a smaller sweep of the hand.
    pub sensitivity_percent: u8,
    pub lesson_done: bool,
    pub initials: String,
}

impl Settings {
    pub const SENSITIVITIES: [u8; 5] = [70, 85, 100, 125, 160];
    pub const VOLUMES: [u8; 4] = [25, 50, 75, 100];
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            difficulty: Difficulty::default(),
            volume_percent: 75,
            muted: false,
            music: true,
            shake: true,
            flashes: true,
            fill_screen: false,
            camera_on: true,
            camera: None,
            show_camera: true,
            wave_only: false,
            sensitivity_percent: 100,
            lesson_done: false,
            initials: String::new(),
        }
    }
}

impl Document for Settings {
    const NAME: &str = "settings";

    fn read(fields: Fields, _: Version, damage: &mut Damage) -> Self {
        let fallbacks = json!(Self::when_unreadable());
        let mut usable = Fields::new();
        for (name, value) in fields {
            // Every setting has a default, so each can be tried by itself.
            let is_good = damage.read::<Self>(&name, json!({ &name: value })).is_some();
            let value = if is_good { value } else { fallbacks[&name].clone() };
            usable.insert(name, value);
        }
        let mut settings: Self = damage.read("the settings", usable.into()).unwrap_or_else(Self::when_unreadable);
        settings.volume_percent = settings.volume_percent.min(100);
        settings.sensitivity_percent = settings.sensitivity_percent.max(Self::SENSITIVITIES[0] / 2);
        settings
    }

    /// The player may have turned these off for their privacy or their health, so damage never turns them on.
    fn when_unreadable() -> Self {
        Self { camera_on: false, flashes: false, shake: false, ..Self::default() }
    }
}
