//! Writes levels back into the file that they came from.
//!
//! A level that has not changed keeps its text to the letter. One that has keeps its comments, and
//! the file keeps its separator, line ends and byte order mark.

use std::path::{Path, PathBuf};

use super::header::escaped;
use super::read::read;
use super::reading::Checked;
use super::sheet::{STAGE_SIDE, Sheet};
use super::{Level, cell};

const BYTE_ORDER_MARK: char = '\u{feff}';

/// A level file as it was read.
pub struct Document {
    path: PathBuf,
    /// With its byte order mark, if it had one.
    text: String,
    sheet: Sheet,
    originals: Vec<Checked>,
}

/// A level to write, and which of the file's own it began as. A new one has a number past those.
#[derive(Clone, Copy)]
pub struct Revision<'a> {
    pub origin: usize,
    pub level: &'a Level,
}

impl Document {
    /// For a file that does not exist yet.
    pub fn empty(path: &Path) -> Self {
        Self { path: path.into(), text: String::new(), sheet: Sheet::new(""), originals: Vec::new() }
    }

    /// Also says whether every byte could be decoded. The error is the file's first.
    pub fn read(path: &Path, bytes: &[u8]) -> Result<(Self, bool), String> {
        let reading = read(path, bytes);
        if let Some(error) = reading.first_error() {
            return Err(error);
        }
        let (text, _, undecodable) = encoding_rs::UTF_8.decode(bytes);
        let mark = encoding_rs::Encoding::for_bom(bytes).map(|_| BYTE_ORDER_MARK);
        let document = Self {
            path: path.into(),
            sheet: Sheet::new(&text),
            text: mark.into_iter().chain(text.chars()).collect(),
            originals: reading.levels,
        };
        Ok((document, !undecodable))
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        self.originals.iter().map(|checked| &checked.level)
    }

    /// The new text of the file. It is read back first, so the error is what the reader would say of it.
    pub fn write(&self, revisions: &[Revision]) -> Result<String, String> {
        let had_stage_lines = !self.originals.is_empty() && self.sheet.has_a_stage_a_line();
        let stage_lines = had_stage_lines && revisions.iter().all(|revision| self.fits_one_line(revision.level));
        let parts = revisions.iter().map(|&Revision { origin, level }| {
            let original = self.originals.get(origin).map(|original| (origin, original));
            let old_lines = original.map_or_else(Vec::new, |(origin, _)| self.lines_of(origin));
            match original {
                Some((_, original)) if original.level == *level && stage_lines == had_stage_lines => old_lines.concat(),
                _ if stage_lines => with_comments(
                    vec![self.line(level.cells.iter().map(|cell| cell.map_or("0".into(), cell::text)))],
                    &old_lines,
                ),
                _ => with_comments(
                    self.rows(level, original.map_or(&[], |(_, original)| &original.unknown_rows)),
                    &old_lines,
                ),
            }
        });
        let body = parts.collect::<Vec<_>>().join(if stage_lines { "" } else { "--\n" });
        let tail = self.sheet.text[self.originals.last().map_or(0, |last| last.end)..].trim_end_matches('\n');
        let mark = String::from_iter(self.text.starts_with(BYTE_ORDER_MARK).then_some(BYTE_ORDER_MARK));
        let mut text =
            format!("{mark}{}{body}{tail}{}", self.sheet.separator_line, if tail.is_empty() { "" } else { "\n" });
        if self.text.contains("\r\n") {
            text = text.replace('\n', "\r\n");
        }
        let (written, _) = Self::read(&self.path, text.as_bytes())?;
        let same = written.levels().eq(revisions.iter().map(|revision| revision.level));
        same.then_some(text).ok_or_else(|| "the file would not read back as it stands here; try plainer names".into())
    }

    fn fits_one_line(&self, level: &Level) -> bool {
        let unnamed =
            self.path.file_stem().is_some_and(|stem| stem.to_string_lossy() == level.name) && level.author.is_none();
        unnamed && level.speed == 1.0 && (level.columns, level.rows()) == (STAGE_SIDE, STAGE_SIDE)
    }

    /// Without the `--` lines around it.
    fn lines_of(&self, origin: usize) -> Vec<&str> {
        let start = origin.checked_sub(1).map_or(0, |before| self.originals[before].end);
        let is_divider = |line: &&str| {
            line.contains("--") && Sheet::with_separator(line, self.sheet.separator).rows().any(|row| row.is_divider())
        };
        self.sheet.text[start..self.originals[origin].end]
            .split_inclusive('\n')
            .filter(|line| !is_divider(line))
            .collect()
    }

    fn rows(&self, level: &Level, unknown_rows: &[csv::StringRecord]) -> Vec<String> {
        // Where semicolons separate, spreadsheets expect a decimal comma, and take `1.2` for a date.
        let speed = level.speed.to_string().replace('.', if self.sheet.separator == b';' { "," } else { "." });
        let header = [
            ("name", Some(escaped(&level.name))),
            ("author", level.author.as_deref().map(escaped)),
            ("speed", (level.speed != 1.0).then_some(speed)),
        ];
        let header = header.into_iter().filter_map(|(key, value)| Some(self.line([key.into(), value?].into_iter())));
        let unknown = unknown_rows.iter().map(|row| self.line(row.iter().map(String::from)));
        let grid = level
            .cells
            .chunks(level.columns)
            .map(|row| self.line(row.iter().map(|cell| cell.map_or(".".into(), cell::text))));
        header.chain(unknown).chain(grid).collect()
    }

    fn line(&self, cells: impl Iterator<Item = String>) -> String {
        let cells: Vec<_> = cells.collect();
        // A spreadsheet may split at another separator too, and the second half could be a formula.
        let splittable = cells.iter().any(|cell| cell.contains([',', ';', '\t']) && cell::decimal(cell).is_none());
        let quoting = if splittable { csv::QuoteStyle::Always } else { csv::QuoteStyle::Necessary };
        let mut writer =
            csv::WriterBuilder::new().delimiter(self.sheet.separator).quote_style(quoting).from_writer(Vec::new());
        // Text written to memory gives the writer nothing to fail on, and `write` reads it back.
        let _ = writer.write_record(cells);
        String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into()
    }
}

/// Puts each comment of `old_lines` after as many rows as it followed there.
fn with_comments(rows: Vec<String>, old_lines: &[&str]) -> String {
    let (mut rows, mut text) = (rows.into_iter(), String::new());
    for line in old_lines {
        if line.trim().is_empty() || line.trim_start_matches([' ', '\t', '"']).starts_with('#') {
            text += line;
        } else {
            text.extend(rows.next());
        }
    }
    text.extend(rows);
    text
}
