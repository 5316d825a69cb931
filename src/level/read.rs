//! Turns the rows of a file into levels, and collects what is wrong with them.

use std::ops::RangeInclusive;
use std::path::Path;

use super::header::{Key, unescaped};
use super::problem::{Problem, Severity};
use super::reading::{Checked, Reading, Role, UsedRow};
use super::sheet::{LINE_LEVEL_SIDE, Row, Sheet};
use super::{Boss, Brick, Kind, Level, MAX_COLUMNS, MAX_LEVELS, MAX_ROWS, SPEEDS, cell, reach};
use crate::text::printable;

pub const MAX_FILE_BYTES: usize = 4 << 20;
/// A file with more errors than this is no level file, and the rest would bury the first.
const MAX_ERRORS: usize = MAX_COLUMNS * MAX_ROWS;

pub fn read(file: &Path, bytes: &[u8]) -> Reading {
    if bytes.len() > MAX_FILE_BYTES {
        return Reading::refused(file, "the file is over the limit of 4 MiB; split it into several");
    }
    let (text, _, undecodable) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\0') {
        return Reading::refused(file, "this is not a text file; save it as CSV in UTF-8");
    }
    let sheet = Sheet::new(&text);
    let mut reader = Reader {
        default_name: file.file_stem().unwrap_or_default().to_string_lossy().into(),
        separator: sheet.separator.into(),
        ..Reader::default()
    };
    if undecodable {
        let warning = Problem::warning("some characters could not be read; save the file as UTF-8");
        reader.file_warnings.push(warning.to_string());
        reader.report(warning);
        reader.part.first_problem = 1;
    }
    if let Err(fatal) = reader.read_sheet(&sheet) {
        reader.report(fatal);
    }
    let levels = if reader.errors == 0 { reader.levels } else { Vec::new() };
    Reading { file: file.into(), levels, problems: reader.problems, is_missing: false }
}

#[derive(Default)]
struct Reader {
    default_name: String,
    separator: char,
    file_warnings: Vec<String>,
    levels: Vec<Checked>,
    levels_seen: usize,
    problems: Vec<Problem>,
    errors: usize,
    lines_read: usize,
    part: PartLevel,
}

/// The level being read.
#[derive(Default)]
struct PartLevel {
    /// The first row that belongs to it, for a message about the whole level.
    first_row: Option<usize>,
    first_problem: usize,
    title: Option<String>,
    name: Option<String>,
    author: Option<String>,
    speed: Option<f32>,
    boss: Option<Boss>,
    rows: Vec<UsedRow>,
    /// `None` is a gap.
    grid: Vec<Option<Row>>,
    /// Blank rows that become gaps if more of the grid follows.
    blank_rows: Vec<UsedRow>,
    columns: Option<RangeInclusive<usize>>,
}

impl Reader {
    /// An `Err` is a problem after which reading on makes no sense.
    fn read_sheet(&mut self, sheet: &Sheet) -> Result<(), Problem> {
        let level_a_line = sheet.has_a_level_a_line();
        for row in sheet.rows() {
            if self.errors > MAX_ERRORS {
                return Err(Problem::error("too many errors to go on; is this a level file?"));
            }
            if row.record.as_slice().ends_with('\n') && row.record.as_slice().trim_end().contains('\n') {
                let message = "a quote here is never closed; add the closing `\"`, or take it away";
                return Err(Problem::error(message).at(&row, row.record.len() - 1));
            }
            self.lines_read = row.lines.end;
            if level_a_line {
                self.part.first_row = Some(row.number);
                self.part.rows.push(used(&row, Role::Grid));
                let cells: Vec<_> = (0..row.record.len()).map(|column| Some((&row, column))).collect();
                self.finish_level(LINE_LEVEL_SIDE, &cells)?;
            } else if row.is_divider() {
                if self.part.first_row.is_some() {
                    self.part.rows.push(used(&row, Role::Divider));
                }
                self.finish_grid()?;
            } else {
                self.take_row(row)?;
            }
        }
        self.finish_grid()?;
        if self.levels_seen == 0 {
            return Err(Problem::error("the file holds no level; write a row of bricks, such as `1,2,1`"));
        }
        Ok(())
    }

