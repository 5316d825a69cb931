//! Finds and opens level files.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::read::{MAX_FILE_BYTES, read};
use super::{Format, Reading, lbreakout};
use crate::disk;
use crate::task::Task;

const EXTENSIONS: [&str; 3] = ["csv", "tsv", "txt"];
const SNIFFED_BYTES: u64 = 64;
/// Opening a named pipe waits for a writer. One that a script has just started gets this long to arrive.
const WRITER_PATIENCE: Duration = Duration::from_secs(2);

/// Reads a file, or each level file of a folder in natural order. Never returns an empty list.
pub fn load(path: &Path) -> Vec<Reading> {
    if !path.is_dir() {
        return vec![load_file(path)];
    }
    match level_files(path) {
        Ok(files) if files.is_empty() => {
            vec![Reading::refused(path, "the folder holds no level file; their names end in .csv, .tsv or .txt")]
        }
        Ok(files) => files.iter().map(|file| load_file(file)).collect(),
        Err(error) => vec![Reading::refused(path, format!("cannot read the folder: {error}"))],
    }
}

/// As `load`, but `path` may also be a pipe or a device, such as `/dev/stdin`. That can be read only once.
pub fn load_or_read_pipe(path: &Path) -> Vec<Reading> {
    if !disk::is_pipe_or_device(path) {
        return load(path);
    }
    let pipe = path.to_owned();
    match Task::start(move || File::open(pipe)).wait(WRITER_PATIENCE) {
        Some(opened) => vec![reading(path, opened.and_then(read_limited))],
        None => vec![Reading::refused(path, "this is a named pipe, and nothing writes to it; name a level file")],
    }
}

/// Whether `path` is a picture or another game's file.
pub fn is_foreign(path: &Path) -> bool {
    load_file(path).format == Format::Foreign
}

/// The bytes of an ordinary file.
pub fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    read_limited(disk::open_ordinary(path)?)
}

/// One byte past the limit is enough to refuse a file of any size, so no more is read.
fn read_limited(file: File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn load_file(path: &Path) -> Reading {
    reading(path, read_bytes(path))
}

fn reading(path: &Path, bytes: io::Result<Vec<u8>>) -> Reading {
    match bytes {
        Ok(bytes) => read(path, &bytes),
        Err(error) => Reading {
            is_missing: error.kind() == io::ErrorKind::NotFound,
            ..Reading::refused(path, format!("cannot read the file: {error}"))
        },
    }
}

fn level_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut files = entries.collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| is_level_file(file));
    files.sort_by(|a, b| playing_order(a, b));
    Ok(files)
}

/// Natural order: 2 comes before 10.
pub fn playing_order(a: &Path, b: &Path) -> std::cmp::Ordering {
    let stem = |file: &Path| file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    natord::compare_ignore_case(&stem(a), &stem(b)).then(a.cmp(b))
}

pub(super) fn is_level_file(path: &Path) -> bool {
    may_be_level_file(path) && path.is_file() && (has_level_extension(path) || starts_like_a_set(path))
}

/// Goes by the name alone. LBreakoutHD's sets have no extension.
pub(super) fn may_be_level_file(path: &Path) -> bool {
    !is_left_by_editor(path) && (has_level_extension(path) || path.extension().unwrap_or_default().is_empty())
}

/// Editors mark their lock files, swap files and backups so, and the system its hidden files.
pub(super) fn is_left_by_editor(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with(['.', '~', '#']) || name.ends_with('~')
}

/// Goes by the name alone.
pub fn is_picture(path: &Path) -> bool {
    has_extension(path, "png")
}

/// In either case.
pub(super) fn has_extension(path: &Path, known: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(known))
}

fn has_level_extension(path: &Path) -> bool {
    EXTENSIONS.iter().any(|known| has_extension(path, known))
}

fn starts_like_a_set(path: &Path) -> bool {
    let mut start = Vec::new();
    let is_read = File::open(path).and_then(|file| file.take(SNIFFED_BYTES).read_to_end(&mut start)).is_ok();
    is_read && lbreakout::starts_like_a_set(&encoding_rs::UTF_8.decode(&start).0)
}
