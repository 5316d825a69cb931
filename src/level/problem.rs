//! A fault in a level file, and how it is shown.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::sheet::Row;
use crate::text::printable;

/// Cells shown on each side of the faulty one, so that the excerpt fits a terminal.
const CONTEXT_CELLS: usize = 6;
const CELL_CHARS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The file still plays.
    Warning,
    Error,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub severity: Severity,
    pub message: String,
    place: Option<Place>,
}

/// A cell, with the text around it.
#[derive(Clone, Debug, PartialEq)]
struct Place {
    row: usize,
    column: usize,
    before: String,
    cell: String,
    after: String,
}

impl Problem {
    pub fn error(message: impl ToString) -> Self {
        Self { severity: Severity::Error, message: message.to_string(), place: None }
    }

    pub fn warning(message: impl ToString) -> Self {
        Self { severity: Severity::Warning, ..Self::error(message) }
    }

    /// Places the problem in a cell of `row`. `column` counts from 0.
    pub(super) fn at(mut self, row: &Row, column: usize) -> Self {
        let text = |column| printable(row.cell(column), CELL_CHARS);
        let first = column.saturating_sub(CONTEXT_CELLS);
        let end = row.record.len().min(column + CONTEXT_CELLS + 1);
        let mut before = String::from(if first > 0 { "…" } else { "" });
        before.extend((first..column).map(|column| text(column) + ","));
        let mut after: String = (column + 1..end).map(|column| format!(",{}", text(column))).collect();
        if end < row.record.len() {
            after.push('…');
        }
        self.place = Some(Place { row: row.number, column, before, cell: text(column), after });
        self
    }

    /// The whole message, as a compiler would print it.
    pub fn render(&self, file: &str) -> String {
        let severity = match self.severity {
            Severity::Warning => "warning",
            Severity::Error => "error",
        };
        let Some(place @ Place { row, before, cell, after, .. }) = &self.place else {
            return format!("{file}: {severity}: {}\n", self.message);
        };
        let indent = " ".repeat(before.width());
        let mark = "^".repeat(cell.width().max(1));
        format!(
            "{file}:{place}: {severity}: {}\n{row:>7} | {before}{cell}{after}\n        | {indent}{mark}\n",
            self.message
        )
    }
}

/// One line, without the file.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.place {
            Some(place) => write!(f, "{place}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}

/// As a spreadsheet names a cell: `B3`, `AA10`.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut letters = String::new();
        let mut rest = self.column + 1;
        while rest > 0 {
            letters.insert(0, char::from(b'A' + ((rest - 1) % 26) as u8));
            rest = (rest - 1) / 26;
        }
        write!(f, "{letters}{}", self.row)
    }
}
