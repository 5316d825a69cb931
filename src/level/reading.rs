//! What comes of reading one file.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::header::Header;
use super::keys::Keys;
use super::parting::Parting;
use super::problem::{Problem, Problems, Severity};
use super::{Cover, Level};
use crate::text::{printable_path, printable_stem};

/// All that one file gave.
#[derive(Clone, Debug)]
pub struct Reading {
    pub file: PathBuf,
    pub format: Format,
    pub cover: Cover,
    /// Empty if there is any error.
    pub levels: Vec<Checked>,
    pub problems: Problems,
    /// The error is that there is no such file or folder.
    pub is_missing: bool,
    /// The lines that `cover` was read from.
    pub(super) cover_lines: Vec<Range<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Ours,
    /// Another program's, whether or not it can be read as it is. Such a file is never written to.
    Foreign,
}

/// A level that has been read.
#[derive(Clone, Debug)]
pub struct Checked {
    pub level: Level,
    /// See [`Level::fingerprint`]. It is made here, so that no frame waits for thousands of them.
    pub fingerprint: u64,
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
    pub parting: Parting,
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

impl Cover {
    /// What the file or folder at `path` is called, and who made it. Where no row says, the title is its name
    /// or its only level's, and the author the commonest of its levels'.
    pub fn of(path: &Path, readings: &[Reading]) -> Self {
        let stated = match readings {
            [only] if only.file == path => only.cover.clone(),
            _ => Self::default(),
        };
        let name = match readings {
            [Reading { file, levels, .. }] if file == path && levels.len() == 1 => levels[0].level.name.clone(),
            [Reading { file, .. }] if file == path => printable_stem(path),
            _ => printable_path(path.file_name().unwrap_or_default().as_ref()),
        };
        let mut authors = BTreeMap::new();
        for author in readings.iter().flat_map(|reading| &reading.levels).flat_map(|checked| &checked.level.author) {
            *authors.entry(author).or_insert(0) += 1;
        }
        Self {
            title: stated.title.or_else(|| Some(name.trim().to_owned()).filter(|name| !name.is_empty())),
            author: stated.author.or_else(|| Some(authors.into_iter().max_by_key(|&(_, levels)| levels)?.0.clone())),
        }
    }
}

impl Checked {
    pub(super) fn new(level: Level, problems: &Problems, layout: Layout) -> Self {
        let warnings = problems.iter().map(Problem::to_string).collect();
        Self { fingerprint: level.fingerprint(), level, warnings, layout }
    }
}

impl Reading {
    pub(super) fn empty(file: &Path, format: Format) -> Self {
        Self {
            file: file.into(),
            format,
            cover: Cover::default(),
            levels: Vec::new(),
            problems: Problems::default(),
            is_missing: false,
            cover_lines: Vec::new(),
        }
    }

    pub(super) fn refused(file: &Path, why: impl ToString) -> Self {
        Self { problems: Problems::from_iter([Problem::error(why)]), ..Self::empty(file, Format::Ours) }
    }

    pub fn is_valid(&self) -> bool {
        self.problems.errors() == 0
    }

    /// Whether it is an LBreakoutHD set with a level that plays.
    pub fn is_a_set(&self) -> bool {
        self.levels.iter().any(|checked| checked.layout.rows.is_empty())
    }

    pub fn into_levels(self) -> impl Iterator<Item = Level> {
        self.levels.into_iter().map(|checked| checked.level)
    }

    /// The first error, on one line.
    pub fn first_error(&self) -> Option<String> {
        let error = self.problems.iter().find(|problem| problem.severity == Severity::Error)?;
        Some(format!("{}: {error}", printable_path(self.file.file_name().map_or(&self.file, Path::new))))
    }

    /// Its problems, ready for a terminal.
    pub fn report(&self) -> String {
        self.problems.report(&printable_path(&self.file))
    }
}