    fn take_row(&mut self, row: Row) -> Result<(), Problem> {
        let Some((first, text)) = row.filled().next() else {
            if !self.part.grid.is_empty() {
                self.part.blank_rows.push(used(&row, Role::Grid));
            }
            return Ok(());
        };
        let last = row.filled().last().map_or(first, |(column, _)| column);
        self.part.first_row.get_or_insert(row.number);
        let above_grid = self.part.grid.is_empty();
        let can_be_title = above_grid && first == last && self.part.title.is_none() && self.part.name.is_none();
        match Key::named(text) {
            Some(Key::Boss) if can_be_title => self.take_title(text, &row),
            Some(key) if above_grid => self.take_header(key, &row, first + 1),
            Some(_) => {
                let message = "this row belongs above the bricks; move it up, or start a new level with a `--` line";
                self.report(Problem::error(message).at(&row, first));
            }
            None if can_be_title && cell::is_prose(text) => self.take_title(text, &row),
            None if can_be_title && cell::was_once_prose(text) => {
                self.take_title(text, &row);
                if cell::parse(text).is_ok() {
                    let word = printable(text, 24);
                    let message =
                        format!("`{word}` is taken as the level's name; if it is a brick, put a `name` row above it");
                    self.report(Problem::warning(message).at(&row, first));
                }
            }
            None if above_grid && last - first < 2 && is_note(&row, text) => {
                let word = printable(text, 24);
                let message = format!(
                    "`{word}` is unknown, so this row is skipped; write `name`, `author`, `speed` or `boss`, or start a comment with `#`"
                );
                self.report(Problem::warning(message).at(&row, first));
            }
            None => self.part.add_grid_row(row, first, last)?,
        }
        Ok(())
    }

    fn take_title(&mut self, text: &str, row: &Row) {
        self.part.title = Some(unescaped(text));
        self.part.rows.push(used(row, Role::Header(Key::Name)));
    }

    fn take_header(&mut self, key: Key, row: &Row, first: usize) {
        let value = &row.text_from(first, self.separator);
        if value.is_empty() {
            return;
        }
        if key == Key::Boss && Boss::named(value).is_none() {
            let (value, bosses) = (printable(value, 24), Boss::ALL.map(|boss| boss.about().word).join(", "));
            let message = format!("`{value}` is no boss, so this row is skipped; write one of {bosses}");
            return self.report(Problem::warning(message).at(row, first));
        }
        // Of two rows that give one value, only the later is in use.
        self.part.rows.retain(|earlier| earlier.role != Role::Header(key));
        self.part.rows.push(used(row, Role::Header(key)));
        let repeated = match key {
            Key::Name => self.part.name.replace(unescaped(value)).is_some(),
            Key::Author => self.part.author.replace(unescaped(value)).is_some(),
            Key::Boss => std::mem::replace(&mut self.part.boss, Boss::named(value)).is_some(),
            Key::Speed => match cell::decimal(value).filter(|speed| SPEEDS.contains(speed)) {
                Some(speed) => self.part.speed.replace(speed).is_some(),
                None => {
                    let message = format!("`{}` is no speed; write a number from 0.5 to 2", printable(value, 24));
                    return self.report(Problem::error(message).at(row, first));
                }
            },
        };
        if repeated {
            let message = "this row replaces one above it; take one of them away";
            self.report(Problem::warning(message).at(row, first - 1));
        }
    }

    fn finish_grid(&mut self) -> Result<(), Problem> {
        if self.part.first_row.is_none() {
            return Ok(());
        }
        let grid = std::mem::take(&mut self.part.grid);
        let columns = self.part.columns.take().unwrap_or(0..=0);
        let cells: Vec<_> =
            (grid.iter()).flat_map(|row| columns.clone().map(move |column| Some((row.as_ref()?, column)))).collect();
        self.finish_level(columns.count(), &cells)
    }

    /// `sources` gives, row by row, where each cell of the level stands in the file.
    fn finish_level(&mut self, columns: usize, sources: &[Option<(&Row, usize)>]) -> Result<(), Problem> {
        self.levels_seen += 1;
        if self.levels_seen > MAX_LEVELS {
            return Err(Problem::error("the file is over the limit of 1,000 levels; split it into several"));
        }
        let errors_before = self.errors;
        let cells =
            sources.iter().map(|source| source.and_then(|(row, column)| self.parse_cell(row, column))).collect();
        let part = std::mem::take(&mut self.part);
        let level = Level {
            name: part.name.or(part.title).unwrap_or_else(|| self.default_name.clone()),
            author: part.author,
            speed: part.speed.unwrap_or(1.0),
            boss: part.boss,
            columns,
            cells,
        };
        if self.errors == errors_before {
            self.check_reach(&level, sources, part.first_row.unwrap_or(1));
            self.check_gates_and_portals(&level, sources);
        }
        let own_warnings = self.problems[part.first_problem..].iter().map(Problem::to_string);
        let warnings = self.file_warnings.iter().cloned().chain(own_warnings).collect();
        self.levels.push(Checked { level, warnings, end_line: self.lines_read, rows: part.rows });
        self.part.first_problem = self.problems.len();
        Ok(())
    }

