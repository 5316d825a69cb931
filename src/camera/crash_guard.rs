//! On macOS, nokhwa aborts the whole process as it opens some cameras (its issue 247). Nothing can catch that, so a
//! file names the camera while it is being opened, and the next launch passes over that camera.

use std::fs;
use std::path::PathBuf;

use super::Fault;

/// Holds the path of that file. With `None`, cameras are opened unguarded.
#[derive(Clone, Debug, Default)]
pub struct CrashGuard(pub Option<PathBuf>);

impl CrashGuard {
    pub(super) fn around<T>(&self, camera: &str, open: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
        let Some(file) = &self.0 else { return open() };
        let shunned = fs::read_to_string(file).unwrap_or_default();
        if shunned.lines().any(|name| name == camera) {
            return Err(Fault::Shunned);
        }
        // A folder that cannot be written to is no reason to go without a camera.
        if let Some(folder) = file.parent() {
            let _ = fs::create_dir_all(folder);
        }
        let _ = fs::write(file, format!("{shunned}{camera}\n"));
        let opened = open();
        let _ = fs::write(file, shunned);
        opened
    }

    /// Gives every camera another chance.
    pub fn forget(&self) {
        if let Some(file) = &self.0 {
            let _ = fs::remove_file(file);
        }
    }
}
