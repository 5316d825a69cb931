//! Where saved data lives.

use std::path::PathBuf;

#[derive(Clone, Debug)]
pub struct Folders {
    pub settings: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    /// `WAVEBREAKER_HOME`, or the platform's usual folders. `None` for a user with no home.
    pub fn usual() -> Option<Self> {
        match std::env::var_os("WAVEBREAKER_HOME").filter(|home| !home.is_empty()) {
            Some(home) => Some(Self::within(home.into())),
            None => directories::ProjectDirs::from("", "", "Wavebreaker")
                .map(|folders| Self { settings: folders.config_dir().into(), data: folders.data_dir().into() }),
        }
    }

    pub fn within(home: PathBuf) -> Self {
        Self { settings: home.clone(), data: home }
    }

    pub fn own_levels(&self) -> PathBuf {
        self.data.join("levels")
    }
}
