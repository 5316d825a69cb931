//! What comes of reading one file.

use std::ops::Range;
use std::path::{Path, PathBuf};

use super::Level;
use super::header::Key;
use super::problem::{Problem, Severity};
use crate::text::printable_path;

/// All that one file gave.
#[derive(Clone, Debug)]
pub struct Reading {
    pub file: PathBuf,
    /// Empty if there is any error.
    pub levels: Vec<Checked>,
    pub problems: Vec<Problem>,
    /// The error is that there is no such file or folder.
    pub is_missing: bool,
}

/// A level that has been read, with its place in the file.
#[derive(Clone, Debug)]
pub struct Checked {
    pub level: Level,
    /// About this level, or about its whole file.
    pub warnings: Vec<String>,
    /// The line of the file that follows the level and its `--` line, from 0.
    pub(super) end_line: usize,
    /// The rows that gave the level, in order. The editor changes only these.
    pub(super) rows: Vec<UsedRow>,
}

#[derive(Clone, Debug)]
pub(super) struct UsedRow {
    pub role: Role,
    pub lines: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    Header(Key),
    Grid,
    /// The `--` line that ends the level.
    Divider,
}

impl Reading {
    pub(super) fn refused(file: &Path, why: impl ToString) -> Self {
        Self { file: file.into(), levels: Vec::new(), problems: vec![Problem::error(why)], is_missing: false }
    }

    pub fn is_valid(&self) -> bool {
        self.problems.iter().all(|problem| problem.severity == Severity::Warning)
    }

    pub fn into_levels(self) -> impl Iterator<Item = Level> {
        self.levels.into_iter().map(|checked| checked.level)
    }

    /// The first error, on one line.
    pub fn first_error(&self) -> Option<String> {
        let error = self.problems.iter().find(|problem| problem.severity == Severity::Error)?;
        Some(format!("{}: {error}", printable_path(self.file.file_name().map_or(&self.file, Path::new))))
    }

    /// Every problem, ready for a terminal.
    pub fn report(&self) -> String {
        let file = printable_path(&self.file);
        self.problems.iter().map(|problem| problem.render(&file)).collect()
    }
}
