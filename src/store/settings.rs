//! The player's choices.

use serde::{Deserialize, Serialize};

use super::file::Document;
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
    /// Older files have `wave_to_start`, which was on unless changed, so it says nothing of a wish for this.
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
    const FILE: &str = "settings.json";

    fn check(&mut self) -> Result<(), &'static str> {
        self.volume_percent = self.volume_percent.min(100);
        self.sensitivity_percent = self.sensitivity_percent.max(Self::SENSITIVITIES[0] / 2);
        Ok(())
    }
}
