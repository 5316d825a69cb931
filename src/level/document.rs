//! Writes levels back into the file that they came from.
//!
//! Only the rows that an edit has changed are written afresh, with the file's own separator. Every other line keeps
//! its bytes: comments, other levels, and the edited level's unchanged rows.

use std::borrow::Cow;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::header::{Key, escaped};
use super::lines::Lines;
use super::read::read;
use super::reading::{Checked, Role};
use super::sheet::{LINE_LEVEL_SIDE, Sheet};
use super::{Brick, Level, cell};

/// A line of the file as it was, or a new one, which has no line end yet.
type Line<'a> = Cow<'a, [u8]>;

const DIVIDER: &[u8] = b"--";

/// A level file as it was read.
pub struct Document {
    path: PathBuf,
    file: Lines,
    sheet: Sheet,
    originals: Vec<Checked>,
}

/// A level to write.
#[derive(Clone, Copy)]
pub struct Revision<'a> {
    /// Which of the file's levels it began as, from 0. A new level has a number past those.
    pub origin: usize,
    pub level: &'a Level,
}

/// How a file lays its levels out.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Grids,
    /// Each line is a whole level of 10 x 10.
    LevelALine,
}

/// What becomes of the unchanged rows in the grid of a changed level.
#[derive(Clone, Copy, PartialEq)]
enum OldRows {
    Keep,
    Rewrite,
}

impl Document {
    /// For a file that does not exist yet.
    pub fn empty(path: &Path) -> Self {
        Self { path: path.into(), file: Lines::new(&[]), sheet: Sheet::new(""), originals: Vec::new() }
    }

