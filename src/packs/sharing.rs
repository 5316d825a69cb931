//! Copies a pack into the player's folder, or out of it as one file. Both wait on the disk.

use std::fs;
use std::path::{Path, PathBuf};

use super::catalogue::is_listed_file;
use super::files::{is_foreign, is_left_by_editor, read_bytes};
use super::{IfAmbiguous, import};
use crate::disk;
use crate::locale::{Message, tr};
use crate::text::printable_path;

/// Enough for any picture that can be imported.
const MOST_BYTES: u64 = 64 << 20;

/// Copies the file `source` into `folder`, and returns its path there. It replaces nothing, and makes no second copy.
pub fn add(source: &Path, folder: &Path) -> Result<PathBuf, Message> {
    let name = printable_path(source.file_name().unwrap_or_default().as_ref());
    if is_left_by_editor(source) || !is_listed_file(source) {
        return Err(tr!("add-wrong-kind", name = name));
    }
    if fs::metadata(source).is_ok_and(|file| file.len() > MOST_BYTES) {
        return Err(tr!("add-too-large", name = name));
    }
    // The game reads the copy, so a fault that the player then fixes in the original would stay.
    import(source, IfAmbiguous::Copy).map_err(Message::verbatim)?;
    let cannot_copy = |error: std::io::Error| tr!("cannot-copy", name = name.as_str(), why = error.to_string());
    let bytes = disk::read(source).map_err(cannot_copy)?;
    let numbered = |number| {
        let mut name = source.file_stem().unwrap_or_default().to_owned();
        if number > 1 {
            name.push(format!(" {number}"));
        }
        folder.join(name).with_added_extension(source.extension().unwrap_or_default())
    };
    disk::keep_copy(&bytes, numbered).map_err(cannot_copy)
}

/// Writes all the levels of `source` as one CSV file, and returns its path. That is `target`, which is replaced, if it
/// ends in `.csv`. Otherwise it is a new file beside `target`.
pub fn share(source: &Path, target: &Path) -> Result<PathBuf, Message> {
    let bytes = if source.is_dir() || is_foreign(source) {
        import(source, IfAmbiguous::Copy).map_err(Message::verbatim)?.csv
    } else {
        read_bytes(source).map_err(|error| Message::verbatim(error.to_string()))?
    };
    let is_csv = target.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv"));
    let written = if is_csv {
        disk::write(target, &bytes).map(|()| target.to_owned())
    } else {
        let extension = |number| if number == 1 { "csv".into() } else { format!("{number}.csv") };
        disk::keep_copy(&bytes, |number| target.with_added_extension(extension(number)))
    };
    written.map_err(|error| tr!("cannot-write", path = target, why = error.to_string()))
}
