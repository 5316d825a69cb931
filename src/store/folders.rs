//! Where saved data lives, and where other levels and pictures may be found.

use std::path::PathBuf;

/// Where Debian, other distributions and a build from source put LBreakoutHD's sets.
const SYSTEM_SETS: [&str; 3] =
    ["/usr/share/games/lbreakouthd/levels", "/usr/share/lbreakouthd/levels", "/usr/local/share/lbreakouthd/levels"];
/// Within the user's home.
const USER_SETS: &str = ".lbreakouthd/levels";

#[derive(Clone, Debug)]
pub struct Folders {
    pub settings: PathBuf,
    pub data: PathBuf,
    /// Folders of another game's sets, which may not exist. They are only read.
    pub installed_sets: Vec<PathBuf>,
    /// Where the editor offers to look for a picture.
    pub pictures: Vec<PathBuf>,
}

impl Folders {
    /// `WAVEBREAKER_HOME`, or the platform's usual folders. `None` for a user with no home.
    pub fn usual() -> Option<Self> {
        let mut folders = match std::env::var_os("WAVEBREAKER_HOME").filter(|home| !home.is_empty()) {
            Some(home) => Self::within(home.into()),
            None => {
                let usual = directories::ProjectDirs::from("", "", "Wavebreaker")?;
                Self { settings: usual.config_dir().into(), ..Self::within(usual.data_dir().into()) }
            }
        };
        if let Some(user) = directories::UserDirs::new() {
            folders.installed_sets.push(user.home_dir().join(USER_SETS));
            let places = [user.picture_dir(), user.download_dir(), user.desktop_dir(), Some(user.home_dir())];
            folders.pictures = places.into_iter().flatten().map(PathBuf::from).collect();
            folders.pictures.dedup();
        }
        folders.installed_sets.extend(SYSTEM_SETS.map(PathBuf::from));
        Some(folders)
    }

    pub fn within(home: PathBuf) -> Self {
        Self { settings: home.clone(), data: home, installed_sets: Vec::new(), pictures: Vec::new() }
    }

    pub fn own_levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    pub fn is_installed_set(&self, path: &std::path::Path) -> bool {
        self.installed_sets.iter().any(|folder| path.starts_with(folder))
    }
}
