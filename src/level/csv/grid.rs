//! The rows of one level's grid: how they are parted, how far they reach, and where in the file each cell stands.

use super::diagnostic::{Diagnostic, Diagnostics};
use super::keys::Keys;
use super::parsed::{Role, UsedRow};
use super::split::CellSplit;
use super::table::{LINE_LEVEL_SIDE, Row};
use crate::level::Brick;
use crate::level::model::{MAX_COLUMNS, MAX_ROWS};

/// Other games give a grid's width and height on one line above it, or on two.
pub const MOST_SIZE_ROWS: usize = 2;

pub struct Grid {
    pub split: CellSplit,
    pub columns: usize,
    /// As `split` cuts them.
    rows: Vec<Row>,
    /// The file's column of the first cell. Blank columns at the edge are no part of a level.
    left: usize,
    /// How many of the level's cells each of `rows` holds.
    cells_a_row: usize,
    size_rows: Vec<Row>,
    /// It has a warning that its rows may have been meant in another way.
    pub is_doubtful: bool,
}

impl Grid {
    pub fn of_one_line(row: Row) -> Self {
        let columns = LINE_LEVEL_SIDE;
        let cells_a_row = row.record.len();
        Self {
            split: CellSplit::Separator,
            columns,
            rows: vec![row],
            left: 0,
            cells_a_row,
            size_rows: Vec::new(),
            is_doubtful: false,
        }
    }

    /// Fails if the grid is over a limit.
    pub fn of_rows(rows: Vec<Row>, keys: &Keys, diagnostics: &mut Diagnostics) -> Result<Self, Diagnostic> {
        let mut grid = Self::parted(&rows, keys);
        if let Some((count, size)) = stated_size(&rows) {
            let rest = Self::parted(&rows[count..], keys);
            let fits = size == [rest.columns, rest.rows.len()] || size == [rest.rows.len(), rest.columns];
            // In a grid that is no wider, the numbers are a row like any other.
            if fits && rest.columns > 2 {
                let could_be_bricks =
                    grid.split == rest.split && size.iter().all(|&side| side <= Brick::MAX_HITS.into());
                let what = "this looks like the size of the grid below it";
                let message = if could_be_bricks {
                    grid.is_doubtful = true;
                    format!("{what}, but is read as bricks; delete it, or fill it out with `.` if it is bricks")
                } else {
                    grid = Self { size_rows: rows[..count].to_vec(), ..rest };
                    format!("{what}, and is skipped; a level needs no size")
                };
                diagnostics.add(Diagnostic::warning(message).at(&rows[0], 0));
            }
        }
        grid.check_limits()?;
        let uneven_spacing = grid.uneven_spacing(&rows);
        grid.is_doubtful |= uneven_spacing.is_some();
        diagnostics.extend(uneven_spacing);
        Ok(grid)
    }

    pub fn parse(&self, keys: &Keys, diagnostics: &mut Diagnostics) -> Vec<Option<Brick>> {
        let sources = (0..self.rows.len() * self.cells_a_row).filter_map(|cell| self.source(cell));
        let parse = |(row, column): (&Row, usize)| {
            keys.parse(row.cell(column)).unwrap_or_else(|error| {
                diagnostics.add(Diagnostic::error(error).at(row, column));
                None
            })
        };
        sources.map(parse).collect()
    }

    /// The row and column of the file that hold the level's `cell`.
    pub fn source(&self, cell: usize) -> Option<(&Row, usize)> {
        Some((self.rows.get(cell / self.cells_a_row)?, self.left + cell % self.cells_a_row))
    }

    pub fn used_rows(&self) -> impl Iterator<Item = UsedRow> {
        let used = |role| move |row: &Row| UsedRow { role, lines: row.lines.clone() };
        self.size_rows.iter().map(used(Role::Size)).chain(self.rows.iter().map(used(Role::Grid)))
    }

    fn parted(rows: &[Row], keys: &Keys) -> Self {
        let filled_rows: Vec<_> = rows.iter().filter(|row| row.filled().next().is_some()).collect();
        let split = CellSplit::of(&filled_rows, keys);
        let rows: Vec<_> = rows.iter().map(|row| split.apply(row)).collect();
        let filled_columns = || rows.iter().flat_map(Row::filled).map(|(column, _)| column);
        let left = filled_columns().min().unwrap_or(0);
        let columns = filled_columns().max().unwrap_or(0) + 1 - left;
        Self { split, columns, rows, left, cells_a_row: columns, size_rows: Vec::new(), is_doubtful: false }
    }

    fn check_limits(&self) -> Result<(), Diagnostic> {
        let right = self.left + self.columns - 1;
        if self.columns > MAX_COLUMNS
            && let Some(widest) = self.rows.iter().find(|row| !row.cell(right).is_empty())
        {
            let message = format!("the level is {} columns wide; the limit is {MAX_COLUMNS} columns", self.columns);
            return Err(Diagnostic::error(message).at(widest, right));
        }
        self.rows.get(MAX_ROWS).map_or(Ok(()), |row| Err(too_tall().at(row, self.left)))
    }

    /// Spaces cannot draw a shape, since they part the cells or are trimmed. `typed` are the rows before they were parted.
    fn uneven_spacing(&self, typed: &[Row]) -> Option<Diagnostic> {
        if self.split == CellSplit::Separator {
            return None;
        }
        let has_extra_spaces = |row: &Row| {
            row.record.as_slice().starts_with(' ') || self.split == CellSplit::Spaces && row.cell(0).contains("  ")
        };
        let mut pairs = self.rows.iter().zip(&typed[self.size_rows.len()..]);
        let (row, _) = pairs.find(|(row, typed)| row.record.len() < self.columns && has_extra_spaces(typed))?;
        let message = "spaces are no gaps here, so this short row is moved to the left; write `.` for each gap";
        Some(Diagnostic::warning(message).at(row, 0))
    }
}

pub fn too_tall() -> Diagnostic {
    let advice = "start a new level with a `--` line, since an empty line does not";
    Diagnostic::error(format!("the level is over the limit of {MAX_ROWS} rows; {advice}"))
}

/// If `rows` start with just two numbers: how many rows those take, and the numbers.
pub fn stated_size(rows: &[Row]) -> Option<(usize, [usize; 2])> {
    let mut numbers = Vec::new();
    for (index, row) in rows.iter().enumerate().take(MOST_SIZE_ROWS) {
        for word in row.filled().flat_map(|(_, text)| text.split_whitespace()) {
            numbers.push(word.parse().ok().filter(|&side| side <= MAX_COLUMNS)?);
        }
        if let [one, other] = numbers[..] {
            return Some((index + 1, [one, other]));
        }
    }
    None
}
