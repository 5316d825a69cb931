//! What is chosen for this computer, and each player's profile.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::damage::{Damage, Fields};
use super::file::Contents;
use super::{PlayerId, Profile};
use crate::camera::Orientation;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Settings {
    pub shared: ComputerSettings,
    pub players: BTreeMap<PlayerId, Profile>,
}

/// The settings that are the same for every player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ComputerSettings {
    /// Of the effects, and of the music until that has been given its own.
    pub volume_percent: u8,
    pub music_percent: Option<u8>,
    pub muted: bool,
    pub music: bool,
    pub shake: bool,
    pub flashes: bool,
    pub fill_screen: bool,
    /// The monitor that the game last filled, counted from 1.
    pub monitor: Option<NonZeroUsize>,
    pub camera_on: bool,
    /// The name of the camera to try first.
    pub camera: Option<String>,
    /// By the camera's name.
    pub orientations: BTreeMap<String, Orientation>,
    pub show_camera: bool,
    /// Only a hand that waves is taken.
    pub wave_only: bool,
    pub last_player: PlayerId,
}

impl Settings {
    pub const VOLUMES: [u8; 4] = [25, 50, 75, 100];

    /// It is 0 with the music off.
    pub fn music_volume_percent(&self) -> u8 {
        if self.music { self.music_percent.unwrap_or(self.volume_percent).min(100) } else { 0 }
    }
}

/// Nearly every use of the settings is of the shared ones.
impl std::ops::Deref for Settings {
    type Target = ComputerSettings;

    fn deref(&self) -> &ComputerSettings {
        &self.shared
    }
}

impl std::ops::DerefMut for Settings {
    fn deref_mut(&mut self) -> &mut ComputerSettings {
        &mut self.shared
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self { shared: ComputerSettings::default(), players: [(PlayerId::FIRST, Profile::default())].into() }
    }
}

impl Default for ComputerSettings {
    fn default() -> Self {
        Self {
            volume_percent: 75,
            music_percent: None,
            muted: false,
            music: true,
            shake: true,
            flashes: true,
            fill_screen: false,
            monitor: None,
            camera_on: true,
            camera: None,
            orientations: BTreeMap::new(),
            show_camera: true,
            wave_only: false,
            last_player: PlayerId::FIRST,
        }
    }
}

impl Contents for Settings {
    const NAME: &str = "settings";

    fn read(mut fields: Fields, damage: &mut Damage) -> Self {
        let mut settings = Self::when_unreadable();
        let players: BTreeMap<PlayerId, Fields> = damage.take_each(&mut fields, "players");
        match fields.remove("shared").map(|shared| damage.read("shared", shared)) {
            Some(Some(shared)) => settings.shared = read_each(shared, settings.shared, damage),
            // Any other name may be this one, misspelt.
            None if fields.is_empty() => settings.shared = ComputerSettings::default(),
            _ => {}
        }
        settings.volume_percent = settings.volume_percent.min(100);
        if !players.is_empty() {
            let read = |(player, own)| (player, read_each(own, Profile::default(), damage));
            settings.players = players.into_iter().map(read).collect();
        }
        damage.note_unknown(&fields);
        settings
    }

    /// The player may have turned these off for their privacy or their health, so damage never turns them on.
    fn when_unreadable() -> Self {
        let shared = ComputerSettings { camera_on: false, flashes: false, shake: false, ..ComputerSettings::default() };
        Self { shared, ..Self::default() }
    }
}

/// Reads each field by itself. One that is bad gets the value that `fallback` has.
fn read_each<T: Serialize + DeserializeOwned>(mut fields: Fields, fallback: T, damage: &mut Damage) -> T {
    let Value::Object(fallbacks) = json!(fallback) else { return fallback };
    let mut usable = Fields::new();
    let has_unknown_name = fields.keys().any(|name| !fallbacks.contains_key(name));
    for (name, fallback) in fallbacks {
        match fields.remove(&name) {
            // Every field has a default, so each can be tried alone.
            Some(value) if T::deserialize(json!({ &name: value })).is_ok() => usable.insert(name, value),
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
    damage.read("the settings", usable.into()).unwrap_or(fallback)
}
