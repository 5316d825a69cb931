//! An error or a warning about a level file, and how it is shown.

use std::collections::HashMap;
use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::table::Row;
use crate::text::printable;

/// Cells shown on each side of the faulty one, so that the excerpt fits a terminal.
const CONTEXT_CELLS: usize = 6;
const CELL_CHARS: usize = 24;
/// Keeps a report, with the command's summary line, within 12 lines.
const MOST_LINES: usize = 11;
const EXCERPT_LINES: usize = 2;
/// Distinct diagnostics past this many are only counted, unless one is the first error.
const MOST_KEPT: usize = 1200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The file still plays.
    Warning,
    Error,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub message: String,
    /// Where it first occurs.
    place: Option<Box<Place>>,
    times: usize,
}

/// Each distinct diagnostic once, in the order found.
#[derive(Clone, Debug, Default)]
pub struct Diagnostics {
    list: Vec<Diagnostic>,
    /// By message: the diagnostic's place in `list`.
    places: HashMap<String, usize>,
    /// With repeats.
    errors: usize,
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

impl Diagnostic {
    pub fn error(message: impl ToString) -> Self {
        Self { severity: Severity::Error, message: message.to_string(), place: None, times: 1 }
    }

    pub fn warning(message: impl ToString) -> Self {
        Self { severity: Severity::Warning, ..Self::error(message) }
    }

    /// Places the diagnostic in a cell of `row`. `column` counts from 0.
    pub(super) fn at(mut self, row: &Row, column: usize) -> Self {
        let text = |column| printable(row.record.get(column).unwrap_or_default(), CELL_CHARS);
        let separator = printable(&String::from_iter(row.separator), 1);
        let first = column.saturating_sub(CONTEXT_CELLS);
        let end = row.record.len().min(column + CONTEXT_CELLS + 1);
        let mut before = String::from(if first > 0 { "…" } else { "" });
        before.extend((first..column).map(|column| text(column) + &separator));
        let mut after: String = (column + 1..end).map(|column| format!("{separator}{}", text(column))).collect();
        if end < row.record.len() {
            after.push('…');
        }
        self.place = Some(Box::new(Place { row: row.number, column, before, cell: text(column), after }));
        self
    }

    /// Says which level of the file a diagnostic with no cell is about.
    pub(super) fn in_level_from(self, row: usize) -> Self {
        Self { message: format!("the level that starts in row {row}: {}", self.message), ..self }
    }

    pub(super) fn reworded(&self, reword: impl Fn(&str) -> String) -> Self {
        Self { message: reword(&self.message), ..self.clone() }
    }

    /// As a compiler would print it.
    fn headline(&self, file: &str) -> String {
        let severity = match self.severity {
            Severity::Warning => "warning",
            Severity::Error => "error",
        };
        let place = self.place.as_ref().map_or_else(String::new, |place| format!(":{place}"));
        format!("{file}{place}: {severity}: {}\n", self.counted_message())
    }

    fn counted_message(&self) -> String {
        if self.times > 1 { format!("{} ({} times)", self.message, self.times) } else { self.message.clone() }
    }
}

impl Diagnostics {
    pub fn add(&mut self, diagnostic: Diagnostic) {
        let is_first_error = diagnostic.severity == Severity::Error && self.errors == 0;
        if diagnostic.severity == Severity::Error {
            self.errors += diagnostic.times;
        }
        if let Some(&place) = self.places.get(&diagnostic.message) {
            self.list[place].times += diagnostic.times;
        } else if self.list.len() < MOST_KEPT || is_first_error {
            self.places.insert(diagnostic.message.clone(), self.list.len());
            self.list.push(diagnostic);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Diagnostic> {
        self.list.iter()
    }

    pub fn errors(&self) -> usize {
        self.errors
    }

    /// For a terminal, in at most `MOST_LINES`. Errors come first, and the first few quote their rows.
    pub fn report(&self, file: &str) -> String {
        let mut ranked: Vec<_> = self.list.iter().collect();
        ranked.sort_by_key(|diagnostic| diagnostic.severity == Severity::Warning);
        let shown = if ranked.len() > MOST_LINES { MOST_LINES - 1 } else { ranked.len() };
        let mut report = String::new();
        let mut spare_lines = MOST_LINES.saturating_sub(ranked.len());
        for diagnostic in &ranked[..shown] {
            report += &diagnostic.headline(file);
            if let Some(place) = &diagnostic.place
                && spare_lines >= EXCERPT_LINES
            {
                report += &place.excerpt();
                spare_lines -= EXCERPT_LINES;
            }
        }
        if shown < ranked.len() {
            report += &format!("{file}: and {} more\n", ranked.len() - shown);
        }
        report
    }
}

impl Extend<Diagnostic> for Diagnostics {
    fn extend<T: IntoIterator<Item = Diagnostic>>(&mut self, diagnostics: T) {
        for diagnostic in diagnostics {
            self.add(diagnostic);
        }
    }
}

impl FromIterator<Diagnostic> for Diagnostics {
    fn from_iter<T: IntoIterator<Item = Diagnostic>>(diagnostics: T) -> Self {
        let mut all = Self::default();
        all.extend(diagnostics);
        all
    }
}

/// One line, without the file.
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.place {
            Some(place) => write!(f, "{place}: {}", self.counted_message()),
            None => f.write_str(&self.counted_message()),
        }
    }
}

impl Place {
    fn excerpt(&self) -> String {
        let Self { row, before, cell, after, .. } = self;
        let indent = " ".repeat(before.width() + cell.width().saturating_sub(cell.trim_start().width()));
        let mark = "^".repeat(cell.trim().width().max(1));
        format!("{row:>7} | {before}{cell}{after}\n        | {indent}{mark}\n")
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
