//! Finds, opens and replaces level files.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::workbook;
use crate::disk;
use crate::level::csv::write::BYTE_ORDER_MARK;
use crate::level::csv::{Diagnostic, Document, Format, MAX_FILE_BYTES, ParsedFile, TOO_LARGE, Table, parse};
use crate::level::import::{self, lbreakout};
use crate::task::Task;
use crate::text::{decode, guessed_encoding, printable_path, printable_stem};

const TEXT_EXTENSIONS: [&str; 3] = ["csv", "tsv", "txt"];
const WORKBOOK_EXTENSIONS: [&str; 2] = ["xlsx", "ods"];
const PICTURE_EXTENSIONS: [&str; 3] = ["png", "jpg", "jpeg"];
const SNIFFED_BYTES: u64 = 64;
/// Opening a named pipe waits for a writer. One that a script has just started gets this long to arrive.
const WRITER_TIMEOUT: Duration = Duration::from_secs(2);

/// Reads a file, or each level file of a folder in natural order. Never returns an empty list.
pub fn load(path: &Path) -> Vec<ParsedFile> {
    if !path.is_dir() {
        return vec![load_file(path)];
    }
    match level_files(path) {
        Ok(files) if files.is_empty() => {
            vec![ParsedFile::refused(
                path,
                "the folder holds no level file; their names end in .csv, .tsv, .txt, .xlsx or .ods",
            )]
        }
        Ok(files) => files.iter().map(|file| load_file(file)).collect(),
        Err(error) => vec![ParsedFile::refused(path, format!("cannot read the folder: {error}"))],
    }
}

/// As `load`, but `path` may also be a pipe or a device, such as `/dev/stdin`. That can be read only once.
pub fn load_or_read_pipe(path: &Path) -> Vec<ParsedFile> {
    if !disk::is_pipe_or_device(path) {
        return load(path);
    }
    let pipe = path.to_owned();
    match Task::start(move || File::open(pipe)).wait(WRITER_TIMEOUT) {
        Some(opened) => vec![parsed(path, opened.and_then(read_limited))],
        None => vec![ParsedFile::refused(path, "this is a named pipe, and nothing writes to it; name a level file")],
    }
}

/// Whether `path` is a picture, a workbook or another game's file. The game never writes over those.
pub fn is_foreign(path: &Path) -> bool {
    has_workbook_extension(path) || load_file(path).format != Format::Ours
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

fn load_file(path: &Path) -> ParsedFile {
    parsed(path, read_bytes(path))
}

fn parsed(path: &Path, bytes: io::Result<Vec<u8>>) -> ParsedFile {
    match bytes {
        Ok(bytes) => parse_bytes(path, &bytes),
        Err(error) => {
            let mut refused = ParsedFile::refused(path, format!("cannot read the file: {error}"));
            refused.is_missing = error.kind() == io::ErrorKind::NotFound;
            refused
        }
    }
}

/// Reads our format, a workbook or an LBreakoutHD set. For any other file it says whether `import` would take it.
pub fn parse_bytes(file: &Path, bytes: &[u8]) -> ParsedFile {
    let advice = |form| {
        format!(
            "this looks like {form}; `wavebreaker import FILE OUT.csv` makes levels of it, with `key` rows for its symbols"
        )
    };
    let foreign = |why: String| {
        let mut refused = ParsedFile::empty(file, Format::Foreign);
        refused.diagnostics.add(Diagnostic::error(why));
        refused
    };
    if import::starts_like_a_picture(bytes) {
        return foreign("this is a picture; `wavebreaker import FILE OUT.csv` makes a level of it".into());
    }
    if workbook::starts_like_one(bytes) {
        return workbook::parse_bytes(file, bytes);
    }
    let text = match text_of(bytes) {
        Ok(text) => text,
        Err(why) => return ParsedFile::refused(file, why),
    };
    let mut parsed =
        if lbreakout::is_set(&text) { lbreakout::parse(file, &name_of(file), &text) } else { parse(file, &text) };
    if let Some(encoding) = guessed_encoding(bytes) {
        parsed.warn(&format!(
            "the file is not UTF-8, and is guessed to be {encoding}; check its accents, and save it as CSV UTF-8"
        ));
    }
    if text.contains(char::REPLACEMENT_CHARACTER) {
        parsed.warn("some characters are damaged, and show as \u{fffd}; type them again");
    }
    if parsed.is_valid() || parsed.format == Format::LBreakout {
        return parsed;
    }
    match (import::from_text("Level", &text).map(|import| import.foreign_form), import::is_markup(&text)) {
        (Ok(Some(form)), true) => foreign(advice(form)),
        (Err(why), true) => foreign(format!("this is JSON or XML, and `wavebreaker import` cannot take it: {why}")),
        (Ok(Some(form)), false) => {
            // The advice comes first, or a long list of errors would push it out.
            let mut refused = foreign(advice(form));
            refused.diagnostics.extend(parsed.diagnostics.iter().cloned());
            refused
        }
        _ => parsed,
    }
}

pub(super) fn text_of(bytes: &[u8]) -> Result<Cow<'_, str>, &'static str> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(TOO_LARGE);
    }
    Some(decode(bytes))
        .filter(|text| !text.contains('\0'))
        .ok_or("this is neither text nor a picture that is known; save a grid as CSV, and a picture as PNG or JPEG")
}

