//! What is done to a pack as a whole: naming, renaming and deleting it. Most of it waits on the disk.

use std::fs;
use std::path::{Path, PathBuf};

use super::files::{document, has_bare_name, is_foreign, name_of, read_bytes, replace};
use crate::disk;
use crate::level::csv::PackInfo;
use crate::locale::{Message, tr};
use crate::store::Draft;

/// A new file has the first of these and a number. The second is from earlier releases.
const STAND_IN_NAMES: [&str; 2] = ["My pack ", "My level "];
const MOST_NAMESAKES: u32 = 100;
/// Beside a pack, and hidden from the list.
const DELETED_FOLDER: &str = ".deleted";

/// A path in `folder` for a pack that has no title yet.
pub fn new_name(folder: &Path, is_taken: impl Fn(&Path) -> bool) -> Option<PathBuf> {
    (1..).map(|number| folder.join(format!("{}{number}.csv", STAND_IN_NAMES[0]))).find(|path| !is_taken(path))
}

pub fn has_stand_in_name(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    STAND_IN_NAMES.iter().filter_map(|name| stem.strip_prefix(name)).any(|number| number.parse::<u32>().is_ok())
}

/// An unused path in `folder` for the levels of `source`.
pub fn name_for_csv(source: &Path, folder: &Path) -> PathBuf {
    let name = unlike_a_device(&name_of(source));
    disk::unused_name(|number| {
        folder.join(if number == 1 { format!("{name}.csv") } else { format!("{name} {number}.csv") })
    })
}

/// Gives a pack `title`, in its name and, if it is a valid file of ours, in its `pack` row. Returns its new path.
pub fn rename(path: &Path, title: &str) -> Result<PathBuf, Message> {
    let retitled =
        read_bytes(path).ok().filter(|_| !is_foreign(path)).and_then(|bytes| with_title(path, &bytes, title));
    let new_path = name_after(path, title)?;
    if let Some(bytes) = retitled
        && let Err(error) = replace(&new_path, &bytes)
    {
        // The pack keeps its old name along with its old title.
        let _ = fs::rename(&new_path, path);
        return Err(Message::verbatim(error.to_string()));
    }
    Ok(new_path)
}

/// Brings a draft of a pack that `rename` has given `title` up to date, so that it still fits its file.
pub fn retitle_draft(draft: &mut Draft, title: &str) {
    if let Some(base) = with_title(&draft.path, &draft.base, title) {
        draft.base = base.into();
    }
    if let Some(info) = &mut draft.info {
        info.title = Some(title.into());
    }
}

fn with_title(path: &Path, bytes: &[u8], title: &str) -> Option<Vec<u8>> {
    let document = document(path, bytes).ok()?;
    document.with_info(&PackInfo { title: Some(title.into()), ..document.info().clone() }).ok()
}

/// As `name_after`, but with a number behind a name that is taken.
pub fn name_after_or_number(path: &Path, title: &str) -> Option<PathBuf> {
    let numbered = (2..MOST_NAMESAKES).map(|number| format!("{title} {number}"));
    [title.to_owned()].into_iter().chain(numbered).find_map(|name| name_after(path, &name).ok())
}

/// `title` as the name of a file, on any system.
pub fn file_name_for(title: &str) -> Result<String, Message> {
    let is_allowed = |c: char| !(c.is_control() || r#"/\:*?"<>|"#.contains(c));
    let name: String = title.chars().map(|c| if is_allowed(c) { c } else { '-' }).collect();
    // These would hide the file from the list.
    let name = name.trim_matches([' ', '.', '~', '#']);
    if name.is_empty() {
        return Err(tr!("name-is-empty"));
    }
    Ok(unlike_a_device(name))
}

/// Renames the file or folder after `title`, and returns its new path.
fn name_after(path: &Path, title: &str) -> Result<PathBuf, Message> {
    let extension = path.extension().filter(|_| !has_bare_name(path)).map(|extension| extension.to_string_lossy());
    let name = file_name_for(title)?;
    let new_path = path.with_file_name(extension.map_or(name.clone(), |extension| format!("{name}.{extension}")));
    if new_path != path && is_taken(&new_path, path) {
        return Err(tr!("name-is-taken", name = name));
    }
    fs::rename(path, &new_path).map_err(|error| Message::verbatim(error.to_string()))?;
    Ok(new_path)
}

/// Windows takes `Aux.csv` or `con.2.csv` for a device. Packs travel, so such a name gets a dash on every system.
fn unlike_a_device(name: &str) -> String {
    let (stem, rest) = name.split_at(name.find('.').unwrap_or(name.len()));
    let word = stem.trim_end().to_lowercase();
    let number = word.strip_prefix("com").or(word.strip_prefix("lpt"));
    let is_device = ["con", "prn", "aux", "nul"].contains(&word.as_str())
        || number.is_some_and(|number| number.parse::<char>().is_ok_and(char::is_numeric));
    if is_device { format!("{stem}-{rest}") } else { name.into() }
}

/// Whether renaming `old` to `new` would replace something. Where case does not matter, a change of case alone finds
/// `old` itself, and the folder then lists no `new`.
fn is_taken(new: &Path, old: &Path) -> bool {
    let is_listed = || {
        new.parent()
            .and_then(|folder| fs::read_dir(folder).ok())
            .is_none_or(|entries| entries.flatten().any(|entry| entry.path() == new))
    };
    let differs_only_in_case = new.to_string_lossy().to_lowercase() == old.to_string_lossy().to_lowercase();
    new.symlink_metadata().is_ok() && (!differs_only_in_case || is_listed())
}

/// Whether a draft's file has never been saved or has gone, so that no list of packs leads to it.
pub fn is_orphan(draft_path: &Path) -> bool {
    !draft_path.is_file() && !draft_path.iter().any(|name| name == DELETED_FOLDER)
}

/// Moves a pack out of the list, to where it can still be fetched. Returns that path.
pub fn delete(path: &Path) -> Result<PathBuf, Message> {
    let folder = path.with_file_name(DELETED_FOLDER);
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let kept = disk::unused_name(|number| {
        folder.join(if number == 1 { name.to_string() } else { format!("{number} {name}") })
    });
    fs::create_dir_all(&folder)
        .and_then(|()| fs::rename(path, &kept))
        .map_err(|error| Message::verbatim(error.to_string()))?;
    Ok(kept)
}

#[test]
fn a_pack_with_the_name_of_a_windows_device_gets_another_file_name() {
    let folder = tempfile::tempdir().unwrap();
    let mut path = folder.path().join("mine.csv");
    fs::write(&path, "1,1").unwrap();
    for (title, file) in
        [("Aux", "Aux-"), ("con.2", "con-.2"), ("COM1", "COM1-"), ("Comet", "Comet"), ("Conch", "Conch")]
    {
        path = rename(&path, title).unwrap();
        assert_eq!(path, folder.path().join(format!("{file}.csv")));
        assert!(fs::read_to_string(&path).unwrap().contains(title));
    }
}
