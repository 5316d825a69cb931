//! The player's choices.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::damage::{Damage, Fields};
use super::file::{Contents, Version};
use crate::camera::Orientation;
use crate::game::Difficulty;

/// Older files have this. It was on unless changed, so it says nothing of a wish for `wave_only`.
const RETIRED_SETTING: &str = "wave_to_start";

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
    /// By the camera's name.
    pub orientations: BTreeMap<String, Orientation>,
    pub show_camera: bool,
    /// Only a hand that waves is taken.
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
            orientations: BTreeMap::new(),
            show_camera: true,
            wave_only: false,
            sensitivity_percent: 100,
            lesson_done: false,
            initials: String::new(),
        }
    }
}

impl Contents for Settings {
    const NAME: &str = "settings";

    fn read(mut fields: Fields, _: Version, damage: &mut Damage) -> Self {
        fields.remove(RETIRED_SETTING);
        let Value::Object(fallbacks) = json!(Self::when_unreadable()) else { return Self::when_unreadable() };
        let mut usable = Fields::new();
        let has_unknown_name = fields.keys().any(|name| !fallbacks.contains_key(name));
        for (name, fallback) in fallbacks {
            match fields.remove(&name) {
                // Every setting has a default, so each can be tried by itself.
                Some(value) if Self::deserialize(json!({ &name: value })).is_ok() => usable.insert(name, value),
                Some(value) => {
                    damage.note(&name, format!("it cannot be {value}, and is now {fallback}"));
                    usable.insert(name, fallback)
                }
                // The unknown name may be this one, misspelt.
                None if has_unknown_name => usable.insert(name, fallback),
                None => None,
            };
        }
        damage.note_unknown(&fields);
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