    /// Fails with the file's first error.
    pub fn read(path: &Path, bytes: &[u8]) -> Result<Self, String> {
        let reading = read(path, bytes);
        if let Some(error) = reading.first_error() {
            return Err(error);
        }
        let sheet = Sheet::new(&encoding_rs::UTF_8.decode(bytes).0);
        Ok(Self { path: path.into(), file: Lines::new(bytes), sheet, originals: reading.levels })
    }

    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        self.originals.iter().map(|checked| &checked.level)
    }

    /// The new bytes of the file. They are read back first, so an error is what the reader would say of them.
    pub fn write(&self, revisions: &[Revision]) -> Result<Vec<u8>, String> {
        // An old row does not line up with a new one if the grid had blank cells down its left side.
        self.write_checked(revisions, OldRows::Keep).or_else(|_| self.write_checked(revisions, OldRows::Rewrite))
    }

    fn write_checked(&self, revisions: &[Revision], old_rows: OldRows) -> Result<Vec<u8>, String> {
        let lines = self.new_lines(revisions, old_rows);
        let bytes = self.file.join(&Vec::from_iter(lines.iter().map(AsRef::as_ref)));
        if Self::read(&self.path, &bytes)?.levels().eq(revisions.iter().map(|revision| revision.level)) {
            Ok(bytes)
        } else {
            Err("the file would not read back as it stands here; try plainer names".into())
        }
    }

    fn new_lines(&self, revisions: &[Revision], old_rows: OldRows) -> Vec<Line<'_>> {
        let had_a_level_a_line = !self.originals.is_empty() && self.sheet.has_a_level_a_line();
        let old_form = if had_a_level_a_line { Form::LevelALine } else { Form::Grids };
        let all_fit = revisions.iter().all(|revision| self.fits_one_line(revision.level));
        let form = if all_fit { old_form } else { Form::Grids };

        let mut lines = self.old_lines(0..self.head_lines());
        for (place, &Revision { origin, level }) in revisions.iter().enumerate() {
            match self.originals.get(origin) {
                None => {
                    lines.extend(self.missing_headers(level, None, form));
                    lines.extend(self.grid_rows(level, form));
                }
                Some(old) if old.level == *level && form == old_form => lines.extend(self.old_lines(self.body(origin))),
                Some(_) if had_a_level_a_line => lines.extend(self.revised(origin, level, form, OldRows::Rewrite)),
                Some(_) => lines.extend(self.revised(origin, level, form, old_rows)),
            }
            lines.extend(self.divider_after(origin, place + 1 == revisions.len(), form));
        }
        lines.extend(self.old_lines(self.originals.last().map_or(0, |last| last.end_line)..self.file.lines.len()));
        lines
    }

    /// The `--` line below the level that began as `origin`: its own if it had one, and none at the file's new end.
    fn divider_after(&self, origin: usize, is_last: bool, form: Form) -> Vec<Line<'_>> {
        let was_last = origin + 1 == self.originals.len();
        if is_last && !was_last {
            return Vec::new();
        }
        let own = self.old_lines(self.originals.get(origin).map_or(0..0, |old| self.body(origin).end..old.end_line));
        if own.is_empty() && !is_last && form == Form::Grids { vec![DIVIDER.into()] } else { own }
    }

    /// How many lines stand above the first level's first row. They belong to the file, and not to that level.
    fn head_lines(&self) -> usize {
        self.originals.first().and_then(|first| first.rows.first()).map_or(0, |row| row.lines.start)
    }

    /// The lines of the file's level `origin`, changed as little as will make them read as `level`.
    fn revised(&self, origin: usize, level: &Level, form: Form, old_rows: OldRows) -> Vec<Line<'_>> {
        let (old, body) = (&self.originals[origin], self.body(origin));
        let old_grid_rows = old.rows.iter().filter(|row| row.role == Role::Grid).count();
        let mut new_grid = self.grid_rows(level, form).into_iter();
        let (mut lines, mut next_line, mut grid_row) = (Vec::new(), body.start, 0);
        for row in old.rows.iter().filter(|row| row.role != Role::Divider) {
            // Comments and empty lines stand between the rows.
            lines.extend(self.old_lines(next_line..row.lines.start));
            next_line = row.lines.end;
            if let Role::Header(key) = row.role {
                if self.header_value(&old.level, key) == self.header_value(level, key) {
                    lines.extend(self.old_lines(row.lines.clone()));
                } else if let Some(value) = self.header_value(level, key) {
                    lines.push(self.line([key.word().into(), value]));
                }
                continue;
            }
            if grid_row == 0 {
                lines.extend(self.missing_headers(level, Some(old), form));
            }
            if let Some(new_row) = new_grid.next() {
                if old_rows == OldRows::Keep && cells_of_row(&old.level, grid_row) == cells_of_row(level, grid_row) {
                    lines.extend(self.old_lines(row.lines.clone()));
                } else {
                    lines.push(new_row);
                }
            }
            grid_row += 1;
            if grid_row == old_grid_rows {
                lines.extend(&mut new_grid);
            }
        }
        lines.extend(self.old_lines(next_line..body.end));
        lines
    }

    /// The lines of the file's level `origin`, with the comments above it and without the `--` below it.
    fn body(&self, origin: usize) -> Range<usize> {
        let start = if origin == 0 { self.head_lines() } else { self.originals[origin - 1].end_line };
        let old = &self.originals[origin];
        match old.rows.last() {
            Some(row) if row.role == Role::Divider => start..row.lines.start,
            _ => start..old.end_line,
        }
    }

    fn old_lines(&self, numbers: Range<usize>) -> Vec<Line<'_>> {
        self.file.lines.get(numbers).unwrap_or_default().iter().map(Line::from).collect()
    }

    fn fits_one_line(&self, level: &Level) -> bool {
        let has_default_name = self.path.file_stem().is_some_and(|stem| stem.to_string_lossy() == level.name);
        let has_default_header =
            has_default_name && level.author.is_none() && level.speed == 1.0 && level.boss.is_none();
        has_default_header && (level.columns, level.rows()) == (LINE_LEVEL_SIDE, LINE_LEVEL_SIDE)
    }

    /// The header rows that `level` needs and that `old` does not have.
    fn missing_headers(&self, level: &Level, old: Option<&Checked>, form: Form) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        for key in Key::ALL {
            let has_row = old.is_some_and(|old| old.rows.iter().any(|row| row.role == Role::Header(key)));
            if form == Form::Grids
                && !has_row
                && let Some(value) = self.header_value(level, key)
            {
                lines.push(self.line([key.word().into(), value]));
            }
        }
        lines
    }

    /// `None` if the level needs no such row.
    fn header_value(&self, level: &Level, key: Key) -> Option<String> {
        match key {
            Key::Name => Some(escaped(&level.name)),
            Key::Author => level.author.as_deref().map(escaped),
            Key::Boss => level.boss.map(|boss| boss.about().word.into()),
            Key::Speed if level.speed == 1.0 => None,
            // Where semicolons separate, spreadsheets expect a decimal comma, and take `1.2` for a date.
            Key::Speed if self.sheet.separator == b';' => Some(level.speed.to_string().replace('.', ",")),
            Key::Speed => Some(level.speed.to_string()),
        }
    }

    fn grid_rows(&self, level: &Level, form: Form) -> Vec<Line<'static>> {
        let (cells_a_line, no_brick) = match form {
            Form::Grids => (level.columns, "."),
            Form::LevelALine => (level.cells.len(), "0"),
        };
        let text = |cell: &Option<Brick>| cell.map_or(no_brick.into(), cell::text);
        level.cells.chunks(cells_a_line).map(|row| self.line(row.iter().map(text))).collect()
    }

    fn line(&self, cells: impl IntoIterator<Item = String>) -> Line<'static> {
        let cells = Vec::from_iter(cells);
        // A spreadsheet may split at another separator too, and the second half could be a formula.
        let splittable = cells.iter().any(|cell| cell.contains([',', ';', '\t']) && cell::decimal(cell).is_none());
        let quoting = if splittable { csv::QuoteStyle::Always } else { csv::QuoteStyle::Necessary };
        let mut writer =
            csv::WriterBuilder::new().delimiter(self.sheet.separator).quote_style(quoting).from_writer(Vec::new());
        // Text written to memory gives the writer nothing to fail on, and `write_checked` reads it back.
        let _ = writer.write_record(cells);
        let mut line = writer.into_inner().unwrap_or_default();
        // The writer ends the line with `\n`, which may not be the file's kind of line end.
        line.pop();
        line.into()
    }
}

fn cells_of_row(level: &Level, row: usize) -> Option<&[Option<Brick>]> {
    level.cells.chunks(level.columns).nth(row)
}