    fn parse_cell(&mut self, row: &Row, column: usize) -> Option<Brick> {
        cell::parse(row.cell(column)).unwrap_or_else(|error| {
            self.report(Problem::error(error).at(row, column));
            None
        })
    }

    fn check_reach(&mut self, level: &Level, sources: &[Option<(&Row, usize)>], first_row: usize) {
        if level.breakable() == 0 {
            return self.report(Problem::error(format!(
                "there is no brick to break in the level that starts in row {first_row}; write 1 to 9 in a cell"
            )));
        }
        let reachable = level.reachable();
        let walled_in: Vec<_> = (0..sources.len())
            .filter(|&cell| level.cells[cell].is_some_and(Brick::breaks) && !reachable[cell])
            .filter_map(|cell| sources[cell])
            .collect();
        let problem = if walled_in.len() == level.breakable() {
            Problem::error("steel shuts every brick off from below, so there is no brick to break; leave a gap in it")
        } else {
            Problem::warning("this brick cannot be reached, so the level clears without it; leave a gap in the steel")
        };
        let shown = if problem.severity == Severity::Error { 1 } else { walled_in.len() };
        for (row, column) in walled_in.into_iter().take(shown) {
            self.report(problem.clone().at(row, column));
        }
    }

    fn check_gates_and_portals(&mut self, level: &Level, sources: &[Option<(&Row, usize)>]) {
        let mut warn = |cell: usize, message: &str| {
            if let Some((row, column)) = sources[cell] {
                self.report(Problem::warning(message).at(row, column));
            }
        };
        if let Some(gate) = reach::of_kind(&level.cells, Kind::Gate).next()
            && !reach::has_switch_in_reach(level.columns, &level.cells)
        {
            warn(gate, "no switch can be reached, so the gates stay shut; put a `switch` outside them");
        }
        let portals: Vec<_> = reach::of_kind(&level.cells, Kind::Portal).collect();
        if portals.is_empty() {
            return;
        }
        if portals.len() % 2 == 1 {
            warn(portals[portals.len() / 2], "this portal has no partner, so it does nothing; add another");
        }
        let has_way_out = reach::ways_out(level.columns, &level.cells, level.gates_in_the_end());
        for portal in portals.into_iter().filter(|&portal| !has_way_out[portal]) {
            warn(portal, "this portal is shut in and would trap the ball, so it does nothing; leave a gap");
        }
    }

    fn report(&mut self, problem: Problem) {
        self.errors += usize::from(problem.severity == Severity::Error);
        // Warnings are bounded as errors are, but a file with many still plays.
        if problem.severity == Severity::Error || self.problems.len() < MAX_ERRORS {
            self.problems.push(problem);
        }
    }
}

impl PartLevel {
    fn add_grid_row(&mut self, row: Row, first: usize, last: usize) -> Result<(), Problem> {
        let (left, right) =
            self.columns.as_ref().map_or((first, last), |seen| (first.min(*seen.start()), last.max(*seen.end())));
        if right - left >= MAX_COLUMNS {
            let message = format!("the level is {} columns wide; the limit is {MAX_COLUMNS} columns", right - left + 1);
            return Err(Problem::error(message).at(&row, if last == right { last } else { first }));
        }
        if self.grid.len() + self.blank_rows.len() >= MAX_ROWS {
            let message = format!("the level is over the limit of {MAX_ROWS} rows; start a new level with a `--` line");
            return Err(Problem::error(message).at(&row, first));
        }
        self.columns = Some(left..=right);
        self.grid.extend(self.blank_rows.iter().map(|_| None));
        self.rows.append(&mut self.blank_rows);
        self.rows.push(used(&row, Role::Grid));
        self.grid.push(Some(row));
        Ok(())
    }
}

/// Whether a short row above the grid is a remark, such as `difficulty,hard` or `shell,by Kim`. `text` is its first cell.
fn is_note(row: &Row, text: &str) -> bool {
    cell::is_prose(text) || cell::was_once_prose(text) && row.filled().any(|(_, text)| cell::parse(text).is_err())
}

fn used(row: &Row, role: Role) -> UsedRow {
    UsedRow { role, lines: row.lines.clone() }
}
