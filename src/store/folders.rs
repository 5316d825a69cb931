//! Where saved data lives, and where other levels and pictures may be found.

use std::hash::Hasher;
use std::path::PathBuf;

use crate::disk::real_path;

/// Where Debian, other distributions and a build from source put LBreakoutHD's sets.
const SYSTEM_SETS: [&str; 3] =
    ["/usr/share/games/lbreakouthd/levels", "/usr/share/lbreakouthd/levels", "/usr/local/share/lbreakouthd/levels"];
/// Within the user's home.
const USER_SETS: &str = ".lbreakouthd/levels";

#[derive(Clone, Debug)]
pub struct Folders {
    pub settings: PathBuf,
    pub data: PathBuf,
    /// Where changes go that cannot be saved by the time the game ends, as on a full disk.
    pub spares: Vec<PathBuf>,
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
        if let Some(base) = directories::BaseDirs::new() {
            // Each home has its own, so that one never opens with another's data.
            let mut hasher = fnv::FnvHasher::default();
            hasher.write(real_path(&folders.data).as_os_str().as_encoded_bytes());
            let name = format!("wavebreaker/unsaved-{:x}", hasher.finish());
            folders.spares =
                [Some(base.cache_dir()), base.runtime_dir()].iter().flatten().map(|base| base.join(&name)).collect();
        }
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
        Self {
            settings: home.clone(),
            data: home,
            spares: Vec::new(),
            installed_sets: Vec::new(),
            pictures: Vec::new(),
        }
    }

    pub fn own_levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    /// Whether `spare` is in the folder that the system empties when the user logs out.
    pub fn goes_at_logout(spare: &std::path::Path) -> bool {
        directories::BaseDirs::new()
            .is_some_and(|base| base.runtime_dir().is_some_and(|folder| spare.starts_with(folder)))
    }

    pub fn is_installed_set(&self, path: &std::path::Path) -> bool {
        self.installed_sets.iter().any(|folder| path.starts_with(folder) || path.starts_with(real_path(folder)))
    }
}
