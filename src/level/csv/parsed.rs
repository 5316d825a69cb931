//! The levels and diagnostics that one file gave.

use std::ops::Range;
use std::path::{Path, PathBuf};

use super::PackInfo;
use super::diagnostic::{Diagnostic, Diagnostics, Severity};
use super::header::Header;
use super::keys::Keys;
use super::split::CellSplit;
use crate::level::Level;
use crate::text::printable_path;

pub const MAX_FILE_BYTES: usize = 4 << 20;
pub const TOO_LARGE: &str = "the file is over the limit of 4 MiB; split it into several";

#[derive(Clone, Debug)]
pub struct ParsedFile {
    pub file: PathBuf,
    pub format: Format,
    pub info: PackInfo,
    /// Empty if there is any error.
    pub levels: Vec<ParsedLevel>,
    pub diagnostics: Diagnostics,
    /// The error is that there is no such file or folder.
    pub is_missing: bool,
    /// It has no header, and a warning that its bricks could be read in another way.
    pub is_ambiguous: bool,
    /// The lines that `info` was read from.
    pub(super) info_lines: Vec<Range<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Ours,
    /// Another program's, whether or not it can be read as it is. Such a file is never written to.
    Foreign,
    /// LBreakoutHD's, which plays as it is, and is never written to either.
    LBreakout,
    /// An `.xlsx` or `.ods` file. It plays as it is, and is never written to.
    Workbook,
}

/// A level that has been read.
#[derive(Clone, Debug)]
pub struct ParsedLevel {
    pub level: Level,
    /// A row of the file gives its name. Otherwise that comes from the name of the file.
    pub is_named: bool,
    /// About this level, or about its whole file.
    pub warnings: Vec<String>,
    pub(super) layout: Layout,
}

/// How a level stands in a file of ours.
#[derive(Clone, Debug, Default)]
pub(super) struct Layout {
    /// The line of the file that follows the level and its `--` line, from 0.
    pub end_line: usize,
    /// The rows that gave the level, in order. The editor changes only these.
    pub rows: Vec<UsedRow>,
    pub split: CellSplit,
    /// The keys that lines above its own have set, and those that hold for its grid.
    pub keys_above: Keys,
    pub keys: Keys,
}

#[derive(Clone, Debug)]
pub(super) struct UsedRow {
    pub role: Role,
    pub lines: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    Header(Header),
    Grid,
    /// A row that gives the grid's size, and is skipped.
    Size,
    /// The `--` line that ends the level.
    Divider,
}

impl ParsedLevel {
    pub(super) fn new(level: Level, diagnostics: &Diagnostics, layout: Layout) -> Self {
        let warnings = diagnostics.iter().map(Diagnostic::to_string).collect();
        let is_named = layout.rows.iter().any(|row| row.role == Role::Header(Header::Name));
        Self { level, is_named, warnings, layout }
    }

    /// For a level of another format.
    pub fn foreign(level: Level) -> Self {
        Self::new(level, &Diagnostics::default(), Layout::default())
    }
}

impl ParsedFile {
    pub fn empty(file: &Path, format: Format) -> Self {
        Self {
            file: file.into(),
            format,
            info: PackInfo::default(),
            levels: Vec::new(),
            diagnostics: Diagnostics::default(),
            is_missing: false,
            is_ambiguous: false,
            info_lines: Vec::new(),
        }
    }

    pub fn refused(file: &Path, why: impl ToString) -> Self {
        Self { diagnostics: Diagnostics::from_iter([Diagnostic::error(why)]), ..Self::empty(file, Format::Ours) }
    }

    /// Adds a warning about the whole file, which each of its levels then carries.
    pub fn warn(&mut self, message: &str) {
        self.diagnostics.add(Diagnostic::warning(message));
        for level in &mut self.levels {
            level.warnings.insert(0, message.into());
        }
    }

    /// For one of several sheets. It names the levels that have no name, and `shown_name` stands before each diagnostic.
    pub fn name_after_sheet(&mut self, name: &str, shown_name: &str) {
        let in_sheet = |message: &str| format!("sheet `{shown_name}`: {message}");
        self.diagnostics = self.diagnostics.iter().map(|diagnostic| diagnostic.reworded(in_sheet)).collect();
        for parsed in &mut self.levels {
            parsed.warnings = parsed.warnings.iter().map(|warning| in_sheet(warning)).collect();
            if !parsed.is_named {
                parsed.level.name = name.into();
            }
        }
    }

    /// Adds the levels and diagnostics of `other`. The first title and the first author stay.
    pub fn append(&mut self, other: Self) {
        self.info.title = self.info.title.take().or(other.info.title);
        self.info.author = self.info.author.take().or(other.info.author);
        self.diagnostics.extend(other.diagnostics.iter().cloned());
        self.levels.extend(other.levels);
    }

    pub fn is_valid(&self) -> bool {
        self.diagnostics.errors() == 0
    }

    pub fn into_levels(self) -> impl Iterator<Item = Level> {
        self.levels.into_iter().map(|parsed_level| parsed_level.level)
    }

    /// The first error, on one line.
    pub fn first_error(&self) -> Option<String> {
        let error = self.diagnostics.iter().find(|diagnostic| diagnostic.severity == Severity::Error)?;
        Some(format!("{}: {error}", printable_path(self.file.file_name().map_or(&self.file, Path::new))))
    }

    /// Its diagnostics, ready for a terminal.
    pub fn report(&self) -> String {
        self.diagnostics.report(&printable_path(&self.file))
    }
}
