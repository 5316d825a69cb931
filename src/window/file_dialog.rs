//! The system's file dialogs. On Linux they come from the desktop's portal, or else from `zenity`.

use std::path::PathBuf;

use rfd::FileDialog;

use crate::task::{Outcome, Task};

/// Asks for files to open, and then does `work` with them on another thread. There are none if the player cancels.
pub fn open_files<T: Outcome>(title: &str, work: impl FnOnce(Vec<PathBuf>) -> T + Send + 'static) -> Task<T> {
    let title = title.to_owned();
    show(move || FileDialog::new().set_title(title).pick_files().unwrap_or_default(), work)
}

/// The same, for a file to write. The dialog asks before it names a file that exists.
pub fn save_file<T: Outcome>(
    title: &str,
    name: String,
    work: impl FnOnce(Option<PathBuf>) -> T + Send + 'static,
) -> Task<T> {
    let title = title.to_owned();
    show(move || FileDialog::new().set_title(title).set_file_name(name).save_file(), work)
}

fn show<A: Send + 'static, T: Outcome>(
    dialog: impl FnOnce() -> A + Send + 'static,
    work: impl FnOnce(A) -> T + Send + 'static,
) -> Task<T> {
    if cfg!(target_os = "macos") {
        // There only the main thread may show a dialog, so the game waits.
        let answer = dialog();
        Task::start(move || work(answer))
    } else {
        Task::start(move || work(dialog()))
    }
}
