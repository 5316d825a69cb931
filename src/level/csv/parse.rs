//! Sorts the rows of a table into comments, headers, titles and grids, and makes a level of each grid.

use std::path::Path;

use strum::VariantNames;

use super::diagnostic::{Diagnostic, Diagnostics};
use super::grid::{Grid, MOST_SIZE_ROWS, too_tall};
use super::header::{Header, unescaped};
use super::keys::{Keys, MAX_KEYS};
use super::parsed::{Format, Layout, ParsedFile, ParsedLevel, Role, UsedRow};
use super::split::CellSplit;
use super::table::{Row, Table};
use super::{cell, doubts, lint};
use crate::level::model::{MAX_COLUMNS, MAX_ROWS};
use crate::level::{Boss, Brick, CellShape, Goal, Level, MAX_LEVELS, SPEEDS, World};

/// A file with more errors than this is no level file.
const MAX_ERRORS: usize = MAX_COLUMNS * MAX_ROWS;

pub fn parse(file: &Path, text: &str) -> ParsedFile {
    parse_table(file, &Table::new(text))
}

pub(super) fn parse_table(file: &Path, table: &Table) -> ParsedFile {
    let mut reader = Reader {
        parsed: ParsedFile::empty(file, Format::Ours),
        has_separated_cells: table.has_separated_cells(),
        keys: Keys::default(),
        lines_read: 0,
        pending: PendingLevel::default(),
    };
    if let Err(fatal) = reader.read_table(table) {
        reader.pending.diagnostics.add(fatal);
    }
    let mut parsed = reader.parsed;
    parsed.diagnostics.extend(reader.pending.diagnostics.iter().cloned());
    if parsed.is_valid() {
        doubts::of_file(&mut parsed, table);
    } else {
        parsed.levels.clear();
    }
    parsed
}

#[cfg(test)]
impl Level {
    /// The first level in `text`, which must be valid.
    pub fn from_csv(text: &str) -> Self {
        let mut parsed = parse("test.csv".as_ref(), &crate::text::decode(text.as_bytes()));
        assert!(parsed.is_valid(), "{}", parsed.report());
        parsed.levels.remove(0).level
    }
}

struct Reader {
    parsed: ParsedFile,
    has_separated_cells: bool,
    keys: Keys,
    lines_read: usize,
    pending: PendingLevel,
}

/// The level being read.
#[derive(Default)]
struct PendingLevel {
    /// The first row that belongs to it, for a message about the whole level.
    first_row: Option<usize>,
    keys_above: Keys,
    diagnostics: Diagnostics,
    title: Option<Row>,
    name: Option<String>,
    author: Option<String>,
    speed: Option<f32>,
    boss: Option<Boss>,
    shape: Option<CellShape>,
    world: Option<World>,
    goal: Option<Goal>,
    header_rows: Vec<UsedRow>,
    /// The first few comments and remarks. The finished grid may show that they were meant as bricks.
    skipped: Vec<Row>,
    grid: Vec<Row>,
    /// Blank rows that become gaps if more of the grid follows.
    blank_rows: Vec<Row>,
}

impl Reader {
    /// An `Err` is an error after which reading on makes no sense.
    fn read_table(&mut self, table: &Table) -> Result<(), Diagnostic> {
        let level_a_line = table.has_a_level_a_line();
        for row in table.rows() {
            if self.parsed.diagnostics.errors() + self.pending.diagnostics.errors() > MAX_ERRORS {
                return Err(Diagnostic::error("too many errors to go on; is this a level file?"));
            }
            if self.is_comment(&row) {
                self.pending.skip(row);
                continue;
            }
            if row.record.as_slice().ends_with('\n') && row.record.as_slice().trim_end().contains('\n') {
                let message = "a quote here is never closed; add the closing `\"`, or take it away";
                return Err(Diagnostic::error(message).at(&row, row.record.len() - 1));
            }
            self.lines_read = row.lines.end;
            if level_a_line {
                self.pending.first_row = Some(row.number);
                self.finish_level(Grid::of_one_line(row), None)?;
            } else if table.is_divider(&row) {
                self.finish_grid(Some(&row))?;
            } else {
                self.take_row(row)?;
            }
        }
        self.finish_grid(None)?;
        if self.parsed.levels.is_empty() {
            return Err(Diagnostic::error("the file holds no level; write a row of bricks, such as `1,2,1`"));
        }
        Ok(())
    }

    fn is_comment(&self, row: &Row) -> bool {
        let text = row.cell(0);
        row.starts_with_hash() && self.keys.parse(text).is_err() && !self.reads_without_separators(text)
    }

    fn reads_without_separators(&self, text: &str) -> bool {
        CellSplit::Spaces.reads(text, &self.keys) || CellSplit::Characters.reads(text, &self.keys)
    }