/// A file of ours, ready to be written again.
pub fn document(path: &Path, bytes: &[u8]) -> Result<Document, String> {
    Document::parse(path, &text_of(bytes)?)
}

/// Replaces a level file. One that another program may still need, since it is in another encoding or holds only
/// numbers, is first copied. Returns the path of that copy.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<Option<PathBuf>> {
    let old = read_bytes(path).unwrap_or_default();
    let is_ours =
        |text: &str| text.is_empty() || text.starts_with(BYTE_ORDER_MARK) || !Table::new(text).is_all_integers();
    let mut copy = None;
    if !str::from_utf8(&old).is_ok_and(is_ours) {
        let name = |number| path.with_added_extension(if number == 1 { "bak".into() } else { format!("{number}.bak") });
        copy = Some(disk::keep_copy(&old, name)?);
    }
    disk::write_with_folders(path, bytes).map(|()| copy)
}

/// What a file or folder is called, without its extension. A dot in the name of a folder or a set starts none.
pub(super) fn name_of(path: &Path) -> String {
    if has_bare_name(path) {
        printable_path(path.file_name().unwrap_or_default().as_ref())
    } else {
        printable_stem(path)
    }
}

pub(super) fn has_bare_name(path: &Path) -> bool {
    path.is_dir() || !has_level_extension(path) && path.is_file() && starts_like_a_set(path)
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

/// LBreakoutHD's sets have no extension of their own, and are known by their first line.
pub(super) fn is_level_file(path: &Path) -> bool {
    !is_left_by_editor(path) && path.is_file() && (has_level_extension(path) || starts_like_a_set(path))
}

/// Editors mark their lock files, swap files and backups so, and the system its hidden files.
pub(super) fn is_left_by_editor(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with(['.', '~', '#']) || name.ends_with('~')
}

/// Goes by the name alone.
pub fn is_picture(path: &Path) -> bool {
    PICTURE_EXTENSIONS.iter().any(|known| has_extension(path, known))
}

/// In either case.
fn has_extension(path: &Path, known: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(known))
}

fn has_level_extension(path: &Path) -> bool {
    TEXT_EXTENSIONS.iter().any(|known| has_extension(path, known)) || has_workbook_extension(path)
}

pub fn has_workbook_extension(path: &Path) -> bool {
    WORKBOOK_EXTENSIONS.iter().any(|known| has_extension(path, known))
}

fn starts_like_a_set(path: &Path) -> bool {
    let mut start = Vec::new();
    let is_read = File::open(path).and_then(|file| file.take(SNIFFED_BYTES).read_to_end(&mut start)).is_ok();
    is_read && lbreakout::starts_like_a_set(&decode(&start))
}
