//! Writes levels back into the file that they came from.
//!
//! Only the rows that an edit has changed are written afresh, with the file's own separator. Every other line keeps
//! its text: comments, other levels, and the edited level's unchanged rows.

use std::borrow::Cow;
use std::ops::Range;
use std::path::Path;

use super::header::{Header, PackInfo};
use super::keys::Keys;
use super::parse::parse_table;
use super::parsed::{Format, ParsedFile, ParsedLevel, Role};
use super::split::CellSplit;
use super::table::{LINE_LEVEL_SIDE, Table};
use super::write::{BYTE_ORDER_MARK, DIVIDER, csv_line, header_row, key_row};
use super::{MAX_FILE_BYTES, TOO_LARGE};
use crate::level::{Brick, Level};

/// A line of the file as it was, or a new one, which has no line end yet.
type Line<'a> = Cow<'a, str>;

const LINE_ENDS: [&str; 3] = ["\r\n", "\n", "\r"];

/// A level file as it was read.
pub struct Document {
    /// Each with its line end, which the last may lack.
    lines: Vec<String>,
    table: Table,
    original: ParsedFile,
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

/// What becomes of the `pack` rows, and of the unchanged rows in the grid of a changed level.
#[derive(Clone, Copy, PartialEq)]
enum OldRows {
    Keep,
    Rewrite,
}

/// One attempt to write a [`Document`] with new levels.
struct Writer<'a> {
    document: &'a Document,
    originals: &'a [ParsedLevel],
    form: Form,
    old_rows: OldRows,
    /// Lines of the file that are not copied.
    dropped: &'a [Range<usize>],
    /// The keys that the lines so far have set.
    keys: Keys,
}

impl Document {
    /// For a file that does not exist yet.
    pub fn empty(path: &Path) -> Self {
        Self { lines: Vec::new(), table: Table::new(""), original: ParsedFile::empty(path, Format::Ours) }
    }

    /// Fails with the file's first error.
    pub fn parse(path: &Path, text: &str) -> Result<Self, String> {
        let table = Table::new(text);
        let original = parse_table(path, &table);
        original.first_error().map_or_else(|| Ok(Self { lines: lines_with_ends(text), table, original }), Err)
    }

    pub fn info(&self) -> &PackInfo {
        &self.original.info
    }

    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        self.original.levels.iter().map(|parsed_level| &parsed_level.level)
    }

    /// As `write`, with every level as it is.
    pub fn with_info(&self, info: &PackInfo) -> Result<Vec<u8>, String> {
        self.write(info, &Revision::in_order(self.levels()))
    }

    /// The new bytes of the file. They are read back first, so an error is what the reader would say of them.
    pub fn write(&self, info: &PackInfo, revisions: &[Revision]) -> Result<Vec<u8>, String> {
        // An old row does not line up with a new one if the grid had blank cells down its left side.
        self.write_checked(info, revisions, OldRows::Keep)
            .or_else(|_| self.write_checked(info, revisions, OldRows::Rewrite))
    }

    fn write_checked(&self, info: &PackInfo, revisions: &[Revision], old_rows: OldRows) -> Result<Vec<u8>, String> {
        let all_fit =
            *info == PackInfo::default() && revisions.iter().all(|revision| self.fits_one_line(revision.level));
        let keeps_info = info == self.info() && old_rows == OldRows::Keep;
        let mut writer = Writer {
            document: self,
            originals: &self.original.levels,
            form: if all_fit { self.form() } else { Form::Grids },
            old_rows: if self.form() == Form::LevelALine { OldRows::Rewrite } else { old_rows },
            dropped: if keeps_info { &[] } else { &self.original.info_lines },
            keys: self.original.levels.first().map(|first| first.layout.keys_above.clone()).unwrap_or_default(),
        };
        let mut lines = writer.old_lines(0..self.table.first_line);
        if !keeps_info {
            for (header, value) in [(Header::PackTitle, &info.title), (Header::PackAuthor, &info.author)] {
                lines.extend(value.as_ref().map(|value| writer.line(header_row(header, value))));
            }
        }
        lines.extend(writer.levels(revisions));
        let text = self.join(&lines);
        if text.len() + BYTE_ORDER_MARK.len() > MAX_FILE_BYTES {
            return Err(TOO_LARGE.into());
        }
        let read_back = Self::parse(&self.original.file, &text)?;
        if read_back.info() == info && read_back.levels().eq(revisions.iter().map(|revision| revision.level)) {
            Ok([BYTE_ORDER_MARK, &text].concat().into_bytes())
        } else {
            Err("the file would not read back as it stands here; try plainer names".into())
        }
    }

    /// A line with no end gets the file's own kind, unless it ended the file so before.
    fn join(&self, lines: &[Line]) -> String {
        let end_of = |line: &str| LINE_ENDS.into_iter().find(|end| line.ends_with(end));
        let usual_end = self.lines.first().and_then(|line| end_of(line)).unwrap_or("\n");
        let mut text = String::new();
        for (index, line) in lines.iter().enumerate() {
            text += line;
            let is_still_last = index + 1 == lines.len() && self.lines.last().is_some_and(|last| last == line);
            if end_of(line).is_none() && !is_still_last {
                text += usual_end;
            }
        }
        text
    }

    fn form(&self) -> Form {
        if !self.original.levels.is_empty() && self.table.has_a_level_a_line() { Form::LevelALine } else { Form::Grids }
    }

    fn fits_one_line(&self, level: &Level) -> bool {
        let name = self.original.file.file_stem().unwrap_or_default().to_string_lossy().into();
        level.rows() == LINE_LEVEL_SIDE
            && *level == Level { name, ..Level::of_grid(LINE_LEVEL_SIDE, level.cells.clone()) }
    }
}

