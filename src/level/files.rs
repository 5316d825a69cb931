//! Finds and opens level files.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::read::{MAX_FILE_BYTES, Reading, read};

const EXTENSIONS: [&str; 3] = ["csv", "tsv", "txt"];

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

fn load_file(path: &Path) -> Reading {
    let mut bytes = Vec::new();
    // One byte past the limit is enough to refuse a file of any size.
    match File::open(path).and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)) {
        Ok(_) => read(path, &bytes),
        Err(error) => Reading::refused(path, format!("cannot read the file: {error}")),
    }
}

fn level_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut files = entries.collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| is_level_file(file));
    let stem = |file: &Path| file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    files.sort_by(|a, b| natord::compare_ignore_case(&stem(a), &stem(b)).then(a.cmp(b)));
    Ok(files)
}

fn is_level_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    // Editors start their lock and swap files with these, and give backups another extension.
    let left_by_editor = name.starts_with(['.', '~', '#']);
    let extension = path.extension().unwrap_or_default();
    !left_by_editor && EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)) && path.is_file()
}