    fn take_row(&mut self, row: Row) -> Result<(), Diagnostic> {
        let Some((first, text)) = row.filled().next() else {
            if !self.pending.grid.is_empty() && self.pending.blank_rows.len() <= MAX_ROWS {
                self.pending.blank_rows.push(row);
            }
            return Ok(());
        };
        let last = row.filled().last().map_or(first, |(column, _)| column);
        let above_grid = self.pending.grid.is_empty();
        let can_be_title = above_grid && first == last && self.pending.title.is_none() && self.pending.name.is_none();
        match row.header() {
            Some((header, value)) if can_be_title && value.is_empty() && header.is_a_title_alone(text) => {
                self.take_title(row)
            }
            Some((header, value)) if above_grid => self.take_header(header, &value, &row, first)?,
            Some(_) => {
                let message = "this row belongs above the bricks; move it up, or start a new level with a `--` line";
                self.pending.diagnostics.add(Diagnostic::error(message).at(&row, first));
            }
            None if !above_grid || !self.is_words(text) => self.add_grid_row(row, first)?,
            None if can_be_title => self.take_title(row),
            // Such as `difficulty,hard`.
            None if last - first < 2 => {
                self.begin_level(&row);
                let word = cell::quoted(text);
                let message = format!(
                    "`{word}` is unknown, so this row is skipped; write `name`, `author`, `speed`, `boss`, `world` or `goal`, or start a comment with `#`"
                );
                self.pending.diagnostics.add(Diagnostic::warning(message).at(&row, first));
                self.pending.skip(row);
            }
            None => self.add_grid_row(row, first)?,
        }
        Ok(())
    }

    /// Whether `text` is words, as a title is, and no brick or row of bricks.
    fn is_words(&self, text: &str) -> bool {
        if self.keys.parse(text).is_ok() || cell::is_spreadsheet_error(text) {
            return false;
        }
        // `Left Right` is two bricks only where spaces part the cells.
        self.has_separated_cells && cell::is_capitalised(text)
            || cell::is_prose(text) && !self.reads_without_separators(text)
    }

    fn begin_level(&mut self, row: &Row) {
        if self.pending.first_row.is_none() {
            self.pending.first_row = Some(row.number);
            // The lines above the first level belong to the file. Those above any other belong to that level.
            self.pending.keys_above = self.parsed.levels.last().map_or(&self.keys, |last| &last.layout.keys).clone();
        }
    }

    fn take_title(&mut self, row: Row) {
        self.begin_level(&row);
        self.pending.header_rows.push(UsedRow { role: Role::Header(Header::Name), lines: row.lines.clone() });
        self.pending.title = Some(row);
    }

    /// `first` is the column of the header's word.
    fn take_header(&mut self, header: Header, value: &str, row: &Row, first: usize) -> Result<(), Diagnostic> {
        if Header::OF_A_LEVEL.contains(&header) {
            self.begin_level(row);
        }
        if value.is_empty() {
            return Ok(());
        }
        let pending = &mut self.pending;
        let info = &mut self.parsed.info;
        let quoted = cell::quoted(value);
        let column = (first + 1).min(row.record.len() - 1);
        let skip = |what: &str, words: &[&str]| {
            let message = format!("`{quoted}` is no {what}, so this row is skipped; write one of {}", words.join(", "));
            Diagnostic::warning(message).at(row, column)
        };
        let was_given_before =
            match header {
                Header::Key => return self.take_key(value, row, first),
                Header::Name => Ok(pending.name.replace(unescaped(value)).is_some()),
                Header::Author => Ok(pending.author.replace(unescaped(value)).is_some()),
                Header::PackTitle => Ok(info.title.replace(unescaped(value)).is_some()),
                Header::PackAuthor => Ok(info.author.replace(unescaped(value)).is_some()),
                Header::Boss => match value.parse().ok() {
                    Some(boss) => Ok(pending.boss.replace(boss).is_some()),
                    None => Err(skip("boss", <Boss as VariantNames>::VARIANTS)),
                },
                Header::Shape => match value.parse().ok() {
                    Some(shape) => Ok(pending.shape.replace(shape).is_some()),
                    None => Err(skip("shape", <CellShape as VariantNames>::VARIANTS)),
                },
                Header::World => match value.parse().ok() {
                    Some(world) => Ok(pending.world.replace(world).is_some()),
                    None => Err(skip("world", <World as VariantNames>::VARIANTS)),
                },
                Header::Goal => match value.parse().ok() {
                    Some(goal) => Ok(pending.goal.replace(goal).is_some()),
                    None => Err(skip(
                        "goal",
                        &["within 1 to 3600", "combo 2 to 8", "catches 1 to 99", "smashes 1 to 99", "unstung"],
                    )),
                },
                Header::Speed => match cell::decimal(value).filter(|speed| SPEEDS.contains(speed)) {
                    Some(speed) => Ok(pending.speed.replace(speed).is_some()),
                    None => Err(Diagnostic::error(format!("`{quoted}` is no speed; write a number from 0.5 to 2"))
                        .at(row, column)),
                },
            };
        match was_given_before {
            Err(diagnostic) => {
                pending.diagnostics.add(diagnostic);
                return Ok(());
            }
            Ok(true) => pending
                .diagnostics
                .add(Diagnostic::warning("this row replaces one above it; take one of them away").at(row, first)),
            Ok(false) => {}
        }
        if Header::OF_A_LEVEL.contains(&header) {
            // Of two rows that give one value, only the later is in use.
            pending.header_rows.retain(|earlier| earlier.role != Role::Header(header));
            pending.header_rows.push(UsedRow { role: Role::Header(header), lines: row.lines.clone() });
        } else {
            self.parsed.info_lines.push(row.lines.clone());
        }
        Ok(())
    }

