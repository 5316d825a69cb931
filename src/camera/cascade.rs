//! Finds OpenCV's face cascade, a data file that comes with OpenCV and not with the game.

use std::env;
use std::path::PathBuf;

use crate::text::printable_path;
use crate::vision::FaceFinder;

const FILE: &str = "haarcascade_frontalface_alt2.xml";
/// The environment variable that gives the cascade's path, in place of the usual places.
const VARIABLE: &str = "WAVEBREAKER_CASCADE";
/// Where OpenCV is installed by Linux packages, from source or Intel Homebrew, by Apple-silicon Homebrew, by
/// MacPorts, in a Flatpak, and by Chocolatey.
const PREFIXES: [&str; 6] = ["/usr", "/usr/local", "/opt/homebrew", "/opt/local", "/app", "C:/tools/opencv/build"];
/// Where each version and layout keeps its cascades, under a prefix.
const FOLDERS: [&str; 4] =
    ["share/opencv4/haarcascades", "share/opencv5/haarcascades", "share/opencv/haarcascades", "etc/haarcascades"];

/// The files that may be the cascade, in the order in which they are tried.
#[derive(Clone, Debug)]
pub enum Cascade {
    Named(PathBuf),
    FirstOf(Vec<PathBuf>),
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum NoCascade {
    #[error("OpenCV's face finder is not installed. Install opencv-data, or set {VARIABLE}")]
    Missing,
    #[error("{0} cannot be read as OpenCV's face finder. Check {VARIABLE}, or reinstall opencv-data")]
    Unreadable(String),
}

impl Cascade {
    pub fn of_this_system() -> Self {
        if let Some(path) = env::var_os(VARIABLE).filter(|path| !path.is_empty()) {
            return Self::Named(path.into());
        }
        let mut prefixes: Vec<PathBuf> = PREFIXES.map(PathBuf::from).into();
        if let Some(conda) = env::var_os("CONDA_PREFIX") {
            prefixes.push(conda.into());
        }
        let mut paths = Vec::new();
        // The program's folder is tried first, so that a copy for another machine can bring its own cascade.
        if let Ok(program) = env::current_exe() {
            paths.push(program.with_file_name(FILE));
        }
        for prefix in prefixes {
            paths.extend(FOLDERS.map(|folder| prefix.join(folder).join(FILE)));
        }
        Self::FirstOf(paths)
    }

    pub fn load(&self) -> Result<FaceFinder, NoCascade> {
        let path = match self {
            Self::Named(path) => path,
            Self::FirstOf(paths) => paths.iter().find(|path| path.is_file()).ok_or(NoCascade::Missing)?,
        };
        let unreadable = || NoCascade::Unreadable(printable_path(path));
        // OpenCV would print its own complaint about a missing file, and would wait for ever on a pipe.
        if !path.is_file() {
            return Err(unreadable());
        }
        FaceFinder::load(path).map_err(|_| unreadable())
    }
}