impl<'a> Revision<'a> {
    /// For a new file, or for a file's own levels as they stand.
    pub fn in_order(levels: impl IntoIterator<Item = &'a Level>) -> Vec<Self> {
        levels.into_iter().enumerate().map(|(origin, level)| Self { origin, level }).collect()
    }
}

impl<'a> Writer<'a> {
    /// Every line below the `pack` rows.
    fn levels(&mut self, revisions: &[Revision]) -> Vec<Line<'a>> {
        let keeps_form = self.form == self.document.form();
        let mut lines = self.old_lines(self.document.table.first_line..self.head_lines());
        for (place, &Revision { origin, level }) in revisions.iter().enumerate() {
            if let Some(old) = self.originals.get(origin) {
                // The level whose `key` rows this one relied on may have moved or gone.
                lines.extend(
                    self.keys
                        .bring_to(&old.layout.keys_above)
                        .into_iter()
                        .map(|(symbol, cell)| self.line(key_row(&symbol, cell))),
                );
                self.keys.bring_to(&old.layout.keys);
                if old.level == *level && keeps_form {
                    lines.extend(self.old_lines(self.body(origin)));
                } else {
                    lines.extend(self.revised(origin, level));
                }
            } else {
                lines.extend(self.missing_headers(level, None));
                lines.extend(self.grid_rows(level));
            }
            lines.extend(self.divider_after(origin, place + 1 == revisions.len()));
        }
        let end = self.originals.last().map_or(0, |last| last.layout.end_line);
        lines.extend(self.old_lines(end..self.document.lines.len()));
        lines
    }

    /// The `--` line below the level that began as `origin`: its own if it had one, and none at the file's new end.
    fn divider_after(&self, origin: usize, is_last: bool) -> Vec<Line<'a>> {
        let was_last = origin + 1 == self.originals.len();
        if is_last && !was_last {
            return Vec::new();
        }
        let own =
            self.old_lines(self.originals.get(origin).map_or(0..0, |old| self.body(origin).end..old.layout.end_line));
        if own.is_empty() && !is_last && self.form == Form::Grids { vec![DIVIDER.into()] } else { own }
    }

    /// How many lines stand above the first level's first row. They belong to the file, and not to that level.
    fn head_lines(&self) -> usize {
        self.originals.first().and_then(|first| first.layout.rows.first()).map_or(0, |row| row.lines.start)
    }

    /// The lines of the file's level `origin`, changed as little as will make them read as `level`.
    fn revised(&self, origin: usize, level: &Level) -> Vec<Line<'a>> {
        let old = &self.originals[origin];
        let body = self.body(origin);
        let old_grid_rows = old.layout.rows.iter().filter(|row| row.role == Role::Grid).count();
        // A grid with no separators may have no way to spell a new brick, so all of it is written with them.
        let keeps_rows = self.old_rows == OldRows::Keep && old.layout.split == CellSplit::Separator;
        let mut new_grid = self.grid_rows(level).into_iter();
        let mut lines = Vec::new();
        let mut next_line = body.start;
        let mut grid_row = 0;
        for row in old.layout.rows.iter().filter(|row| row.role != Role::Divider) {
            // Comments and empty lines stand between the rows.
            lines.extend(self.old_lines(next_line..row.lines.start));
            next_line = row.lines.end;
            if let Role::Header(header) = row.role {
                if self.header_value(&old.level, header) == self.header_value(level, header) {
                    lines.extend(self.old_lines(row.lines.clone()));
                } else if let Some(value) = self.header_value(level, header) {
                    lines.push(self.line(header_row(header, &value)));
                }
                continue;
            }
            if row.role == Role::Size {
                continue;
            }
            if grid_row == 0 {
                lines.extend(self.missing_headers(level, Some(old)));
            }
            if let Some(new_row) = new_grid.next() {
                if keeps_rows && cells_of_row(&old.level, grid_row) == cells_of_row(level, grid_row) {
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
        let start = if origin == 0 { self.head_lines() } else { self.originals[origin - 1].layout.end_line };
        let old = &self.originals[origin];
        match old.layout.rows.last() {
            Some(row) if row.role == Role::Divider => start..row.lines.start,
            _ => start..old.layout.end_line,
        }
    }

    fn old_lines(&self, numbers: Range<usize>) -> Vec<Line<'a>> {
        let kept = numbers.filter(|number| !self.dropped.iter().any(|lines| lines.contains(number)));
        kept.filter_map(|number| self.document.lines.get(number)).map(Line::from).collect()
    }

    /// The header rows that `level` needs and that `old` does not have.
    fn missing_headers(&self, level: &Level, old: Option<&ParsedLevel>) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        for header in Header::OF_A_LEVEL {
            let has_row = old.is_some_and(|old| old.layout.rows.iter().any(|row| row.role == Role::Header(header)));
            if self.form == Form::Grids
                && !has_row
                && let Some(value) = self.header_value(level, header)
            {
                lines.push(self.line(header_row(header, &value)));
            }
        }
        lines
    }

    /// `None` if the level needs no such row.
    fn header_value(&self, level: &Level, header: Header) -> Option<String> {
        match header {
            Header::Name => Some(level.name.clone()),
            Header::Author => level.author.clone(),
            Header::Boss => level.boss.map(|boss| boss.to_string()),
            Header::Shape if level.shape.is_usual() => None,
            Header::Shape => Some(level.shape.to_string()),
            Header::World => level.world.map(|world| world.to_string()),
            Header::Goal => level.goal.map(|goal| goal.to_string()),
            Header::Key | Header::PackTitle | Header::PackAuthor => None,
            Header::Speed if level.speed == 1.0 => None,
            // Where semicolons separate, spreadsheets expect a decimal comma, and take `1.2` for a date.
            Header::Speed if self.document.table.separator == b';' => Some(level.speed.to_string().replace('.', ",")),
            Header::Speed => Some(level.speed.to_string()),
        }
    }

    fn grid_rows(&self, level: &Level) -> Vec<Line<'static>> {
        let cells_a_line = if self.form == Form::Grids { level.columns } else { level.cells.len() };
        let text = |&cell: &Option<Brick>| match cell {
            None if self.form == Form::LevelALine => "0".into(),
            _ => self.keys.spell(cell),
        };
        level.cells.chunks(cells_a_line).map(|row| self.line(row.iter().map(text))).collect()
    }

    fn line(&self, cells: impl IntoIterator<Item = String>) -> Line<'static> {
        csv_line(cells, self.document.table.separator).into()
    }
}

fn cells_of_row(level: &Level, row: usize) -> Option<&[Option<Brick>]> {
    level.cells.chunks(level.columns).nth(row)
}

/// Splits after `\n`, `\r\n` and `\r`, as the table does.
fn lines_with_ends(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for piece in text.split_inclusive(['\n', '\r']) {
        match lines.last_mut() {
            Some(line) if piece == "\n" && line.ends_with('\r') => line.push('\n'),
            _ => lines.push(piece.into()),
        }
    }
    lines
}
