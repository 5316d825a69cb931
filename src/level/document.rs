//! Writes levels back into the file that they came from.
//!
//! Only the rows that an edit has changed are written afresh, with the file's own separator. Every other line keeps
//! its bytes: comments, other levels, and the edited level's unchanged rows.

use std::borrow::Cow;
use std::ops::Range;
use std::path::Path;

use super::header::{Header, escaped};
use super::keys::Keys;
use super::lines::Lines;
use super::parting::Parting;
use super::read::read;
use super::reading::{Checked, Format, Reading, Role};
use super::sheet::{LINE_LEVEL_SIDE, Sheet, csv_line};
use super::{Brick, Cover, Level};

/// A line of the file as it was, or a new one, which has no line end yet.
type Line<'a> = Cow<'a, [u8]>;

const DIVIDER: &[u8] = b"--";

/// A level file as it was read.
pub struct Document {
    file: Lines,
    sheet: Sheet,
    original: Reading,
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
    originals: &'a [Checked],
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
        Self { file: Lines::new(&[]), sheet: Sheet::new(""), original: Reading::empty(path, Format::Ours) }
    }

    /// Fails with the file's first error, or if it is another program's.
    pub fn read(path: &Path, bytes: &[u8]) -> Result<Self, String> {
        let original = read(path, bytes);
        if let Some(error) = original.first_error() {
            return Err(error);
        }
        if original.is_a_set() {
            return Err("the file is in another game's format".into());
        }
        Ok(Self { file: Lines::new(bytes), sheet: Sheet::new(&encoding_rs::UTF_8.decode(bytes).0), original })
    }

    pub fn cover(&self) -> &Cover {
        &self.original.cover
    }

    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        self.original.levels.iter().map(|checked| &checked.level)
    }

    /// As `write`, with every level as it is.
    pub fn with_cover(&self, cover: &Cover) -> Result<Vec<u8>, String> {
        self.write(cover, &Revision::in_order(self.levels()))
    }

    /// The new bytes of the file. They are read back first, so an error is what the reader would say of them.
    pub fn write(&self, cover: &Cover, revisions: &[Revision]) -> Result<Vec<u8>, String> {
        // An old row does not line up with a new one if the grid had blank cells down its left side.
        self.write_checked(cover, revisions, OldRows::Keep)
            .or_else(|_| self.write_checked(cover, revisions, OldRows::Rewrite))
    }

    fn write_checked(&self, cover: &Cover, revisions: &[Revision], old_rows: OldRows) -> Result<Vec<u8>, String> {
        let all_fit = *cover == Cover::default() && revisions.iter().all(|revision| self.fits_one_line(revision.level));
        let keeps_cover = cover == self.cover() && old_rows == OldRows::Keep;
        let mut writer = Writer {
            document: self,
            originals: &self.original.levels,
            form: if all_fit { self.form() } else { Form::Grids },
            old_rows: if self.form() == Form::LevelALine { OldRows::Rewrite } else { old_rows },
            dropped: if keeps_cover { &[] } else { &self.original.cover_lines },
            keys: self.original.levels.first().map(|first| first.layout.keys_above.clone()).unwrap_or_default(),
        };
        let mut lines = writer.old_lines(0..self.sheet.first_line);
        if !keeps_cover {
            lines.extend(cover.rows().into_iter().map(|row| writer.line(row)));
        }
        lines.extend(writer.levels(revisions));
        let bytes = self.file.join(&Vec::from_iter(lines.iter().map(AsRef::as_ref)));
        let read_back = Self::read(&self.original.file, &bytes)?;
        if read_back.cover() == cover && read_back.levels().eq(revisions.iter().map(|revision| revision.level)) {
            Ok(bytes)
        } else {
            Err("the file would not read back as it stands here; try plainer names".into())
        }
    }

    fn form(&self) -> Form {
        if !self.original.levels.is_empty() && self.sheet.has_a_level_a_line() { Form::LevelALine } else { Form::Grids }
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
        let mut lines = self.old_lines(self.document.sheet.first_line..self.head_lines());
        for (place, &Revision { origin, level }) in revisions.iter().enumerate() {
            if let Some(old) = self.originals.get(origin) {
                // The level whose `key` rows this one relied on may have moved or gone.
                lines.extend(self.keys.bring_to(&old.layout.keys_above).into_iter().map(|row| self.line(row)));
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
        lines.extend(self.old_lines(end..self.document.file.lines.len()));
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
        let (old, body) = (&self.originals[origin], self.body(origin));
        let old_grid_rows = old.layout.rows.iter().filter(|row| row.role == Role::Grid).count();
        // A grid with no separators may have no way to spell a new brick, so all of it is written with them.
        let keeps_rows = self.old_rows == OldRows::Keep && old.layout.parting == Parting::Separator;
        let mut new_grid = self.grid_rows(level).into_iter();
        let (mut lines, mut next_line, mut grid_row) = (Vec::new(), body.start, 0);
        for row in old.layout.rows.iter().filter(|row| row.role != Role::Divider) {
            // Comments and empty lines stand between the rows.
            lines.extend(self.old_lines(next_line..row.lines.start));
            next_line = row.lines.end;
            if let Role::Header(header) = row.role {
                if self.header_value(&old.level, header) == self.header_value(level, header) {
                    lines.extend(self.old_lines(row.lines.clone()));
                } else if let Some(value) = self.header_value(level, header) {
                    lines.push(self.line([header.word().into(), value]));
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
        kept.filter_map(|number| self.document.file.lines.get(number)).map(Line::from).collect()
    }

    /// The header rows that `level` needs and that `old` does not have.
    fn missing_headers(&self, level: &Level, old: Option<&Checked>) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        for header in Header::OF_A_LEVEL {
            let has_row = old.is_some_and(|old| old.layout.rows.iter().any(|row| row.role == Role::Header(header)));
            if self.form == Form::Grids
                && !has_row
                && let Some(value) = self.header_value(level, header)
            {
                lines.push(self.line([header.word().into(), value]));
            }
        }
        lines
    }

    /// `None` if the level needs no such row.
    fn header_value(&self, level: &Level, header: Header) -> Option<String> {
        match header {
            Header::Name => Some(escaped(&level.name)),
            Header::Author => level.author.as_deref().map(escaped),
            Header::Boss => level.boss.map(|boss| boss.to_string()),
            Header::Shape if level.shape.is_usual() => None,
            Header::Shape => Some(level.shape.to_string()),
            Header::Key | Header::PackTitle | Header::PackAuthor => None,
            Header::Speed if level.speed == 1.0 => None,
            // Where semicolons separate, spreadsheets expect a decimal comma, and take `1.2` for a date.
            Header::Speed if self.document.sheet.separator == b';' => Some(level.speed.to_string().replace('.', ",")),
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
        csv_line(cells, self.document.sheet.separator).into()
    }
}

fn cells_of_row(level: &Level, row: usize) -> Option<&[Option<Brick>]> {
    level.cells.chunks(level.columns).nth(row)
}