    fn take_key(&mut self, value: &str, row: &Row, first: usize) -> Result<(), Diagnostic> {
        let (symbol, meaning) = match value.split_once(' ') {
            Some((symbol, meaning)) if Header::named(row.cell(first)).is_none() => (symbol, meaning.into()),
            _ => (row.cell(first + 1), row.text_from(first + 2)),
        };
        let symbol = unescaped(symbol);
        if symbol.is_empty() || meaning.is_empty() && symbol.chars().count() > 1 {
            let message = "a key needs a symbol and a cell, as in `key,x,2 red`, so this row is skipped";
            self.pending.diagnostics.add(Diagnostic::warning(message).at(row, first));
            return Ok(());
        }
        // A key with a faulty cell still counts, so that its fault is named once, and not at each use.
        let cell = cell::parse(&meaning).unwrap_or_else(|error| {
            self.pending.diagnostics.add(Diagnostic::error(error).at(row, (first + 2).min(row.record.len() - 1)));
            Some(Brick::PLAIN)
        });
        self.keys.set(&symbol, cell);
        if self.keys.len() > MAX_KEYS {
            return Err(Diagnostic::error("the file is over the limit of 1,200 keys").at(row, first));
        }
        Ok(())
    }

    fn add_grid_row(&mut self, row: Row, first: usize) -> Result<(), Diagnostic> {
        self.begin_level(&row);
        self.pending.grid.append(&mut self.pending.blank_rows);
        if self.pending.grid.len() >= MAX_ROWS + MOST_SIZE_ROWS {
            return Err(too_tall().at(self.pending.grid.get(MAX_ROWS).unwrap_or(&row), first));
        }
        self.pending.grid.push(row);
        Ok(())
    }

    fn finish_grid(&mut self, divider: Option<&Row>) -> Result<(), Diagnostic> {
        if self.pending.first_row.is_none() {
            return Ok(());
        }
        let grid = Grid::of_rows(std::mem::take(&mut self.pending.grid), &self.keys, &mut self.pending.diagnostics)?;
        self.finish_level(grid, divider)
    }

    fn finish_level(&mut self, grid: Grid, divider: Option<&Row>) -> Result<(), Diagnostic> {
        if self.parsed.levels.len() == MAX_LEVELS {
            return Err(Diagnostic::error("the file is over the limit of 1,000 levels; split it into several"));
        }
        let mut pending = std::mem::take(&mut self.pending);
        let title = pending.title.as_ref().map(|row| unescaped(&row.text_from(0)));
        let file_stem = || self.parsed.file.file_stem().unwrap_or_default().to_string_lossy().into();
        let level = Level {
            name: pending.name.or(title).unwrap_or_else(file_stem),
            author: pending.author,
            speed: pending.speed.unwrap_or(1.0),
            boss: pending.boss,
            shape: pending.shape.unwrap_or_default(),
            world: pending.world,
            goal: pending.goal,
            columns: grid.columns,
            cells: grid.parse(&self.keys, &mut pending.diagnostics),
        };
        let mut doubts = Vec::from_iter(match &pending.title {
            Some(title) => doubts::title(title, &grid, &self.keys),
            None if pending.header_rows.iter().any(|row| row.role == Role::Header(Header::Name)) => None,
            None => doubts::top_brick(&grid),
        });
        doubts.extend(pending.skipped.iter().filter_map(|row| doubts::skipped_row(row, &grid, &self.keys)));
        self.parsed.is_ambiguous |= !doubts.is_empty() || grid.is_doubtful;
        pending.diagnostics.extend(doubts);
        if pending.diagnostics.errors() == 0 {
            for (cell, diagnostic) in lint::of(&level) {
                pending.diagnostics.add(match cell.and_then(|cell| grid.source(cell)) {
                    Some((row, column)) => diagnostic.at(row, column),
                    None => diagnostic.in_level_from(pending.first_row.unwrap_or(1)),
                });
            }
        }
        let mut rows = pending.header_rows;
        rows.extend(grid.used_rows());
        rows.extend(divider.map(|row| UsedRow { role: Role::Divider, lines: row.lines.clone() }));
        let keys_above = pending.keys_above;
        let keys = self.keys.clone();
        let layout = Layout { end_line: self.lines_read, rows, split: grid.split, keys_above, keys };
        self.parsed.levels.push(ParsedLevel::new(level, &pending.diagnostics, layout));
        self.parsed.diagnostics.extend(pending.diagnostics.iter().cloned());
        Ok(())
    }
}

impl PendingLevel {
    fn skip(&mut self, row: Row) {
        if self.skipped.len() < 2 * MAX_ROWS {
            self.skipped.push(row);
        }
    }
}
