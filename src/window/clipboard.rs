//! Puts text on the system's clipboard.

use std::sync::{Mutex, PoisonError};

use arboard::Clipboard;

/// On X11 copied text lasts only as long as its owner, so the owner is kept until the game ends.
static OWNER: Mutex<Option<Clipboard>> = Mutex::new(None);

/// It waits for the window system, so call it from a task.
pub fn copy(text: String) -> Result<(), arboard::Error> {
    let mut clipboard = Clipboard::new()?;
    clipboard.set_text(text)?;
    *OWNER.lock().unwrap_or_else(PoisonError::into_inner) = Some(clipboard);
    Ok(())
}
