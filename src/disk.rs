//! Safe ways to open and write files. A crash or a full disk during a write leaves the old file whole.
//!
//! The bytes go to a temporary file, which then takes the real name. The writer holds a lock on that temporary
//! file, and the system drops the lock if the process dies. So an unlocked one is a leftover, and can be removed.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

const TEMPORARY_PREFIX: &str = ".wavebreaker-";
const TEMPORARY_SUFFIX: &str = ".tmp";
const MARK_WITHIN_BYTES: u64 = 256;
const REPLACE_TRIES: usize = 10;
const BETWEEN_TRIES: Duration = Duration::from_millis(50);

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Following links first means that a link is written through, and not replaced.
    let path = &real_path(path);
    let folder = path.parent().unwrap_or(path);
    let permissions = fs::metadata(path).ok().map(|old| old.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    remove_leftovers(folder);
    let mut temporary = locked_temporary(folder)?;
    let file = temporary.as_file_mut();
    file.write_all(bytes)?;
    if let Some(permissions) = permissions {
        file.set_permissions(permissions)?;
    }
    file.sync_all()?;
    replace(temporary.path(), path)
}

/// Windows cannot replace a file that is open, and says only that access is denied. A virus scanner or the game's own
/// reader soon lets go. A spreadsheet does not.
fn replace(new: &Path, old: &Path) -> io::Result<()> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    for _ in 0..REPLACE_TRIES {
        match fs::rename(new, old) {
            Err(error) if cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION)) => {
                std::thread::sleep(BETWEEN_TRIES);
            }
            result => return result,
        }
    }
    Err(io::Error::new(io::ErrorKind::ResourceBusy, "it is open in another program, such as Excel; close it there"))
}

fn locked_temporary(folder: &Path) -> io::Result<NamedTempFile> {
    loop {
        let temporary = tempfile::Builder::new()
            .prefix(TEMPORARY_PREFIX)
            .suffix(TEMPORARY_SUFFIX)
            .make_in(folder, |path| File::create_new(path))?;
        // On a file system with no locks, `remove_leftovers` cannot lock this file either, and leaves it alone.
        let _ = temporary.as_file().lock();
        // Until it was locked, another thread or process could take it for a leftover.
        if temporary.path().try_exists()? {
            return Ok(temporary);
        }
    }
}

/// As `write`, but first makes any folder that is missing.
pub fn write_with_folders(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    write(path, bytes)
}

/// Fails with `AlreadyExists` and touches nothing if `path` is taken. Makes any folder that is missing.
pub fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent().filter(|folder| !folder.exists()) {
        fs::create_dir_all(folder)?;
    }
    // Half a file would stand in the way of the next try.
    File::create_new(path)?.write_all(bytes).inspect_err(|_| _ = fs::remove_file(path))
}

/// Removes the temporary files that killed saves have left in `folder`.
pub fn remove_leftovers(folder: &Path) {
    remove_unlocked(folder, |name| name.starts_with(TEMPORARY_PREFIX) && name.ends_with(TEMPORARY_SUFFIX));
}

/// Removes each file in `folder` whose name is accepted, unless a process holds a lock on it.
/// A file that cannot be removed does no harm, so failures are not reported.
pub fn remove_unlocked(folder: &Path, accepts: impl Fn(&str) -> bool) {
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        if entry.file_name().to_str().is_some_and(&accepts)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(held_while_removed) = File::open(entry.path())
            && held_while_removed.try_lock().is_ok()
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// `path` from the root, with links followed. A file has the same real path before and after it is created.
pub fn real_path(path: &Path) -> PathBuf {
    if let Ok(real) = fs::canonicalize(path) {
        return real;
    }
    let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    match (path.parent(), path.file_name()) {
        (Some(folder), Some(name)) => real_path(folder).join(name),
        _ => path,
    }
}

/// Opens `path` only if it is an ordinary file. Opening a named pipe would wait until something writes to it.
pub fn open_ordinary(path: &Path) -> io::Result<File> {
    if is_pipe_or_device(path) {
        return Err(io::Error::other("it is a pipe or a device, not an ordinary file"));
    }
    File::open(path)
}

pub fn is_pipe_or_device(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// The first of `name(1)`, `name(2)` and so on that no file has.
pub fn unused_name(name: impl Fn(u32) -> PathBuf) -> PathBuf {
    (1..u32::MAX).map(&name).find(|path| path.symlink_metadata().is_err()).unwrap_or_else(|| name(0))
}

/// Writes `bytes` under the first of `name(1)`, `name(2)` and so on that is free, unless one of them holds the
/// same bytes already, as it does when a failed save is tried again.
pub fn keep_copy(bytes: &[u8], name: impl Fn(u32) -> PathBuf) -> io::Result<PathBuf> {
    let mut earlier = (1..).map(&name).take_while(|path| path.exists());
    if let Some(same) = earlier.find(|path| read(path).is_ok_and(|old| old == bytes)) {
        return Ok(same);
    }
    let path = unused_name(name);
    write_with_folders(&path, bytes)?;
    Ok(path)
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open_ordinary(path)?.read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Fails if `path` is a file that has something in it, and not `mark` near its start. An output may replace only its like.
pub fn check_replaceable(path: &Path, mark: &str) -> io::Result<()> {
    let mut start = Vec::new();
    if path.is_file() {
        File::open(path)?.take(MARK_WITHIN_BYTES).read_to_end(&mut start)?;
    }
    if start.is_empty() || start.windows(mark.len()).any(|bytes| bytes == mark.as_bytes()) {
        Ok(())
    } else {
        Err(io::Error::new(
            io::ErrorKind::AlreadyExists,
            "that would write over a file of another kind; name a new one",
        ))
    }
}

#[test]
fn a_write_removes_what_a_killed_one_left_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let names = [".wavebreaker-killed.tmp", ".wavebreaker-in-use.tmp", "notes.tmp"];
    let [_, in_use, _] = names.map(|name| File::create(folder.path().join(name)).unwrap());
    in_use.lock().unwrap();
    write(&folder.path().join("mine.csv"), b"1").unwrap();
    assert_eq!(names.map(|name| folder.path().join(name).exists()), [false, true, true]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[test]
fn a_write_survives_another_that_clears_leftovers_meanwhile() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        let writer = scope.spawn(|| (0..200).for_each(|_| write(&folder.path().join("mine.csv"), b"1").unwrap()));
        while !writer.is_finished() {
            remove_leftovers(folder.path());
        }
    });
}

#[cfg(windows)]
#[test]
fn a_file_that_a_spreadsheet_has_open_is_left_whole_and_the_error_says_why() {
    use std::os::windows::fs::OpenOptionsExt;

    const FILE_SHARE_READ: u32 = 1;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.csv");
    write(&path, b"1").unwrap();
    let spreadsheet = File::options().read(true).write(true).share_mode(FILE_SHARE_READ).open(&path).unwrap();
    assert!(write(&path, b"2").unwrap_err().to_string().contains("open in another program"));
    assert_eq!((read(&path).unwrap(), fs::read_dir(folder.path()).unwrap().count()), (b"1".to_vec(), 1));
    drop(spreadsheet);
    write(&path, b"2").unwrap();
}
